"""Gathers exchanges as they stream, from any thread, and writes them so that no failure costs what was there.

Each finished exchange is appended, without its secrets, to a journal beside the cassette: `NAME.partial.yaml`.
Only `save` touches the cassette itself. It replaces the file atomically and then removes the journal.
"""

import os
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from urllib.parse import urlsplit

from wireproof.cassette.encodings import plain_headers
from wireproof.cassette.files import PathLike, write_atomically
from wireproof.cassette.redaction import Redactor
from wireproof.cassette.store import Cassette, check_name, journal_entry, journal_head, save
from wireproof.model import Evidence, Exchange, Headers, HttpRequest, HttpResponse, WireproofError, header, limits

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True


def journal_path(path: PathLike) -> Path:
    return Path(path).with_suffix(".partial.yaml")


class Recorder:
    """With no `path` it records in memory. `secrets` are values to remove besides the credentials that it sees."""

    def __init__(
        self, path: PathLike | None = None, *, evidence: Evidence | None = None, secrets: Iterable[str] = ()
    ) -> None:
        if path is not None:
            check_name(path)
        self.path = None if path is None else Path(path).absolute()
        self.redactor = Redactor(secrets)
        self._evidence = evidence
        self._lock = threading.RLock()
        self._finished: list[Exchange] = []
        self._open: dict[Take, None] = {}
        # How many finished exchanges the journal holds; None when it must be written from the start.
        self._journalled: int | None = None
        self._write_failed = False

    @property
    def exchanges(self) -> tuple[Exchange, ...]:
        """Those finished so far, in the order they finished, without secrets."""
        return tuple(map(self.redactor.exchange, self._finished))

    def begin(self, request: HttpRequest) -> "Take":
        """Call it just before sending. While the disk refuses the journal it raises, so that no answer is wasted."""
        with self._lock:
            self._learn(request)
            if self.path and not self._finished:
                folder = next(filter(os.path.exists, self.path.parents))
                if not (folder.is_dir() and os.access(folder, os.W_OK)):
                    raise WireproofError(f"Cannot record to {self.path}: {folder} is no folder that you may write to.")
            if self._write_failed:
                self._write_journal()
            return Take(self, request)

    def add(self, exchange: Exchange, *, journal: bool = True) -> None:
        """Adds a finished exchange. Pass `journal=False` for one that is already on disk."""
        with self._lock:
            self._learn(exchange.request)
            self._learn(exchange.response)
            self._finished.append(exchange)
            if journal:
                # The caller is in the middle of reading an answer. `begin` and `save` report a failure.
                with suppress(WireproofError):
                    self._write_journal()

    def stop(self) -> None:
        """Ends the answers that are still being read, and leaves the journal as the record of the attempt."""
        for take in list(self._open):
            take.abandon()

    def save(self) -> None:
        """Replaces the cassette, unless nothing was recorded."""
        with self._lock:
            self.stop()
            if self.path and self._finished:
                save(self.path, Cassette(self.exchanges, self._origin()))
                journal_path(self.path).unlink(missing_ok=True)
                self._journalled = None

    def _learn(self, message: HttpRequest | HttpResponse) -> None:
        if (news := self.redactor.learn(message)) and self._journalled:
            # A token can show in one answer before it is first used as a credential.
            written = (body for each in self._finished for body in (each.request.body, each.response.body))
            if any(secret.encode(errors="replace") in body for body in written for secret in news):
                self._journalled, self._write_failed = None, True

    def _write_journal(self) -> None:
        if not self.path:
            return
        path, done = journal_path(self.path), self._journalled
        self._journalled, self._write_failed = None, True
        entries = b"".join(journal_entry(self.redactor.exchange(each)) for each in self._finished[done:])
        if done is None:
            write_atomically(path, journal_head(self._origin()) + entries)
        else:
            try:
                with path.open("ab") as file:
                    file.write(entries)
            except OSError as error:
                raise WireproofError(f"Cannot write {path}: {error.strerror}.") from None
        self._journalled, self._write_failed = len(self._finished), False

    def _origin(self) -> Evidence:
        if self._evidence:
            return self._evidence
        from wireproof.wire import read_exchange

        first = self.redactor.exchange(self._finished[0])
        chat = read_exchange(first)
        host, server = urlsplit(first.request.url).hostname or "", header(first.response.headers, "server")
        return Evidence("recorded", date.today().isoformat(), host, chat.request.model if chat else "", server)


class Take:
    """One answer as it arrives: `respond`, `feed` each decoded read, then `finish` or `abandon`.

    A request that got no response needs no call at all, and is not recorded.
    """

    def __init__(self, recorder: Recorder, request: HttpRequest) -> None:
        self._recorder, self._request, self._started = recorder, request, time.monotonic()
        self._status = self._size = 0
        self._headers: Headers = ()
        self._pieces: list[bytes] = []
        self._chunks: list[tuple[int, int]] = []

    def respond(self, status: int, headers: Headers) -> None:
        self._status, self._headers = status, headers
        self._recorder._open[self] = None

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
            if self in self._recorder._open:
                del self._recorder._open[self]
                self._recorder.add(self._exchange(cut))

    def abandon(self) -> None:
        """The client stopped reading. SDKs do that at a stream's last event, which is no cut."""
        if self in self._recorder._open:
            from wireproof.wire import read_exchange

            chat = read_exchange(self._exchange(cut=False))
            ended = chat is not None and chat.reply.finish is not None
            self.finish(cut=not ended and header(self._headers, "content-length") != str(self._size))

    def _exchange(self, cut: bool) -> Exchange:
        body = b"".join(self._pieces)
        headers = plain_headers(self._headers, None if cut else body)
        return Exchange(self._request, HttpResponse(self._status, headers, body, tuple(self._chunks), cut))
