"""The notations that give each argument a tag and write its value bare.

Nothing in a value is escaped, so it may hold the very tags that surround it, and models drop closing tags. Where the
two cannot be told apart, the call is refused.
"""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Literal

from wireproof.model import Json, JsonObject
from wireproof.model.limits import NESTING
from wireproof.wire.lfm.calls import Call
from wireproof.wire.text.layout import Cursor, Frame, after_space, source
from wireproof.wire.text.notations import spaced_json, take_json
from wireproof.wire.text.values import Schema, type_name, typed

# How many tags one value may hold. This keeps the search for its end linear.
_TAGS_IN_A_VALUE = 64
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
# A closing tag that ends a value, whole or not, and what is left of a pair's tags when a model stutters.
_LAST_CLOSER = re.compile(r"</([^<>\s=]*+)[^<>\n]*+>?\Z|<\|(?:close|sep)\|")
_DEBRIS = re.compile(r"</?\w*arg_(?:key|value)|<\|sep\|>")
_AMBIGUOUS = "a value holds tags, and where it ends has no one meaning"


@dataclass(frozen=True)
class Tags:
    """`layout` is one argument, with `{key}` and `{value}`."""

    layout: str
    # Whether a value stands on lines of its own, whose outer newlines are not part of it.
    padded: Literal["always", "or not", "never"] = "never"
    # True and None are spelled as in Python.
    python_words: bool = False
    # A string that holds XML's own characters is wrapped in CDATA.
    cdata: bool = False

    @cached_property
    def opener(self) -> str:
        return source(self.layout.partition("{value}")[0])

    @cached_property
    def closer(self) -> str:
        return source(self.layout.partition("{value}")[2])

    @cached_property
    def tag(self) -> re.Pattern[str]:
        return re.compile(f"(?P<closer>{self.closer})|{self.opener}")

    def starts(self, frame: Frame) -> str:
        return rf"{self.opener}|\{{|{frame.tail}"

    def write(self, calls: Sequence[Call]) -> str:
        return "".join(self._argument(key, value) for key, value in calls[0][1].items())

    def _argument(self, key: str, value: Json) -> str:
        is_string, kind = isinstance(value, str), type_name(value)
        text = str(value) if is_string or (self.python_words and kind in ("boolean", "null")) else spaced_json(value)
        if self.cdata and re.search("[<&\n]", text):
            text = f"<![CDATA[{text}]]>"
        stated = {"is_string": spaced_json(is_string), "type": kind.replace("integer", "number")}
        return self.layout.format(key=key, value=text, **stated)

    def read(self, cursor: Cursor, frame: Frame) -> list[Call]:
        if cursor.sees(r"\{"):
            return [(cursor.name, take_json(cursor, frame))]
        schema = Schema(cursor.schema)
        arguments: JsonObject = {}
        while opener := cursor.take(self.opener):
            key, said = opener["key"].strip(), opener.groupdict()
            key = _unescaped(key) if '"{key}"' in self.layout else key
            if key in arguments:
                raise ValueError(f"repeated argument {key!r}")
            arguments[key] = None
            raw = "" if said.get("empty") else self._value(_Value(self, cursor, frame, schema, arguments, opener))
            if _DEBRIS.match(raw) or raw.endswith("<|close|>"):
                raise ValueError(_AMBIGUOUS)
            arguments[key] = typed(raw, schema.member(key), said.get("stated"))
        if not cursor.sees(frame.tail):
            _end_unclosed(cursor, frame, arguments)
        return [(cursor.name, arguments)]

    def _value(self, value: "_Value") -> str:
        cursor = value.cursor
        if self.cdata and cursor.take(r"<!\[CDATA\["):
            end = re.compile(rf"\]\]>\s*+{self.closer}").search(cursor.text, cursor.at)
            if not end:
                raise ValueError("cut off: the text ends inside a value")
            raw, cursor.at = cursor.text[cursor.at : end.start()], end.end()
            return raw.replace("]]]]><![CDATA[>", "]]>")
        raw = value.take()
        if self.padded == "always" or (self.padded == "or not" and raw.startswith("\n")):
            newline = "\r\n" if raw.startswith("\r\n") else "\n"
            # A call on one line has a space wherever its layout has a newline.
            if value.opener[0].startswith(" <") and raw[:1] == raw[-1:] == " ":
                newline = " "
            return raw.removeprefix(newline).removesuffix(newline)
        return _unescaped(raw) if self.cdata else raw


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _end_unclosed(cursor: Cursor, frame: Frame, arguments: JsonObject) -> None:
    """A call with no closing tag is whole only if the model went on to another call, or stopped by itself."""
    required = cursor.schema.get("required")
    complete = not isinstance(required, list) or all(str(key) in arguments for key in required)
    if not complete or not ((arguments and cursor.sees(frame.head)) or (cursor.sees(r"\Z") and not cursor.truncated)):
        raise ValueError(f"the call to {cursor.name} is not closed")
    cursor.repaired("closed a call that has no closing tag")


