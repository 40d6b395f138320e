"""OpenAI Responses."""

from collections.abc import Iterator

from wireproof.model import (
    JsonObject,
    Message,
    Opaque,
    Part,
    Reasoning,
    Request,
    RequestStyle,
    Role,
    Text,
    ToolCall,
    ToolResult,
    ToolSpec,
)
from wireproof.wire.jsontext import as_object, as_objects, as_text, present
from wireproof.wire.protocols import common

PROTOCOL = "openai-responses"
# A prompt kept on the server is part of the conversation, but has a field of its own.
_STORED_PROMPT = "openai-responses prompt"
_NAMED = "model prompt input instructions tools stream tool_choice max_output_tokens temperature top_p"
# Built-in tools that the client runs, and the field with their arguments.
_CLIENT_BUILT_INS = {
    "computer_call": "action",
    "local_shell_call": "action",
    "apply_patch_call": "operation",
    "tool_search_call": "arguments",
}


def built_in_call(item: JsonObject) -> ToolCall | None:
    kind = as_text(item.get("type"))
    if kind not in _CLIENT_BUILT_INS or item.get("execution") == "server":
        return None
    arguments = item.get(_CLIENT_BUILT_INS[kind])
    return common.read_call(item.get("call_id"), kind.removesuffix("_call"), arguments, {"item": item})


def write(request: Request, style: RequestStyle) -> JsonObject:
    options = request.options
    forced = {"type": "function", "name": options.forced_tool}
    stored = {
        at: part.value
        for at, message in enumerate(request.messages)
        for part in message.parts
        if isinstance(part, Opaque) and part.protocol == _STORED_PROMPT
    }
    return present(
        model=request.model,
        prompt=next(iter(stored.values()), None),
        input=[
            item for at, message in enumerate(request.messages) if at not in stored for item in _write_items(message)
        ],
        # Strict mode, the default here, rewrites a schema so that every property is required.
        tools=[{"type": "function", **common.write_function(tool), "strict": False} for tool in request.tools],
        tool_choice=(forced if options.forced_tool else options.tool_choice) if request.tools else None,
        max_output_tokens=options.max_tokens,
        temperature=options.temperature,
        top_p=options.top_p,
        text={"format": {"type": "json_object"}} if options.json_output else None,
        stream=request.stream,
    )


def _write_items(message: Message) -> Iterator[JsonObject]:
    if message.role in ("system", "user"):
        yield {"role": message.role, "content": common.write_content(PROTOCOL, message, "input_text")}
        return
    for part in message.parts:
        match part:
            case ToolResult():
                yield {"type": "function_call_output", "call_id": part.call_id, "output": part.content}
            case Reasoning() | ToolCall() if "item" in part.echo:
                yield common.without(part.echo["item"], "status")
            case ToolCall():
                labels = present(id=part.echo.get("item_id"), namespace=part.echo.get("namespace"))
                call = {"call_id": part.id, "name": part.name, **labels}
                if part.echo.get("freeform"):
                    yield {"type": "custom_tool_call", **call, **part.arguments}
                else:
                    yield {"type": "function_call", **call, "arguments": common.arguments_text(part)}
            case Text() if "item_id" in part.echo:
                content = [{"type": "output_text", "text": part.text, "annotations": []}]
                labels = present(id=part.echo["item_id"], phase=part.echo.get("phase"))
                yield {"type": "message", "role": "assistant", "status": "completed", "content": content, **labels}
            case Text():
                yield {"role": "assistant", "content": part.text}
            case Opaque() if part.protocol == PROTOCOL:
                yield part.value


def read(url: str, body: JsonObject) -> Request:
    messages = [Message.of("system", body["instructions"])] if as_text(body.get("instructions")) else []
    if stored := as_object(body.get("prompt")):
        messages.insert(0, Message("system", (Opaque(_STORED_PROMPT, stored),)))
    items = as_objects(body.get("input"))
    if isinstance(body.get("input"), str):
        messages.append(Message.of("user", body["input"]))
    for item in items:
        role, parts = _read_item(item)
        # One assistant turn is several items here.
        if role == "assistant" and messages and messages[-1].role == role:
            parts = [*messages.pop().parts, *parts]
        messages.append(Message(role, tuple(parts)))
    # Tool search and namespaces declare tools inside other things.
    declared = [tool for holder in [body, *items] for tool in as_objects(holder.get("tools"))]
    declared += [tool for holder in declared for tool in as_objects(holder.get("tools"))]
    tools: list[ToolSpec] = [
        common.read_tool(tool, "parameters") for tool in declared if tool.get("type") in ("function", "custom")
    ]
    output = as_object(as_object(body.get("text")).get("format")).get("type")
    return Request(
        as_text(body.get("model")),
        tuple(messages),
        tuple(tools),
        body.get("stream") is True,
        common.read_options(
            body.get("tool_choice"),
            as_object(body.get("tool_choice")).get("name"),
            body.get("max_output_tokens"),
            body,
            None,
            output in ("json_object", "json_schema"),
            common.without(body, _NAMED + " text" * (output == "json_object")),
        ),
    )


def _read_item(item: JsonObject) -> tuple[Role, list[Part]]:
    kind, call_id = item.get("type"), as_text(item.get("call_id"))
    echo = present(item_id=item.get("id"), namespace=item.get("namespace"))
    if kind in ("function_call_output", "custom_tool_call_output"):
        return "tool", [ToolResult(call_id, common.read_result_text(item.get("output")))]
    if call := built_in_call(item):
        return "assistant", [call]
    if kind in (*(f"{name}_output" for name in _CLIENT_BUILT_INS), "tool_search_output") and call_id:
        return "tool", [ToolResult(call_id, common.read_result_text(item.get("output", item.get("tools"))))]
    if kind == "function_call":
        return "assistant", [common.read_call(call_id, item.get("name"), item.get("arguments"), echo)]
    if kind == "custom_tool_call":
        echo["freeform"] = True
        return "assistant", [common.read_call(call_id, item.get("name"), {"input": item.get("input")}, echo)]
    if kind == "reasoning":
        words = as_objects(item.get("summary")) or as_objects(item.get("content"))
        return "assistant", [Reasoning("".join(as_text(part.get("text")) for part in words), {"item": item})]
    if "role" in item:
        return common.read_role(item), common.read_content(PROTOCOL, item.get("content"))
    return "assistant", [Opaque(PROTOCOL, item)]
