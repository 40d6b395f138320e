"""The markup that model families write their calls in.

A dialect is an opener and a parser. The parser gets the text and the position after the opener, and returns what it
found and where that ends. It raises ValueError for markup that has no one meaning. Nothing is ever evaluated.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

from wireproof.model import Json, JsonObject, ToolSpec
from wireproof.wire.jsontext import as_object, as_objects, dumps, loads, skip_space, value_at
from wireproof.wire.lfm.calls import Call, read_calls
from wireproof.wire.lfm.prompt import CALL_END, CALL_START

Tools: TypeAlias = Mapping[str, ToolSpec]


@dataclass(slots=True)
class Markup:
    end: int
    calls: list[Call] = field(default_factory=list)
    reasoning: str = ""
    repairs: list[str] = field(default_factory=list)


Parser: TypeAlias = Callable[[str, int, Tools], Markup]


def json_calls(value: Json) -> list[Call]:
    """Calls from `{"name": ..., "arguments": ...}`, a list of those, or the OpenAI envelope around them."""
    listed = as_object(value).get("tool_calls", value)
    calls = []
    for item in listed if isinstance(listed, list) else [listed]:
        call = as_object(as_object(item).get("function") or item)
        if not isinstance(call.get("name"), str) or call.keys() - {"name", "arguments", "parameters", "type", "id"}:
            raise ValueError("the JSON is not a name with arguments")
        calls.append((call["name"], _object(call.get("arguments", call.get("parameters")) or {})))
    if not calls:
        raise ValueError("the list of calls is empty")
    return calls


def _object(value: Json) -> JsonObject:
    arguments = loads(value) if isinstance(value, str) else value
    if not isinstance(arguments, dict):
        raise ValueError("the arguments are not an object")
    return arguments


def _past(pattern: str, text: str, start: int) -> int:
    """The position after `pattern` if that comes next, spaces aside. Closers are optional: they may be stop tokens."""
    found = re.compile(rf"\s*(?:{pattern})").match(text, start)
    return found.end() if found else start


def _json_block(closer: str, text: str, start: int, tools: Tools) -> Markup:
    calls = []
    while True:
        value, start = value_at(text, start)
        calls += json_calls(value)
        following = _past("[;,]", text, start)
        if not text.startswith("{", skip_space(text, following)):
            return Markup(_past(closer, text, start), calls)
        start = following


def _named_json(head: str, tail: str, closer: str, text: str, start: int, tools: Tools) -> Markup:
    """Calls that are each `head`, which captures the name, then JSON arguments, then `tail`."""
    calls = []
    while found := re.compile(rf"\s*{head}").match(text, start):
        value, start = value_at(text, found.end())
        calls.append((found[1], _object(value)))
        start = _past(tail, text, start)
    if not calls:
        raise ValueError("no call follows the marker")
    return _closed(calls, closer, text, start)


def _tagged(head: str, parameter: str, tail: str, closer: str, text: str, start: int, tools: Tools) -> Markup:
    """Calls whose arguments are one tag each. Values are bare text, so the tool's schema gives their types."""
    calls = []
    while found := re.compile(rf"\s*{head}").match(text, start):
        name, start = found[1], found.end()
        properties = as_object(tools[name].parameters.get("properties")) if name in tools else {}
        arguments: JsonObject = {}
        if text.startswith("{", skip_space(text, start)):
            arguments, start = value_at(text, start)
        while found := re.compile(rf"\s*{parameter}", re.S).match(text, start):
            is_string = {"true": True, "false": False}.get(found.groupdict().get("string") or "")
            arguments[found["key"]] = _typed(found["value"], as_object(properties.get(found["key"])), is_string)
            start = found.end()
        if (end := _past(tail, text, start)) == start:
            raise ValueError(f"the call to {name} is not closed")
        calls.append((name, arguments))
        start = end
    if not calls:
        raise ValueError("no call follows the marker")
    return _closed(calls, closer, text, start)