@dataclass
class _Value:
    """The search for the end of the value that follows `opener`."""

    tags: Tags
    cursor: Cursor
    frame: Frame
    schema: Schema
    given: JsonObject
    opener: re.Match[str]

    def take(self) -> str:
        cursor, start = self.cursor, self.cursor.at
        end = self._balanced_end() or self._first_end()
        if end and end["closer"]:
            cursor.at = end.end()
            return cursor.text[start : end.start()]
        cursor.at = self._unclosed_end(end)
        cursor.repaired("closed a value that has no closing tag")
        raw = cursor.text[start : cursor.at]
        # The model may have closed the value with the wrong tag.
        if (last := _LAST_CLOSER.search(raw.rstrip()[-200:])) and not (last[1] and f"<{last[1]}" in raw):
            raise ValueError(_AMBIGUOUS)
        # The newline before the next tag is the layout's.
        return raw.removesuffix("\n") if self.tags.padded != "always" and self._is_lined() else raw

    def _tags(self, start: int) -> Iterator[re.Match[str]]:
        return islice(self.tags.tag.finditer(self.cursor.text, start), _TAGS_IN_A_VALUE)

    def _balanced_end(self) -> re.Match[str] | None:
        """The plain reading, in which each tag that the value opens is also closed in it."""
        depth, swallows = 0, False
        for tag in self._tags(self.cursor.at):
            if not tag["closer"]:
                depth, swallows = depth + 1, swallows or self._is_awaited(tag)
            elif depth:
                depth -= 1
            elif self._ends(tag):
                shows_a_call = swallows and self._find(self.frame.head, tag.start())
                return tag if shows_a_call or not swallows else None
            else:
                self._require_prose(tag)
                # Once a closer is passed over, a later pair of tags may be the next argument.
                if (later := self.tags.tag.search(self.cursor.text, tag.end())) and not later["closer"]:
                    raise ValueError(_AMBIGUOUS)
        return None

    def _first_end(self) -> re.Match[str] | None:
        """The closer of a value that only mentions an opening tag, or else the next argument's opener."""
        count = 0
        for count, tag in enumerate(self._tags(self.cursor.at), 1):  # noqa: B007
            if not tag["closer"]:
                if not self._is_mentioned(tag):
                    return tag
            elif self._ends(tag):
                return tag
            else:
                self._require_prose(tag)
        if count:
            raise ValueError(_AMBIGUOUS)
        return None

    def _unclosed_end(self, opener: re.Match[str] | None) -> int:
        """Where a value with no closer ends: at the end of its call, or at the next argument."""
        text = self.cursor.text
        limit = opener.start() if opener else len(text)
        if self._find(self.tags.closer, limit):
            raise ValueError(_AMBIGUOUS)
        head, tail = self.frame.head, self.frame.tail
        if closed := self._find(rf"(?:(?:{tail})\s*+){{1,4}}+(?:{head}|\Z)", limit):
            if not self.cursor.truncated or closed.end() < len(text):
                return closed.start()
        elif opener and self._is_awaited(opener) and not self._find(f"{head}|{tail}", limit):
            return opener.start()
        raise ValueError(_AMBIGUOUS if opener else "cut off: the text ends inside a value")

    def _ends(self, closer: re.Match[str]) -> bool:
        """Whether markup goes on after this closer, and no closer is left over further on."""
        text, end = self.cursor.text, closer.end()
        if after_space(rf"{self.tags.opener}|\Z").match(text, end):
            return True
        call_ends = after_space(f"{self.frame.tail}|{self.frame.head}")
        if not call_ends.match(text, end):
            return False
        later = self.tags.tag.search(text, end)
        return not (later and later["closer"] and after_space(self.tags.starts(self.frame)).match(text, later.end()))

    def _require_prose(self, closer: re.Match[str]) -> None:
        """A closer that stands alone or before a tag may be a real one, ahead of broken markup."""
        text = self.cursor.text
        before = text[self.cursor.at : closer.start()]
        # The value has an element of its own by that name.
        if "/" in closer[0] and before.count(closer[0].strip().replace("/", "")) > before.count(closer[0].strip()):
            return
        as_laid_out = before.endswith("\n") or (self.tags.padded == "never" and not before.endswith(" "))
        alone = as_laid_out and text.startswith(("\n", "\r"), closer.end())
        if alone or after_space(rf"<|\]<|[\w-]{{1,200}}(?!{self.tags.closer})</").match(text, closer.end()):
            raise ValueError(_AMBIGUOUS)

    def _is_awaited(self, opener: re.Match[str]) -> bool:
        return opener["key"] not in self.given and self.schema.declares(opener["key"])

    def _is_lined(self) -> bool:
        """Whether this call puts each argument on a new line."""
        return "\n" in self.opener[0][: -len(self.opener[0].lstrip())]

    def _is_mentioned(self, opener: re.Match[str]) -> bool:
        text = self.cursor.text
        if not self._is_lined() or not text[self.cursor.at : opener.start()].rpartition("\n")[2].strip():
            return False
        padded = text.startswith("\n", self.cursor.at) and not text.startswith("\n", opener.end())
        if self._is_awaited(opener) and not padded:
            raise ValueError(_AMBIGUOUS)
        return True

    def _find(self, pattern: str, limit: int) -> re.Match[str] | None:
        return re.compile(pattern).search(self.cursor.text, self.cursor.at, limit)


