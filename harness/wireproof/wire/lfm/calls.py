"""Reads the text between `<|tool_call_start|>` and `<|tool_call_end|>`.

It takes `f(a=1)` or `{"name": "f", "arguments": {"a": 1}}`, bare or in a list. A fault with one meaning is repaired
and named; any other raises ValueError, which names it.
"""

import re
from collections.abc import Sequence
from itertools import islice
from typing import TypeAlias

from wireproof.model import Json, JsonObject, ToolSpec
from wireproof.wire.lfm.literals import LiteralScanner, unescape

Call: TypeAlias = tuple[str, JsonObject]

NAME = re.compile(r"[\w$@][\w$@.:/-]*")
_CALL_START = re.compile(rf"({NAME.pattern})\s*\(")
_KEYWORD = re.compile(rf"({NAME.pattern})\s*=")
_UNPACKED = re.compile(r"\*\*(?=\s*\{)")
# What may follow the last quote of an argument: another keyword, the end of the calls, or another call.
_AFTER_ARGUMENT = rf"\s*(?:,\s*)?(?:{NAME.pattern}\s*=|\)\s*(?:\]\s*)?\Z|\)\s*,\s*{NAME.pattern}\s*\()"


def read_calls(payload: str, tools: Sequence[ToolSpec] = ()) -> tuple[list[Call], list[str]]:
    """The calls as (name, arguments), and the repairs made. A call to an undeclared tool is passed on."""
    scanner = LiteralScanner(payload)
    if scanner.take("["):
        calls = [_call(scanner, tools) for _ in scanner.items("]")]
    else:
        calls = []
        while scanner.peek() and (not calls or _another_call(scanner)):
            calls.append(_call(scanner, tools))
    if scanner.peek():
        raise scanner.refusal("text after the calls")
    if not calls:
        raise ValueError("no call between the markers")
    return calls, scanner.repairs


def _another_call(scanner: LiteralScanner) -> bool:
    """OLMo puts each call on a line of its own, with no comma."""
    if scanner.take(",") or scanner.take(";"):
        return bool(scanner.peek())
    return bool(_CALL_START.match(scanner.text, scanner.at))


def _call(scanner: LiteralScanner, tools: Sequence[ToolSpec]) -> Call:
    if scanner.peek() == "{":
        name, arguments = _json_call(scanner)
        return _declared_name(name, tools, scanner), arguments
    if not (start := scanner.match(_CALL_START)):
        raise scanner.refusal("XML in place of a call" if scanner.peek() == "<" else "not a call")
    name, arguments = _declared_name(start[1], tools, scanner), {}
    for _ in scanner.items(")"):
        if scanner.match(_UNPACKED):
            given = scanner.value()
            if not isinstance(given, dict):
                raise ValueError("what ** unpacks is not an object")
            scanner.repaired("unpacked an object into keywords")
        else:
            keyword = scanner.match(_KEYWORD)
            given = {keyword[1] if keyword else _only_parameter(name, tools, scanner): _argument(scanner)}
        if repeated := [key for key in given if key in arguments]:
            raise ValueError(f"repeated argument {repeated[0]!r}")
        arguments |= given
    return name, arguments


def _json_call(scanner: LiteralScanner) -> Call:
    call = scanner.value()
    if isinstance(call.get("function"), dict):
        call = call["function"]
    name = call.pop("name", None)
    given = [call.pop(key) for key in ("arguments", "parameters") if key in call]
    if not name or not isinstance(name, str) or len(given) > 1 or call.keys() - {"id", "type"}:
        raise ValueError("a JSON call must hold a name and its arguments, and nothing else")
    arguments = given[0] if given else None
    if arguments and isinstance(arguments, str):
        inner = LiteralScanner(arguments)
        arguments = inner.value()
        if inner.peek():
            raise inner.refusal("text after the arguments")
        scanner.repaired("decoded arguments that were sent as a string")
    if arguments in (None, ""):
        return name, {}
    if not isinstance(arguments, dict):
        raise ValueError("the arguments of a JSON call are not an object")
    return name, arguments


def _declared_name(written: str, tools: Sequence[ToolSpec], scanner: LiteralScanner) -> str:
    """Models write `a-b` as `a_b`, since the first is no Python name, and Llama writes `a.call`."""
    matches = {tool.name for tool in tools if written in (tool.name, tool.name.replace("-", "_"), f"{tool.name}.call")}
    if len(matches) != 1 or written in matches:
        return written
    declared = matches.pop()
    scanner.repaired(f"read {written} as the declared tool {declared}")
    return declared


def _only_parameter(name: str, tools: Sequence[ToolSpec], scanner: LiteralScanner) -> str:
    """A schema's properties have no order, so a positional argument has one meaning only if there is one."""
    properties = next((tool.parameters.get("properties") for tool in tools if tool.name == name), None)
    if not isinstance(properties, dict) or len(properties) != 1:
        raise scanner.refusal("positional argument")
    scanner.repaired("gave a positional argument to the tool's only parameter")
    return str(next(iter(properties)))


def _argument(scanner: LiteralScanner) -> Json:
    quote, start = scanner.peek(), scanner.at
    value = scanner.value()
    after = scanner.peek()
    if quote not in "'\"" or after in ",)":
        return value
    if after in "'\"+%*":
        raise scanner.refusal("an expression, not a literal")
    # The string goes on past an unescaped quote. It has one meaning if just one quote could end it.
    ends = re.compile(rf"\\.|({quote})(?={_AFTER_ARGUMENT})", re.S).finditer(scanner.text, start + 1)
    candidates = list(islice((end.start() for end in ends if end[1]), 2))
    if len(candidates) != 1 or re.search(rf"\w={quote}", body := scanner.text[start + 1 : candidates[0]]):
        raise scanner.refusal("unescaped quotes with no single meaning")
    scanner.at = candidates[0] + 1
    scanner.repaired("kept unescaped quotes inside a string")
    return unescape(body, quote)
