"""What Anthropic, and the hosts that imitate it, refuse in a request."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from wireproof.model import Json, JsonObject, Request
from wireproof.wire.jsontext import as_object, as_objects, as_text
from wireproof.wire.protocols.anthropic.request import LEAST_THINKING_TOKENS, thinking_clashes
from wireproof.wire.rules import fields
from wireproof.wire.rules.requests import Refusals, prefill, shared, tool_names_unlike

_BLOCKS = "messages.*.content.*"
_THINKING = ("thinking", "redacted_thinking")
_CACHE_MARKS = 4
# How each format's first bytes read in base64.
_IMAGE_STARTS = {"iVBORw": "image/png", "/9j/": "image/jpeg", "R0lGOD": "image/gif", "UklGR": "image/webp"}


def _turns(body: JsonObject, role: str) -> Iterator[tuple[str, list[Json]]]:
    """The types of each turn's blocks. The server joins neighbouring messages of one role."""
    for kind, run in groupby(fields.values_at(body, "messages.*"), lambda each: as_object(each[1]).get("role")):
        if kind == role:
            places, messages = zip(*run, strict=True)
            contents = (
                [{"type": "text"}] if as_text(each.get("content")) else each.get("content") for each in messages
            )
            yield places[0], [block.get("type") for content in contents for block in as_objects(content)]


def _results_not_first(request: Request, body: JsonObject) -> Iterator[str]:
    for place, types in _turns(body, "user"):
        if "tool_result" in types[types.count("tool_result") :]:
            yield f"{place} has another block ahead of a result"


def _thinking_last(request: Request, body: JsonObject) -> Iterator[str]:
    return (place for place, types in _turns(body, "assistant") if types[-1:] == ["thinking"])


def _thinking_late(request: Request, body: JsonObject) -> Iterator[str]:
    return (place for place, types in _turns(body, "assistant") if "thinking" in types and types[0] not in _THINKING)


def _thinking_missing(request: Request, body: JsonObject) -> Iterator[str]:
    # Some hosts think unless they are told not to, and want every turn's block back. Anthropic wants this turn's.
    if as_object(body.get("thinking")).get("type") != "disabled":
        for place, types in _turns(body, "assistant"):
            if "tool_use" in types and not any(kind in _THINKING for kind in types):
                yield place


def _thinking_unasked(request: Request, body: JsonObject) -> Iterator[str]:
    if as_object(body.get("thinking")).get("type") in (None, "disabled"):
        yield from (place for place, types in list(_turns(body, "assistant"))[-1:] if "thinking" in types)


def _thinking_options(request: Request, body: JsonObject) -> Iterator[str]:
    thinking, options = as_object(body.get("thinking")), request.options
    if thinking.get("type") == "enabled" and type(budget := thinking.get("budget_tokens")) is int:
        if budget < LEAST_THINKING_TOKENS:
            yield f"a budget under {LEAST_THINKING_TOKENS}"
        limit = body["max_tokens"] if type(body.get("max_tokens")) is int else None
        yield from thinking_clashes(limit, options.temperature, options.forced_tool or options.tool_choice, budget)


def _messages_empty(request: Request, body: JsonObject) -> Iterator[str]:
    if body.get("messages") == []:
        yield "messages"
    messages = fields.values_at(body, "messages.*")
    for number, (place, message) in enumerate(messages, 1):
        is_prefill = number == len(messages) and as_object(message).get("role") == "assistant"
        if as_object(message).get("content") in ("", []) and not is_prefill:
            yield place


def _server_calls_unpaired(request: Request, body: JsonObject) -> Iterator[str]:
    called = set()
    for place, block in fields.values_at(body, _BLOCKS):
        kind = as_text(as_object(block).get("type"))
        if kind.endswith("_tool_use"):
            called.add(as_text(block.get("id")))
        elif kind.endswith("_tool_result") and as_text(block.get("tool_use_id")) not in called:
            yield place


def _server_calls_unanswered(request: Request, body: JsonObject) -> Iterable[str]:
    """The server finishes a call of its own only in the turn that is still going on."""
    answered = {as_text(value) for _, value in fields.values_at(body, f"{_BLOCKS}.tool_use_id")}
    going_on = 2 if request.messages and request.messages[-1].role == "tool" else 1
    over = {"messages": as_objects(body.get("messages"))[:-going_on]}
    return fields.each(lambda id: as_text(id) not in answered, f"{_BLOCKS}server_tool_use.id")(request, over)


def _cache_marks(request: Request, body: JsonObject) -> Iterator[str]:
    marks = (f"{holder}.cache_control" for holder in ("tools.*", "system.*", _BLOCKS, f"{_BLOCKS}.content.*"))
    yield from list(fields.each(bool, *marks)(request, body))[_CACHE_MARKS:]
    yield from fields.each(bool, *(f"{_BLOCKS}{kind}.cache_control" for kind in _THINKING))(request, body)


