"""The ways to write a call's body that quote their strings: JSON, Python and Gemma's.

A notation writes a body and reads one. It raises ValueError for a body that has no one meaning, and evaluates nothing.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

from wireproof.model import Json, JsonObject
from wireproof.wire.jsontext import as_object, loads, value_at
from wireproof.wire.lfm.calls import NAME, Call, read_calls
from wireproof.wire.lfm.literals import LiteralScanner
from wireproof.wire.text.layout import Cursor, Frame

_NAME_KEYS, _ARGUMENT_KEYS = ("name", "tool_name"), ("arguments", "parameters", "args")
_CALL_KEYS = {*_NAME_KEYS, *_ARGUMENT_KEYS, "type", "id", "tool_call_id"}
# A marker inside a string argument is data, so a few later ones are tried before giving up.
_PYTHON_ENDS = 8


class Notation(Protocol):
    def starts(self, frame: Frame) -> str:
        """A pattern for how a body begins, which tells apart dialects that share a marker."""

    def write(self, calls: Sequence[Call]) -> str:
        """The body. Only a notation that lists calls is given more than one."""

    def read(self, cursor: Cursor, frame: Frame) -> list[Call]:
        """Moves the cursor past the body."""


def spaced_json(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)


def json_calls(value: Json) -> list[Call]:
    """Calls from `{"name": ..., "arguments": ...}`, a list of those, or the OpenAI envelope around them."""
    listed = as_object(value).get("tool_calls", value)
    calls = []
    for item in listed if isinstance(listed, list) else [listed]:
        call = as_object(as_object(item).get("function") or item)
        names, given = ([call[key] for key in keys if key in call] for keys in (_NAME_KEYS, _ARGUMENT_KEYS))
        if len(names) != 1 or not isinstance(names[0], str) or len(given) > 1 or call.keys() - _CALL_KEYS:
            raise ValueError("the JSON is not a name with arguments")
        schema = as_object(call.get("parameters"))
        if schema.get("type") == "object" and "properties" in schema:
            raise ValueError("the JSON defines a tool, and does not call it")
        calls.append((names[0], _arguments(given[0] if given else None)))
    if not calls:
        raise ValueError("the list of calls is empty")
    return calls


def _arguments(value: Json) -> JsonObject:
    arguments = {} if value in (None, "") else loads(value) if isinstance(value, str) else value
    if not isinstance(arguments, dict):
        raise ValueError("the arguments are not an object")
    return arguments


def take_json(cursor: Cursor, frame: Frame) -> Json:
    value, cursor.at = value_at(cursor.text, cursor.at)
    if cursor.take(rf"\}}+(?=\s*(?:{frame.tail}|\Z))"):
        cursor.repaired("dropped a closing brace that opens nothing")
    # The object closed early, and the arguments after it would be lost.
    if cursor.sees(r"[\]}\":]|,\s*\""):
        raise ValueError("more JSON follows the call's end")
    return value


class JsonArguments:
    """`{"a": 1}`, after a head that names the tool."""

    def starts(self, frame: Frame) -> str:
        return rf"[{{\"]|null|{frame.tail}"

    def write(self, calls: Sequence[Call]) -> str:
        return spaced_json(calls[0][1])

    def read(self, cursor: Cursor, frame: Frame) -> list[Call]:
        return [(cursor.name, {} if cursor.sees(frame.tail) else _arguments(take_json(cursor, frame)))]


@dataclass(frozen=True)
class JsonCalls:
    """`{"name": "f", "arguments": {"a": 1}}`, alone or in a list. With no `keys`, it is `{"f": {"a": 1}}`."""

    keys: tuple[str, ...] = ("name", "arguments")
    listed: tuple[str, str, str] = ("", "", "")

    def starts(self, frame: Frame) -> str:
        return r"(?:```(?:json)?\s*)?(?:\[\s*)?\{"

    def write(self, calls: Sequence[Call]) -> str:
        # Where there are three keys, the first holds the call's number.
        objects = (
            dict(zip(self.keys, (str(number), *call)[-len(self.keys) :], strict=True)) if self.keys else dict([call])
            for number, call in enumerate(calls)
        )
        opening, between, closing = self.listed
        return opening + between.join(map(spaced_json, objects)) + closing

    def read(self, cursor: Cursor, frame: Frame) -> list[Call]:
        fenced = cursor.take("```(?:json)?")
        calls: list[Call] = []
        while not calls or cursor.take(r"[;,]?\s*(?=\{)"):
            value = take_json(cursor, frame)
            if not self.keys and isinstance(value, list):
                value = [{"name": name, "arguments": each} for item in value for name, each in as_object(item).items()]
            calls += json_calls(value)
        if fenced:
            cursor.take("```")
        return calls


@dataclass(frozen=True)
class Python:
    """`[f(a=1), g()]`."""

    listed: tuple[str, str, str] = ("[", ", ", "]")
    # The marker is this notation's alone, so whatever follows it is read, JSON too.
    greedy: bool = False

    def starts(self, frame: Frame) -> str:
        return "" if self.greedy else rf"(?:\[\s*)?{NAME.pattern}\("

    def write(self, calls: Sequence[Call]) -> str:
        opening, between, closing = self.listed
        written = (f"{name}({', '.join(f'{key}={_python(each[key])}' for key in each)})" for name, each in calls)
        return opening + between.join(written) + closing

    def read(self, cursor: Cursor, frame: Frame) -> list[Call]:
        refusals = []
        ends = re.compile(rf"{frame.tail}|{frame.head}|\Z").finditer(cursor.text, cursor.at)
        for end in islice(ends, _PYTHON_ENDS):
            payload = cursor.text[cursor.at : end.start()].strip()
            fenced = payload.startswith("```") and payload.endswith("```")
            try:
                bare = payload[3:-3].removeprefix("python") if fenced else payload
                calls, repairs = read_calls(bare, tuple(cursor.tools.values()))
            except ValueError as error:
                refusals.append(error)
                continue
            cursor.at = end.start()
            cursor.repaired(*repairs)
            echo = cursor.sees(frame.tail)
            if echo and cursor.text[echo.end() : echo.end() + len(payload) + 80].lstrip().startswith(payload + end[0]):
                cursor.at = cursor.text.index(payload, echo.end()) + len(payload)
                cursor.repaired("the call is repeated after its end marker")
            return calls
        raise refusals[0]


def _python(value: Json) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{spaced_json(key)}: {_python(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_python, value)) + "]"
    return spaced_json(value) if isinstance(value, str) else repr(value)


@dataclass(frozen=True)
class Gemma:
    """`{a:1,b:<|"|>x<|"|>}`: bare keys, and a token on each side of a string, which has no escapes."""

    quote: str

    def starts(self, frame: Frame) -> str:
        return r"\{"

    def write(self, calls: Sequence[Call]) -> str:
        return self._written(calls[0][1])

    def _written(self, value: Json) -> str:
        if isinstance(value, dict):
            return "{" + ",".join(f"{key}:{self._written(value[key])}" for key in sorted(value)) + "}"
        if isinstance(value, list):
            return "[" + ",".join(map(self._written, value)) + "]"
        return self.quote + value + self.quote if isinstance(value, str) else spaced_json(value)

    def read(self, cursor: Cursor, frame: Frame) -> list[Call]:
        scanner = _GemmaScanner(cursor.text, self.quote)
        scanner.at = cursor.at
        arguments, cursor.at = scanner.value(), scanner.at
        cursor.repaired(*scanner.repairs)
        if not cursor.sees(rf"{frame.tail}|{frame.head}|<turn\|>|\Z"):
            raise ValueError("text follows the arguments")
        return [(cursor.name, arguments)]


class _GemmaScanner(LiteralScanner):
    """Gemma also slips into JSON's and Python's strings, which the plain scanner reads."""

    _KEY = re.compile(r"""[^\s:,{}\[\]<"'][^:,{}\[\]<"\n]{0,200}(?=:)""")
    _UNOPENED = re.compile(r"[^\W\d][^<:{}\[\]]*+")

    def __init__(self, text: str, quote: str) -> None:
        super().__init__(text)
        self._quote = quote

    def key(self, depth: int) -> Json:
        bare = self.peek() and self.match(self._KEY)
        return bare[0].rstrip() if bare else self.value(depth)

    def value(self, depth: int = 0) -> Json:
        self.peek()
        if self.text.startswith(self._quote, self.at):
            return self._until_quote(self.at + len(self._quote))
        start = self.at
        try:
            return super().value(depth)
        except ValueError:
            words = self._UNOPENED.match(self.text, start)
            if not words or not self.text.startswith(self._quote, words.end()) or words[0].rstrip().endswith(","):
                raise
        self.repaired("read a string that has no opening quote")
        return self._until_quote(start)

    def _until_quote(self, start: int) -> str:
        end = self.text.find(self._quote, start)
        if end < 0:
            raise ValueError("cut off: the text ends inside a string")
        self.at = end + len(self._quote)
        return self.text[start:end]
