"""Anthropic Messages. On Bedrock and Vertex AI the model is in the URL."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from wireproof.model import (
    HttpRequest,
    Json,
    JsonObject,
    Media,
    Message,
    NotCarried,
    Opaque,
    Part,
    Reasoning,
    Request,
    RequestStyle,
    Text,
    ToolCall,
    ToolResult,
    ToolSpec,
)
from wireproof.wire.jsontext import as_object, as_objects, as_text, present
from wireproof.wire.protocols import common, media

PROTOCOL = "anthropic"
# The protocol requires a limit.
DEFAULT_MAX_TOKENS = 4096
LEAST_THINKING_TOKENS = 1024
_NAMED = "model system messages tools stream tool_choice max_tokens temperature top_p stop_sequences anthropic_version"
_BUDGETED = {"type": "enabled", "budget_tokens": LEAST_THINKING_TOKENS}
# From Claude 4.6 on a budget is deprecated, and thinking may be left out of the reply unless it is asked for.
_ADAPTIVE = {"type": "adaptive", "display": "summarized"}
_ADAPTIVE_MODELS = re.compile(r"claude-[a-z]+-(?:4[-.][6-9]|[5-9])(?!\d)")
# The protocol's JSON mode needs a schema that names every property, so JSON of any shape is asked for in words.
_ASK_FOR_JSON = "Answer with one JSON object and nothing else: no prose and no code fence."
_MODEL_IN_URL = re.compile(r"/models?/(.+)(?::(?:streamR|r)awPredict|/invoke(-with-response-stream)?)/?$")
_DOCUMENT_KEYS = ("citations", "context")


def is_meant(sent: HttpRequest) -> bool:
    """Bedrock's `invoke` and Vertex's `rawPredict` take each model family's own protocol."""
    is_shared = re.search("/invoke|awPredict", sent.url)
    return not is_shared or b'"anthropic_version"' in sent.body or bool(re.search("anthropic[./]", sent.url))


def write(request: Request, style: RequestStyle) -> JsonObject:
    options = request.options
    choice = present(type="any" if options.tool_choice == "required" else options.tool_choice)
    turns = (
        ("assistant" if message.role == "assistant" else "user", list(_write_blocks(message, style)))
        for message in request.messages
        if message.role != "system"
    )
    system: Json = common.system_text(PROTOCOL, request.messages)
    if options.json_output and options.output_schema is None:
        system = [{"type": "text", "text": text} for text in (system, _ASK_FOR_JSON) if text]
    output = {"format": {"type": "json_schema", "schema": options.output_schema}}
    return present(
        model=request.model,
        max_tokens=options.max_tokens or DEFAULT_MAX_TOKENS,
        system=system,
        messages=common.merge_turns(turns, "content"),
        tools=[_write_tool(tool) for tool in request.tools],
        tool_choice=({"type": "tool", "name": options.forced_tool} if options.forced_tool else choice)
        if common.has_tools(request)
        else None,
        temperature=options.temperature,
        top_p=options.top_p,
        stop_sequences=list(options.stop),
        thinking=write_thinking(request, style),
        output_config=None if options.output_schema is None else output,
        stream=request.stream,
    )


def write_thinking(request: Request, style: RequestStyle) -> JsonObject | None:
    options = request.options
    if not options.reasoning or "thinking" in options.extra or "thinking" in style.extra_with_reasoning:
        return None
    if _ADAPTIVE_MODELS.search(request.model):
        return _ADAPTIVE
    for clash in thinking_clashes(options.max_tokens, options.temperature, options.forced_tool or options.tool_choice):
        raise NotCarried(PROTOCOL, f"reasoning together with {clash}", "Leave one of the two out.")
    return _BUDGETED


def thinking_clashes(
    limit: int | None, temperature: float | None, choice: str | None, budget: int = LEAST_THINKING_TOKENS
) -> Iterator[str]:
    """The options that are refused beside a thinking budget."""
    if limit and limit <= budget:
        yield f"a token limit of {budget} or less"
    if temperature not in (None, 1):
        yield "a temperature"
    if choice not in (None, "auto", "none"):
        yield "a forced call"


def _write_tool(tool: ToolSpec) -> Json:
    if tool.built_in:
        return common.own(PROTOCOL, tool.built_in)
    return common.write_function(PROTOCOL, tool, "input_schema") | present(strict=tool.strict or None)


