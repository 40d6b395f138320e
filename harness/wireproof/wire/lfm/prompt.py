"""Writes a conversation as an LFM ChatML prompt, and reads one back.

Only the formatter writes control tokens. One inside a message gets a zero-width space after its `<`, and one inside
JSON is written with `\\u003c`, so neither can open a turn or a call. `read_prompt` undoes both.
"""

import json
import re
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import cast

from wireproof.model import (
    Json,
    Message,
    Part,
    Reasoning,
    Role,
    Text,
    ToolCall,
    ToolResult,
    ToolSpec,
    WireproofError,
    suggest,
)
from wireproof.wire.lfm.calls import NAME, read_calls
from wireproof.wire.lfm.literals import LiteralScanner

BOS = "<|startoftext|>"
TURN_START, TURN_END = "<|im_start|>", "<|im_end|>"
CALL_START, CALL_END = "<|tool_call_start|>", "<|tool_call_end|>"
LIST_START, LIST_END = "<|tool_list_start|>", "<|tool_list_end|>"
RESULT_START, RESULT_END = "<|tool_response_start|>", "<|tool_response_end|>"
STOP = (TURN_END, CALL_END)

_TOOLS = "List of tools: "
_JSON_CALLS = "Output function calls as JSON.\n"
_TOKEN_START = re.compile(r"<(?=\u200b*\|[^|\s]+\|>)")
_DEFUSED_TOKEN_START = re.compile(r"<\u200b(?=\u200b*\|[^|\s]+\|>)")
# The order in which Ollama writes a tool's schema, and each property in it.
_SCHEMA_ORDER = ("type", "$defs", "items", "required", "properties")
_PROPERTY_ORDER = ("anyOf", "type", "items", "description", "enum", "properties", "required")


@dataclass(frozen=True, slots=True)
class PromptForm:
    # Tokens around the tool list and each result, and Ollama's layout: sorted keys, tight commas, no reasoning.
    lfm2: bool = False
    json_calls: bool = False


PROMPT_FORMS = {"lfm2": PromptForm(lfm2=True), "lfm2.5": PromptForm(), "lfm2.5-json": PromptForm(json_calls=True)}


def dialect_named(name: str) -> PromptForm:
    if name not in PROMPT_FORMS:
        raise WireproofError(f"There is no LFM dialect {name!r}. {suggest(name, PROMPT_FORMS)}")
    return PROMPT_FORMS[name]


def format_prompt(messages: Sequence[Message], tools: Sequence[ToolSpec] = (), dialect: str = "lfm2") -> str:
    """The prompt, ending in an open assistant turn. A final assistant message is that turn's beginning."""
    style = dialect_named(dialect)
    has_system = bool(messages) and messages[0].role == "system"
    system = _defuse(messages[0].text) if has_system else ""
    if tools:
        system = ("\n\n" if style.json_calls else "\n").join(filter(None, [system, _tool_list(tools, style)]))
    turns = [f"system\n{system}"] if system else []
    last_user = max((index for index, message in enumerate(messages) if message.role == "user"), default=-1)
    for index, message in enumerate(messages[has_system:], has_system):
        turns.append(f"{message.role}\n{_content(message, style, current=index > last_user)}")
    if not messages or messages[-1].role != "assistant":
        turns.append("assistant\n")
    return BOS + f"{TURN_END}\n".join(TURN_START + turn for turn in turns)


def format_calls(calls: Sequence[ToolCall], dialect: str = "lfm2") -> str:
    """The calls between their markers, as the model would write them."""
    return _calls(calls, dialect_named(dialect))


def _content(message: Message, style: PromptForm, current: bool) -> str:
    if message.role == "tool":
        result = _defuse("".join(result.content for result in message.tool_results) + message.text)
        return RESULT_START + result + RESULT_END if style.lfm2 else result
    content = _defuse(message.text)
    if message.tool_calls:
        content = _calls(message.tool_calls, style) + ("\n" if style.lfm2 and content.strip() else "") + content
    if message.reasoning and current and not style.lfm2:
        content = f"<think>{_defuse(message.reasoning)}</think>{content}"
    return content


def _calls(calls: Sequence[ToolCall], style: PromptForm) -> str:
    # A name that keyword syntax cannot hold still fits in JSON.
    if style.json_calls or not all(NAME.fullmatch(name) for call in calls for name in (call.name, *call.arguments)):
        return CALL_START + _json([{"name": call.name, "arguments": call.arguments} for call in calls]) + CALL_END
    comma = "," if style.lfm2 else ", "

    def write(call: ToolCall) -> str:
        keys = sorted(call.arguments) if style.lfm2 else call.arguments
        return f"{call.name}({comma.join(f'{key}={_json(call.arguments[key], style.lfm2)}' for key in keys)})"

    return f"{CALL_START}[{comma.join(map(write, calls))}]{CALL_END}"


def _tool_list(tools: Sequence[ToolSpec], style: PromptForm) -> str:
    listed = [
        {"name": tool.name}
        | ({"description": tool.description} if tool.description else {})
        | {"parameters": _in_ollama_order(tool.parameters, _SCHEMA_ORDER) if style.lfm2 else tool.parameters}
        for tool in tools
    ]
    if style.json_calls:
        return _JSON_CALLS + _TOOLS + _json(listed, compact=True)
    return _TOOLS + (LIST_START + _json(listed) + LIST_END if style.lfm2 else _json(listed))


