"""Runs an app on uvicorn, on loopback only."""

import asyncio
import logging
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from wireproof.model import WireproofError
from wireproof.serve.asgi import App, Cut

HOST = "127.0.0.1"
_STOP_SECONDS = 5


class Server:
    """Listens from the moment it is made, so `url` can be given out before it runs. Port 0 takes a free one."""

    def __init__(self, app: App, port: int = 0) -> None:
        logging.getLogger("uvicorn.error").addFilter(_is_unplanned)
        config = uvicorn.Config(
            app,
            interface="asgi3",
            http=_Connection,
            lifespan="off",
            ws="none",
            log_config=None,
            log_level="error",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            date_header=False,
            # Longer than clients keep an idle connection, so that none reuses one just as it closes.
            timeout_keep_alive=600,
            timeout_graceful_shutdown=1,
        )
        # Loaded here, since a failure in the server's thread would leave a socket that accepts and never answers.
        config.load()
        self._uvicorn = uvicorn.Server(config)
        try:
            self._socket = socket.create_server((HOST, port), backlog=2048)
        except (OSError, OverflowError) as error:
            raise WireproofError(f"Cannot listen on port {port}: {error}. Choose another with --port.") from error
        # Connections inherit this. Without it a small write waits for the last one to be acknowledged.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://{HOST}:{self._socket.getsockname()[1]}"

    def run(self, announcement: str) -> None:
        """Prints `announcement`, serves until the process is interrupted or told to end, and then returns."""
        # uvicorn passes a signal on once it has stopped, and the default handler would leave no time to save.
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
                signal.signal(getattr(signal, name), self._stop)
        print(announcement, flush=True)
        self._uvicorn.run([self._socket])

    @contextmanager
    def in_background(self) -> Iterator[str]:
        """Serves from a thread for the length of the block, and gives the URL."""
        thread = threading.Thread(target=self._uvicorn.run, args=([self._socket],), daemon=True)
        thread.start()
        try:
            yield self.url
        finally:
            self._stop()
            thread.join(_STOP_SECONDS)

    def _stop(self, *_: object) -> None:
        self._uvicorn.should_exit = True


class _Connection(HttpToolsProtocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(cast(asyncio.Transport, _Gathering(transport, self.loop)))


class _Gathering:
    """A transport that sends together what one turn of the loop writes. uvicorn writes a head and its body apart."""

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport, self._soon, self.is_closing = transport, loop.call_soon, transport.is_closing
        self._held: list[bytes] = []

    def write(self, data: bytes) -> None:
        if not self._held:
            self._soon(self._flush)
        self._held.append(data)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        held, self._held = self._held, []
        if held and not self.is_closing():
            self._transport.write(b"".join(held))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)


def _is_unplanned(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], Cut | asyncio.CancelledError))
