"""Checks on a request's body as it was written, by paths such as `messages.*.content.*tool_use.input`.

A step is a key, or several with `|` between them. `*` is each item of a list, and `*name` each of that type or role.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

from wireproof.model import Json, JsonObject
from wireproof.wire.jsontext import dumps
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


def blank(*paths: str) -> Check:
    return each(lambda value: isinstance(value, str) and not value.strip(), *paths)


def mistyped(allowed: Mapping[str, Allowed]) -> Check:
    return lambda request, body: (
        f"{place} is {dumps(value)[:60]}"
        for path, kinds in allowed.items()
        for place, value in values_at(body, path)
        if value is not None and not (value in kinds.split() if isinstance(kinds, str) else isinstance(value, kinds))
    )


def either(*checks: Check) -> Check:
    return lambda request, body: (where for check in checks for where in check(request, body))
