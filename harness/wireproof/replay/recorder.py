"""Gathers exchanges as they stream, from any thread, and writes them so that no failure costs what was there.

Each finished exchange goes at once, without its secrets, to the journal. Only `save` touches the cassette itself:
it replaces the file atomically and then removes the journal.
"""

import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from wireproof.cassette.encodings import plain_headers
from wireproof.cassette.files import PathLike
from wireproof.cassette.redaction import Redactor
from wireproof.cassette.secrets import REDACTED
from wireproof.cassette.store import Cassette, check_name, journal_entry, journal_head, load, save
from wireproof.model import (
    REPLAYED_HEADER,
    Evidence,
    Exchange,
    Headers,
    HttpRequest,
    HttpResponse,
    WireproofError,
    header,
    limits,
)
from wireproof.replay.attempts import setback
from wireproof.replay.journal import Journal

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True

# A token can show in an answer before it is first used as a credential. The journal's latest entries are searched for
# it at once, and all of them when the recording stops, so that a new token for each request costs no more than one.
_LATEST = 20


class Recorder:
    """With no `path` it records in memory. `secrets` are values to remove besides the credentials that it sees.

    `edit` may change an exchange before it is written anywhere, or leave it out by giving None.
    """

    def __init__(
        self,
        path: PathLike | None = None,
        *,
        evidence: Evidence | None = None,
        secrets: Iterable[str] = (),
        edit: Callable[[Exchange], Exchange | None] = lambda exchange: exchange,
    ) -> None:
        if path is not None:
            check_name(path)
        self.path = None if path is None else Path(path).absolute()
        self.journal = self.path and Journal(self.path)
        self.redactor = Redactor(secrets)
        self.evidence, self._edit = evidence, edit
        self._lock = threading.RLock()
        self._turns = count()
        # In the order they finished, each with the turn of its request.
        self._finished: list[tuple[int, Exchange]] = []
        self._open: dict[Take, None] = {}
        self._is_behind = self._heard_ourselves = False

    @property
    def exchanges(self) -> tuple[Exchange, ...]:
        """Those finished so far, without secrets, in the order they were asked, which is the order of a replay."""
        return tuple(self.redactor.exchange(each) for _, each in sorted(self._finished))

    def begin(self, request: HttpRequest) -> "Take":
        """Call it just before sending. It raises if the answer could not be kept, so that none is wasted."""
        with self._lock:
            self.learn(request)
            if self.journal:
                self.journal.claim()
            if self._is_behind:
                self._write_journal()
            self._open[take := Take(self, request, next(self._turns))] = None
            return take

    def reuse(self, exchange: Exchange) -> None:
        """Adds an exchange that is on disk already."""
        with self._lock:
            self.learn(exchange.request)
            self._finished.append((next(self._turns), exchange))

    def stop(self) -> None:
        """Ends the answers that are still being read, and leaves the journal as the record of the attempt."""
        with self._lock:
            self.end_takes()
            if self.journal:
                if self.journal.entries:
                    self.journal.forget()
                    with suppress(WireproofError):
                        self._write_journal()
                self.journal.release()

    def save(self, *, labelled: bool = True) -> None:
        """Replaces the cassette, unless nothing was recorded. Raises if that would trade good answers for failures."""
        with self._lock:
            self.end_takes()
            if not (self.path and self.journal and self._finished):
                self.stop()
                return
            unanswered = [self.redactor.exchange(take.so_far()).request for take in self._open]
            if cause := setback(_stored(self.path), exchanges := self.exchanges, unanswered):
                self.stop()
                raise WireproofError(
                    f"{self.path} was left as it was, since this recording failed: {cause}. What it got is in "
                    f"{self.journal.path.name}. If the failure is what you mean to record, delete the cassette first."
                )
            self.write(exchanges, labelled=labelled)

    def write(self, exchanges: Sequence[Exchange], *, labelled: bool = True) -> None:
        """Makes `exchanges` the cassette, and ends the recording."""
        assert self.path and self.journal
        try:
            self.journal.claim()
            origin = self._origin(exchanges)
            # With no label, constructed traffic would pass for a recording.
            save(self.path, Cassette(tuple(exchanges), origin), labelled=labelled or origin.grade != "recorded")
            self.journal.remove()
        finally:
            self.stop()

    def end_takes(self) -> None:
        for take in list(self._open):
            take.abandon()

    def _add(self, turn: int, exchange: Exchange) -> None:
        self.learn(exchange.response)
        if edited := self._edit(exchange):
            # Noted here, since an edit may have removed the header.
            self._heard_ourselves |= _is_ours(exchange)
            self._finished.append((turn, edited))
            # The caller is in the middle of reading an answer. `begin` and `save` report a failure.
            with suppress(WireproofError):
                self._write_journal()

    def learn(self, message: HttpRequest | HttpResponse) -> None:
        """Notes the credentials in `message`. The next write takes them out of the journal too."""
        with self._lock:
            news = [secret.encode(errors="replace") for secret in self.redactor.learn(message)]
            if not (news and self.journal):
                return
            for number in range(max(self.journal.entries - _LATEST, 0), self.journal.entries):
                _, each = self._finished[number]
                if any(secret in each.request.body or secret in each.response.body for secret in news):
                    self.journal.forget(kept=number)
                    self._is_behind = True
                    return

    def _write_journal(self) -> None:
        if not self.journal:
            return
        self._is_behind = True
        entries = [journal_entry(self._for_journal(each)) for _, each in self._finished[self.journal.entries :]]
        if self.journal.entries:
            self.journal.append(entries)
        else:
            self.journal.start(journal_head(self._origin(each for _, each in self._finished)), entries)
        self._is_behind = False

    def _for_journal(self, exchange: Exchange) -> Exchange:
        """Marks an answer that set a cookie, which a recording that goes on from here has to ask for again."""
        clean = self.redactor.exchange(exchange)
        if not header(exchange.response.headers, "set-cookie"):
            return clean
        headers = (*clean.response.headers, ("set-cookie", REDACTED))
        return Exchange(clean.request, replace(clean.response, headers=headers))

    def _origin(self, exchanges: Iterable[Exchange]) -> Evidence:
        stated = self._stated()
        if stated.grade != "constructed" and (self._heard_ourselves or any(map(_is_ours, exchanges))):
            return replace(stated, grade="constructed", note=f"Answered by wireproof itself. {stated.note}".strip())
        return stated

    def _stated(self) -> Evidence:
        if self.evidence:
            return self.evidence
        from wireproof.wire import read_exchange

        first = self.redactor.exchange(min(self._finished)[1])
        chat = read_exchange(first)
        host, server = urlsplit(first.request.url).hostname or "", header(first.response.headers, "server")
        return Evidence("recorded", date.today().isoformat(), host, chat.request.model if chat else "", server)


