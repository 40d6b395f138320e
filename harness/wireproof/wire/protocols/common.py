"""What the protocols' requests have in common."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from wireproof.model import (
    Json,
    JsonObject,
    Media,
    Message,
    NotCarried,
    Opaque,
    Options,
    Part,
    Request,
    Role,
    Text,
    ToolCall,
    ToolResult,
    ToolSpec,
)
from wireproof.wire.jsontext import as_object, as_objects, as_text, dumps, loads

MediaReader: TypeAlias = Callable[[JsonObject], Media | None]
# For protocols that demand a name for the answer's schema.
SCHEMA_NAME = "output"
_BEYOND_TEXT = frozenset([Media, Opaque])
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


def read_content(protocol: str, content: Json, read_media: MediaReader = lambda _: None) -> list[Part]:
    """A string, or a list of typed parts."""
    if isinstance(content, str):
        return [Text(content)] if content else []
    return [
        Text(part["text"]) if isinstance(part.get("text"), str) else read_media(part) or Opaque(protocol, part)
        for part in as_objects(content)
    ]


def read_result(
    call_id: Json, content: Json, read_media: MediaReader = lambda _: None, name: Json = "", is_error: bool = False
) -> ToolResult:
    """Whatever `content` holds besides text, images and documents makes it JSON text."""
    media: list[Media] = []
    if isinstance(content, list):
        parts = [read_media(as_object(part)) or part for part in content]
        media = [part for part in parts if isinstance(part, Media)]
        content = [part for part in parts if not isinstance(part, Media)]
        if all(isinstance(as_object(part).get("text"), str) and "type" in part for part in content):
            content = "".join(part["text"] for part in content)
    text = (content or "") if content is None or isinstance(content, str) else dumps(content)
    return ToolResult(as_text(call_id), text, as_text(name), is_error, tuple(media))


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
    name, description = as_text(declared.get("name")), as_text(declared.get("description"))
    return ToolSpec(name, description, schema, declared.get("strict") is True)


def read_options(
    choice: Json,
    forced: Json,
    limit: Json,
    sampling: JsonObject,
    stop: Json,
    json: bool,
    extra: JsonObject,
    *,
    schema: Json = None,
    reasoning: bool = False,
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
        reasoning=reasoning,
        extra=extra,
        output_schema=schema if isinstance(schema, dict) else None,
    )


def beside_schema(output: JsonObject) -> JsonObject:
    """What OpenAI's output format says besides its schema, such as `strict`."""
    return without(output, "type schema" + " name" * (output.get("name") == SCHEMA_NAME))


def picked(fields: Mapping[str, Json], *keys: str) -> JsonObject:
    """Those of `keys` that hold something."""
    return {key: fields[key] for key in keys if fields.get(key)}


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
        paired.append(replace(message, parts=tuple(parts)))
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


def own(protocol: str, part: Opaque) -> Json:
    if part.protocol != protocol:
        kind = as_object(part.value).get("type") or ", ".join(as_object(part.value))
        raise NotCarried(protocol, f"a part that only {part.protocol} has ({kind})")
    return part.value


def shown(result: ToolResult) -> Message:
    """What a result shows the model, as the parts of a message."""
    return Message.of("tool", *filter(None, [result.content]), *result.media)


def write_content(protocol: str, message: Message, text_type: str, write_media: Callable[[Media], JsonObject]) -> Json:
    """A string, or typed parts where the message holds more than text."""
    if _BEYOND_TEXT.isdisjoint(map(type, message.parts)):
        return message.text
    written = []
    for part in message.parts:
        match part:
            case Text():
                written.append({"type": text_type, "text": part.text})
            case Media():
                written.append(write_media(part))
            case Opaque():
                written.append(own(protocol, part))
    return written


def write_function(protocol: str, tool: ToolSpec, schema_key: str = "parameters") -> JsonObject:
    if tool.built_in:
        raise NotCarried(protocol, f"the built-in tool {tool.name} of {tool.built_in.protocol}")
    return {"name": tool.name, "description": tool.description, schema_key: tool.parameters or ToolSpec("").parameters}


def has_tools(request: Request) -> bool:
    """Providers refuse a tool choice that comes with no tool."""
    return bool(request.tools or request.options.extra.get("tools"))


def merge_turns(turns: Iterable[tuple[str, list[Json]]], key: str) -> list[JsonObject]:
    """Joins neighbours of one role, as protocols that group a round's results in one turn need."""
    merged: list[JsonObject] = []
    for role, content in turns:
        if merged and merged[-1]["role"] == role:
            merged[-1][key] += content
        elif content:
            merged.append({"role": role, key: content})
    return merged


def plain_text(protocol: str, message: Message) -> str:
    """For a place that takes nothing but a string."""
    if any(isinstance(part, Opaque) for part in message.parts):
        raise NotCarried(protocol, f"another protocol's own part in a message of the role {message.role}")
    return message.text


def system_text(protocol: str, messages: Iterable[Message]) -> str:
    return "\n\n".join(plain_text(protocol, message) for message in messages if message.role == "system")


def merge_fields(body: JsonObject, extra: JsonObject) -> JsonObject:
    """`extra` over `body`, object by object. Lists of tools add up."""
    merged = dict(body)
    for key, value in extra.items():
        if isinstance(value, dict):
            merged[key] = merge_fields(as_object(body.get(key)), value)
        else:
            merged[key] = [*body.get(key, []), *value] if key == "tools" and isinstance(value, list) else value
    return merged
