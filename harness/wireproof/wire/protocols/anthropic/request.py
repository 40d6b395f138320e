"""Anthropic Messages."""

from collections.abc import Iterator

from wireproof.model import (
    JsonObject,
    Message,
    Opaque,
    Part,
    Reasoning,
    Request,
    RequestStyle,
    Text,
    ToolCall,
    ToolResult,
)
from wireproof.wire.jsontext import as_object, as_objects, as_text, present
from wireproof.wire.protocols import common

PROTOCOL = "anthropic"
# The protocol requires a limit.
DEFAULT_MAX_TOKENS = 4096
_NAMED = "model system messages tools stream tool_choice max_tokens temperature top_p stop_sequences"


def write(request: Request, style: RequestStyle) -> JsonObject:
    options = request.options
    choice = present(type="any" if options.tool_choice == "required" else options.tool_choice)
    turns = (
        ("assistant" if message.role == "assistant" else "user", list(_write_blocks(message)))
        for message in request.messages
        if message.role != "system"
    )
    return present(
        model=request.model,
        max_tokens=options.max_tokens or DEFAULT_MAX_TOKENS,
        system=common.system_text(request.messages),
        messages=common.merge_turns(turns, "content"),
        tools=[common.write_function(tool, "input_schema") for tool in request.tools],
        tool_choice=request.tools
        and ({"type": "tool", "name": options.forced_tool} if options.forced_tool else choice),
        temperature=options.temperature,
        top_p=options.top_p,
        stop_sequences=list(options.stop),
        stream=request.stream,
    )


def _write_blocks(message: Message) -> Iterator[JsonObject]:
    for part in message.parts:
        match part:
            case Text() if part.text:
                yield {"type": "text", "text": part.text}
            case Reasoning() if "data" in part.echo:
                yield {"type": "redacted_thinking", "data": part.echo["data"]}
            case Reasoning() if "signature" in part.echo:
                yield {"type": "thinking", "thinking": part.text, "signature": part.echo["signature"]}
            case ToolCall():
                caller = present(caller=part.echo.get("caller"))
                yield {"type": "tool_use", "id": part.id, "name": part.name, "input": part.arguments, **caller}
            case ToolResult():
                error = present(is_error=part.is_error or None)
                yield {"type": "tool_result", "tool_use_id": part.call_id, "content": part.content, **error}
            case Opaque() if part.protocol == PROTOCOL:
                yield part.value


def read(url: str, body: JsonObject) -> Request:
    system = common.read_content(PROTOCOL, body.get("system"))
    messages = [Message("system", tuple(system))] if system else []
    for turn in as_objects(body.get("messages")):
        content = turn.get("content")
        parts = common.read_content(PROTOCOL, content) if isinstance(content, str) else None
        messages += common.split_results(common.read_role(turn), parts or map(_read_block, as_objects(content)))
    choice = as_object(body.get("tool_choice"))
    output = as_object(body.get("output_config")).get("format") or body.get("output_format")
    return Request(
        as_text(body.get("model")),
        tuple(messages),
        tuple(common.read_tool(tool, "input_schema") for tool in as_objects(body.get("tools")) if "name" in tool),
        body.get("stream") is True,
        common.read_options(
            "required" if choice.get("type") == "any" else choice.get("type"),
            choice.get("name"),
            None if body.get("max_tokens") == DEFAULT_MAX_TOKENS else body.get("max_tokens"),
            body,
            body.get("stop_sequences"),
            bool(output),
            common.without(body, _NAMED),
        ),
    )


def _read_block(block: JsonObject) -> Part:
    match block.get("type"):
        case "text":
            return Text(as_text(block.get("text")))
        case "thinking" | "redacted_thinking":
            echo = present(signature=block.get("signature"), data=block.get("data"))
            return Reasoning(as_text(block.get("thinking")), echo)
        case "tool_use":
            return common.read_call(block.get("id"), block.get("name"), block.get("input"))
        case "tool_result":
            content = common.read_result_text(block.get("content"))
            return ToolResult(as_text(block.get("tool_use_id")), content, is_error=block.get("is_error") is True)
    return Opaque(PROTOCOL, block)
