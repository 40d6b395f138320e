"""JSON to values and back, exactly: integers of any size, and the lone surrogates that split deltas carry."""

import json
import re
from collections.abc import Iterator

from pydantic_core import from_json

from wireproof.model import Json, JsonObject

_SURROGATE_ESCAPE = re.compile(rb"\\u[dD](?=[89a-fA-F])")
_SPACE = re.compile(r"[ \t\r\n]*")
_COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_SORTED = json.JSONEncoder(sort_keys=True, default=str).encode


def loads(data: bytes | str) -> Json:
    """Raises ValueError for anything but one JSON value, or one nested more than 200 deep."""
    if isinstance(data, str) and not data.isascii():
        data = data.encode(errors="backslashreplace")
    try:
        return from_json(data, allow_inf_nan=False)
    except ValueError:
        data = data.encode() if isinstance(data, str) else data
        masked, surrogates = _SURROGATE_ESCAPE.subn(rb"\\u0", data)
        if not surrogates:
            raise
    # The fast parser refuses lone surrogates, so it only vouches for the rest.
    from_json(masked, allow_inf_nan=False)
    return json.loads(data)


def dumps(value: Json) -> str:
    """Compact JSON that can always be encoded as UTF-8."""
    text = _COMPACT(value)
    if "Infinity" in text:
        # A number too large for a float was read as infinity, which JSON has no word for.
        text = re.sub(r'("(?:[^"\\]++|\\.)*+")|Infinity', lambda found: found[1] or "1e999", text)
    return text.encode(errors="backslashreplace").decode()


def canonical(value: Json) -> str:
    """Equal only for equal JSON, which `==` is not: it takes 1 for True."""
    return _SORTED(value)


def by_value(value: Json) -> Json:
    """With 1.0 as 1, since JSON makes no difference between them."""
    return json.loads(canonical(value), parse_float=lambda text: int(n) if (n := float(text)).is_integer() else n)


def _without_rivals(members: list[tuple[str, Json]]) -> JsonObject:
    held = dict(members)
    if len(held) < len(members) and any(held[key] != value for key, value in members):
        raise ValueError("a key has two values")
    return held


_SCANNER = json.JSONDecoder(object_pairs_hook=_without_rivals)


def value_at(text: str, start: int) -> tuple[Json, int]:
    """The JSON value that starts at `start`, spaces aside, and where it ends."""
    start = skip_space(text, start)
    try:
        _, end = _SCANNER.raw_decode(text, start)
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
    return loads(text[start:end]), end


def values_in(text: str) -> Iterator[Json]:
    """Each of several JSON values written one after another."""
    position = 0
    while skip_space(text, position) < len(text):
        value, position = value_at(text, position)
        yield value


def skip_space(text: str, start: int) -> int:
    found = _SPACE.match(text, start)
    return found.end() if found else start


def as_object(value: Json) -> JsonObject:
    return value if isinstance(value, dict) else {}


def as_objects(value: Json) -> list[JsonObject]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def as_text(value: Json) -> str:
    return value if isinstance(value, str) else ""


def present(**fields: Json) -> JsonObject:
    """The fields that hold something. Zero and false count."""
    return {key: value for key, value in fields.items() if value or value == 0}
