"""What Cohere refuses in a request."""

from wireproof.wire.protocols.openai_chat.refusals import CALLS
from wireproof.wire.rules import fields
from wireproof.wire.rules.requests import Refusals, shared, tool_names_unlike

REFUSALS = Refusals(
    always={
        **shared(
            "orphan-result call-unanswered result-misplaced call-name-empty arguments-invalid choice-undeclared "
            "text-beside-calls"
        ),
        "request-assistant-empty": fields.each_object(
            lambda turn: not turn.get("content") and not turn.get("tool_calls"), "messages.*assistant"
        ),
        "request-message-empty": fields.each(lambda content: content in ("", []), "messages.*user.content"),
        "request-field-missing": fields.absent(
            "model", "messages", "messages.*tool.tool_call_id", "messages.*tool.content", f"{CALLS}.id"
        ),
        "request-field-type": fields.mistyped(
            {
                "messages.*.role": "system user assistant tool",
                "messages.*.content": (str, list),
                "messages.*tool.content.*.type": "text document",
                f"{CALLS}.function.arguments": str,
                "tool_choice": "REQUIRED NONE required none",
                "response_format.type": "text json_object",
            }
        ),
    },
    on_some_hosts={
        **shared("call-id-repeated result-id-repeated tool-repeated prefill-refused"),
        "request-tool-name": tool_names_unlike("[A-Za-z_][A-Za-z0-9_]*"),
        "request-result-empty": fields.each(lambda content: content in ("", []), "messages.*tool.content"),
        # Its reasoning models think in a content block, and take no plan.
        "request-reasoning-refused": fields.each(bool, "messages.*assistant.tool_plan"),
    },
)
