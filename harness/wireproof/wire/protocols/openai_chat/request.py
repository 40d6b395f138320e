"""OpenAI chat completions."""

from wireproof.model import JsonObject, Message, Part, Reasoning, Request, RequestStyle, ToolCall, ToolResult
from wireproof.wire.jsontext import as_object, as_objects, as_text, present
from wireproof.wire.protocols import common

PROTOCOL = "openai-chat"
_NAMED = (
    "model messages tools stream stream_options tool_choice max_tokens max_completion_tokens temperature top_p stop"
)


def write(request: Request, style: RequestStyle) -> JsonObject:
    options = request.options
    named = {"name": options.forced_tool}
    forced = {"type": "function", **(named if style.forced_choice == "flat" else {"function": named})}
    return present(
        model=request.model,
        messages=[_write_message(message, style) for message in request.messages],
        tools=[{"type": "function", "function": common.write_function(tool)} for tool in request.tools],
        tool_choice=(forced if options.forced_tool else options.tool_choice) if request.tools else None,
        temperature=options.temperature,
        top_p=options.top_p,
        stop=list(options.stop),
        response_format={"type": "json_object"} if options.json_output else None,
        stream=request.stream,
        stream_options={"include_usage": True} if request.stream and style.ask_stream_usage else None,
        **{style.max_tokens_field: options.max_tokens},
    )


def _write_message(message: Message, style: RequestStyle) -> JsonObject:
    for result in message.tool_results:
        return {"role": "tool", "tool_call_id": result.call_id, "content": result.content}
    if message.role != "assistant":
        return {"role": message.role, "content": common.write_content(PROTOCOL, message, "text")}
    written: JsonObject = {"role": "assistant", "content": message.text}
    if message.tool_calls:
        written["tool_calls"] = [_write_call(call) for call in message.tool_calls]
        if not message.text and "request-content-null" not in style.rules:
            written["content"] = None
        if "request-reasoning-missing" in style.rules:
            written["reasoning_content"] = message.reasoning
    if "request-reasoning-refused" not in style.rules:
        for part in message.parts:
            if isinstance(part, Reasoning):
                written |= present(reasoning_details=part.echo.get("reasoning_details"))
    return written


def _write_call(call: ToolCall) -> JsonObject:
    if call.echo.get("freeform"):
        return {"id": call.id, "type": "custom", "custom": {"name": call.name, **call.arguments}}
    function = {"name": call.name, "arguments": common.arguments_text(call)}
    echo = present(extra_content=call.echo.get("extra_content"), thought_signature=call.echo.get("thought_signature"))
    return {"id": call.id, "type": "function", "function": function, **echo}


def read(url: str, body: JsonObject) -> Request:
    declared = [as_object(tool.get("function") or tool.get("custom")) for tool in as_objects(body.get("tools"))]
    choice = as_object(body.get("tool_choice") or body.get("function_call"))
    output = as_object(body.get("response_format")).get("type")
    return Request(
        as_text(body.get("model")),
        tuple(_read_message(message) for message in as_objects(body.get("messages"))),
        tuple(common.read_tool(tool, "parameters") for tool in declared + as_objects(body.get("functions")) if tool),
        body.get("stream") is True,
        common.read_options(
            "required" if body.get("tool_choice") == "any" else body.get("tool_choice"),
            as_object(choice.get("function") or choice).get("name"),
            body.get("max_completion_tokens") or body.get("max_tokens"),
            body,
            body.get("stop"),
            output in ("json_object", "json_schema"),
            common.without(body, _NAMED + " response_format" * (output == "json_object")),
        ),
    )


def _read_message(message: JsonObject) -> Message:
    role = common.read_role(message)
    if role == "tool":
        content = common.read_result_text(message.get("content"))
        return Message(role, (ToolResult(as_text(message.get("tool_call_id")), content, as_text(message.get("name"))),))
    parts: list[Part] = []
    thought = as_text(message.get("reasoning_content") or message.get("reasoning"))
    if (echo := present(reasoning_details=message.get("reasoning_details"))) or thought:
        parts.append(Reasoning(thought, echo))
    parts += common.read_content(PROTOCOL, message.get("content"))
    legacy = [{"function": message["function_call"]}] if message.get("function_call") else []
    for call in as_objects(message.get("tool_calls")) or legacy:
        function, echo = as_object(call.get("function")), present(extra_content=call.get("extra_content"))
        if custom := as_object(call.get("custom")):
            function, echo = {**custom, "arguments": {"input": custom.get("input")}}, {"freeform": True}
        parts.append(common.read_call(call.get("id"), function.get("name"), function.get("arguments"), echo))
    return Message(role, tuple(parts))
