"""Ollama's /api/chat, and /api/generate with a prompt that we format. Neither has a tool_choice."""

from dataclasses import replace

from wireproof.model import JsonObject, Media, Message, Opaque, Options, Part, Reasoning, Request, RequestStyle
from wireproof.wire.jsontext import as_object, as_objects, as_text, present
from wireproof.wire.lfm.prompt import STOP, format_prompt, read_prompt
from wireproof.wire.protocols import common, media

PROTOCOL, GENERATE = "ollama-chat", "ollama-generate"


def write_chat(request: Request, style: RequestStyle) -> JsonObject:
    names = {call.id: call.name for message in request.messages for call in message.tool_calls}
    return _write_settings(request, request.options.stop) | present(
        messages=[_write_message(message, names) for message in request.messages],
        tools=[{"type": "function", "function": common.write_function(PROTOCOL, tool)} for tool in request.tools],
        think=request.options.reasoning or None,
    )


def write_generate(request: Request, style: RequestStyle) -> JsonObject:
    for message in request.messages:
        common.plain_text(GENERATE, message)
    for tool in request.tools:
        common.write_function(GENERATE, tool)
    prompt = format_prompt(request.messages, request.tools, style.dialect)
    stop = as_object(style.extra.get("options")).get("stop", STOP)
    # Without `raw`, Ollama wraps the prompt again and its own parser swallows the calls.
    return _write_settings(request, (*stop, *request.options.stop)) | {"prompt": prompt, "raw": True}


def _write_settings(request: Request, stop: tuple[str, ...]) -> JsonObject:
    options = request.options
    return present(
        model=request.model,
        stream=request.stream,
        format=options.output_schema or ("json" if options.json_output or options.output_schema is not None else None),
        options=present(
            num_predict=options.max_tokens, temperature=options.temperature, top_p=options.top_p, stop=list(stop)
        ),
    )


def _write_message(message: Message, names: dict[str, str]) -> JsonObject:
    images = [media.base64_of(image) for image in message.media]
    images += [common.own(PROTOCOL, part) for part in message.parts if isinstance(part, Opaque)]
    for result in message.tool_results:
        labels = present(tool_name=result.name or names.get(result.call_id), tool_call_id=result.call_id, images=images)
        return {"role": "tool", "content": result.content, **labels}
    return {"role": message.role, "content": message.text} | present(
        thinking=message.reasoning,
        images=images,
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
        _read_settings(body),
    )


def read_generate(url: str, body: JsonObject) -> Request:
    messages, tools = read_prompt(as_text(body.get("prompt")))
    system = [Message.of("system", body["system"])] if as_text(body.get("system")) else []
    options = _read_settings(body)
    if images := _read_images(body):
        earlier = len(messages) - (bool(messages) and messages[-1].role == "user")
        asked = messages[earlier].parts if messages[earlier:] else ()
        messages = (*messages[:earlier], Message("user", (*asked, *images)))
    return Request(
        as_text(body.get("model")),
        common.pair_by_position([*system, *messages]),
        tuple(tools),
        body.get("stream") is not False,
        replace(options, stop=tuple(word for word in options.stop if word not in STOP)),
    )


def _read_settings(body: JsonObject) -> Options:
    options = as_object(body.get("options"))
    named = "model messages prompt images system raw tools stream format options" + " think" * (
        body.get("think") is True
    )
    output = body.get("format")
    return common.read_options(
        None,
        None,
        options.get("num_predict"),
        options,
        options.get("stop"),
        bool(output),
        common.without(body, named) | present(options=common.without(options, "num_predict temperature top_p stop")),
        schema=output,
        reasoning=bool(body.get("think")),
    )


def _read_images(holder: JsonObject) -> list[Media | Opaque]:
    """Bare base64, so only the bytes tell an image's type."""
    images = holder["images"] if isinstance(holder.get("images"), list) else []
    found = [(image, media.read_media("image", encoded=image)) for image in images]
    return [replace(each, media_type=each.known_type) if each else Opaque(PROTOCOL, image) for image, each in found]


def _read_message(message: JsonObject) -> Message:
    role = common.read_role(message)
    if role == "tool":
        name = message.get("tool_name") or message.get("name")
        result = common.read_result(message.get("tool_call_id"), message.get("content"), name=name)
        images = tuple(image for image in _read_images(message) if isinstance(image, Media))
        return Message(role, (replace(result, media=images),))
    parts: list[Part] = [Reasoning(message["thinking"])] if as_text(message.get("thinking")) else []
    parts += common.read_content(PROTOCOL, message.get("content"))
    parts += _read_images(message)
    for call in as_objects(message.get("tool_calls")):
        function = as_object(call.get("function"))
        parts.append(common.read_call(call.get("id"), function.get("name"), function.get("arguments")))
    return Message(role, tuple(parts))
