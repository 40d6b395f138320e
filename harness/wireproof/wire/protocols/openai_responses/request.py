"""OpenAI Responses."""

from collections.abc import Iterator
from dataclasses import replace

from wireproof.model import (
    Json,
    JsonObject,
    Media,
    Message,
    Opaque,
    Options,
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
from wireproof.wire.protocols import common, media
from wireproof.wire.protocols.openai_responses import built_ins
from wireproof.wire.protocols.openai_responses.built_ins import built_in_call as built_in_call

PROTOCOL = "openai-responses"
# A prompt kept on the server is part of the conversation, but has a field of its own.
_STORED_PROMPT = "openai-responses prompt"
_NAMED = "model prompt input instructions tools stream text max_output_tokens temperature top_p"
_DECLARATIONS = ("function", "custom", "namespace")
_SUMMARY = {"summary": "auto"}


def write(request: Request, style: RequestStyle) -> JsonObject:
    options = request.options
    forced = {"type": "function", "name": options.forced_tool}
    stored = {
        at: part.value
        for at, message in enumerate(request.messages)
        for part in message.parts
        if isinstance(part, Opaque) and part.protocol == _STORED_PROMPT
    }
    calls = {call.id: call for message in request.messages for call in message.tool_calls}
    return present(
        model=request.model,
        prompt=next(iter(stored.values()), None),
        input=[
            item
            for at, message in enumerate(request.messages)
            if at not in stored
            for item in _write_items(message, calls)
        ],
        tools=[_write_tool(tool) for tool in request.tools],
        tool_choice=(forced if options.forced_tool else options.tool_choice) if common.has_tools(request) else None,
        max_output_tokens=options.max_tokens,
        temperature=options.temperature,
        top_p=options.top_p,
        text=present(format=_write_format(options)),
        reasoning=_SUMMARY if options.reasoning and "reasoning" not in options.extra else None,
        stream=request.stream,
    )


def _write_tool(tool: ToolSpec) -> Json:
    if tool.built_in:
        return common.own(PROTOCOL, tool.built_in)
    # Strict mode, the default here, rewrites a schema so that every property is required.
    return {"type": "function", **common.write_function(PROTOCOL, tool), "strict": tool.strict}


def _write_format(options: Options) -> JsonObject | None:
    if options.output_schema is not None:
        return {"type": "json_schema", "name": common.SCHEMA_NAME, "schema": options.output_schema}
    return {"type": "json_object"} if options.json_output else None


def _write_items(message: Message, calls: dict[str, ToolCall]) -> Iterator[JsonObject]:
    if message.role in ("system", "user"):
        yield {"role": message.role, "content": _write_content(message)}
        return
    for part in message.parts:
        match part:
            case ToolResult():
                yield _write_result(part, calls.get(part.call_id))
            case Reasoning() if "item" in part.echo:
                # The reply's own item is refused with its status, and without a summary.
                yield {"summary": []} | common.without(part.echo["item"], "status")
            case ToolCall() if "item" in part.echo:
                yield part.echo["item"]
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
                yield {"role": "assistant", "content": part.text, **common.picked(part.echo, "phase")}
            case Opaque():
                yield common.own(PROTOCOL, part)


def _write_result(result: ToolResult, call: ToolCall | None) -> JsonObject:
    if call and "item" in call.echo:
        return built_ins.write_result(PROTOCOL, call.echo["item"], result)
    kind = "custom_tool_call_output" if call and call.echo.get("freeform") else "function_call_output"
    return {"type": kind, "call_id": result.call_id, "output": _write_content(common.shown(result))}


def _write_content(message: Message) -> Json:
    return common.write_content(PROTOCOL, message, "input_text", _write_media)


def _write_media(part: Media) -> JsonObject:
    if part.kind == "image":
        written, place = {"type": "input_image", "detail": part.echo.get("detail", "auto")}, "image_url"
    elif part.data:
        written, place = {"type": "input_file", "filename": media.file_name(part)}, "file_data"
    else:
        written, place = {"type": "input_file"}, "file_url"
    held = media.data_url(PROTOCOL, part) if part.data else part.url
    return written | {"file_id" if media.is_file_id(part) else place: held}


def read(url: str, body: JsonObject) -> Request:
    messages = [Message.of("system", body["instructions"])] if as_text(body.get("instructions")) else []
    if stored := as_object(body.get("prompt")):
        messages.insert(0, Message("system", (Opaque(_STORED_PROMPT, stored),)))
    items = as_objects(body.get("input"))
    if isinstance(body.get("input"), str):
        messages.append(Message.of("user", body["input"]))
    ran_by_server: set[str] = set()
    for item in items:
        role, parts = _read_item(item, ran_by_server)
        ran_by_server.update(as_text(item.get("call_id")) for part in parts if isinstance(part, Opaque))
        # One assistant turn is several items here.
        if role == "assistant" and messages and messages[-1].role == role:
            parts = [*messages.pop().parts, *parts]
        messages.append(Message(role, tuple(parts)))
    # Tool search and namespaces declare tools inside other things.
    declared = [tool for holder in [body, *items] for tool in as_objects(holder.get("tools"))]
    declared += [tool for holder in declared for tool in as_objects(holder.get("tools"))]
    tools: list[ToolSpec] = [_read_tool(tool) for tool in declared if tool.get("type") in ("function", "custom")]
    choice, text = body.get("tool_choice"), as_object(body.get("text"))
    forced, output = as_object(choice).get("name"), as_object(text.get("format"))
    reasoning = as_object(body.get("reasoning"))
    named = _NAMED + " reasoning" * (reasoning == _SUMMARY) + " tool_choice" * bool(forced or isinstance(choice, str))
    extra = common.without(body, named) | present(
        tools=[tool for tool in as_objects(body.get("tools")) if tool.get("type") not in _DECLARATIONS],
        text=common.without(text, "format") | present(format=common.beside_schema(output)),
    )
    return Request(
        as_text(body.get("model")),
        tuple(messages),
        tuple(tools),
        body.get("stream") is True,
        common.read_options(
            choice,
            forced,
            body.get("max_output_tokens"),
            body,
            None,
            output.get("type") in ("json_object", "json_schema"),
            extra,
            schema=output.get("schema"),
            reasoning=bool(reasoning.get("summary")) or reasoning.get("effort") not in (None, "none"),
        ),
    )


def _read_tool(tool: JsonObject) -> ToolSpec:
    """A custom tool takes bare text, in a grammar that only its declaration can state."""
    spec = common.read_tool(tool, "parameters")
    return replace(spec, built_in=Opaque(PROTOCOL, tool)) if tool["type"] == "custom" else spec


def _read_item(item: JsonObject, ran_by_server: set[str]) -> tuple[Role, list[Part]]:
    kind, call_id = as_text(item.get("type")), as_text(item.get("call_id"))
    echo = present(item_id=item.get("id"), namespace=item.get("namespace"), phase=item.get("phase"))
    if kind in ("function_call_output", "custom_tool_call_output"):
        return "tool", [common.read_result(call_id, item.get("output"), _read_media)]
    if call := built_in_call(item):
        return "assistant", [call]
    if kind in built_ins.RESULT_FIELDS and call_id and call_id not in ran_by_server:
        output = item.get(built_ins.RESULT_FIELDS[kind])
        output = [output] if _read_media(as_object(output)) else output
        return "tool", [common.read_result(call_id, output, _read_media, is_error=item.get("status") == "failed")]
    if kind == "function_call":
        return "assistant", [common.read_call(call_id, item.get("name"), item.get("arguments"), echo)]
    if kind == "custom_tool_call":
        echo["freeform"] = True
        return "assistant", [common.read_call(call_id, item.get("name"), {"input": item.get("input")}, echo)]
    if kind == "reasoning":
        words = as_objects(item.get("summary")) or as_objects(item.get("content"))
        return "assistant", [Reasoning("".join(as_text(part.get("text")) for part in words), {"item": item})]
    if "role" not in item:
        return "assistant", [Opaque(PROTOCOL, item)]
    role, parts = common.read_role(item), common.read_content(PROTOCOL, item.get("content"), _read_media)
    if role == "assistant" and parts and isinstance(parts[0], Text):
        parts[0] = Text(parts[0].text, echo)
    return role, parts


def _read_media(part: JsonObject) -> Media | None:
    url = part.get("image_url") or part.get("file_url") or part.get("file_id")
    if part.get("type") in ("input_image", "computer_screenshot"):
        return media.read_media("image", url=url, echo=media.detail_of(part))
    if part.get("type") == "input_file":
        return media.read_media("document", encoded=part.get("file_data"), url=url, name=part.get("filename"))
    return None
