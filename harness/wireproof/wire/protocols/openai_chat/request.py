"""OpenAI chat completions."""

from dataclasses import replace

from wireproof.model import (
    Json,
    JsonObject,
    Media,
    Message,
    NotCarried,
    Opaque,
    Options,
    Part,
    Reasoning,
    Request,
    RequestStyle,
    ToolCall,
    ToolSpec,
)
from wireproof.wire.jsontext import as_object, as_objects, as_text, present
from wireproof.wire.protocols import common, media
from wireproof.wire.protocols.features import Feature, require_carried

PROTOCOL = "openai-chat"
_NAMED = (
    "model messages tools functions function_call stream stream_options max_tokens max_completion_tokens temperature "
    "top_p stop"
)
# Where Gemini's signature goes, by way of its own endpoint and of gateways.
_SIGNATURE_KEYS = ("extra_content", "thought_signature")


def write(request: Request, style: RequestStyle) -> JsonObject:
    if not style.media_in_results:
        require_carried(PROTOCOL, request, [Feature.MEDIA_IN_RESULT])
    options = request.options
    named = {"name": options.forced_tool}
    forced = {"type": "function", **(named if style.forced_choice == "flat" else {"function": named})}
    return present(
        model=request.model,
        messages=[_write_message(message, style) for message in request.messages],
        tools=[_write_tool(tool) for tool in request.tools],
        tool_choice=(forced if options.forced_tool else options.tool_choice) if common.has_tools(request) else None,
        temperature=options.temperature,
        top_p=options.top_p,
        stop=list(options.stop),
        response_format=_write_format(options),
        stream=request.stream,
        stream_options={"include_usage": True} if request.stream and style.ask_stream_usage else None,
        **{style.max_tokens_field: options.max_tokens},
    )


def _write_tool(tool: ToolSpec) -> Json:
    if tool.built_in:
        return common.own(PROTOCOL, tool.built_in)
    return {"type": "function", "function": common.write_function(PROTOCOL, tool) | present(strict=tool.strict or None)}


def _write_format(options: Options) -> JsonObject | None:
    if options.output_schema is not None:
        return {"type": "json_schema", "json_schema": {"name": common.SCHEMA_NAME, "schema": options.output_schema}}
    return {"type": "json_object"} if options.json_output else None


def _write_message(message: Message, style: RequestStyle) -> JsonObject:
    for result in message.tool_results:
        return {"role": "tool", "tool_call_id": result.call_id, "content": _write_content(common.shown(result))}
    written = {"role": message.role, "content": _write_content(message)} | present(name=message.name)
    if message.tool_calls:
        written["tool_calls"] = [_write_call(call) for call in message.tool_calls]
        if not written["content"] and "request-content-null" not in style.rules:
            written["content"] = None
        if "request-reasoning-missing" in style.rules:
            written["reasoning_content"] = message.reasoning
    if "request-reasoning-refused" not in style.rules:
        for part in message.parts:
            if isinstance(part, Reasoning):
                written |= present(reasoning_details=part.echo.get("reasoning_details"))
    return written


def _write_content(message: Message) -> Json:
    return common.write_content(PROTOCOL, message, "text", _write_media)


def _write_media(part: Media) -> JsonObject:
    if part.kind == "image":
        return write_image(PROTOCOL, part)
    if part.data:
        return {
            "type": "file",
            "file": {"filename": media.file_name(part), "file_data": media.data_url(PROTOCOL, part)},
        }
    if media.is_file_id(part):
        return {"type": "file", "file": present(file_id=part.url, filename=part.name)}
    if "part" in part.echo:
        return dict(part.echo["part"])
    raise NotCarried(PROTOCOL, "a document that is given by its address", "Give its bytes, or a file's id.")


def write_image(protocol: str, image: Media) -> JsonObject:
    if media.is_file_id(image):
        raise NotCarried(protocol, "an image that is given by a file's id", "Give its bytes or its address.")
    url = media.data_url(protocol, image) if image.data else image.url
    return {"type": "image_url", "image_url": present(url=url, detail=image.echo.get("detail"))}


