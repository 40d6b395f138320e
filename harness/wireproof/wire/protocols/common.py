"""What the protocols' requests have in common."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from wireproof.model import (
    Json,
    JsonObject,
    Message,
    Opaque,
    Options,
    Part,
    Role,
    Text,
    ToolCall,
    ToolResult,
    ToolSpec,
)
from wireproof.wire.jsontext import as_object, as_objects, as_text, dumps, loads

_ROLES: dict[str, Role] = {
    "system": "system",
    "developer": "system",
    "assistant": "assistant",
    "model": "assistant",
    "tool": "tool",
    "function": "tool",
}


def read_role(message: JsonObject) -> Role:
    return _ROLES.get(as_text(message.get("role")), "user")


def read_content(protocol: str, content: Json) -> list[Part]:
    """A string, or a list of typed parts."""
    if isinstance(content, str):
        return [Text(content)] if content else []
    return [
        Text(part["text"]) if isinstance(part.get("text"), str) else Opaque(protocol, part)
        for part in as_objects(content)
    ]


def read_result_text(content: Json) -> str:
    if content is None or isinstance(content, str):
        return content or ""
    parts = as_objects(content) if isinstance(content, list) else []
    if parts and all(isinstance(part.get("text"), str) and "type" in part for part in parts):
        return "".join(part["text"] for part in parts)
    return dumps(content)


def read_call(call_id: Json, name: Json, arguments: Json, echo: JsonObject | None = None) -> ToolCall:
    """Arguments that are no JSON object are kept under a key that no tool has, so that they equal nothing else."""
    raw = arguments if isinstance(arguments, str) else None
    if raw is not None:
        with suppress(ValueError):
            arguments = loads(raw or "{}")
    if arguments is not None and not isinstance(arguments, dict):
        arguments = {"<unreadable>": arguments}
    return ToolCall(as_text(call_id), as_text(name), arguments or {}, raw, echo=echo or {})


def read_tool(declared: JsonObject, *schema_keys: str) -> ToolSpec:
    schema: JsonObject = next((declared[key] for key in schema_keys if isinstance(declared.get(key), dict)), {})
    return ToolSpec(as_text(declared.get("name")), as_text(declared.get("description")), schema)


def read_options(
    choice: Json, forced: Json, limit: Json, sampling: JsonObject, stop: Json, json: bool, extra: JsonObject
) -> Options:
    numbers = {key: sampling[key] for key in ("temperature", "top_p") if type(sampling.get(key)) in (int, float)}
    return Options(
        tool_choice=choice if choice in ("auto", "none", "required") else None,
        forced_tool=as_text(forced) or None,
        max_tokens=limit if type(limit) is int else None,
        temperature=numbers.get("temperature"),
        top_p=numbers.get("top_p"),
        stop=tuple(word for word in (stop if isinstance(stop, list) else [stop]) if isinstance(word, str)),
        json_output=json,
        extra=extra,
    )


def without(body: JsonObject, keys: str) -> JsonObject:
    """The fields that a reader has no name for: all but the space-separated `keys`."""
    named = keys.split()
    return {key: value for key, value in body.items() if key not in named and value is not None}


def split_results(role: Role, parts: Iterable[Part]) -> list[Message]:
    """One tool message for each result, then one message for whatever else the turn held."""
    parts = tuple(parts)
    results = [Message("tool", (part,)) for part in parts if isinstance(part, ToolResult)]
    rest = tuple(part for part in parts if not isinstance(part, ToolResult))
    return [*results, Message(role, rest)] if rest or not results else results


def pair_by_position(messages: Iterable[Message]) -> tuple[Message, ...]:
    """For protocols where ids are optional: numbers the calls, and gives each result the id of the call it answers."""
    paired: list[Message] = []
    waiting: list[ToolCall] = []
    for message in messages:
        parts: list[Part] = []
        for part in message.parts:
            if isinstance(part, ToolCall):
                part = part if part.id else replace(part, id=f"call_{len(paired)}_{len(parts)}", made_up_id=True)
                waiting.append(part)
            elif isinstance(part, ToolResult) and (call := _answered(part, waiting)):
                waiting.remove(call)
                part = replace(part, call_id=call.id)
            parts.append(part)
        paired.append(Message(message.role, tuple(parts)))
    return tuple(paired)


def _answered(result: ToolResult, waiting: list[ToolCall]) -> ToolCall | None:
    by_name = (call for call in waiting if result.name in ("", call.name) and (call.made_up_id or not result.call_id))
    return next((call for call in waiting if call.id == result.call_id), None) or next(by_name, None)


def arguments_text(call: ToolCall) -> str:
    """The model's own text where that was sound, since providers cache prompts by their bytes."""
    with suppress(ValueError):
        if call.raw_arguments and loads(call.raw_arguments) == call.arguments:
            return call.raw_arguments
    return dumps(call.arguments)


def write_content(protocol: str, message: Message, text_type: str) -> Json:
    """A string, or typed parts where the message holds more than text."""
    if not any(isinstance(part, Opaque) and part.protocol == protocol for part in message.parts):
        return message.text
    return [
        {"type": text_type, "text": part.text} if isinstance(part, Text) else part.value
        for part in message.parts
        if isinstance(part, Text) or (isinstance(part, Opaque) and part.protocol == protocol)
    ]


def write_function(tool: ToolSpec, schema_key: str = "parameters") -> JsonObject:
    return {"name": tool.name, "description": tool.description, schema_key: tool.parameters or ToolSpec("").parameters}


def merge_turns(turns: Iterable[tuple[str, list[Json]]], key: str) -> list[JsonObject]:
    """Joins neighbours of one role, as protocols that group a round's results in one turn need."""
    merged: list[JsonObject] = []
    for role, content in turns:
        if merged and merged[-1]["role"] == role:
            merged[-1][key] += content
        elif content:
            merged.append({"role": role, key: content})
    return merged


def system_text(messages: Iterable[Message]) -> str:
    return "\n\n".join(message.text for message in messages if message.role == "system")


def merge_fields(body: JsonObject, extra: JsonObject) -> JsonObject:
    """`extra` over `body`, object by object. Lists of tools add up."""
    merged = dict(body)
    for key, value in extra.items():
        if isinstance(value, dict):
            merged[key] = merge_fields(as_object(body.get(key)), value)
        else:
            merged[key] = [*body.get(key, []), *value] if key == "tools" and isinstance(value, list) else value
    return merged
