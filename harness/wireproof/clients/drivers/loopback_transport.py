"""The reference driver's connection to the judge. httpx's own transport costs more than all the rest of a case."""

import asyncio
from collections.abc import AsyncIterator

import httptools
import httpx


class LoopbackTransport(httpx.AsyncBaseTransport):
    """One request at a time, in plain HTTP. The connection is kept for as long as each response is read to its end."""

    _writer: asyncio.StreamWriter | None = None
    _is_whole = False

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        if not (self._writer and self._is_whole):
            await self.aclose()
            self._reader, self._writer = await asyncio.open_connection(request.url.host, request.url.port)
        lines = [b"POST %s HTTP/1.1" % request.url.raw_path, *map(b": ".join, request.headers.raw)]
        self._writer.write(b"\r\n".join([*lines, b"", request.content]))
        self._parser = httptools.HttpResponseParser(self)
        self._headers: list[tuple[bytes, bytes]] = []
        self._pieces: list[bytes] = []
        self._has_head = self._is_whole = False
        while not self._has_head:
            await self._read()
        return httpx.Response(self._parser.get_status_code(), headers=self._headers, content=self._body())

    async def aclose(self) -> None:
        if self._writer:
            self._writer.close()

    async def _body(self) -> AsyncIterator[bytes]:
        while self._pieces or not self._is_whole:
            if self._pieces:
                yield self._pieces.pop(0)
            else:
                await self._read()

    async def _read(self) -> None:
        if not (data := await self._reader.read(65536)):
            raise httpx.ReadError("the server closed the connection")
        self._parser.feed_data(data)

    def on_header(self, name: bytes, value: bytes) -> None:
        self._headers.append((name, value))

    def on_headers_complete(self) -> None:
        self._has_head = True

    def on_body(self, piece: bytes) -> None:
        self._pieces.append(piece)

    def on_message_complete(self) -> None:
        self._is_whole = True