def _in_ollama_order(schema: Json, order: tuple[str, ...]) -> Json:
    """Keywords that Ollama would drop are kept, after the others."""
    if not isinstance(schema, dict):
        return schema
    ordered = json.loads(json.dumps({key: schema[key] for key in schema if key != "properties"}, sort_keys=True))
    if isinstance(properties := schema.get("properties"), dict):
        ordered["properties"] = {name: _in_ollama_order(each, _PROPERTY_ORDER) for name, each in properties.items()}
    if isinstance(choices := schema.get("anyOf"), list):
        ordered["anyOf"] = [_in_ollama_order(each, _PROPERTY_ORDER) for each in choices]
    return {key: ordered[key] for key in (*order, *schema) if key in ordered}


def _json(value: Json, sort_keys: bool = False, compact: bool = False) -> str:
    text = json.dumps(value, ensure_ascii=False, sort_keys=sort_keys, separators=(",", ":") if compact else None)
    return _TOKEN_START.sub(r"\\u003c", text).replace("\u2028", r"\u2028").replace("\u2029", r"\u2029")


def _defuse(text: str) -> str:
    return _TOKEN_START.sub("<\u200b", text)


def _restore(text: str) -> str:
    return _DEFUSED_TOKEN_START.sub("<", text)


def read_prompt(prompt: str) -> tuple[tuple[Message, ...], tuple[ToolSpec, ...]]:
    """The messages and tools in a prompt of any dialect. Text that is not ChatML is one user message.

    A prompt holds no call ids: calls are numbered, and each result answers the oldest unanswered call of the last
    assistant turn.
    """
    before, *turns = prompt.removeprefix(BOS).split(TURN_START)
    pairs = [turn.partition("\n")[::2] for turn in turns]
    if before.strip() or not turns or any(role not in ("system", "user", "assistant", "tool") for role, _ in pairs):
        return (Message.of("user", prompt),), ()
    if pairs[-1] == ("assistant", ""):
        pairs.pop()
    messages: list[Message] = []
    tools: tuple[ToolSpec, ...] = ()
    numbers = count(1)
    # Only LFM2 parts calls from text with a newline, and its wrapper tokens tell it from the other dialects.
    after_calls = "\n" if LIST_START in prompt or RESULT_START in prompt else ""
    unanswered: deque[ToolCall] = deque()
    for index, (role, turn) in enumerate(pairs):
        content = turn.partition(TURN_END)[0]
        if role == "assistant":
            messages.append(Message("assistant", _read_assistant(content, numbers, after_calls)))
            unanswered = deque(messages[-1].tool_calls)
        elif role == "tool":
            call = unanswered.popleft() if unanswered else ToolCall("", "", {})
            result = _restore(content.removeprefix(RESULT_START).removesuffix(RESULT_END))
            messages.append(Message("tool", (ToolResult(call.id, result, call.name),)))
        else:
            if (index, role) == (0, "system"):
                content, tools = _read_system(content)
            if content or role == "user" or index:
                messages.append(Message.of(cast(Role, role), _restore(content)))
    return tuple(messages), tools


def _read_system(content: str) -> tuple[str, tuple[ToolSpec, ...]]:
    text, found, listed = f"\n{content}".rpartition(f"\n{_TOOLS}")
    with suppress(ValueError):
        scanner = LiteralScanner(listed.removeprefix(LIST_START).removesuffix(LIST_END))
        match scanner.value():
            case [*entries] if found and entries and not scanner.peek():
                tools = tuple(map(_read_tool, entries))
                asks_for_json = text.endswith(instruction := "\n" + _JSON_CALLS.rstrip())
                return (text.removesuffix(instruction).removesuffix("\n") if asks_for_json else text)[1:], tools
    return content, ()


def _read_tool(entry: Json) -> ToolSpec:
    match entry:
        case {"function": {"name": str(name)} as tool} | ({"name": str(name)} as tool):
            parameters = tool.get("parameters")
            return ToolSpec(name, str(tool.get("description", "")), parameters if isinstance(parameters, dict) else {})
    raise ValueError("not a tool")


def _read_assistant(content: str, numbers: "count[int]", after_calls: str) -> tuple[Part, ...]:
    parts: list[Part] = []
    if content.startswith("<think>") and "</think>" in content:
        reasoning, _, content = content.removeprefix("<think>").partition("</think>")
        parts.append(Reasoning(_restore(reasoning)))
    text, *blocks = content.split(CALL_START)
    calls: list[Part] = []
    for block in blocks:
        payload, _, after = block.partition(CALL_END)
        try:
            calls += [ToolCall(f"call_{next(numbers)}", *call, made_up_id=True) for call in read_calls(payload)[0]]
            text += after.removeprefix(after_calls) if after.strip() else after
        except ValueError:
            text += CALL_START + block
    return (*parts, *([Text(_restore(text))] if text else []), *calls)