def _write_call(call: ToolCall) -> JsonObject:
    if call.echo.get("freeform"):
        return {"id": call.id, "type": "custom", "custom": {"name": call.name, **call.arguments}}
    function = {"name": call.name, "arguments": common.arguments_text(call)}
    return {"id": call.id, "type": "function", "function": function, **common.picked(call.echo, *_SIGNATURE_KEYS)}


def read(url: str, body: JsonObject) -> Request:
    tools = as_objects(body.get("tools"))
    legacy = (replace(common.read_tool(each, "parameters"), legacy=True) for each in as_objects(body.get("functions")))
    choice = body.get("tool_choice") or body.get("function_call")
    forced = as_object(as_object(choice).get("function") or as_object(choice).get("custom") or choice).get("name")
    output = as_object(body.get("response_format"))
    schema = as_object(output.get("json_schema"))
    extra = common.without(body, _NAMED + " tool_choice" * bool(forced or isinstance(choice, str)))
    extra |= present(tools=[tool for tool in tools if not _read_tool(tool)])
    if wants_json := output.get("type") in ("json_object", "json_schema"):
        del extra["response_format"]
        extra |= present(response_format=present(json_schema=common.beside_schema(schema)))
    return Request(
        as_text(body.get("model")),
        tuple(_read_message(message) for message in as_objects(body.get("messages"))),
        (*filter(None, map(_read_tool, tools)), *legacy),
        body.get("stream") is True,
        common.read_options(
            "required" if choice == "any" else choice,
            forced,
            body.get("max_completion_tokens") or body.get("max_tokens"),
            body,
            body.get("stop"),
            wants_json,
            extra,
            schema=schema.get("schema"),
            reasoning=body.get("reasoning_effort") not in (None, "none"),
        ),
    )


def _read_tool(tool: JsonObject) -> ToolSpec | None:
    if custom := as_object(tool.get("custom")):
        return replace(common.read_tool(custom), built_in=Opaque(PROTOCOL, tool))
    function = as_object(tool.get("function"))
    return common.read_tool(function, "parameters") if function else None


def _read_message(message: JsonObject) -> Message:
    role, name = common.read_role(message), as_text(message.get("name"))
    if role == "tool":
        return Message(
            role, (common.read_result(message.get("tool_call_id"), message.get("content"), read_part, name),)
        )
    parts: list[Part] = []
    thought = as_text(message.get("reasoning_content") or message.get("reasoning"))
    if (echo := present(reasoning_details=message.get("reasoning_details"))) or thought:
        parts.append(Reasoning(thought, echo))
    parts += common.read_content(PROTOCOL, message.get("content") or message.get("refusal"), read_part)
    legacy = [{"function": message["function_call"]}] if message.get("function_call") else []
    for call in as_objects(message.get("tool_calls")) or legacy:
        function, echo = as_object(call.get("function")), common.picked(call, *_SIGNATURE_KEYS)
        # Snowflake gives each function call a blank `custom` too, and an SDK sends that back.
        if call.get("type") != "function" and (custom := as_object(call.get("custom"))):
            function, echo = {**custom, "arguments": {"input": custom.get("input")}}, {"freeform": True}
        parts.append(common.read_call(call.get("id"), function.get("name"), function.get("arguments"), echo))
    return Message(role, tuple(parts), name)


def read_part(part: JsonObject) -> Media | None:
    """Mistral gives an image's address bare, and it and OpenRouter each have a way to give a document's."""
    if part.get("type") == "image_url":
        image = as_object(part.get("image_url")) or {"url": part.get("image_url")}
        return media.read_media("image", url=image.get("url"), echo=media.detail_of(image))
    file = as_object(part.get("file"))
    held, name = as_text(file.get("file_data") or part.get("document_url")), file.get("filename")
    if held.startswith(("http://", "https://")):
        return media.read_media("document", url=held, name=name, echo={"part": part})
    return media.read_media("document", encoded=held, url=file.get("file_id"), name=name)
