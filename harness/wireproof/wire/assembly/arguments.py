"""A call's arguments from the fragments that carried them. A repair is tried only when the plain reading fails."""

import re
from contextlib import suppress
from itertools import pairwise

from wireproof.model import Json, JsonObject
from wireproof.wire.assembly.drafts import Draft
from wireproof.wire.jsontext import canonical, dumps, loads, values_in
from wireproof.wire.rules.findings import Log

_STRUCTURE = re.compile(r'\\.?|["{}]', re.S)


def is_whole_object(text: str) -> bool:
    try:
        return text.rstrip().endswith("}") and isinstance(loads(text), dict)
    except ValueError:
        return False


class Wholeness:
    """Whether a growing call's arguments are one whole object yet. Each fragment is scanned once."""

    def __init__(self, call: Draft) -> None:
        self._pieces = call.pieces
        self._scanned = self._depth = self._objects = 0
        self._quoted = self._whole = False
        self._escape = ""

    def __bool__(self) -> bool:
        if self._scanned < len(self._pieces):
            tokens = _STRUCTURE.findall(self._escape + "".join(self._pieces[self._scanned :]))
            self._scanned, self._escape = len(self._pieces), "\\" * (tokens[-1:] == ["\\"])
            for token in tokens:
                if token == '"':
                    self._quoted = not self._quoted
                elif token in "{}" and not self._quoted:
                    self._depth += 1 if token == "{" else -1
                    self._objects += not self._depth
            self._whole = (self._objects, self._depth) == (1, 0) and is_whole_object("".join(self._pieces))
        return self._whole


def read_arguments(call: Draft, raw: str, truncated: bool, log: Log) -> JsonObject:
    """The arguments. Where they have no one meaning, the log fails and the result is empty."""
    if not raw.strip():
        if truncated:
            log.fail("call-truncated", call.name, call.span)
        elif call.value is None:
            log.add("arguments-empty", call.name, call.span)
        return {} if call.value is None else _as_arguments(call.value, call, log)
    try:
        return _as_arguments(loads(raw), call, log)
    except ValueError as error:
        problem = str(error)
    if repair := _repair(raw, [piece for piece in call.pieces if piece]):
        log.add(repair[0], call.name, call.span)
        return repair[1]
    if truncated:
        log.fail("call-truncated", call.name, call.span)
    else:
        rule = "arguments-joined" if _objects(raw)[1:] else "arguments-not-json"
        log.fail("arguments-cut-off" if problem.startswith("EOF") else rule, f"{call.name}({raw})", call.span)
    return {}


def _as_arguments(value: Json, call: Draft, log: Log) -> JsonObject:
    if value is None or value == "":
        log.add("arguments-empty", call.name, call.span)
        return {}
    inner = value
    with suppress(ValueError):
        while isinstance(inner, str):
            inner = loads(inner)
    if isinstance(inner, dict):
        if inner is not value:
            log.add("arguments-double-encoded", call.name, call.span)
        return inner
    log.fail("arguments-not-object", f"{call.name}({dumps(value)})", call.span)
    return {}


def _repair(raw: str, pieces: list[str]) -> tuple[str, JsonObject] | None:
    if objects := _objects(raw):
        filled = [value for value in objects if value] or [{}]
        if len(set(map(canonical, filled))) > 1:
            return None
        return "arguments-placeholder" if len(filled) < len(objects) and filled[0] else "arguments-resent", filled[0]
    if pieces[0].strip() == "{}":
        pieces = pieces[1:]
    if pieces[1:] and is_whole_object(pieces[-1]):
        if all(later.startswith(earlier) for earlier, later in pairwise(pieces)):
            return "arguments-cumulative", loads(pieces[-1])
        # The second copy may have been parsed and written again, with other spacing.
        if pieces[-1].replace(" ", "").startswith("".join(pieces[:-1]).replace(" ", "")):
            return "arguments-resent", loads(pieces[-1])
    return None


def _objects(raw: str) -> list[JsonObject]:
    """The objects in text that holds nothing else."""
    try:
        values = list(values_in(raw))
    except ValueError:
        return []
    return values if all(isinstance(value, dict) for value in values) else []
