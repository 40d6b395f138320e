"""Bedrock's Converse. The URL, and not the body, names the model and asks for a stream."""

import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import quote, unquote

from wireproof.model import (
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
    Text,
    ToolCall,
    ToolResult,
    ToolSpec,
)
from wireproof.wire.jsontext import as_object, as_objects, as_text, dumps, loads, present
from wireproof.wire.protocols import common
from wireproof.wire.protocols.anthropic.request import write_thinking
from wireproof.wire.protocols.bedrock.media import PROTOCOL, read_media, write_media

_PATH = re.compile(r"/model/([^?#]+)/converse(-stream)?")
_OWN_FIELDS = "additionalModelRequestFields"


def path(request: Request) -> str:
    return f"/model/{quote(request.model, safe='')}/converse" + "-stream" * request.stream


def write(request: Request, style: RequestStyle) -> JsonObject:
    options, names = request.options, set[str]()
    if options.json_output and options.output_schema is None:
        raise NotCarried(PROTOCOL, "JSON output with no schema", "Give an `output_schema`.")
    structure = {"jsonSchema": {"name": "output", "schema": dumps(options.output_schema)}}
    output = {"textFormat": {"type": "json_schema", "structure": structure}}
    turns = (
        ("assistant" if message.role == "assistant" else "user", list(_write_blocks(message, names)))
        for message in request.messages
        if message.role != "system"
    )
    system = (message for message in request.messages if message.role == "system")
    body = present(
        system=[block for message in system for block in _write_blocks(message, names)],
        messages=common.merge_turns(turns, "content"),
        toolConfig=request.tools
        and present(tools=list(map(_write_tool, request.tools)), toolChoice=_write_choice(options)),
        inferenceConfig=present(
            maxTokens=options.max_tokens,
            temperature=options.temperature,
            topP=options.top_p,
            stopSequences=list(options.stop),
        ),
        additionalModelRequestFields=_write_reasoning(request, style),
        outputConfig=None if options.output_schema is None else output,
    )
    if lacks_tool_config(body) and "toolConfig" not in options.extra:
        raise NotCarried(PROTOCOL, "earlier calls in a request with no tools", "Offer the tools again.")
    if any(documents_alone(body)):
        raise NotCarried(PROTOCOL, "a document with no text beside it", "Add a question to the message.")
    return body


def _kinds(turn: JsonObject) -> set[str]:
    return {kind for block in as_objects(turn.get("content")) for kind in block}


def lacks_tool_config(body: JsonObject) -> bool:
    turns = () if body.get("toolConfig") else as_objects(body.get("messages"))
    return any(_kinds(turn) & {"toolUse", "toolResult"} for turn in turns)


def documents_alone(body: JsonObject) -> Iterator[str]:
    for number, turn in enumerate(as_objects(body.get("messages"))):
        if _kinds(turn) & {"document", "text"} == {"document"}:
            yield f"messages[{number}]"


def _write_reasoning(request: Request, style: RequestStyle) -> JsonObject:
    """Converse has no switch for it. Claude and Nova take their own, and the rest reason unasked or not at all."""
    stated = as_object(request.options.extra.get(_OWN_FIELDS)) | as_object(style.extra_with_reasoning.get(_OWN_FIELDS))
    if not request.options.reasoning or _asks_to_reason(stated):
        return {}
    if "claude" in request.model:
        return present(thinking=write_thinking(request, style))
    return {"reasoningConfig": {"type": "enabled", "maxReasoningEffort": "low"}} if "nova" in request.model else {}


def _asks_to_reason(own_fields: JsonObject) -> bool:
    switches = (as_object(own_fields.get(key)) for key in ("thinking", "reasoningConfig", "reasoning_config"))
    return any(switch.get("type") in ("enabled", "adaptive") for switch in switches)


def _write_tool(tool: ToolSpec) -> JsonObject:
    if tool.built_in:
        return as_object(common.own(PROTOCOL, tool.built_in))
    # An empty description is refused.
    schema = {"json": tool.parameters or ToolSpec("").parameters}
    return {
        "toolSpec": present(
            name=tool.name, description=tool.description, inputSchema=schema, strict=tool.strict or None
        )
    }


def _write_choice(options: Options) -> JsonObject:
    if options.forced_tool:
        return {"tool": {"name": options.forced_tool}}
    if options.tool_choice == "none":
        raise NotCarried(PROTOCOL, "the tool choice 'none'", "Leave the tools out instead.")
    return {"any" if options.tool_choice == "required" else "auto": {}} if options.tool_choice else {}


