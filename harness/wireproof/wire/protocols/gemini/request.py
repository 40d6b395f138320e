"""Gemini's generateContent. The model and the wish to stream are in the URL, and every key has two spellings."""

import re
from collections.abc import Iterator
from urllib.parse import quote, unquote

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
    Text,
    ToolCall,
    ToolResult,
    ToolSpec,
)
from wireproof.wire.jsontext import as_object, as_objects, as_text, dumps, present
from wireproof.wire.protocols import common, media

PROTOCOL = "gemini"
_MODES = {"auto": "AUTO", "none": "NONE", "required": "ANY"}
_NAMED_CONFIG = "maxOutputTokens temperature topP stopSequences responseSchema responseJsonSchema"
_THOUGHTS = {"includeThoughts": True}


def path(request: Request) -> str:
    action = "streamGenerateContent?alt=sse" if request.stream else "generateContent"
    return f"/models/{quote(request.model.removeprefix('models/'), safe='')}:{action}"


def write(request: Request, style: RequestStyle) -> JsonObject:
    options, system = request.options, common.system_text(PROTOCOL, request.messages)
    calls = {call.id: call for message in request.messages for call in message.tool_calls}
    turns = (
        ("model" if message.role == "assistant" else "user", list(_write_parts(message, calls)))
        for message in request.messages
        if message.role != "system"
    )
    choice = present(
        mode="ANY" if options.forced_tool else _MODES.get(options.tool_choice or ""),
        allowedFunctionNames=options.forced_tool and [options.forced_tool],
    )
    functions = [common.write_function(PROTOCOL, tool, "parametersJsonSchema") for tool in request.tools]
    return present(
        systemInstruction=system and {"parts": [{"text": system}]},
        contents=common.merge_turns(turns, "parts"),
        tools=functions and [{"functionDeclarations": functions}],
        toolConfig=present(functionCallingConfig=choice) if common.has_tools(request) else None,
        generationConfig=present(
            maxOutputTokens=options.max_tokens,
            temperature=options.temperature,
            topP=options.top_p,
            stopSequences=list(options.stop),
            responseMimeType="application/json" if options.json_output or options.output_schema is not None else None,
            thinkingConfig=_THOUGHTS if options.reasoning else None,
        )
        | ({} if options.output_schema is None else {"responseJsonSchema": options.output_schema}),
    )


def _write_parts(message: Message, calls: dict[str, ToolCall]) -> Iterator[JsonObject]:
    for part in message.parts:
        if isinstance(part, Opaque):
            yield common.own(PROTOCOL, part)
        elif isinstance(part, ToolResult):
            call = calls.get(part.call_id) or ToolCall(part.call_id, part.name, {})
            response = {"error" if part.is_error else "output": part.content}
            yield {
                "functionResponse": {
                    **_label(call),
                    "response": response,
                    **present(parts=list(map(_write_media, part.media))),
                }
            }
        else:
            signature = present(thoughtSignature=part.echo.get("thoughtSignature"))
            if isinstance(part, ToolCall):
                yield {"functionCall": {**_label(part), "args": part.arguments}, **signature}
            elif isinstance(part, Media):
                yield _write_media(part) | signature
            elif isinstance(part, Text) and (part.text or signature):
                yield {"text": part.text, **signature}
            elif isinstance(part, Reasoning) and signature:
                yield {"text": part.text, "thought": True, **signature}


def _write_media(part: Media) -> JsonObject:
    if part.data:
        return {"inlineData": {"mimeType": media.type_of(PROTOCOL, part), "data": media.base64_of(part)}}
    return {"fileData": present(fileUri=part.url, mimeType=part.known_type)}


def _label(call: ToolCall) -> JsonObject:
    """An id that the server did not give is left off both the call and its result."""
    return present(id=None if call.made_up_id else call.id, name=call.name)


def read(url: str, body: JsonObject) -> Request:
    body = _camel(body)
    system = [_read_part(part) for part in as_objects(as_object(body.get("systemInstruction")).get("parts"))]
    messages = [Message("system", tuple(system))] if system else []
    for turn in as_objects(body.get("contents")):
        role = "assistant" if turn.get("role") == "model" else "user"
        messages += common.split_results(role, map(_read_part, as_objects(turn.get("parts"))))  # type: ignore[arg-type]
    tools = [_camel(tool) for tool in as_objects(body.get("tools"))]
    functions = [_camel(function) for tool in tools for function in as_objects(tool.get("functionDeclarations"))]
    built_in = [rest for tool in tools if (rest := common.without(tool, "functionDeclarations"))]
    model = re.search(r"/([^/:]+)(?::|%3A)(?:stream)?generateContent", url, re.I)
    return Request(
        unquote(model[1]) if model else "",
        common.pair_by_position(messages),
        tuple(map(_read_tool, functions)),
        "streamGenerateContent" in url,
        _read_options(body, built_in),
    )