@dataclass(frozen=True)
class Elements:
    """MiniMax M3's `<key>value</key>`, which nests. A list's entries are `<item>`, and `mark` precedes every tag."""

    mark: str

    def starts(self, frame: Frame) -> str:
        return re.escape(self.mark)

    def write(self, calls: Sequence[Call]) -> str:
        return self._written(calls[0][1])

    def _written(self, value: Json) -> str:
        if isinstance(value, dict | list):
            entries = value.items() if isinstance(value, dict) else [("item", each) for each in value]
            return "".join(f"{self.mark}<{key}>{self._written(each)}{self.mark}</{key}>" for key, each in entries)
        return value if isinstance(value, str) else spaced_json(value)

    def read(self, cursor: Cursor, frame: Frame) -> list[Call]:
        arguments = self._members(cursor, Schema(cursor.schema), 0)
        if not cursor.sees(frame.tail):
            _end_unclosed(cursor, frame, arguments)
        return [(cursor.name, arguments)]

    def _opener(self, key: str = r"[^<>/\n][^<>\n]{0,200}") -> str:
        return rf"{re.escape(self.mark)}\s*<(?!invoke )({key})>"

    def _members(self, cursor: Cursor, schema: Schema, depth: int) -> JsonObject:
        members: JsonObject = {}
        while opener := cursor.take(self._opener()):
            if opener[1] in members or '="' in opener[1]:
                raise ValueError(f"repeated or malformed tag {opener[1]!r}")
            members[opener[1]] = self._value(cursor, opener[1], schema.member(opener[1]), depth + 1)
        return members

    def _value(self, cursor: Cursor, key: str, schema: Schema, depth: int) -> Json:
        if depth > NESTING:
            raise ValueError(f"nested more than {NESTING} deep")
        value: Json
        if cursor.sees(self._opener("item")) and ("array" in schema.types or "object" not in schema.types):
            value = []
            while cursor.take(self._opener("item")):
                value.append(self._value(cursor, "item", schema.item(len(value)), depth + 1))
        elif cursor.sees(self._opener()) and schema.types != {"string"}:
            value = self._members(cursor, schema, depth)
        else:
            end = cursor.text.find(self.mark, cursor.at)
            raw, cursor.at = cursor.text[cursor.at : max(end, 0)], max(end, cursor.at)
            empty = not raw.strip() and "string" not in schema.types and schema.types & {"array", "object"}
            value = ([] if "array" in empty else {}) if empty else typed(raw, schema)
        closer = cursor.take(rf"{re.escape(self.mark)}\s*</([^<>\n]{{1,201}})>")
        if not closer or closer[1] != key:
            raise ValueError(f"the value of {key!r} is not closed")
        return value
