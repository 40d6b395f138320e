"""HTTP traffic as values, whichever tool recorded it, and where it came from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

Json: TypeAlias = Any
JsonObject: TypeAlias = dict[str, Json]
Headers: TypeAlias = tuple[tuple[str, str], ...]
Grade: TypeAlias = Literal["recorded", "imported", "stand-in", "constructed"]

# On every answer from `wireproof serve`, a script or a fault, so that none is graded as a provider's own.
REPLAYED_HEADER = "x-wireproof-exchange"


def header(headers: Headers, name: str) -> str:
    """The first value of the header with this lower-case name, or an empty string."""
    return next((value for key, value in headers if key.lower() == name), "")


@dataclass(frozen=True, slots=True)
class HttpRequest:
    method: str
    url: str
    headers: Headers = ()
    body: bytes = b""


@dataclass(frozen=True, slots=True)
class HttpResponse:
    """`body` has no content encoding left on it."""

    status: int
    headers: Headers = ()
    body: bytes = b""
    # Each read as (size in bytes, milliseconds since the request), where the recorder kept them.
    chunks: Sequence[tuple[int, int]] = ()
    # The connection broke after `body`.
    cut: bool = False
    # Its pauses count against a client's time limit, even where they are not waited out.
    stalls: bool = False
    # The recorder left the body out, so the empty `body` says nothing about the answer.
    unrecorded: bool = False


@dataclass(frozen=True, slots=True)
class Exchange:
    request: HttpRequest
    response: HttpResponse


@dataclass(frozen=True, slots=True)
class Evidence:
    grade: Grade
    date: str = ""
    host: str = ""
    model: str = ""
    server: str = ""
    sources: tuple[str, ...] = ()
    licence: str = ""
    note: str = ""
