"""Reads YAML as plain data, without ever acting on a tag.

ryaml reads what PyYAML or wireproof wrote. It has no limits, refuses other languages' tags and takes `no` for false, so
all else is built from libyaml's events. There keys are always strings, and unquoted values are JSON's: `no`, `017` and
`2024-05-01` stay strings.
"""

import re
from base64 import b64decode
from collections import Counter
from contextlib import suppress
from typing import Any

import ryaml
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
_JSON_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)((?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)")
_TYPED_TAGS = ("int", "long", "float", "bool", "null")
_MERGE: Any = object()
# An alias to a long string costs as much memory as many nodes.
_CHARACTERS_A_NODE = 256

_ANCHOR = re.compile(rb"&(?<![^\s\[{,:]&)[\w-]")
_BRACKETS = bytes.maketrans(b"{}", b"[]"), bytes(set(range(256)) - set(b"[]{}"))
_USUAL_DEPTH = 32
_DEEP_LIST = b"- " * _USUAL_DEPTH


class PastALimit(ValueError):
    """The text may well be YAML, but is too costly to read."""


def load_yaml(text: str | bytes) -> Json:
    """The value of a YAML file that holds one document and repeats no key. Raises ValueError, with the line."""
    documents = load_yaml_documents(text, hand_typed=True)
    if len(documents) > 1:
        raise ValueError(f"expected one YAML document, found {len(documents)}")
    return documents[0] if documents else None


def load_pyyaml_output(data: bytes) -> list[Json]:
    """As `load_yaml_documents`, for a writer that quotes every string which YAML 1.1 would read as something else."""
    if _is_within_limits(data):
        with suppress(ValueError):
            return ryaml.loads_all(data)
    return load_yaml_documents(data)


def _is_within_limits(data: bytes) -> bool:
    """Whether it has no alias and no deep nesting. What bodies hold counts too, which costs only time."""
    brackets = data.translate(*_BRACKETS)
    for _ in range(_USUAL_DEPTH):
        if len(brackets) < limits.NESTING:
            return _DEEP_LIST not in data and not (b"&" in data and _ANCHOR.search(data))
        brackets = brackets.replace(b"[]", b"")
    return False


def load_yaml_documents(text: str | bytes, hand_typed: bool = False) -> list[Json]:
    """Every document of a YAML stream. A tagged collection is read as if it had no tag."""
    try:
        return _build(yaml.CBaseLoader(text), hand_typed)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ValueError(f"line {line}: {error.problem} {error.context or ''}".rstrip()) from None
    except yaml.YAMLError as error:
        raise ValueError(str(error).partition("\n")[0]) from None


def _build(parser: Any, hand_typed: bool) -> list[Json]:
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
                value = _unquoted(value, _JSON_NUMBER if hand_typed else _NUMBER)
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
            if hand_typed and in_mapping and items:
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
            if aliased > limits.YAML_ALIAS_NODES:
                raise PastALimit(_at(event, f"aliases expand past the limit of {limits.YAML_ALIAS_NODES:,} nodes"))
        else:
            continue
        if anchor:
            anchors[anchor] = value, nodes - first
        items.append(value)
    return items


def _at(event: Any, problem: str) -> str:
    return f"line {event.start_mark.line + 1}: {problem}"


def _unquoted(text: str, numbers: re.Pattern[str] = _NUMBER) -> Json:
    if text in _WORDS:
        return _WORDS[text]
    if text[0] <= "9" and (number := numbers.fullmatch(text)):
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