def write_thought(thought: Reasoning) -> JsonObject:
    if "data" in thought.echo:
        return {"reasoningContent": {"redactedContent": thought.echo["data"]}}
    signed = present(signature=thought.echo.get("signature"))
    return {"reasoningContent": {"reasoningText": {"text": thought.text, **signed}}}


def _write_blocks(message: Message, names: set[str]) -> Iterator[JsonObject]:
    for part in message.parts:
        match part:
            # Blank text is refused, although models send it ahead of a call.
            case Text() if part.text.strip():
                yield {"text": part.text}
            # Models that sign nothing refuse their reasoning back, or have no use for it.
            case Reasoning() if part.echo.keys() & {"signature", "data"}:
                yield write_thought(part)
            case ToolCall():
                yield {"toolUse": {"toolUseId": part.id, "name": part.name, "input": part.arguments}}
            case ToolResult():
                content = [{"text": part.content}] if part.content.strip() else []
                content += [write_media(each, names) for each in part.media]
                status = {"status": "error"} if part.is_error else {}
                yield {"toolResult": {"toolUseId": part.call_id, "content": content, **status}}
            case Media():
                yield write_media(part, names)
            case Opaque():
                yield common.own(PROTOCOL, part)


def read(url: str, body: JsonObject) -> Request:
    system = _read_blocks(body.get("system"))
    messages = [Message("system", system)] if system else []
    for turn in as_objects(body.get("messages")):
        messages += common.split_results(common.read_role(turn), _read_blocks(turn.get("content")))
    config, sampling = as_object(body.get("toolConfig")), as_object(body.get("inferenceConfig"))
    choice, declared = as_object(config.get("toolChoice")), as_objects(config.get("tools"))
    output = as_object(body.get("outputConfig"))
    structure = as_object(as_object(output.get("textFormat")).get("structure"))
    schema = None
    with suppress(ValueError):
        schema = loads(as_text(as_object(structure.get("jsonSchema")).get("schema")))
    extra = common.without(body, "system messages toolConfig inferenceConfig outputConfig")
    found = _PATH.search(url)
    return Request(
        unquote(found[1]) if found else "",
        tuple(messages),
        tuple(_read_tool(tool) for tool in declared if "cachePoint" not in tool),
        bool(found and found[2]),
        common.read_options(
            "required" if "any" in choice else next(iter(choice), None),
            as_object(choice.get("tool")).get("name"),
            sampling.get("maxTokens"),
            {"temperature": sampling.get("temperature"), "top_p": sampling.get("topP")},
            sampling.get("stopSequences"),
            bool(structure),
            present(**extra, outputConfig=common.without(output, "textFormat")),
            schema=schema,
            reasoning=_asks_to_reason(as_object(body.get(_OWN_FIELDS))),
        ),
    )


def _read_tool(tool: JsonObject) -> ToolSpec:
    if built_in := as_object(tool.get("systemTool")):
        return ToolSpec(as_text(built_in.get("name")), built_in=Opaque(PROTOCOL, tool))
    declared = as_object(tool.get("toolSpec"))
    return common.read_tool(declared | as_object(declared.get("inputSchema")), "json")


def _read_blocks(blocks: object) -> tuple[Part, ...]:
    # A cache point marks a place, and says nothing to the model.
    return tuple(_read_block(block) for block in as_objects(blocks) if "cachePoint" not in block)


def _read_block(block: JsonObject) -> Part:
    call, result = as_object(block.get("toolUse")), as_object(block.get("toolResult"))
    if isinstance(block.get("text"), str):
        return Text(block["text"])
    if call and call.get("type") != "server_tool_use":
        return common.read_call(call.get("toolUseId"), call.get("name"), call.get("input"))
    # The result of a tool that the server ran has a type.
    if result and result.get("type") in (None, "tool_result"):
        return _read_result(result)
    if thought := as_object(block.get("reasoningContent")):
        words = as_object(thought.get("reasoningText"))
        echo = present(signature=words.get("signature"), data=thought.get("redactedContent"))
        return Reasoning(as_text(words.get("text")), echo)
    if cited := as_object(block.get("citationsContent")):
        return Text("".join(as_text(each.get("text")) for each in as_objects(cited.get("content"))))
    return read_media(block) or Opaque(PROTOCOL, block)


def _read_result(result: JsonObject) -> ToolResult:
    words, media = [], []
    for block in as_objects(result.get("content")):
        if found := read_media(block):
            media.append(found)
        else:
            words.append(as_text(block["text"]) if "text" in block else dumps(block.get("json", block)))
    failed = result.get("status") == "error"
    return ToolResult(as_text(result.get("toolUseId")), "".join(words), is_error=failed, media=tuple(media))