def _write_blocks(message: Message, style: RequestStyle) -> Iterator[JsonObject]:
    for part in message.parts:
        match part:
            # A blank text block is refused, although models write them.
            case Text() if part.text.strip():
                yield {"type": "text", "text": part.text}
            case Reasoning() if "data" in part.echo:
                yield {"type": "redacted_thinking", "data": part.echo["data"]}
            case Reasoning() if "signature" in part.echo or "request-thinking-missing" in style.rules:
                yield {"type": "thinking", "thinking": part.text, "signature": part.echo.get("signature", "")}
            case ToolCall():
                caller = common.picked(part.echo, "caller")
                yield {"type": "tool_use", "id": part.id, "name": part.name, "input": part.arguments, **caller}
            case ToolResult():
                content = list(_write_blocks(common.shown(part), style)) if part.media else part.content
                error = present(is_error=part.is_error or None)
                yield {"type": "tool_result", "tool_use_id": part.call_id, "content": content, **error}
            case Media() if part.kind == "image":
                yield {"type": "image", "source": _write_source(part)}
            case Media():
                labels = present(title=part.name) | common.picked(part.echo, *_DOCUMENT_KEYS)
                yield {"type": "document", "source": _write_source(part), **labels}
            case Opaque():
                yield common.own(PROTOCOL, part)


def _write_source(part: Media) -> JsonObject:
    if not part.data:
        return {"type": "file", "file_id": part.url} if media.is_file_id(part) else {"type": "url", "url": part.url}
    media_type = media.type_of(PROTOCOL, part)
    if media_type in ("image/png", "image/jpeg", "image/gif", "image/webp", "application/pdf"):
        return {"type": "base64", "media_type": media_type, "data": media.base64_of(part)}
    if not media_type.startswith("text/"):
        raise NotCarried(PROTOCOL, f"a file of type {media_type}", "It takes PNG, JPEG, GIF, WebP, PDF and text.")
    try:
        return {"type": "text", "media_type": "text/plain", "data": part.data.decode()}
    except UnicodeDecodeError:
        raise NotCarried(PROTOCOL, "a text file that is not UTF-8", "Save it as UTF-8.") from None


def read(url: str, body: JsonObject) -> Request:
    system = common.read_content(PROTOCOL, body.get("system"), _read_media)
    if asks_for_json := system[-1:] == [Text(_ASK_FOR_JSON)]:
        system.pop()
    messages = [Message("system", tuple(system))] if system else []
    for turn in as_objects(body.get("messages")):
        content = turn.get("content")
        parts = [Text(text)] if (text := as_text(content)) else [_read_block(block) for block in as_objects(content)]
        messages += common.split_results(common.read_role(turn), parts)
    tools, choice = as_objects(body.get("tools")), as_object(body.get("tool_choice"))
    config, thinking = as_object(body.get("output_config")), as_object(body.get("thinking"))
    output = as_object(config.get("format") or body.get("output_format"))
    in_url = _MODEL_IN_URL.search(url.partition("?")[0])
    named = f"{_NAMED} output_config output_format" + " thinking" * (thinking in (_BUDGETED, _ADAPTIVE))
    return Request(
        as_text(body.get("model")) or (unquote(in_url[1]) if in_url else ""),
        tuple(messages),
        tuple(_read_tool(tool) for tool in tools if "name" in tool),
        body.get("stream") is True or bool(in_url and in_url[2]),
        common.read_options(
            "required" if choice.get("type") == "any" else choice.get("type"),
            choice.get("name"),
            None if body.get("max_tokens") == DEFAULT_MAX_TOKENS else body.get("max_tokens"),
            body,
            body.get("stop_sequences"),
            asks_for_json or bool(output),
            common.without(body, named)
            | present(
                tools=[tool for tool in tools if "name" not in tool],
                tool_choice=common.without(choice, "type name"),
                output_config=common.without(config, "format"),
            ),
            schema=output.get("schema"),
            reasoning=thinking.get("type") in ("enabled", "adaptive"),
        ),
    )


def _read_tool(tool: JsonObject) -> ToolSpec:
    if tool.get("type") in (None, "custom"):
        return common.read_tool(tool, "input_schema")
    return ToolSpec(as_text(tool["name"]), built_in=Opaque(PROTOCOL, tool))


def _read_block(block: JsonObject) -> Part:
    match block.get("type"):
        case "text":
            return Text(as_text(block.get("text")))
        case "thinking" | "redacted_thinking":
            return Reasoning(as_text(block.get("thinking")), common.picked(block, "signature", "data"))
        case "tool_use":
            return common.read_call(
                block.get("id"), block.get("name"), block.get("input"), common.picked(block, "caller")
            )
        case "tool_result":
            failed = block.get("is_error") is True or block.get("status") == "failed"
            return common.read_result(block.get("tool_use_id"), block.get("content"), _read_media, is_error=failed)
    return _read_media(block) or Opaque(PROTOCOL, block)


def _read_media(block: JsonObject) -> Media | None:
    if (kind := block.get("type")) not in ("image", "document"):
        return None
    source, name, echo = as_object(block.get("source")), block.get("title"), common.picked(block, *_DOCUMENT_KEYS)
    if source.get("type") == "text":
        data = as_text(source.get("data")).encode(errors="replace")
        return Media("document", "text/plain", data, name=as_text(name), echo=echo) if data else None
    return media.read_media(
        "image" if kind == "image" else "document",
        encoded=source.get("data"),
        url=source.get("url") or source.get("file_id"),
        media_type=source.get("media_type"),
        name=name,
        echo=echo,
    )
