"""Holds a payload to the fields that its protocol defines. It only names what strays: reading is the reader's job.

A shape is a type, a tuple of the allowed words, a pattern, a list with the shape of its entries, `Tagged`, or
`fields(...)`. Fields that a shape does not name are always allowed.
"""

import re
from dataclasses import dataclass
from typing import TypeAlias

from wireproof.model import Json
from wireproof.wire.jsontext import dumps
from wireproof.wire.rules.findings import Log

Fields: TypeAlias = dict[str, tuple["Shape", str]]
Shape: TypeAlias = "type | tuple[str, ...] | re.Pattern[str] | list[Shape] | Fields | Tagged"
# An id or a name, which is of no use when blank.
FILLED = re.compile(".", re.S)


@dataclass(frozen=True, slots=True)
class Tagged:
    """An object whose `type` picks its fields. Unless `closed`, a protocol may add types at any time."""

    kinds: dict[str, Fields]
    closed: bool = False


def fields(
    expected: dict[str, Shape] | None = None, optional: dict[str, Shape] | None = None, **required: Shape
) -> Fields:
    """An object. `expected` fields are those that clients count on, but that the vendor's SDK does without."""
    groups = {"field-missing": required, "field-omitted": expected or {}, "": optional or {}}
    return {key: (shape, rule) for rule, group in groups.items() for key, shape in group.items()}


def check(value: Json, shape: Shape, log: Log, path: str) -> None:
    if type(shape) is dict and type(value) is dict:
        for key, (inner, rule) in shape.items():
            if (held := value.get(key)) is None:
                if rule:
                    is_count = rule == "field-missing" and "usage" in f"{path}.{key}"
                    log.add("usage-incomplete" if is_count else rule, f"{path}.{key}")
            elif (
                type(held) is not inner and inner is not object and not (inner is FILLED and type(held) is str and held)
            ):
                check(held, inner, log, f"{path}.{key}")
    elif isinstance(shape, list) and type(value) is list:
        for entry in value:
            check(entry, shape[0], log, f"{path}[]")
    elif isinstance(shape, Tagged) and type(value) is dict:
        if type(kind := value.get("type")) is str and kind in shape.kinds:
            check(value, shape.kinds[kind], log, path)
        else:
            check(value, fields(type=tuple(shape.kinds) if shape.closed else FILLED), log, path)
    elif isinstance(shape, re.Pattern) and type(value) is str:
        if not shape.match(value):
            log.add("field-value", f"{path} is {dumps(value)}")
    elif isinstance(shape, tuple):
        if value not in shape:
            log.add("role-wrong" if path.endswith(".role") else "field-value", f"{path} is {dumps(value)}")
    elif type(value) is not shape and not (shape is float and type(value) is int) and shape is not object:
        log.add("field-coerced", f"{path} is {dumps(value)}")
