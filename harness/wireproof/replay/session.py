"""`use_cassette`: replays or records all HTTP traffic of a block, and judges the block when it ends."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias, get_args

from wireproof.cassette.files import PathLike
from wireproof.cassette.secrets import REDACTED
from wireproof.cassette.store import Cassette, load
from wireproof.model import Exchange, HttpRequest, HttpResponse, WireproofError, suggest
from wireproof.replay.block import Session
from wireproof.replay.journal import journal_path
from wireproof.replay.keys import RequestKey, exact
from wireproof.replay.player import Player

if TYPE_CHECKING:
    from wireproof.replay.recorder import Recorder, Take
    from wireproof.replay.trial import Drift

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True

Record: TypeAlias = Literal["none", "once", "missed", "all"]
_MODES = get_args(Record)


class use_cassette(Session):
    """A context manager or decorator under which httpx, httpx2, requests and aiohttp talk to the cassette at `path`.

    `record` is "none" to replay, "once" to record if there is no cassette yet, "missed" to record only what the
    cassette does not answer, or "all" to record it afresh.
    Leaving the block raises ReplayMiss if any request missed, and Unplayed if an exchange was never asked for.
    A `trial` raises neither and records nothing: it lists them in `drift`, and answers a miss as well as it can.
    Requests to `ignore_hosts` go live and are not recorded. See `RequestKey` for the other ignore options.
    """

    advice = 'To record it, pass record="all" to use_cassette.'
    # Whether a recording gets wireproof's `metadata`.
    labelled = True
    recorder: "Recorder | None" = None
    _player: Player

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
        trial: bool = False,
    ) -> None:
        if record not in _MODES:
            raise WireproofError(f"There is no record mode {record!r}. {suggest(str(record), _MODES)}")
        super().__init__(ignore_hosts=ignore_hosts, secrets=secrets, allow_unplayed=allow_unplayed, pace=pace)
        self.path = path if isinstance(path, Path) else Path(path)
        self._record, self._repeat, self._trial = "none" if trial else record, repeat, trial
        self._keys = exact, RequestKey(ignore_fields, ignore_patterns)

    def load_cassette(self) -> Cassette | None:
        """For a subclass: what is to be replayed, or None if there is nothing yet."""
        try:
            return load(self.path)
        except WireproofError:
            if self.path.exists():
                raise
            return None

    def edit_request(self, request: HttpRequest) -> HttpRequest | None:
        """For a subclass: the request as it is to be matched and recorded. None lets it go live, unrecorded."""
        return request

    def edit_exchange(self, exchange: Exchange) -> Exchange | None:
        """For a subclass: a live exchange as it is to be written. None leaves it out."""
        return exchange

    @property
    def cassette(self) -> Cassette:
        """What the block replays from. It is empty while everything is recorded afresh."""
        return self._player.cassette

    @property
    def exchanges(self) -> tuple[Exchange, ...]:
        """The traffic so far, without secrets. It is the same whether it was recorded or replayed."""
        return self.recorder.exchanges if self.recorder else super().exchanges

    @property
    def drift(self) -> "list[Drift]":
        """What a trial has let pass."""
        return getattr(self._player, "drift", [])

    def _open_player(self) -> Player:
        stored = None if self._record == "all" else self.load_cassette()
        self._is_resumed = stored is None and self._record in ("once", "missed")
        self._reused: set[int] = set()
        self._went_live = self._gave_a_placeholder = False
        self.recorder = None
        if self._record in ("missed", "all") or self._is_resumed:
            from wireproof.replay.recorder import Recorder

            self.recorder = Recorder(self.path, secrets=self._secrets, edit=self.edit_exchange)
        player = Player
        if self._trial:
            from wireproof.replay.trial import TrialPlayer

            player = TrialPlayer
        return player(
            stored or Cassette(self._paid_for() if self._is_resumed else (), path=self.path),
            keys=self._keys,
            repeat=self._repeat and stored is not None,
            advice=self.advice if stored else f"{self._absence()} {self.advice}",
            secrets=self._secrets,
        )

    def answer(self, request: HttpRequest) -> "HttpResponse | Take | None":
        if (edited := self.edit_request(request)) is None:
            return None
        if self.recorder is None:
            return self._player.play(edited).response
        # An edit may have taken the key out, and the answer may still echo it.
        self.recorder.learn(request)
        if earlier := self._player.find(edited):
            self._reuse(self.recorder, edited, earlier)
            return earlier.response
        if self._gave_a_placeholder and _holds_a_placeholder(request, request.url):
            raise WireproofError(
                f"{self.path} cannot be extended: this request holds {REDACTED}, which stands for a secret in an "
                f"answer that was replayed, and so it was not sent. {self.advice}"
            )
        self._went_live = True
        return self.recorder.begin(edited)

    def _reuse(self, recorder: "Recorder", request: HttpRequest, earlier: Exchange) -> None:
        if id(earlier) not in self._reused:
            self._reused.add(id(earlier))
            recorder.reuse(Exchange(request, earlier.response))
            self._gave_a_placeholder |= _holds_a_placeholder(earlier.response)
            if (evidence := self.cassette.evidence) and evidence.grade != "recorded":
                # Live answers beside it do not make it a recording.
                recorder.evidence = evidence

    def _judge(self, error: BaseException | None) -> None:
        if self.recorder is None:
            super()._judge(error)
        elif error:
            self.recorder.stop()
            if (journal := journal_path(self.path)).exists():
                error.add_note(f"{self.path} was left as it was. The finished exchanges are in {journal}.")
        elif self._went_live or self._is_resumed or (self._player.unplayed and not self._allow_unplayed):
            self.recorder.save(labelled=self.labelled)

    def _paid_for(self) -> tuple[Exchange, ...]:
        """What an interrupted recording can go on from."""
        journal = journal_path(self.path)
        return tuple(filter(None, map(_reusable, load(journal).exchanges))) if journal.exists() else ()

    def _absence(self) -> str:
        if (journal := journal_path(self.path)).exists():
            return f'Its recording was interrupted: the record mode "once" goes on from {journal.name}.'
        return "The file does not exist."


def _reusable(exchange: Exchange) -> Exchange | None:
    """Not a failure, which may be what interrupted the recording, and not an answer that handed out a secret."""
    from wireproof.replay.attempts import failure
    from wireproof.wire import protocol_of

    response = exchange.response
    if protocol_of(exchange.request):
        # The cookie of a chat reply is a load balancer's, and no later request depends on it.
        response = replace(response, headers=tuple(pair for pair in response.headers if pair[1] != REDACTED))
    if failure(exchange) or response.status >= 300 or _holds_a_placeholder(response):
        return None
    return Exchange(exchange.request, response)


def _holds_a_placeholder(message: HttpRequest | HttpResponse, url: str = "") -> bool:
    texts = [url, *(value for _, value in message.headers)]
    return REDACTED.encode() in message.body or any(REDACTED in text for text in texts)