def _is_ours(exchange: Exchange) -> bool:
    """A script, a fault or `serve` gave this answer, and no provider."""
    return bool(header(exchange.response.headers, REPLAYED_HEADER))


def _stored(path: Path) -> tuple[Exchange, ...]:
    try:
        return load(path).exchanges
    except WireproofError:
        return ()


class Take:
    """One answer as it arrives: `respond`, `feed` each decoded read, then `finish` or `abandon`.

    A request that got no response needs no call at all, and is not recorded.
    """

    def __init__(self, recorder: Recorder, request: HttpRequest, turn: int) -> None:
        self._recorder, self._request, self._turn, self._started = recorder, request, turn, time.monotonic()
        self._status = self._size = 0
        self._headers: Headers = ()
        self._pieces: list[bytes] = []
        self._chunks: list[tuple[int, int]] = []

    @property
    def finished(self) -> bool:
        return self not in self._recorder._open

    def respond(self, status: int, headers: Headers) -> None:
        self._status, self._headers = status, headers

    def feed(self, piece: bytes) -> None:
        self._size += len(piece)
        if self._size > limits.REPLY_BYTES:
            raise WireproofError(f"The answer is past the limit of {limits.REPLY_BYTES // limits.MIB} MiB.")
        if piece:
            self._pieces.append(piece)
            self._chunks.append((len(piece), round((time.monotonic() - self._started) * 1000)))

    def finish(self, *, cut: bool = False) -> None:
        """The body ended, or with `cut` the connection broke. Only the first call counts."""
        with self._recorder._lock:
            if not self.finished:
                del self._recorder._open[self]
                self._recorder._add(self._turn, self.so_far(cut))

    def abandon(self) -> None:
        """The client stopped reading. SDKs do that at a stream's last event, which is no cut."""
        if self._status and not self.finished:
            from wireproof.wire import read_exchange

            chat = read_exchange(self.so_far())
            ended = chat is not None and chat.reply.finish is not None
            self.finish(cut=not ended and header(self._headers, "content-length") != str(self._size))

    def so_far(self, cut: bool = False) -> Exchange:
        body = b"".join(self._pieces)
        headers = plain_headers(self._headers, None if cut else body)
        return Exchange(self._request, HttpResponse(self._status, headers, body, tuple(self._chunks), cut))
