"""A block of code whose HTTP requests are all answered by a player, and which is judged when it ends."""

import functools
import inspect
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from types import TracebackType
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeVar, cast
from urllib.parse import urlsplit

from wireproof.cassette.options import listed
from wireproof.model import Exchange, HttpRequest, HttpResponse, WireproofError
from wireproof.replay import interception
from wireproof.replay.player import ReplayMiss

if TYPE_CHECKING:
    from wireproof.model import Transcript
    from wireproof.replay.recorder import Take

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True

Function = TypeVar("Function", bound=Callable[..., Any])


class Plays(Protocol):
    """What a session needs of its player. `play` notes a miss in `missed` and raises ReplayMiss."""

    @property
    def seen(self) -> Sequence[Exchange]: ...
    @property
    def missed(self) -> Sequence[HttpRequest]: ...
    def play(self, request: HttpRequest) -> Exchange: ...
    def explain(self, request: HttpRequest) -> str: ...
    def verify(self, *, allow_unplayed: bool = False) -> None: ...


class Session:
    """A context manager and a decorator. A subclass gives the player, anew for each time that the block is entered."""

    def __init__(
        self,
        *,
        ignore_hosts: Iterable[str] = (),
        secrets: Iterable[str] = (),
        allow_unplayed: bool = False,
        pace: float = 0,
    ) -> None:
        self.pace, self._allow_unplayed = pace, allow_unplayed
        self._secrets, self._ignored_hosts = listed(secrets), listed(ignore_hosts)

    def _open_player(self) -> Plays:
        raise NotImplementedError

    def __enter__(self) -> Self:
        self._player = self._open_player()
        self._binding = interception.start(self)
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        # The binding refers back to this session, which would keep its cassette in memory until a collection.
        interception.stop(vars(self).pop("_binding"))
        self._judge(error)

    def _judge(self, error: BaseException | None) -> None:
        if error is None:
            self._player.verify(allow_unplayed=self._allow_unplayed)
        elif self._player.missed:
            miss = ReplayMiss(self._player.explain(self._player.missed[0]))
            if not isinstance(error, Exception):
                error.add_note(str(miss))
            elif not _stems_from_a_miss(error):
                raise miss from error
            else:
                # An SDK's "connection error" hides what the reader needs, and pytest would print its frames' arguments.
                raise miss.with_traceback(_outside_libraries(error.__traceback__)) from None

    def __call__(self, function: Function) -> Function:
        """Each call gets its own session, which lasts until a coroutine or a generator has finished."""
        if inspect.isasyncgenfunction(function) or inspect.isclass(function):
            name = type(self).__name__
            raise WireproofError(f"{name} cannot decorate {function.__name__}. Use a `with` block inside it.")

        def plain(*args: Any, **kwargs: Any) -> Any:
            with copy(self):
                return function(*args, **kwargs)

        def generator(*args: Any, **kwargs: Any) -> Any:
            with copy(self):
                return (yield from function(*args, **kwargs))

        async def coroutine(*args: Any, **kwargs: Any) -> Any:
            with copy(self):
                return await function(*args, **kwargs)

        wrapper = generator if inspect.isgeneratorfunction(function) else plain
        return cast(
            Function, functools.wraps(function)(coroutine if inspect.iscoroutinefunction(function) else wrapper)
        )

    @property
    def exchanges(self) -> tuple[Exchange, ...]:
        """The traffic so far, without secrets."""
        from wireproof.cassette.redaction import redact

        return redact(self._player.seen, self._secrets)

    @property
    def transcript(self) -> "Transcript":
        """The chat exchanges so far, decoded."""
        from wireproof.wire import read_exchange

        return tuple(filter(None, map(read_exchange, self.exchanges)))

    def ignores(self, url: object) -> bool:
        return bool(self._ignored_hosts) and urlsplit(str(url)).hostname in self._ignored_hosts

    def answer(self, request: HttpRequest) -> "HttpResponse | Take | None":
        """The answer. Otherwise the request goes live, and what comes back is fed to the Take if there is one."""
        return self._player.play(request).response


def _stems_from_a_miss(error: BaseException | None) -> bool:
    while error and not isinstance(error, ReplayMiss):
        error = error.__context__
    return error is not None


def _outside_libraries(traceback: TracebackType | None) -> TracebackType | None:
    kept = None
    steps = []
    while traceback:
        steps.append(traceback)
        traceback = traceback.tb_next
    for step in reversed(steps):
        if "-packages" not in step.tb_frame.f_code.co_filename:
            kept = TracebackType(kept, step.tb_frame, step.tb_lasti, step.tb_lineno)
    return kept
