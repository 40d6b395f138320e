"""Checks on a request's body as it was written, by paths such as `messages.*.content.*tool_use.input`.

A step is a key, or several with `|` between them. `*` is each item of a list, and `*name` each of that type or role.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

from wireproof.model import Json, JsonObject
from wireproof.wire.jsontext import as_object, as_objects, dumps
from wireproof.wire.rules.requests import Check

# A value's type, a choice of types, or the words that it may be with spaces between them.
Allowed: TypeAlias = type | tuple[type, ...] | str


def values_at(body: JsonObject, path: str) -> list[tuple[str, Json]]:
    """Each value with its place. A last key that is absent gives None."""
    found: list[tuple[str, Json]] = [("", body)]
    for step in path.split("."):
        found = [each for place, value in found for each in _step(place, value, step)]
    return found


def _step(place: str, value: Json, step: str) -> Iterator[tuple[str, Json]]:
    if step.startswith("*"):
        for number, item in enumerate(value if isinstance(value, list) else ()):
            if step == "*" or (isinstance(item, dict) and step[1:] in (item.get("type"), item.get("role"))):
                yield f"{place}[{number}]", item
    elif isinstance(value, dict):
        keys = step.split("|")
        key = next((key for key in keys if value.get(key) is not None), keys[0])
        yield f"{place}.{key}".removeprefix("."), value.get(key)


def each(breaks: Callable[[Json], object], *paths: str) -> Check:
    return lambda request, body: (place for path in paths for place, value in values_at(body, path) if breaks(value))


def each_object(breaks: Callable[[JsonObject], object], *paths: str) -> Check:
    return each(lambda value: isinstance(value, dict) and breaks(value), *paths)


def absent(*paths: str) -> Check:
    return each(lambda value: value is None, *paths)


def keys(path: str, names: str) -> Check:
    """Keys that may not be there, even as null."""
    return lambda request, body: (
        f"{place}.{key}" for place, value in values_at(body, path) for key in names.split() if key in as_object(value)
    )


def blank(*paths: str) -> Check:
    return each(lambda value: isinstance(value, str) and not value.strip(), *paths)


def mistyped(allowed: Mapping[str, Allowed]) -> Check:
    return lambda request, body: (
        f"{place} is {dumps(value)[:60]}"
        for path, kinds in allowed.items()
        for place, value in values_at(body, path)
        if value is not None and not (value in kinds.split() if isinstance(kinds, str) else isinstance(value, kinds))
    )


def together(*pairs: tuple[str, str]) -> Check:
    """Pairs of fields of which a request may hold only one."""
    return lambda request, body: (" and ".join(pair) for pair in pairs if all(_holds(body, path) for path in pair))


def without(needs: Mapping[str, str]) -> Check:
    """Fields that a request may hold only beside another."""
    return lambda request, body: (
        f"{key} without {needed}" for key, needed in needs.items() if _holds(body, key) and not body.get(needed)
    )


def _holds(body: JsonObject, path: str) -> bool:
    return any(value is not None for _, value in values_at(body, path))


def in_schemas(breaks: Callable[[JsonObject], object], *paths: str) -> Check:
    """Holds each schema at these paths to a test, and each schema inside them."""
    return each(lambda schema: any(map(breaks, _schemas(schema))), *paths)


def _schemas(schema: Json) -> Iterator[JsonObject]:
    for one in as_objects(schema):
        yield one
        for inner in (one.get("items"), one.get("anyOf"), list(as_object(one.get("properties")).values())):
            yield from _schemas(inner)


def either(*checks: Check) -> Check:
    return lambda request, body: (where for check in checks for where in check(request, body))
