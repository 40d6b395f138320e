"""What a request or a reply means, as JSON that can be compared. It does no I/O.

Within one protocol everything counts. Across two, reasoning, signatures and a protocol's own fields do not, since they
have no one right translation.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from itertools import dropwhile
from typing import TypeGuard

from wireproof.model import (
    HttpResponse,
    Json,
    JsonObject,
    Media,
    Message,
    Reasoning,
    Reply,
    Request,
    Text,
    ToolCall,
    ToolResult,
)
from wireproof.wire.jsontext import by_value, canonical, loads, present

_COUNT = re.compile(rb'"(\w+_tokens|\w+TokenCount)"\s*:\s*([1-9]\d*)')


def request_view(request: Request, *, whole: bool) -> JsonObject:
    """The model is left out, since a gateway may rename it, and so is streaming."""
    options = asdict(request.options) | {"stop": list(request.options.stop)}
    options["tool_choice"] = None if options["tool_choice"] == "auto" else options["tool_choice"]
    own = {name: options.pop(name) for name in ("extra", "reasoning")}
    tools = [
        {"name": tool.name, "description": tool.description, "parameters": _schema(tool.parameters, whole)}
        | ({"strict": tool.strict} if whole else {})
        for tool in request.tools
    ]
    # Some protocols have one place for a system prompt, so a later one may move there on the way to another.
    said = [each for each in request.messages if each.role != "system"]
    said = list(dropwhile(lambda each: each.role == "system", request.messages)) if whole else said
    system = [part.text for each in request.messages if each.role == "system" for part in each.parts if _is_text(part)]
    view = {"system": system, "messages": _turns(said, whole), "tools": tools, "options": options}
    return by_value(view | (own if whole else {}))  # type: ignore[no-any-return]


def reply_view(reply: Reply, *, whole: bool) -> JsonObject:
    # Protocols differ on whether a refusal is an ending or a kind of content.
    refused = not whole and (reply.kind == "refusal" or reply.finish == "content_filter")
    view: JsonObject = {
        "kind": "refusal" if refused else reply.kind,
        "text": reply.text,
        "calls": [{"name": call.name, "arguments": call.arguments} for call in reply.tool_calls],
        "finish": None if refused else reply.finish,
        "usage": reply.usage and asdict(reply.usage),
    }
    if whole:
        view |= {"reasoning": reply.reasoning, "signatures": _signatures(reply.message)}
    return by_value(view)  # type: ignore[no-any-return]


def counts_view(response: HttpResponse) -> JsonObject:
    """Every token count under its protocol's own name, as it was last stated."""
    return {name.decode(): int(count) for name, count in _COUNT.findall(response.body)}


def excused(expected: JsonObject, got: JsonObject, *, whole: bool) -> JsonObject:
    """The request view `got`, without the changes that a faithful gateway may make."""
    got = got | {"system": _joined(expected["system"], got["system"])}
    got["messages"] = [
        turn | {"text": _joined(wanted["text"], turn["text"])}
        for wanted, turn in zip(expected["messages"], got["messages"], strict=False)
    ] + got["messages"][len(expected["messages"]) :]
    if whole:
        return got | {"extra": _within(expected["extra"], got["extra"])}
    if expected["options"]["max_tokens"] is None:
        # Some protocols demand a limit.
        got["options"] = got["options"] | {"max_tokens": None}
    return got | {"tools": _within(expected["tools"], got["tools"])}


def _turns(messages: Iterable[Message], whole: bool) -> list[JsonObject]:
    """Neighbours of one role are one turn, and a result names its call by position, since protocols differ on both."""
    turns: list[JsonObject] = []
    unanswered: dict[str, list[int]] = {}
    calls = 0
    for message in messages:
        if not turns or turns[-1]["role"] != message.role:
            turns.append({"role": message.role, "name": message.name, "text": [], "parts": []})
        turn = turns[-1]
        for part in message.parts:
            if _is_text(part):
                turn["text"].append(part.text)
            elif isinstance(part, Media):
                place = {"letters before it": len("".join("".join(turn["text"]).split()))}
                detail = part.echo.get("detail") if whole else None
                turn["parts"].append(_media(part) | place | {"detail": None if detail == "auto" else detail})
            elif isinstance(part, ToolCall):
                unanswered.setdefault(part.id, []).append(calls := calls + 1)
                turn["parts"].append({"call": calls, "name": part.name, "arguments": part.arguments})
            elif isinstance(part, ToolResult):
                waiting = unanswered.get(part.call_id)
                turn["parts"].append(
                    {
                        "answers call": waiting.pop(0) if waiting else None,
                        "result": part.content if whole else _unwrapped(part.content),
                        "failed": part.is_error,
                        "media": list(map(_media, part.media)),
                    }
                )
        if whole and message.role == "assistant":
            turn["reasoning"] = turn.get("reasoning", "") + message.reasoning
            turn["signatures"] = turn.get("signatures", []) + _signatures(message)
    return turns


def _is_text(part: object) -> TypeGuard[Text]:
    return isinstance(part, Text) and bool(part.text)


def _media(media: Media) -> JsonObject:
    return {"kind": media.kind, "type": media.known_type, "digest": media.digest}


def _signatures(message: Message) -> list[Json]:
    """What the provider wants back verbatim. The ids of a Responses item's own text or call are optional."""
    signed = (part for part in message.parts if isinstance(part, Text | Reasoning | ToolCall))
    return [echo for part in signed if (echo := present(**{**part.echo, "item_id": None}))]


def _unwrapped(result: str) -> Json:
    """Gemini takes only an object as a result, so gateways wrap text in one, under a key of their choice."""
    value: Json = result
    with suppress(ValueError):
        value = loads(result)
        if isinstance(value, dict) and value.keys() <= {"result", "output", "content"} and len(value) == 1:
            (inner,) = value.values()
            return _unwrapped(inner if isinstance(inner, str) else canonical(inner))
    return value if isinstance(value, dict) else result


def _schema(value: Json, whole: bool) -> Json:
    """Gemini may spell types in capitals, and an empty list of what is required says nothing."""
    if whole or not isinstance(value, dict | list):
        return value
    if isinstance(value, list):
        return [_schema(item, whole) for item in value]
    return {
        key: item.lower() if key == "type" and isinstance(item, str) else _schema(item, whole)
        for key, item in value.items()
        if (key, item) not in (("required", []), ("properties", {}))
    }


def _joined(expected: list[str], got: list[str]) -> list[str]:
    """Several texts may be joined into one, or one cut into several, with white space between."""
    several = len(expected) > 1 or len(got) > 1
    return expected if several and "".join("".join(expected).split()) == "".join("".join(got).split()) else got


def _within(expected: Json, got: Json) -> Json:
    """`got` without the keys that were added."""
    if isinstance(expected, dict) and isinstance(got, dict):
        return {key: _within(expected[key], item) for key, item in got.items() if key in expected}
    if isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        return list(map(_within, expected, got))
    return got
