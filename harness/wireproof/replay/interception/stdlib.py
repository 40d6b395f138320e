"""Replacements for http.client.HTTPConnection's methods, which reach every subclass and every existing connection.

The connection writes its request to a stand-in socket, and parses its answer from one. All else is the library's own
code. A real connection is made only once the whole request is known, and only if the session has no answer for it.
"""

import io
import re
import sys
from collections.abc import Iterator
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from wireproof.cassette.encodings import decode, plain_headers
from wireproof.cassette.store import PHRASES
from wireproof.model import Headers, HttpRequest, HttpResponse, header
from wireproof.replay.interception.bindings import current
from wireproof.replay.responses import paced, raw_headers

if TYPE_CHECKING:
    from wireproof.replay.recorder import Take

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True

_READ_BYTES = 1 << 16
_STREAMED = re.compile(r"event-?stream|ndjson|jsonl|json-seq|stream\+json")


class _Socket:
    """Keeps what is sent, and gives `incoming` to read. `real` is the socket that the connection had before."""

    def __init__(self, real: Any = None, incoming: io.BufferedIOBase | None = None) -> None:
        self.real, self.sent, self._incoming = real, bytearray(), incoming

    def sendall(self, data: bytes) -> None:
        self.sent += data

    def makefile(self, *_: Any, **__: Any) -> io.BufferedIOBase:
        # botocore waits for this before it sends a large body.
        return self._incoming or io.BytesIO(b"HTTP/1.1 100 Continue\r\n\r\n")

    def fileno(self) -> int:
        return int(_always_readable().fileno())

    def settimeout(self, seconds: float | None) -> None:
        if self.real:
            self.real.settimeout(seconds)

    def setsockopt(self, *_: Any) -> None:
        """Options for a socket that may never exist."""

    def close(self) -> None:
        if self.real:
            self.real.close()


@cache
def _always_readable() -> Any:
    import atexit
    import socket

    ours, other = socket.socketpair()
    other.close()
    atexit.register(ours.close)
    return ours


def getattribute(original: Any) -> Any:
    """Subclasses have their own `connect`, which replacing the base's would not reach."""

    def get(connection: Any, name: str) -> Any:
        if name == "connect" and current():
            return partial(_put_off_connecting, connection)
        return original(connection, name)

    return get


def _put_off_connecting(connection: Any) -> None:
    connection.sock = _Socket()
    # urllib3 would warn of an unverified certificate. A real `connect` sets this again.
    connection.is_verified = True


def putrequest(original: Any) -> Any:
    def put(connection: Any, *args: Any, **kwargs: Any) -> None:
        original(connection, *args, **kwargs)
        if not isinstance(connection.sock, _Socket) and current():
            connection.sock = _Socket(connection.sock)

    return put


def getresponse(original: Any) -> Any:
    def get(connection: Any) -> Any:
        if not isinstance(held := connection.sock, _Socket) or not held.sent:
            return original(connection)
        sent, held.sent = bytes(held.sent), bytearray()
        try:
            return _exchange(connection, original, held, sent)
        except BaseException:
            connection.close()
            raise

    return get


def _exchange(connection: Any, original: Any, held: _Socket, sent: bytes) -> Any:
    session, request = current(), _request(connection, sent)
    answer = session.answer(request) if session and not session.ignores(request.url) else None
    if isinstance(answer, HttpResponse):
        assert session
        held.close()
        headers = plain_headers(answer.headers, None if answer.cut else answer.body)
        patience = connection.timeout if isinstance(connection.timeout, int | float) else None
        pieces = paced(answer, session.pace, patience)
        return _deliver(connection, original, _framed(answer.status, headers, pieces, answer.cut))
    connection.sock = held.real
    if held.real is None:
        type(connection).connect(connection)
    connection.sock.sendall(sent)
    if answer is None:
        return original(connection)
    live = sys.modules["http.client"].HTTPResponse(connection.sock, method=request.method)
    # The answer's file keeps the socket open for as long as it is read.
    connection.sock.close()
    live.begin()

    def close() -> None:
        answer.abandon()
        live.close()

    return _deliver(connection, original, _recorded(live, answer), close)


