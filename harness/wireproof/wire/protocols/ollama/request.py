"""Ollama's /api/chat, and /api/generate with a prompt that we format. Neither has a tool_choice."""

from dataclasses import replace

from wireproof.model import JsonObject, Message, Opaque, Options, Part, Reasoning, Request, RequestStyle, ToolResult
from wireproof.wire.jsontext import as_object, as_objects, as_text, present
from wireproof.wire.lfm.prompt import STOP, format_prompt, read_prompt
from wireproof.wire.protocols import common

PROTOCOL = "ollama-chat"


def write_chat(request: Request, style: RequestStyle) -> JsonObject:
    names = {call.id: call.name for message in request.messages for call in message.tool_calls}
    return _write_settings(request, request.options.stop) | present(
        messages=[_write_message(message, names) for message in request.messages],
        tools=[{"type": "function", "function": common.write_function(tool)} for tool in request.tools],
        think=request.options.reasoning or None,
    )


def write_generate(request: Request, style: RequestStyle) -> JsonObject:
    prompt = format_prompt(request.messages, request.tools, style.dialect)
    stop = as_object(style.extra.get("options")).get("stop", STOP)
    # Without `raw`, Ollama wraps the prompt again and its own parser swallows the calls.
    return _write_settings(request, (*stop, *request.options.stop)) | {"prompt": prompt, "raw": True}


def _write_settings(request: Request, stop: tuple[str, ...]) -> JsonObject:
    options = request.options
    return present(
        model=request.model,
        stream=request.stream,
        format="json" if options.json_output else None,
        options=present(
            num_predict=options.max_tokens, temperature=options.temperature, top_p=options.top_p, stop=list(stop)
        ),
    )


def _write_message(message: Message, names: dict[str, str]) -> JsonObject:
    for result in message.tool_results:
        labels = present(tool_name=result.name or names.get(result.call_id), tool_call_id=result.call_id)
        return {"role": "tool", "content": result.content, **labels}
    return {"role": message.role, "content": message.text} | present(
        thinking=message.reasoning,
        images=[part.value for part in message.parts if isinstance(part, Opaque) and part.protocol == PROTOCOL],
        tool_calls=[
            {"id": call.id, "function": {"name": call.name, "arguments": call.arguments}} for call in message.tool_calls
        ],
    )


def read_chat(url: str, body: JsonObject) -> Request:
    return Request(
        as_text(body.get("model")),
        common.pair_by_position(map(_read_message, as_objects(body.get("messages")))),
        tuple(
            common.read_tool(as_object(tool.get("function")), "parameters") for tool in as_objects(body.get("tools"))
        ),
        body.get("stream") is not False,
        replace(_read_settings(body), reasoning=body.get("think") is True),
    )


def read_generate(url: str, body: JsonObject) -> Request:
    messages, tools = read_prompt(as_text(body.get("prompt")))
    system = [Message.of("system", body["system"])] if as_text(body.get("system")) else []
    options = _read_settings(body)
    return Request(
        as_text(body.get("model")),
        common.pair_by_position([*system, *messages]),
        tuple(tools),
        body.get("stream") is not False,
        replace(options, stop=tuple(word for word in options.stop if word not in STOP)),
    )


def _read_settings(body: JsonObject) -> Options:
    options = as_object(body.get("options"))
    named = "model messages prompt system raw tools stream options" + " think" * (body.get("think") is True)
    extra = common.without(body, named + " format" * (body.get("format") == "json"))
    extra |= present(options=common.without(options, "num_predict temperature top_p stop"))
    limit = options.get("num_predict")
    return common.read_options(None, None, limit, options, options.get("stop"), bool(body.get("format")), extra)


def _read_message(message: JsonObject) -> Message:
    role = common.read_role(message)
    if role == "tool":
        call_id, name = as_text(message.get("tool_call_id")), as_text(message.get("tool_name") or message.get("name"))
        return Message(role, (ToolResult(call_id, common.read_result_text(message.get("content")), name),))
    parts: list[Part] = [Reasoning(message["thinking"])] if as_text(message.get("thinking")) else []
    parts += common.read_content(PROTOCOL, message.get("content"))
    parts += [Opaque(PROTOCOL, image) for image in message["images"]] if isinstance(message.get("images"), list) else []
    for call in as_objects(message.get("tool_calls")):
        function = as_object(call.get("function"))
        parts.append(common.read_call(call.get("id"), function.get("name"), function.get("arguments")))
    return Message(role, tuple(parts))