def _closed(calls: list[Call], closer: str, text: str, start: int) -> Markup:
    end = _past(closer, text, start)
    if closer and end == start and text.startswith("<", skip_space(text, start)):
        raise ValueError("a later call in the block cannot be read")
    return Markup(end, calls)


def _typed(raw: str, schema: JsonObject, is_string: bool | None) -> Json:
    if is_string:
        return raw
    raw = raw.removeprefix("\n").removesuffix("\n")
    types = str([option.get("type") for option in [schema, *as_objects(schema.get("anyOf") or schema.get("oneOf"))]])
    if is_string is None and "string" in types.lower() and not (raw == "null" and "null" in types):
        return raw
    with suppress(ValueError):
        return loads({"True": "true", "False": "false", "None": "null"}.get(raw.strip(), raw))
    return raw


_qwen = partial(
    _tagged,
    r"<function=([^>\s]+)>",
    r"<parameter=(?P<key>[^>\s]+)>(?P<value>.*?)</parameter>",
    "</function>",
)
_glm = partial(
    _tagged,
    r"([\w.-]+)(?=\s*<(?:arg_key|/tool_call)>)",
    r"<arg_key>(?P<key>[^<]*)</arg_key>\s*<arg_value>(?P<value>.*?)</arg_value>",
    "</tool_call>",
    "",
)
_DSML = "(?:[|｜]DSML[|｜])?"
_invoke = partial(
    _tagged,
    rf'<{_DSML}invoke name="([^"]+)">',
    rf'<{_DSML}parameter name="(?P<key>[^"]+)"(?: string="(?P<string>\w+)")?>(?P<value>.*?)</{_DSML}parameter>',
    rf"</{_DSML}invoke>",
    rf"</{_DSML}(?:tool_calls|function_calls|minimax:tool_call)>",
)
_deepseek = partial(
    _named_json,
    r"<｜tool▁call▁begin｜>(?:function<｜tool▁sep｜>)?([\w.-]+)(?:<｜tool▁sep｜>|\s*```json)",
    r"(?:```\s*)?<｜tool▁call▁end｜>",
    "<｜tool▁calls▁end｜>",
)
_kimi = partial(
    _named_json,
    r"<\|tool_call_begin\|>\s*(?:functions\.)?([\w.-]+)(?::\d+)?\s*<\|tool_call_argument_begin\|>",
    r"<\|tool_call_end\|>",
    r"<\|tool_calls_section_end\|>",
)


def _tool_call_tag(text: str, start: int, tools: Tools) -> Markup:
    """Hermes, Qwen and GLM share one opener."""
    following = text[skip_space(text, start) :][:1]
    if following == "<":
        return _qwen("</tool_call>", text, start, tools)
    return _json_block("</tool_call>", text, start, tools) if following in "{[" else _glm(text, start, tools)


def _mistral(text: str, start: int, tools: Tools) -> Markup:
    if text.startswith(("[", "{"), skip_space(text, start)):
        return _json_block("</s>", text, start, tools)
    return _named_json(r"([\w.-]+)(?:\[CALL_ID\]\w+)?(?:\[ARGS\]|(?=\{))", "</s>", "", text, start, tools)


_GEMMA_CALL = re.compile(r'call:([\w.-]+)(\{(?:[^<]|<\|"\|>.*?<\|"\|>)*+)(?:<tool_call\|>|\Z)', re.S)


def _gemma(text: str, start: int, tools: Tools) -> Markup:
    """JSON with bare keys, and a token in place of each quotation mark."""
    found = _GEMMA_CALL.match(text, start)
    if not found:
        raise ValueError("no whole call follows the marker")
    pieces = found[2].split('<|"|>')
    pieces[::2] = (re.sub(r"(?<=[{,])\s*([\w.-]+)\s*:", r'"\1":', piece) for piece in pieces[::2])
    pieces[1::2] = map(dumps, pieces[1::2])
    return Markup(found.end(), [(found[1], _object("".join(pieces)))])


_HARMONY_HEAD = re.compile(r"(?P<head>(?:[^<]|<\|(?:channel|constrain)\|>){0,200}?)<\|message\|>")
_HARMONY_END = re.compile(r"<\|(?:end|return|call)\|>|(?=<\|start\|>)|\Z")


