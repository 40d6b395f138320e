"""A quick way through a cassette that is still laid out as we wrote it. It declines any other.

Each field of a request or a response is parsed alone, so a field that repeats (headers, the status) is parsed once,
and a body is sliced out as bytes. The exchanges are those that `load_yaml` would give.
"""

import re

from wireproof.cassette.yamltext import load_yaml_documents
from wireproof.model import Json, JsonObject

_HEAD = re.compile(rb"(metadata:\n  wireproof:\n(?:    .*\n)+)interactions:\n(?=- request:\n)")
_TOP_LEVEL_KEY = re.compile(rb"\w+:")
_FIELD_END = re.compile(rb"\n(?! {5}| *\n)")
_OUR_BODY = re.compile(rb"    (?:body:(\n      string:)?|(chunks):) (?:'|\|([+-])\n( +))")
_BLOCK_END = {indent: re.compile(rb"\n(?!%s|\n)" % indent) for indent in (b" " * 6, b" " * 8)}


def read_quickly(data: bytes) -> JsonObject | None:
    """The file's one document, or None if it has to be parsed whole, which is also how an error gets its line."""
    if not (head := _HEAD.match(data)) or b"\r" in data:
        return None
    try:
        entries, end = _entries(data, head.end())
        return _mapping(head[1] + data[end:]) | {"interactions": entries}
    except ValueError:
        return None


def _entries(data: bytes, position: int) -> tuple[list[JsonObject], int]:
    entries: list[JsonObject] = []
    parsed: dict[bytes, JsonObject] = {}
    message: JsonObject = {}
    while not _TOP_LEVEL_KEY.match(data, position):
        if data.startswith(b"- request:\n", position):
            entries.append({"request": (message := {})})
            position += 11
        elif data.startswith(b"  response:\n", position):
            entries[-1]["response"] = message = {}
            position += 12
        elif (opening := _OUR_BODY.match(data, position)) and (sliced := _slice(data, opening)):
            value, position = sliced
            if opening[2]:
                message["chunks"] = value.decode()
            else:
                message["body"] = {"string": value} if opening[1] else value
        elif data.startswith(b"    ", position) and data[position + 4 : position + 5].isalpha():
            if not (end := _FIELD_END.search(data, position)):
                raise ValueError
            field, position = data[position : end.end()], end.end()
            message |= parsed.get(field) or parsed.setdefault(field, _mapping(field))
        else:
            raise ValueError
    return entries, position


def _slice(data: bytes, opening: re.Match[bytes]) -> tuple[bytes, int] | None:
    """A one-line quoted scalar or a literal block, and where the next field starts."""
    start, chomping, indent = opening.end(), opening[3], opening[4]
    if not chomping:
        end = data.find(b"\n", start)
        pieces = data[start : end - 1].split(b"''")
        if end <= start or data[end - 1] != ord("'") or any(b"'" in piece for piece in pieces):
            return None
        return b"'".join(pieces), end + 1
    if indent != b" " * (8 if opening[1] else 6) or data[start : start + 1].isspace():
        return None
    if not (found := _BLOCK_END[indent].search(data, start)):
        return None
    text = b"\n".join(data[start : found.end()].split(b"\n" + indent))
    return text if chomping == b"+" else text.rstrip(b"\n"), found.end()


def _mapping(text: bytes) -> JsonObject:
    # An alias may reach into another field, and the limit on aliases is one for the whole file.
    documents: list[Json] = load_yaml_documents(text, alias_nodes=0)
    if len(documents) != 1 or not isinstance(documents[0], dict):
        raise ValueError
    return documents[0]