def _is_mislabelled(source: JsonObject) -> bool:
    data = as_text(source.get("data"))
    return any(data.startswith(start) and source.get("media_type") != kind for start, kind in _IMAGE_STARTS.items())


def _errors_with_media(result: JsonObject) -> bool:
    return bool(result.get("is_error")) and any(
        each.get("type") != "text" for each in as_objects(result.get("content"))
    )


def _schema_refused(schema: JsonObject) -> bool:
    misnamed = any(not re.fullmatch(r"[\w.-]{1,64}", key, re.A) for key in as_object(schema.get("properties")))
    return misnamed or not schema.keys().isdisjoint(["oneOf", "anyOf", "allOf"])


_SHARED = shared("orphan-result result-misplaced call-unanswered")
REFUSALS = Refusals(
    always={
        **shared(
            "call-id-repeated result-id-repeated id-characters call-name-empty error-result-empty "
            "tool-repeated choice-undeclared"
        ),
        "request-call-unanswered": fields.either(_SHARED["request-call-unanswered"], _server_calls_unanswered),
        "request-cache-marks": _cache_marks,
        "request-media-mislabelled": fields.each_object(
            _is_mislabelled, f"{_BLOCKS}image.source", f"{_BLOCKS}.content.*image.source"
        ),
        "request-field-unknown": fields.either(
            fields.keys("messages.*", "tool_calls tool_call_id name reasoning_content cache_control"),
            fields.keys(_BLOCKS, "index partial_json parsed_output"),
            fields.keys(f"{_BLOCKS}text", "id signature annotations"),
            fields.each(
                lambda kind: kind in ("image_url", "reasoning", "input_text", "output_text"), f"{_BLOCKS}.type"
            ),
            fields.each(bool, "messages.*user.content.*thinking"),
        ),
        "request-orphan-result": fields.either(_SHARED["request-orphan-result"], _server_calls_unpaired),
        "request-result-misplaced": fields.either(
            _SHARED["request-result-misplaced"],
            _results_not_first,
            fields.each(bool, "messages.*assistant.content.*tool_result", "messages.*user.content.*tool_use"),
        ),
        "request-reasoning-dangling": _thinking_last,
        "request-thinking-unsigned": fields.absent(f"{_BLOCKS}thinking.signature"),
        "request-thinking-options": _thinking_options,
        "request-text-empty": fields.blank(f"{_BLOCKS}text.text", "system.*text.text"),
        "request-message-empty": _messages_empty,
        "request-prefill-space": lambda request, body: ["the last message"] if prefill(request)[-1:].isspace() else [],
        "request-tool-name": tool_names_unlike("[A-Za-z0-9_-]{1,128}"),
        "request-field-missing": fields.absent(
            "max_tokens",
            "messages",
            "messages.*.role",
            "messages.*.content",
            f"{_BLOCKS}.type",
            f"{_BLOCKS}text.text",
            f"{_BLOCKS}tool_use.input",
            f"{_BLOCKS}tool_result.tool_use_id",
            f"{_BLOCKS}thinking.thinking",
            f"{_BLOCKS}redacted_thinking.data",
            f"{_BLOCKS}image.source",
            f"{_BLOCKS}document.source",
            "tools.*.input_schema|type",
            "tools.*.input_schema.type",
            "tools.*function.name",
        ),
        "request-field-type": fields.mistyped(
            {
                "system": (str, list),
                "messages": list,
                "messages.*": dict,
                "messages.*.role": "user assistant system",
                "messages.*.content": (str, list),
                _BLOCKS: dict,
                f"{_BLOCKS}tool_use.input": dict,
                f"{_BLOCKS}tool_result.content": (str, list),
                f"{_BLOCKS}tool_result.content.*": dict,
                f"{_BLOCKS}image.source.media_type": "image/png image/jpeg image/gif image/webp",
                "tools.*.input_schema.type": "object",
                "tool_choice": dict,
                "tool_choice.type": "auto any tool none",
            }
        ),
    },
    on_some_hosts={
        **shared("opens-with-model prefill-refused"),
        "request-thinking-missing": _thinking_missing,
        "request-reasoning-refused": _thinking_unasked,
        "request-thinking-late": _thinking_late,
        "request-signature-empty": fields.blank(f"{_BLOCKS}thinking.signature"),
        "request-result-empty": fields.blank(f"{_BLOCKS}tool_result.content.*text.text"),
        "request-choice-with-thinking": fields.each(lambda kind: kind in ("any", "tool"), "tool_choice.type"),
        "request-item-id-foreign": fields.each(
            lambda id: not as_text(id).startswith("srvtoolu_"), f"{_BLOCKS}server_tool_use.id"
        ),
        "request-media-in-result": fields.each_object(_errors_with_media, f"{_BLOCKS}tool_result"),
        "request-tool-schema": fields.each_object(_schema_refused, "tools.*.input_schema"),
        "request-options-clash": fields.together(("temperature", "top_p"), ("thinking.budget_tokens", "top_k")),
        "request-system-late": fields.each(bool, "messages.*system"),
    },
)
