"""What a protocol's folder declares about itself."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from wireproof.model import HttpRequest, JsonObject, Request, RequestStyle
from wireproof.wire.assembly.reader import Reader
from wireproof.wire.protocols.features import Feature
from wireproof.wire.protocols.writer import Writer
from wireproof.wire.rules.requests import Refusals


@dataclass(frozen=True, slots=True)
class Codec:
    # What to add to a base URL, and the URL paths that mean this protocol.
    path: Callable[[Request], str]
    route: str
    write: Callable[[Request, RequestStyle], JsonObject]
    read: Callable[[str, JsonObject], Request]
    reader: type[Reader]
    writer: type[Writer]
    streams_as: Literal["sse", "sse or array", "lines", "frames"] = "sse"
    key_header: str = "authorization"
    fixed_headers: dict[str, str] = field(default_factory=dict)
    # For a recording whose URL was redacted: a request has one of these keys, and a reply's start has this pattern.
    request_keys: tuple[str, ...] = ()
    reply_sign: bytes = b""
    # For a route that other protocols share.
    is_meant: Callable[[HttpRequest], bool] = lambda _: True
    # What it has no way to say. A request that holds one of these is not written.
    lacks: tuple[Feature, ...] = ()
    refusals: Refusals = field(default_factory=Refusals)

    def headers(self, api_key: str | None, key_header: str | None = None) -> dict[str, str]:
        """`key_header` is for a host that takes the key elsewhere than its protocol does."""
        name = (key_header or self.key_header).lower()
        credential = {name: f"Bearer {api_key}" if name == "authorization" else api_key} if api_key else {}
        return {"content-type": "application/json", **self.fixed_headers, **credential}
