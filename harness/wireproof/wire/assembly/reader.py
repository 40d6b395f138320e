"""What every protocol's reader has in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, TypeVar

from wireproof.model import Finish, Json, JsonObject
from wireproof.wire.assembly import shapes
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.jsontext import dumps

_Held = TypeVar("_Held", str, JsonObject, list[Json])


class WrongShape(Exception):
    """A field that carries content has a type that the protocol does not allow."""


def field(holder: JsonObject, key: str, shape: type[_Held]) -> _Held:
    """The field's value, or an empty one where it is absent or null."""
    value = holder.get(key)
    if isinstance(value, shape):
        return value
    if value is None or value in ("", [], {}):
        return shape()
    raise WrongShape(f"{key} is {dumps(value)}")


def objects(holder: JsonObject, key: str) -> list[JsonObject]:
    items = [item for item in field(holder, key, list) if item is not None]
    if not all(isinstance(item, dict) for item in items):
        raise WrongShape(f"{key} is {dumps(items)}")
    return items


def total(usage: JsonObject, *keys: str) -> int | None:
    """The sum of those token counts that are stated."""
    counts = [count for key in keys if type(count := usage.get(key)) is int]
    return sum(counts) if counts else None


class Reader(ABC):
    finishes: ClassVar[Mapping[str, Finish]]
    # A payload of this protocol has at least one of these keys.
    marks: ClassVar[frozenset[str]]
    # The event that must close a stream of this protocol, if it has one.
    closing_event: ClassVar[str] = ""
    # For a protocol that names each server-sent event after its payload's type, the rule that no name breaks.
    unnamed_event: ClassVar[str] = ""
    # For a protocol that has no `[DONE]`, the rule that one breaks.
    done_marker: ClassVar[str] = ""

    def __init__(self, out: Assembler) -> None:
        self.out = out
        self.log = out.log
        # The body was one whole reply rather than a stream's events.
        self.whole = False
        self.closed = False
        # The name of the server-sent event being read. None in any other framing.
        self.event: bytes | None = None

    @abstractmethod
    def read(self, payload: JsonObject) -> None: ...

    def close(self) -> None:  # noqa: B027
        """Checks that need the whole reply."""

    def settle(self) -> None:  # noqa: B027
        """Brings the drafts up to date. It is called in place of `close` when the reply has failed."""

    def type_of(self, payload: JsonObject) -> str:
        """The event's type, which its payload and its name must both state."""
        stated, name = field(payload, "type", str), (self.event or b"").decode(errors="replace")
        if not stated:
            self.log.add("field-missing", "type")
        elif self.event is not None and name != stated:
            self.log.add("event-name-wrong" if name not in ("", "message") else self.unnamed_event, stated)
        return stated or name

    def listed(self, holder: JsonObject, key: str) -> list[JsonObject]:
        """As `objects`, and takes one object for a list of it."""
        if holder.get(key) and isinstance(holder[key], dict):
            self.log.add("field-coerced", f"{key} is an object, and not a list")
            return [holder[key]]
        return objects(holder, key)

    def check(self, value: Json, shape: shapes.Shape, path: str) -> None:
        shapes.check(value, shape, self.log, path)

    def require_ids(self) -> None:
        for call in self.out.drafts:
            if call.kind == "call" and not call.id:
                self.log.add("id-missing", call.name, call.opened)