def _read_options(body: JsonObject, built_in_tools: list[JsonObject]) -> Options:
    tool_config, config = _camel(body.get("toolConfig")), _camel(body.get("generationConfig"))
    choice, thinking = _camel(tool_config.get("functionCallingConfig")), _camel(config.get("thinkingConfig"))
    allowed = choice.get("allowedFunctionNames")
    mode = next((name for name, mode in _MODES.items() if mode == as_text(choice.get("mode")).upper()), None)
    forced = allowed[0] if mode == "required" and isinstance(allowed, list) and len(allowed) == 1 else None
    wants_json, reasoning = (
        config.get("responseMimeType") == "application/json",
        thinking.get("includeThoughts") is True,
    )
    other_choice = common.without(choice, "mode " * bool(mode) + "allowedFunctionNames" * bool(forced))
    other_config = common.without(config, _NAMED_CONFIG + " thinkingConfig" + " responseMimeType" * wants_json)
    return common.read_options(
        None if forced else mode,
        forced,
        config.get("maxOutputTokens"),
        {"temperature": config.get("temperature"), "top_p": config.get("topP")},
        config.get("stopSequences"),
        wants_json,
        common.without(body, "systemInstruction contents tools toolConfig generationConfig")
        | present(
            tools=built_in_tools,
            toolConfig=common.without(tool_config, "functionCallingConfig")
            | present(functionCallingConfig=other_choice),
            generationConfig=other_config | present(thinkingConfig=common.without(thinking, "includeThoughts")),
        ),
        schema=config.get("responseJsonSchema", _json_schema(config.get("responseSchema"))),
        reasoning=reasoning,
    )


def _camel(value: Json) -> JsonObject:
    return {re.sub("_(.)", lambda letter: letter[1].upper(), key): item for key, item in as_object(value).items()}


def _read_tool(function: JsonObject) -> ToolSpec:
    return common.read_tool(
        function | {"parameters": _json_schema(function.get("parameters"))}, "parametersJsonSchema", "parameters"
    )


def _json_schema(schema: Json) -> Json:
    """Gemini's own schema language has upper-case types and `nullable`."""
    if isinstance(schema, list):
        return [_json_schema(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    converted = {key: _json_schema(value) for key, value in schema.items() if value is not None}
    if kind := as_text(schema.get("type")).lower():
        converted["type"] = [kind, "null"] if schema.get("nullable") is True else kind
    return converted


def _read_part(raw: JsonObject) -> Part:
    part = {key: value for key, value in _camel(raw).items() if value is not None}
    echo = present(thoughtSignature=part.get("thoughtSignature"))
    if call := as_object(part.get("functionCall")):
        return common.read_call(call.get("id"), call.get("name"), call.get("args"), echo)
    if result := as_object(part.get("functionResponse")):
        response = as_object(result.get("response"))
        # The result must be an object, so clients wrap plain text under a key of their choice.
        only = next(iter(response.values())) if len(response) == 1 else None
        content = only if isinstance(only, str) else dumps(response)
        attached = tuple(filter(None, (_read_media(_camel(each), {}) for each in as_objects(result.get("parts")))))
        failed = bool(response.get("error")) or response.keys() == {"error"}
        return ToolResult(as_text(result.get("id")), content, as_text(result.get("name")), failed, attached)
    if "text" in part:
        return (Reasoning if part.get("thought") else Text)(as_text(part["text"]), echo)
    return _read_media(part, echo) or Opaque(PROTOCOL, raw)


def _read_media(part: JsonObject, echo: JsonObject) -> Media | None:
    """Sound and video come the same way, and are neither images nor documents."""
    held = _camel(part.get("inlineData") or part.get("fileData"))
    media_type = as_text(held.get("mimeType")) or Media("document", url=as_text(held.get("fileUri"))).known_type
    if not media_type or media_type.startswith(("audio/", "video/")):
        return None
    return media.read_media(
        "image" if media_type.startswith("image/") else "document",
        encoded=held.get("data"),
        url=held.get("fileUri"),
        media_type=media_type,
        echo=echo,
    )
