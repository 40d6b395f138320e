"""What OpenAI refuses in a request to its Responses API."""

import re
from collections.abc import Iterator
from itertools import pairwise

from wireproof.model import JsonObject, Request
from wireproof.wire.jsontext import as_object, as_text
from wireproof.wire.protocols.openai_chat.refusals import schemas_refused
from wireproof.wire.rules import fields
from wireproof.wire.rules.requests import Refusals, ids_over, repeated, shared, tool_names_unlike

_ID_PREFIXES = {"function_call": "fc", "reasoning": "rs", "message": "msg", "custom_tool_call": "ctc"}


def _items(body: JsonObject) -> list[tuple[str, JsonObject]]:
    return [(place, as_object(item)) for place, item in fields.values_at(body, "input.*")]


def _is_the_models(item: JsonObject) -> bool:
    return item.get("role", "assistant") == "assistant" and not as_text(item.get("type")).endswith("_output")


def _reasoning_dangling(request: Request, body: JsonObject) -> Iterator[str]:
    for (place, item), (_, following) in pairwise([*_items(body), ("", {"role": "user"})]):
        if item.get("type") == "reasoning" and not _is_the_models(following):
            yield place


def _reasoning_parted(request: Request, body: JsonObject) -> Iterator[str]:
    """The server ties a reasoning item to the one after it by their ids, and wants both or neither."""
    reasoned = False
    for (_, earlier), (place, item) in pairwise([("", {}), *_items(body)]):
        reasoned = item.get("type") == "reasoning" or (reasoned and _is_the_models(item))
        if item.get("type") in ("function_call", "message") and _is_the_models(item):
            if item.get("id") and not reasoned:
                yield f"{place} has its id and no reasoning item"
            elif earlier.get("type") == "reasoning" and earlier.get("id") and not item.get("id"):
                yield f"{place} follows a reasoning item and has no id"


def _reasoning_missing(request: Request, body: JsonObject) -> Iterator[str]:
    """Hosts of open models want the reasoning's own text back, and not a summary."""
    if request.options.reasoning and not any(fields.each(bool, "input.*reasoning.content")(request, body)):
        yield from fields.each(bool, "input.*function_call")(request, body)


def _calls_parted(request: Request, body: JsonObject) -> Iterator[str]:
    for (_, earlier), (place, item) in pairwise(_items(body)):
        if earlier.get("type") == "function_call" and "role" in item:
            yield f"{place} stands between a call and its result"


def _unstored(request: Request, body: JsonObject) -> Iterator[str]:
    for place, item in _items(body) if body.get("store") is False else ():
        by_id = item.get("type") == "reasoning" and item.get("id") and not item.get("encrypted_content")
        if by_id or item.get("type") == "item_reference":
            yield place


def _id_foreign(item: JsonObject) -> bool:
    return bool(item.get("id")) and not as_text(item["id"]).startswith(_ID_PREFIXES.get(as_text(item.get("type")), ""))


REFUSALS = Refusals(
    always={
        **shared("orphan-result call-unanswered call-name-empty choice-undeclared"),
        "request-id-too-long": fields.either(
            ids_over(64), fields.each(lambda id: len(as_text(id)) > 64, "input.*function_call.id", "input.*message.id")
        ),
        "request-reasoning-dangling": _reasoning_dangling,
        "request-item-repeated": lambda _, body: repeated(
            "item", (as_text(item.get("id")) for _, item in _items(body))
        ),
        "request-item-unstored": _unstored,
        "request-field-missing": fields.either(
            fields.absent(
                "input.*reasoning.summary",
                "input.*function_call.call_id",
                "input.*function_call.arguments",
                "input.*function_call_output.call_id",
                "input.*function_call_output.output",
                "input.*assistant.content",
                "input.*user.content",
                "tools.*.type",
                "tools.*function.name",
            ),
            fields.each_object(lambda choice: choice.get("type") == "function" and "name" not in choice, "tool_choice"),
        ),
        "request-field-type": fields.mistyped(
            {
                "input": (str, list),
                "input.*.role": "user assistant system developer",
                "input.*.content": (str, list),
                "input.*user.content.*.type": "input_text input_image input_file input_audio",
                "input.*assistant.content.*.type": "output_text refusal",
                "input.*user.content.*.image_url": str,
                "input.*reasoning.summary": list,
                "input.*function_call.arguments": str,
                "input.*function_call_output.output": (str, list),
                "input.*function_call_output.output.*.type": "input_text input_image input_file",
            }
        ),
        "request-field-unknown": fields.each(
            lambda value: value is not None, "messages", "max_tokens", "response_format", "input.*.tool_calls"
        ),
    },
    on_some_hosts={
        **shared("result-id-repeated arguments-invalid"),
        "request-result-misplaced": _calls_parted,
        "request-item-id-foreign": fields.each_object(_id_foreign, "input.*"),
        "request-reasoning-parted": _reasoning_parted,
        "request-reasoning-refused": fields.either(
            fields.each(bool, "input.*reasoning.content"), fields.keys("input.*reasoning", "status")
        ),
        "request-reasoning-missing": _reasoning_missing,
        "request-tool-name": tool_names_unlike("[A-Za-z0-9_-]{1,128}", echoed_too=True),
        "request-tool-schema": schemas_refused("tools.*function"),
        "request-id-characters": fields.either(
            fields.blank("input.*.call_id", "input.*.id"),
            fields.each(lambda id: re.search(r"[^\w-]", as_text(id)), "input.*.id"),
        ),
        "request-options-clash": fields.together(("previous_response_id", "conversation")),
    },
)
