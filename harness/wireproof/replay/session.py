"""`use_cassette`: replays or records all HTTP traffic of a block, and judges the block when it ends."""

import functools
import inspect
import re
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from copy import copy
from pathlib import Path
from types import TracebackType
from typing import Any, Literal, Self, TypeAlias, TypeVar, cast, get_args
from urllib.parse import urlsplit

from wireproof.cassette.files import PathLike
from wireproof.cassette.redaction import listed, redact
from wireproof.cassette.store import Cassette, load
from wireproof.model import Exchange, HttpRequest, HttpResponse, Transcript, WireproofError, suggest
from wireproof.replay.keys import Meaning, exact
from wireproof.replay.player import Player, ReplayMiss
from wireproof.replay.recorder import Recorder, journal_path

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True

Record: TypeAlias = Literal["none", "once", "all"]
Function = TypeVar("Function", bound=Callable[..., Any])


class use_cassette:
    """A context manager or decorator under which httpx, httpx2, requests and aiohttp talk to the cassette at `path`.

    `record` is "none" to replay, "once" to record if there is no cassette yet, or "all" to record it afresh.
    Leaving the block raises ReplayMiss if any request missed, and Unplayed if an exchange was never asked for.
    Requests to `ignore_hosts` go live and are not recorded. See `Meaning` for the other ignore options.
    """

    advice = 'To record it, pass record="all" to use_cassette.'

    def __init__(
        self,
        path: PathLike,
        *,
        record: Record = "none",
        ignore_fields: Iterable[str] = (),
        ignore_patterns: Iterable[str | re.Pattern[str]] = (),
        ignore_hosts: Iterable[str] = (),
        secrets: Iterable[str] = (),
        allow_unplayed: bool = False,
        repeat: bool = False,
        pace: float = 0,
    ) -> None:
        if record not in get_args(Record):
            raise WireproofError(f"There is no record mode {record!r}. {suggest(str(record), get_args(Record))}")
        self.path, self.pace = Path(path), pace
        self._record, self._allow_unplayed, self._repeat = record, allow_unplayed, repeat
        self._secrets, self._ignored_hosts = listed(secrets), listed(ignore_hosts)
        self._keys = exact, Meaning(ignore_fields, ignore_patterns, self._secrets)

    def __enter__(self) -> Self:
        from wireproof.replay.interception import intercepting

        exists = self.path.exists()
        recording = self._record == "all" or (self._record == "once" and not exists)
        self.recorder = Recorder(self.path, secrets=self._secrets) if recording else None
        cassette = load(self.path) if exists and not recording else Cassette(self._resumed(), path=self.path)
        advice = self.advice if exists else f"{self._absence()} {self.advice}"
        repeat = self._repeat and not recording
        self._player = Player(cassette, keys=self._keys, repeat=repeat, advice=advice, secrets=self._secrets)
        self._patches = ExitStack()
        self._patches.enter_context(intercepting(self))
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._patches.close()
        if self.recorder and error:
            self.recorder.stop()
            if (journal := journal_path(self.path)).exists():
                error.add_note(f"{self.path} was left as it was. The finished exchanges are in {journal}.")
        elif self.recorder:
            self.recorder.save()
        elif error is None:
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
            raise WireproofError(f"use_cassette cannot decorate {function.__name__}. Use a `with` block inside it.")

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
        """The traffic so far, without secrets. It is the same whether it was recorded or replayed."""
        return self.recorder.exchanges if self.recorder else redact(self._player.seen, self._secrets)

    @property
    def transcript(self) -> Transcript:
        """The chat exchanges so far, decoded."""
        from wireproof.wire import read_exchange

        return tuple(filter(None, map(read_exchange, self.exchanges)))

    def ignores(self, url: str) -> bool:
        return bool(self._ignored_hosts) and urlsplit(url).hostname in self._ignored_hosts

    def answer(self, request: HttpRequest) -> HttpResponse | None:
        """The stored answer, or None if the request is to go live and be recorded."""
        if self.recorder is None:
            return self._player.play(request).response
        if (earlier := self._player.find(request)) is None:
            return None
        self.recorder.add(Exchange(request, earlier.response), journal=False)
        return earlier.response

    def _resumed(self) -> tuple[Exchange, ...]:
        """What an interrupted "once" already paid for. A failure may be what interrupted it, so it is asked again."""
        journal = journal_path(self.path)
        earlier = load(journal).exchanges if self._record == "once" and journal.exists() else ()
        return tuple(each for each in earlier if each.response.status < 400 and not each.response.cut)

    def _absence(self) -> str:
        if (journal := journal_path(self.path)).exists():
            return f'Its recording was interrupted: the record mode "once" goes on from {journal.name}.'
        return "The file does not exist."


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
