"""Cohere's requests. What a model says ahead of its calls is their `tool_plan`, which counts as reasoning."""

from dataclasses import replace
from functools import partial

from wireproof.model import JsonObject, Message, NotCarried, Opaque, Part, Reasoning, Request, RequestStyle
from wireproof.wire.jsontext import as_object, as_objects, as_text, present
from wireproof.wire.protocols import common
from wireproof.wire.protocols.openai_chat.request import read_part, write_image

PROTOCOL = "cohere-v2"
# The echo of each kind of reasoning, so that it goes back to the field that it came from.
PLAN, THINKING = {"field": "tool_plan"}, {"field": "thinking"}
_NAMED = "model messages tools strict_tools stream tool_choice max_tokens temperature p stop_sequences response_format"
_THINK = {"type": "enabled"}


def write(request: Request, style: RequestStyle) -> JsonObject:
    options = request.options
    if len(strictness := {tool.strict for tool in request.tools}) > 1:
        raise NotCarried(PROTOCOL, "strict tools beside others", "Make all of them strict, or none.")
    schema = {} if options.output_schema is None else {"json_schema": options.output_schema}
    chooses = common.has_tools(request) and options.tool_choice != "auto"
    return present(
        model=request.model,
        messages=[_write_message(message) for message in request.messages],
        tools=[{"type": "function", "function": common.write_function(PROTOCOL, tool)} for tool in request.tools],
        strict_tools=any(strictness) or None,
        tool_choice=(options.tool_choice or "").upper() if chooses else None,
        max_tokens=options.max_tokens,
        temperature=options.temperature,
        p=options.top_p,
        stop_sequences=list(options.stop),
        response_format={"type": "json_object", **schema} if options.json_output or schema else None,
        thinking=_THINK if options.reasoning else None,
        stream=request.stream,
    )


def _write_message(message: Message) -> JsonObject:
    for result in message.tool_results:
        return {"role": "tool", "tool_call_id": result.call_id, "content": result.content}
    if message.role != "assistant":
        content = common.write_content(PROTOCOL, message, "text", partial(write_image, PROTOCOL))
        return {"role": message.role, "content": content}
    thoughts = [part for part in message.parts if isinstance(part, Reasoning)]
    blocks = [{"type": "thinking", "thinking": part.text} for part in thoughts if part.echo == THINKING]
    blocks += [common.own(PROTOCOL, part) for part in message.parts if isinstance(part, Opaque)]
    if not message.tool_calls:
        text = [{"type": "text", "text": message.text}] if message.text else []
        return {"role": "assistant", "content": [*blocks, *text] if blocks else message.text}
    return present(
        role="assistant",
        content=blocks,
        # Text beside a call is refused.
        tool_plan="".join(part.text for part in thoughts if part.echo == PLAN) + message.text,
        tool_calls=[
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": common.arguments_text(call)},
            }
            for call in message.tool_calls
        ],
    )


def read(url: str, body: JsonObject) -> Request:
    tools = (common.read_tool(as_object(tool.get("function")), "parameters") for tool in as_objects(body.get("tools")))
    output, thinking = as_object(body.get("response_format")), as_object(body.get("thinking"))
    return Request(
        as_text(body.get("model")),
        tuple(_read_message(message) for message in as_objects(body.get("messages"))),
        tuple(replace(tool, strict=body.get("strict_tools") is True) for tool in tools),
        body.get("stream") is True,
        common.read_options(
            as_text(body.get("tool_choice")).lower(),
            None,
            body.get("max_tokens"),
            {"temperature": body.get("temperature"), "top_p": body.get("p")},
            body.get("stop_sequences"),
            output.get("type") == "json_object",
            common.without(body, _NAMED + " thinking" * (thinking == _THINK)),
            schema=output.get("json_schema", output.get("schema")),
            reasoning=thinking.get("type") == "enabled",
        ),
    )


def _read_message(message: JsonObject) -> Message:
    role = common.read_role(message)
    if role == "tool":
        return Message(role, (common.read_result(message.get("tool_call_id"), message.get("content")),))
    parts = [_as_thinking(part) for part in common.read_content(PROTOCOL, message.get("content"), read_part)]
    if plan := as_text(message.get("tool_plan")):
        parts.append(Reasoning(plan, PLAN))
    for call in as_objects(message.get("tool_calls")):
        function = as_object(call.get("function"))
        parts.append(common.read_call(call.get("id"), function.get("name"), function.get("arguments")))
    return Message(role, tuple(parts))


def _as_thinking(part: Part) -> Part:
    if isinstance(part, Opaque) and part.value.get("type") == "thinking":
        return Reasoning(as_text(part.value.get("thinking")), THINKING)
    return part
