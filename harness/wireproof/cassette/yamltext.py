"""YAML as plain data: read without ever acting on a tag, and written so that bodies stay readable.

Values are built from libyaml's events, which is quicker than PyYAML's loaders and lets a limit stop the parse where
it is crossed. Keys are always strings. Unquoted values are JSON's: `no`, `017` and `2024-05-01` stay strings.
"""

import re
from base64 import b64decode, encodebytes
from collections import Counter
from collections.abc import Mapping
from typing import Any

import yaml
from yaml.events import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from wireproof.model import Json, limits

_WORDS: dict[str, Json] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **{word: float(word.replace(".", "")) for word in (".inf", "-.inf", ".nan")},
}
# PyYAML leaves the string `1e3` unquoted, so a float needs its dot and its exponent's sign.
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(\.[0-9]+(?:[eE][-+][0-9]+)?)?")
_TYPED_TAGS = ("int", "long", "float", "bool", "null")
_MERGE: Any = object()
# An alias to a long string costs as much memory as many nodes.
_CHARACTERS_A_NODE = 256

# What YAML forbids or reads as a line break. Only double quotes can carry these.
_UNSAFE = "\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff"
_NEEDS_ESCAPES = re.compile(rf"[{_UNSAFE}]")
_ESCAPED = re.compile(rf'[{_UNSAFE}"\\\t\n]')
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r"}
_PLAIN = re.compile(r"(?!(?i:y|n|yes|no|on|off|true|false|null)\Z)[^\W\d](?:[\w./@;=?&%+-]|[: ](?=[\w/]))*")


class PastALimit(ValueError):
    """The text may well be YAML, but is too costly to read."""


def load_yaml(text: str | bytes) -> Json:
    """The value of a YAML file that holds one document and repeats no key. Raises ValueError, with the line."""
    documents = load_yaml_documents(text, unique_keys=True)
    if len(documents) > 1:
        raise ValueError(f"expected one YAML document, found {len(documents)}")
    return documents[0] if documents else None


def load_yaml_documents(
    text: str | bytes, alias_nodes: int = limits.YAML_ALIAS_NODES, unique_keys: bool = False
) -> list[Json]:
    """Every document of a YAML stream. A tagged collection is read as if it had no tag."""
    try:
        return _build(yaml.CBaseLoader(text), alias_nodes, unique_keys)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ValueError(f"line {line}: {error.problem} {error.context or ''}".rstrip()) from None
    except yaml.YAMLError as error:
        raise ValueError(str(error).partition("\n")[0]) from None


def _build(parser: Any, alias_nodes: int, unique_keys: bool) -> list[Json]:
    # A mapping is gathered as [key, value, key, value...]; `opened` holds the collections around it.
    items: list[Json] = []
    in_mapping = False
    opened: list[tuple[list[Json], bool, str | None, int]] = []
    anchors: dict[str, tuple[Json, int]] = {}
    nodes = aliased = 0
    for event in iter(parser.get_event, None):
        kind = type(event)
        if kind is ScalarEvent:
            value, anchor, first = event.value, event.anchor, nodes
            nodes += 1 + len(value) // _CHARACTERS_A_NODE
            if event.tag:
                value = _tagged(event.tag, value)
            elif not event.style and (not in_mapping or len(items) & 1):
                value = _unquoted(value)
            elif value == "<<" and not event.style:
                value = _MERGE
        elif kind is MappingStartEvent or kind is SequenceStartEvent:
            opened.append((items, in_mapping, event.anchor, nodes))
            if len(opened) > limits.NESTING:
                raise PastALimit(_at(event, f"nested deeper than the limit of {limits.NESTING} levels"))
            items, in_mapping = [], kind is MappingStartEvent
            nodes += 1
            continue
        elif kind is MappingEndEvent or kind is SequenceEndEvent:
            value = _mapping(items, event) if in_mapping else items
            if unique_keys and in_mapping and items:
                key, count = Counter(map(str, items[::2])).most_common(1)[0]
                if count > 1:
                    raise ValueError(_at(event, f"the mapping above has the key {key!r} twice. Is a `-` missing?"))
            items, in_mapping, anchor, first = opened.pop()
        elif kind is AliasEvent:
            if event.anchor not in anchors:
                raise ValueError(_at(event, "an alias refers to no finished value"))
            (value, size), anchor = anchors[event.anchor], None
            nodes += size
            aliased += size
            if aliased > alias_nodes:
                raise PastALimit(_at(event, f"aliases expand past the limit of {alias_nodes:,} nodes"))
        else:
            continue
        if anchor:
            anchors[anchor] = value, nodes - first
        items.append(value)
    return items


def _at(event: Any, problem: str) -> str:
    return f"line {event.start_mark.line + 1}: {problem}"


def _unquoted(text: str) -> Json:
    if text in _WORDS:
        return _WORDS[text]
    if text[0] <= "9" and (number := _NUMBER.fullmatch(text)):
        return float(text) if number[1] else int(text)
    return text


def _tagged(tag: str, text: str) -> Json:
    if tag.endswith(("binary", "python/bytes")):
        return b64decode(text)
    return _unquoted(text) if tag.endswith(_TYPED_TAGS) else text


def _mapping(items: list[Json], end: Any) -> dict[str, Json]:
    pairs = iter(items)
    try:
        try:
            mapping = dict(zip(pairs, pairs, strict=True))
        except TypeError:
            # vcrpy writes aiohttp's header names as a call with one argument: `? !!python/object/apply:istr [Accept]`.
            keys = (key[0] if isinstance(key, list) else key for key in items[::2])
            mapping = dict(zip(keys, items[1::2], strict=True))
        if _MERGE in mapping:
            bases = mapping.pop(_MERGE)
            for base in bases if isinstance(bases, list) else [bases]:
                mapping = base | mapping
    except (TypeError, IndexError):
        raise ValueError(_at(end, "a mapping has a key or a merge that is not plain data")) from None
    return mapping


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
    if value[0] in " \t\n" or _NEEDS_ESCAPES.search(value):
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