def _harmony(text: str, start: int, tools: Tools) -> Markup:
    found = _HARMONY_HEAD.match(text, start)
    if not found:
        raise ValueError("the channel has no message")
    if recipient := re.search(r"to=(?:functions\.)?([\w.-]+)", found["head"]):
        value, end = value_at(text, found.end())
        return Markup(_past(r"<\|(?:call|end)\|>", text, end), [(recipient[1], _object(value))])
    if "analysis" not in found["head"]:
        return Markup(found.end())
    closer = next(_HARMONY_END.finditer(text, found.end()))
    return Markup(closer.end(), reasoning=text[found.end() : closer.start()])


# A marker inside a string argument is data, so a few later ones are tried before giving up.
_LFM_ATTEMPTS = 8


def _lfm(text: str, start: int, tools: Tools) -> Markup:
    refusal, search_from = None, start
    for _ in range(_LFM_ATTEMPTS):
        marker = re.compile(r"<\|tool_call_end\|>|(?=<\|tool_call_start\|>)|\Z").search(text, search_from)
        assert marker
        payload = text[start : marker.start()]
        try:
            calls, repairs = read_calls(payload, tuple(tools.values()))
        except ValueError as error:
            refusal, search_from = refusal or error, marker.start() + 1
            if search_from > len(text):
                break
            continue
        end, echo = marker.end(), payload.strip() + CALL_END
        if text.startswith(echo, skip_space(text, end)):
            end, repairs = skip_space(text, end) + len(echo), [*repairs, "the call is repeated after its end marker"]
        return Markup(end, list(calls), repairs=list(repairs))
    raise ValueError(str(refusal))


def _from_opener(opener: str, parser: Parser) -> Parser:
    """For markup with no wrapper, whose parser reads the opener too."""
    return lambda text, start, tools: parser(text, start - len(opener), tools)


MARKUPS: dict[str, tuple[str, Parser]] = {
    "<tool_call>": ("Hermes or Qwen", _tool_call_tag),
    "<function=": ("Qwen XML", _from_opener("<function=", partial(_qwen, "</tool_call>"))),
    "<seed:tool_call>": ("Qwen XML", partial(_qwen, "</seed:tool_call>")),
    "<|tool_call>": ("Gemma", _gemma),
    "<|python_tag|>": ("Llama", partial(_json_block, r"<\|eo[mt]_id\|>")),
    "<|tool_call|>": ("Granite", partial(_json_block, r"<\|/tool_call\|>")),
    "<tool_calls>": ("JSON", partial(_json_block, "</tool_calls>")),
    "<function_call>": ("JSON", partial(_json_block, "</function_call>")),
    "<TOOLCALL>": ("JSON", partial(_json_block, "</TOOLCALL>")),
    "[TOOL_CALLS]": ("Mistral", _mistral),
    "<｜tool▁calls▁begin｜>": ("DeepSeek", _deepseek),
    "<｜tool▁call▁begin｜>": ("DeepSeek", _from_opener("<｜tool▁call▁begin｜>", _deepseek)),
    "<｜DSML｜tool_calls>": ("DeepSeek DSML", _invoke),
    "<｜DSML｜function_calls>": ("DeepSeek DSML", _invoke),
    "<|DSML|tool_calls>": ("DeepSeek DSML", _invoke),
    "<｜DSML｜invoke": ("DeepSeek DSML", _from_opener("<｜DSML｜invoke", _invoke)),
    "<function_calls>": ("invoke XML", _invoke),
    "<minimax:tool_call>": ("invoke XML", _invoke),
    "<|tool_calls_section_begin|>": ("Kimi", _kimi),
    "<|tool_call_begin|>": ("Kimi", _from_opener("<|tool_call_begin|>", _kimi)),
    "<|start|>assistant": ("Harmony", _harmony),
    "<|channel|>": ("Harmony", _harmony),
    CALL_START: ("lfm", _lfm),
}