def _request(connection: Any, sent: bytes) -> HttpRequest:
    line, _, rest = sent.partition(b"\r\n")
    method, url, _ = line.decode("latin-1").split(" ")
    if url.startswith("/"):
        host, port = connection._tunnel_host or connection.host, connection._tunnel_port or connection.port
        host = f"[{host}]" if ":" in host and "[" not in host else host
        scheme = "https" if connection.default_port == 443 else "http"
        url = f"{scheme}://{host}{'' if port == connection.default_port else f':{port}'}{url}"
    # After its first line a request is framed as an answer is, and the library can parse those.
    message = sys.modules["http.client"].HTTPResponse(_Socket(incoming=io.BytesIO(b"HTTP/1.1 200 OK\r\n" + rest)))
    message.begin()
    return HttpRequest(method.upper(), url, *decode(tuple(message.headers.items()), message.read()))


def _deliver(connection: Any, original: Any, wire: Iterator[bytes], on_close: Any = None) -> Any:
    connection.sock = _Socket(incoming=io.BufferedReader(_Reader(wire, on_close)))
    try:
        return original(connection)
    finally:
        connection.sock = None


def _recorded(live: Any, take: "Take") -> Iterator[bytes]:
    """The answer as the client is to read it, which is also how it will replay."""
    headers = tuple(live.headers.items())
    take.respond(live.status, headers)
    pieces = _feeding(live, headers, take)
    if _STREAMED.search(header(headers, "content-type")):
        return _framed(live.status, plain_headers(headers), pieces)
    # Anything else is kept whole, even if the client looks only at its status.
    arrived: list[bytes] = []
    try:
        arrived.extend(pieces)
    except (sys.modules["http.client"].IncompleteRead, ConnectionError):
        return _framed(live.status, plain_headers(headers), iter(arrived), cut=True)
    return _framed(live.status, plain_headers(headers, b"".join(arrived)), iter(arrived))


def _feeding(live: Any, headers: Headers, take: "Take") -> Iterator[bytes]:
    try:
        encoded = header(headers, "content-encoding")
        for piece in [decode(headers, live.read())[1]] if encoded else iter(partial(live.read1, _READ_BYTES), b""):
            take.feed(piece)
            yield piece
        if live.length:
            raise sys.modules["http.client"].IncompleteRead(b"", live.length)
    except Exception:
        take.finish(cut=True)
        raise
    finally:
        live.close()
    take.finish()


def _framed(status: int, headers: Headers, pieces: Iterator[bytes], cut: bool = False) -> Iterator[bytes]:
    chunked = status not in (204, 304) and not header(headers, "content-length")
    lines = [f"HTTP/1.1 {status} {PHRASES.get(status, '')}".encode()]
    lines += [b"%s: %s" % (name, b" ".join(value.splitlines())) for name, value in raw_headers(headers)]
    yield b"\r\n".join([*lines, *[b"transfer-encoding: chunked"] * chunked, b"", b""])
    for piece in filter(None, pieces):
        yield b"%x\r\n%s\r\n" % (len(piece), piece) if chunked else piece
    if chunked and not cut:
        yield b"0\r\n\r\n"


class _Reader(io.RawIOBase):
    def __init__(self, wire: Iterator[bytes], on_close: Any) -> None:
        self._wire, self._on_close, self._unread = wire, on_close, memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        unread = self._unread or memoryview(next(self._wire, b""))
        size = min(len(buffer), len(unread))
        buffer[:size], self._unread = unread[:size], unread[size:]
        return size

    def close(self) -> None:
        super().close()
        if self._on_close:
            self._on_close()
