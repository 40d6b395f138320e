"""Reads a long cassette that is laid out as wireproof or PyYAML writes one, and declines any other.

Most of such a file is bodies, which are sliced out as bytes here and never decoded. Each other field goes to the
parser alone, and only once if it repeats. The exchanges are those that the parser would give.
"""

import re
from contextlib import suppress

from wireproof.cassette.yamltext import is_within_limits, load_pyyaml_output
from wireproof.model import JsonObject

_HEAD = re.compile(rb"(metadata:\n  wireproof:\n(?:    .*\n)+)?(?:version: 1\n)?(interactions:\n)(?=- request:\n)")
_TAIL = re.compile(rb"\w+:|\Z")
_FIELD = re.compile(
    rb"    (?:(?:body:(?P<nested>\n      string:)?|(?P<chunks>chunks):) (?P<style>['\"]|\|[+-]\n +)|\w+:)"
)
_FIELD_END = re.compile(rb"\n(?! {5}| *\n)")
_NEW_LINES = (b"\n" + b" " * 6, b"\n" + b" " * 8)
_BLOCK_END = {line: re.compile(rb"\n(?!%s|\n)" % line[1:]) for line in _NEW_LINES}
# The first line break that is not a fold with exactly this indentation and no space before it.
_QUOTED_END = {line: re.compile(rb"\n(?:(?<=[ \t]\n)|(?!\n*%s\S))" % line[1:]) for line in _NEW_LINES}
# YAML's other line breaks. We write them as escapes.
_BREAKS = ("\x85".encode(), "\u2028".encode(), "\u2029".encode())


def read_long_file(data: bytes) -> JsonObject | None:
    """The file's one document, or None if it has to be parsed whole, which is also how an error gets its line."""
    if not (head := _HEAD.match(data)) or b"\r" in data or b"\0" in data:
        return None
    if not head[1] and not data.isascii() and any(each in data for each in _BREAKS):
        return None
    try:
        entries, end = _entries(data, head.end())
        rest = data[: head.start(2)] + data[end:]
        return {"interactions": entries} | (_mapping(rest) if rest else {})
    except (ValueError, KeyError):
        return None


def _entries(data: bytes, position: int) -> tuple[list[JsonObject], int]:
    entries: list[JsonObject] = []
    parsed: dict[bytes, JsonObject] = {}
    message: JsonObject = {}
    while True:
        if not (field := _FIELD.match(data, position)):
            if data.startswith(b"- request:\n", position):
                entries.append({"request": (message := {})})
                position += 11
            elif data.startswith(b"  response:\n", position):
                entries[-1]["response"] = message = {}
                position += 12
            elif _TAIL.match(data, position):
                return entries, position
            else:
                raise ValueError
        elif field["style"] and (sliced := _slice(data, field)):
            value, position = sliced
            if field["chunks"]:
                message["chunks"] = value.decode()
            else:
                message["body"] = {"string": value} if field["nested"] else value
        elif end := _FIELD_END.search(data, position):
            text, position = data[position : end.end()], end.end()
            message |= parsed.get(text) or parsed.setdefault(text, _mapping(text))
        else:
            raise ValueError


def _slice(data: bytes, field: re.Match[bytes]) -> tuple[bytes, int] | None:
    """A quoted scalar or a literal block, and where the next field starts. None leaves the field to the parser."""
    start, style, line = field.end(), field["style"], _NEW_LINES[bool(field["nested"])]
    if len(style) > 1:
        if style[2:] != line or data[start : start + 1].isspace() or not (end := _BLOCK_END[line].search(data, start)):
            return None
        text = b"\n".join(data[start : end.end()].split(line))
        return text if style[1:2] == b"+" else text.rstrip(b"\n"), end.end()
    first_break = data.find(b"\n", start)
    if first_break <= start or data[first_break - 1] == ord("\\"):
        return None
    if not (end := _QUOTED_END[line].search(data, first_break)) or data[end.start() - 1] != style[0]:
        return None
    is_folded = end.start() > first_break
    if style == b'"':
        from pydantic_core import from_json

        # Once unfolded, it is a JSON string unless it has one of the escapes that only YAML knows.
        with suppress(ValueError):
            return from_json(b" ".join(data[start - 1 : end.start()].split(line))).encode(), end.end()
        return None
    text = data[start : end.start() - 1]
    if is_folded:
        text = b"\n".join(text.split(b"\n" + line)).replace(line, b" ")
    if b"'" not in text:
        return text, end.end()
    pieces = text.split(b"''")
    return None if any(b"'" in piece for piece in pieces) else (b"'".join(pieces), end.end())


def _mapping(text: bytes) -> JsonObject:
    # An alias may reach into another field, and the limit on aliases is one for the whole file.
    documents = load_pyyaml_output(text) if is_within_limits(text) else []
    if len(documents) != 1 or not isinstance(documents[0], dict):
        raise ValueError
    return documents[0]
