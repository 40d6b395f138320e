"""`use_script` and `say_again`: a block's chat traffic is answered as a provider would answer, faults included."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

from wireproof.cassette.files import PathLike
from wireproof.cassette.redaction import redact
from wireproof.model import Exchange, HttpRequest, HttpResponse, WireproofError, printable
from wireproof.replay.block import Session
from wireproof.replay.dialect import Imitation
from wireproof.replay.keys import RequestKey
from wireproof.replay.player import Player
from wireproof.replay.script import ScriptSource, load_script
from wireproof.replay.script_player import ScriptPlayer
from wireproof.replay.script_retries import Attempts, FaultSource, Say, read_faults
from wireproof.replay.session import use_cassette
from wireproof.replay.spelling import respelled
from wireproof.wire import protocol_of

if TYPE_CHECKING:
    from wireproof.replay.recorder import Take

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True


class use_script(Session):
    """A context manager or decorator under which any SDK's chat requests get the replies of `script`, in order.

    `script` is a list of replies, or the path of a file that holds one. `as_provider` names the profile whose habits
    and request rules apply. `fault` spoils the first attempt at each reply, and `seed` says where.
    Leaving the block raises ReplayMiss if the script ran out, and Unplayed if a reply was never asked for.
    """

    _player: ScriptPlayer

    def __init__(
        self,
        script: ScriptSource,
        *,
        as_provider: str | None = None,
        fault: FaultSource = None,
        seed: int = 0,
        allow_unplayed: bool = False,
        ignore_hosts: Iterable[str] = (),
        secrets: Iterable[str] = (),
    ) -> None:
        super().__init__(ignore_hosts=ignore_hosts, secrets=secrets, allow_unplayed=allow_unplayed)
        self._script, self._imitation = load_script(script), Imitation(as_provider)
        self._faults, self._seed = read_faults(fault), seed

    def _open_player(self) -> ScriptPlayer:
        self._retries = Attempts(self._faults, self._seed)
        return ScriptPlayer(self._script, self._imitation, self._retries, self._secrets)

    def _judge(self, error: BaseException | None) -> None:
        with _explained(error, self._imitation, self._retries, self._player.seen, self._player.refusals):
            super()._judge(error)


class say_again(use_cassette):
    """`use_cassette`, with each recorded chat reply said again as `as_provider` would say it, and spoiled by `fault`.

    While it records, it is a plain `use_cassette`: the cassette holds what the real provider said.
    """

    def __init__(
        self,
        path: PathLike,
        *,
        as_provider: str | None = None,
        fault: FaultSource = None,
        seed: int = 0,
        **options: Any,
    ) -> None:
        super().__init__(path, **options)
        self._imitation, self._faults, self._seed = Imitation(as_provider), read_faults(fault), seed
        if as_provider:
            # A client sends a reply back in the fields that it came in, and those are now another provider's.
            meaning = RequestKey(options.get("ignore_fields", ()), options.get("ignore_patterns", ()))
            self._keys = (*self._keys, partial(respelled, meaning, reasoning=False))  # type: ignore[assignment]

    @property
    def exchanges(self) -> tuple[Exchange, ...]:
        return super().exchanges if self.recorder else redact(self._said, self._secrets)

    def _open_player(self) -> Player:
        self._retries, self._lock = Attempts(self._faults, self._seed), threading.Lock()
        self._said: list[Exchange] = []
        self._unsayable: WireproofError | None = None
        return super()._open_player()

    def answer(self, request: HttpRequest) -> "HttpResponse | Take | None":
        if self.recorder or (edited := self.edit_request(request)) is None:
            return super().answer(request)
        with self._lock:
            try:
                response = self._say(edited)
            except WireproofError as error:
                self._unsayable = self._unsayable or (None if self._player.missed else error)
                raise
            self._said.append(Exchange(edited, response))
            return response

    def _say(self, request: HttpRequest) -> HttpResponse:
        if (protocol := protocol_of(request)) is None:
            return self._player.play(request).response
        habits = self._imitation.habits(protocol)
        return self._retries.answer(request, (request.url, request.body), partial(self._take, request), habits)

    def _take(self, request: HttpRequest) -> Say:
        recorded = self._player.play(request).response
        return lambda sent: self._imitation.say_again(Exchange(sent, recorded))

    def _judge(self, error: BaseException | None) -> None:
        if self.recorder:
            super()._judge(error)
        elif self._unsayable:
            raise WireproofError(str(self._unsayable)) from None
        elif error or self._player.missed or not self._retries.gave_up:
            with _explained(error, self._imitation, self._retries, self._said):
                super()._judge(error)


@contextmanager
def _explained(
    error: BaseException | None,
    imitation: Imitation,
    retries: Attempts,
    said: Sequence[Exchange],
    refusals: Sequence[str] = (),
) -> Iterator[None]:
    """Says what was in play, on the block's own error or in the one that judging it raises."""

    def note() -> str:
        return printable("\n".join(filter(None, [*dict.fromkeys(refusals), imitation.note(said), retries.note()])))

    try:
        yield
    except WireproofError as raised:
        raised.args = (f"{raised}\n{note()}".strip(),)
        raise
    if error and (text := note()):
        error.add_note(text)
