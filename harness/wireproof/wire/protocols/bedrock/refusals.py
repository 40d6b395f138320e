"""What Bedrock refuses in a request to Converse. Each model family adds refusals of its own."""

import re
from collections.abc import Iterator

from wireproof.model import JsonObject, Request
from wireproof.wire.jsontext import as_object, as_text
from wireproof.wire.protocols.bedrock.request import documents_alone, lacks_tool_config
from wireproof.wire.rules import fields
from wireproof.wire.rules.requests import Refusals, each_call, ids_over, repeated, shared, tool_names_unlike

_BLOCKS = "messages.*.content.*"
_RESULT, _SPEC = f"{_BLOCKS}.toolResult", "toolConfig.tools.*.toolSpec"
_THOUGHT = f"{_BLOCKS}.reasoningContent.reasoningText"


def _document_names(request: Request, body: JsonObject) -> Iterator[str]:
    found = (fields.values_at(body, f"{holder}.document.name") for holder in (_BLOCKS, f"{_RESULT}.content.*"))
    names = [as_text(name) for places in found for _, name in places]
    yield from (repr(name) for name in names if re.search(r"[^\w\s()\[\]-]|\s\s", name))
    yield from repeated("a second", names)


def _results_split(request: Request, body: JsonObject) -> Iterator[str]:
    earlier = False
    for place, turn in fields.values_at(body, "messages.*"):
        answers = any(result for _, result in fields.values_at(as_object(turn), "content.*.toolResult"))
        if answers and earlier:
            yield place
        earlier = answers


REFUSALS = Refusals(
    always={
        **shared(
            "orphan-result call-unanswered result-misplaced call-id-repeated result-id-repeated call-name-empty "
            "error-result-empty tool-repeated choice-undeclared"
        ),
        "request-id-characters": each_call(lambda call: not re.fullmatch("[A-Za-z0-9_.:-]+", call.id)),
        "request-id-too-long": ids_over(64),
        "request-tool-config-missing": lambda _, body: ["toolConfig"] if lacks_tool_config(body) else [],
        "request-tool-name": tool_names_unlike("[A-Za-z0-9_-]{1,64}", echoed_too=True),
        "request-text-empty": fields.blank(f"{_BLOCKS}.text", "system.*.text", f"{_SPEC}.description"),
        "request-message-empty": fields.each(
            lambda held: held in ([], {}), "messages.*.content", _BLOCKS, "toolConfig.tools"
        ),
        "request-document-name": _document_names,
        "request-document-alone": lambda _, body: documents_alone(body),
        "request-field-missing": fields.absent(
            "messages.*.role",
            "messages.*.content",
            "toolConfig.tools",
            f"{_BLOCKS}.toolUse.input",
            f"{_BLOCKS}.document.name",
            f"{_BLOCKS}.image.format",
            f"{_RESULT}.content",
            f"{_SPEC}.inputSchema",
            f"{_SPEC}.inputSchema.json",
            f"{_SPEC}.inputSchema.json.type",
            f"{_THOUGHT}.text",
        ),
        "request-field-type": fields.mistyped(
            {
                "system": list,
                "messages.*.role": "user assistant system",
                "messages.*.content": list,
                _BLOCKS: dict,
                f"{_BLOCKS}.toolUse.input": dict,
                f"{_BLOCKS}.image.format": "png jpeg gif webp",
                f"{_RESULT}.content": list,
                f"{_RESULT}.content.*.json": dict,
                f"{_RESULT}.content.*.text": str,
                f"{_RESULT}.status": "success error",
                f"{_SPEC}.inputSchema.json.type": "object",
            }
        ),
    },
    on_some_hosts={
        **shared("opens-with-model user-after-tool turns-repeat text-beside-calls prefill-refused"),
        "request-results-split": _results_split,
        "request-result-empty": fields.blank(f"{_RESULT}.content.*.text"),
        "request-thinking-unsigned": fields.each(lambda signature: not signature, f"{_THOUGHT}.signature"),
        "request-reasoning-refused": fields.each(bool, f"{_BLOCKS}.reasoningContent"),
        "request-thinking-missing": lambda request, _: (
            f"call {turn.tool_calls[0].id}"
            for turn in request.messages
            if request.options.reasoning and turn.tool_calls and not turn.reasoning
        ),
        "request-choice-with-thinking": fields.each(
            lambda choice: choice is not None, "toolConfig.toolChoice.any", "toolConfig.toolChoice.tool"
        ),
    },
)
