"""Writes YAML in which bodies stay readable, and which no whitespace fixer changes."""

import re
from base64 import encodebytes
from collections.abc import Mapping

from wireproof.model import Json

# What YAML forbids or reads as a line break. Only double quotes can carry these.
_UNSAFE = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff"
_NEEDS_ESCAPES = re.compile(rf"[{_UNSAFE}\t]")
# Editors and pre-commit take spaces off the end of a line.
_TRAILING_SPACE = re.compile(r"(?m)[^\S\n]$")
_ESCAPED = re.compile(rf'[{_UNSAFE}"\\\t\n]')
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r"}
_PLAIN = re.compile(r"(?!(?i:y|n|yes|no|on|off|true|false|null)\Z)[^\W\d](?:[\w./@;=?&%+-]|[: ](?=[\w/]))*")


def dump_yaml(value: Json) -> str:
    """JSON data and bytes as a YAML document: keys in order, no line folded, Chinese and emoji as themselves.

    libyaml's emitter escapes a whole body for one emoji or trailing space, which is why this one exists.
    """
    return _node(value, "", in_list=True).lstrip(" ")


def _node(value: Json, indent: str, *, in_list: bool = False) -> str:
    """The text that follows `key:` or `-`. `indent` is that of the node's own lines."""
    if isinstance(value, Mapping) and value:
        lines = [f"{_key(str(key), indent)}:{_node(item, indent + '  ')}" for key, item in value.items()]
    elif isinstance(value, list | tuple) and value:
        indent = indent if in_list else indent[2:]
        lines = [f"-{_node(item, indent + '  ', in_list=True)}" for item in value]
    else:
        return f" {_scalar(value, indent or '  ')}\n"
    return (" " if in_list else "\n" + indent) + indent.join(lines)


def _key(text: str, indent: str) -> str:
    key = _inline(text)
    # YAML looks no further than 1,024 characters for a key's colon.
    return key if len(key) < 1000 else f"? {key}\n{indent}"


def _scalar(value: Json, indent: str) -> str:
    newline = "\n" + indent
    if isinstance(value, bytes):
        return "!!binary |" + newline + encodebytes(value).decode().rstrip().replace("\n", newline)
    if isinstance(value, float):
        text = repr(value).replace("inf", ".inf").replace("nan", ".nan")
        return text if "." in text else text.replace("e", ".0e")
    if not isinstance(value, str):
        return (
            "{}" if isinstance(value, Mapping) else "[]" if value == () else str(value).lower().replace("none", "null")
        )
    if "\n" not in value:
        return _inline(value)
    if value[0] in " \n" or _NEEDS_ESCAPES.search(value) or _TRAILING_SPACE.search(value):
        # A backslash joins the lines again. It would also swallow the spaces that start the next one.
        lines = (_escape(line) for line in value.split("\n"))
        return '"' + f"\\n\\{newline}".join("\\" + line if line[:1] == " " else line for line in lines) + '"'
    header = "|+" if value.endswith("\n") else "|-"
    return header + "".join([newline + line if line else "\n" for line in value.removesuffix("\n").split("\n")])


def _inline(text: str) -> str:
    if _PLAIN.fullmatch(text):
        return text
    if "\n" in text or _NEEDS_ESCAPES.search(text):
        return f'"{_escape(text)}"'
    return "'" + text.replace("'", "''") + "'"


def _escape(text: str) -> str:
    # libyaml refuses a lone surrogate even as an escape, so it is written as the text of its escape.
    text = text.encode("utf-8", "backslashreplace").decode()
    return _ESCAPED.sub(lambda found: _ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04x}", text)
