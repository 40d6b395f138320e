"""The type of a value that markup carries as bare text. Only the tool's schema can tell `3` from `"3"`."""

from contextlib import suppress

from wireproof.model import Json, JsonObject
from wireproof.wire.jsontext import as_object, as_objects, loads
from wireproof.wire.lfm.literals import LiteralScanner

_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}
_ANY = {*_TYPES.values(), "null"}
_SCALARS = {"true": True, "false": False, "null": None, "none": None}
# Schemas may refer to themselves.
_BRANCHES = 64


def type_name(value: Json) -> str:
    return _TYPES.get(type(value), "null")


class Schema:
    """What a JSON Schema allows at one place, with its references and alternatives laid flat."""

    def __init__(self, root: JsonObject, schemas: list[JsonObject] | None = None) -> None:
        self._root = root
        self._branches = [root] if schemas is None else schemas
        for branch in self._branches:
            if len(self._branches) < _BRANCHES:
                self._branches += self._referred(branch.get("$ref"))
                self._branches += [each for key in ("anyOf", "oneOf", "allOf") for each in as_objects(branch.get(key))]

    def _referred(self, reference: Json) -> list[JsonObject]:
        if not isinstance(reference, str):
            return []
        target = self._root
        for step in reference.split("/")[1:]:
            target = as_object(target.get(step))
        return [target]

    def declares(self, key: str) -> bool:
        return any(key in as_object(branch.get("properties")) for branch in self._branches)

    def member(self, key: str) -> "Schema":
        members = (
            as_object(each.get("properties")).get(key, each.get("additionalProperties")) for each in self._branches
        )
        return Schema(self._root, as_objects(list(members)))

    def item(self, index: int) -> "Schema":
        items = []
        for branch in self._branches:
            items += as_objects(branch.get("prefixItems"))[index : index + 1] or as_objects(branch.get("items"))
        return Schema(self._root, items)

    @property
    def types(self) -> set[str]:
        """Empty when the schema does not say."""
        types = set()
        for branch in self._branches:
            stated, choices = branch.get("type"), [branch["const"]] if "const" in branch else branch.get("enum")
            types |= {
                each.lower() for each in (stated if isinstance(stated, list) else [stated]) if isinstance(each, str)
            }
            types |= set(map(type_name, choices)) if isinstance(choices, list) and not stated else set()
            types |= {"null"} if branch.get("nullable") else set()
        return types | {"integer"} if "number" in types else types


def typed(raw: str, schema: Schema, stated: str | None = None) -> Json:
    """`stated` is what the markup says of the value: a type's name, or whether it is a string."""
    types = schema.types
    if stated in ("true", "string") or (not stated and types == {"string"}):
        return raw
    no_string = bool(stated or (types and "string" not in types))
    with suppress(ValueError):
        value = _literal(raw, python=no_string)
        if no_string or type_name(value) in (types or _ANY) - {"string"}:
            return value
    if "string" not in types and (stated or (types and types <= {"array", "object", "null"})):
        raise ValueError(f"the value {raw[:40]!r} is not JSON")
    return raw


def _literal(raw: str, python: bool) -> Json:
    """Templates print values with Python's `str` as often as with JSON, and models copy them."""
    word = raw.strip()
    if word in ("True", "False", "None") or (python and word.lower() in _SCALARS):
        return _SCALARS[word.lower()]
    try:
        return loads(word)
    except ValueError:
        if not python:
            raise
    scanner = LiteralScanner(word)
    value = scanner.value()
    if scanner.peek():
        raise scanner.refusal("text after the value")
    return value
