"""What OpenAI, and the many hosts that speak its chat protocol, refuse in a request."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from wireproof.model import JsonObject, Request
from wireproof.wire.assembly.arguments import is_whole_object
from wireproof.wire.jsontext import as_object, as_objects, as_text, dumps
from wireproof.wire.rules import fields
from wireproof.wire.rules.requests import Check, Refusals, shared, tool_names_unlike

# Options that a request may set only beside another.
NEEDS = {"tool_choice": "tools", "parallel_tool_calls": "tools", "stream_options": "stream"}

CALLS = "messages.*assistant.tool_calls.*"


def _each_turn(breaks: Callable[[JsonObject], object]) -> Check:
    return fields.each_object(breaks, "messages.*assistant")


def _reasoning_missing(request: Request, body: JsonObject) -> Iterable[str]:
    thinking = as_object(body.get("thinking")).get("type")
    # The rule holds in thinking mode, which a request shows by its switch, its model or an earlier echo.
    echoed = any(message.get("reasoning_content") for message in as_objects(body.get("messages")))
    if thinking == "disabled" or not (thinking or echoed or not request.model.endswith("-chat")):
        return ()
    return _each_turn(lambda turn: turn.get("tool_calls") and turn.get("reasoning_content") is None)(request, body)


def _json_unmentioned(request: Request, body: JsonObject) -> Iterator[str]:
    if (
        as_object(body.get("response_format")).get("type") == "json_object"
        and "json" not in dumps(body.get("messages")).lower()
    ):
        yield "response_format"


def _system_late(request: Request, body: JsonObject) -> Iterator[str]:
    for number, (first, second) in enumerate(pairwise(request.messages), 1):
        if second.role == "system" and first.role != "system":
            yield f"messages[{number}]"


def schemas_refused(holder: str) -> Check:
    """`holder` is the path of a function's definition."""

    def is_loose(schema: JsonObject) -> bool:
        required = listed if isinstance(listed := schema.get("required"), list) else []
        optional = any(key not in required for key in as_object(schema.get("properties")))
        return schema.get("type") == "object" and (optional or schema.get("additionalProperties") is not False)

    def is_strict_and_loose(tool: JsonObject) -> bool:
        return bool(tool.get("strict")) and any(fields.in_schemas(is_loose, "parameters")(Request("", ()), tool))

    return fields.either(
        fields.each_object(is_strict_and_loose, holder),
        fields.in_schemas(
            lambda schema: schema.get("type") == "array" and "items" not in schema, f"{holder}.parameters"
        ),
        fields.each(bool, f"{holder}.parameters.oneOf|anyOf|allOf|enum|not"),
    )


REFUSALS = Refusals(
    always={
        **shared("orphan-result call-unanswered result-misplaced call-name-empty choice-undeclared"),
        "request-calls-empty": _each_turn(lambda turn: turn.get("tool_calls") == []),
        "request-both-call-forms": _each_turn(lambda turn: turn.get("tool_calls") and turn.get("function_call")),
        "request-call-type-missing": fields.each(lambda kind: not kind, f"{CALLS}.type"),
        "request-field-missing": fields.absent(
            "messages",
            "messages.*.role",
            "messages.*tool.tool_call_id",
            "messages.*tool.content",
            "messages.*user.content",
            "messages.*.content.*.type",
            f"{CALLS}.id",
            f"{CALLS}.function.arguments",
            "tools.*.type",
            "tools.*function.function",
            "tools.*function.function.name",
        ),
        "request-field-type": fields.mistyped(
            {
                "messages": list,
                "messages.*": dict,
                "messages.*.role": "system developer user assistant tool function",
                "messages.*.content": (str, list),
                "messages.*.content.*": dict,
                "messages.*.tool_calls": list,
                f"{CALLS}.id": str,
                f"{CALLS}.function.arguments": str,
                "tools.*.function.parameters": dict,
            }
        ),
    },
    on_some_hosts={
        **shared(
            "result-id-repeated id-format id-too-long id-characters signature-missing tool-after-user user-after-tool "
            "opens-with-model tool-repeated turns-repeat call-id-repeated prefill-refused"
        ),
        "request-arguments-invalid": fields.each_object(
            lambda function: not is_whole_object(as_text(function.get("arguments"))), f"{CALLS}.function"
        ),
        "request-reasoning-missing": _reasoning_missing,
        "request-reasoning-refused": _each_turn(lambda turn: "reasoning_content" in turn),
        "request-assistant-empty": _each_turn(lambda turn: not turn.get("content") and not turn.get("tool_calls")),
        "request-content-null": _each_turn(lambda turn: turn.get("content", "") is None),
        "request-content-empty": _each_turn(lambda turn: turn.get("tool_calls") and turn.get("content") == ""),
        "request-content-parts": fields.mistyped({"messages.*.content": str}),
        "request-media-in-result": fields.each(lambda kind: kind != "text", "messages.*tool.content.*.type"),
        "request-choice-nested": fields.each_object(lambda choice: "function" in choice, "tool_choice"),
        "request-choice-object": fields.each_object(bool, "tool_choice"),
        "request-choice-with-thinking": lambda request, body: (
            ["tool_choice"] if request.options.forced_tool or request.options.tool_choice == "required" else []
        ),
        "request-tool-name": fields.either(
            tool_names_unlike("[A-Za-z0-9_-]{1,128}", echoed_too=True),
            fields.each(lambda name: name == "" or " " in as_text(name), "messages.*.name"),
        ),
        "request-json-unmentioned": _json_unmentioned,
        "request-system-late": _system_late,
        "request-tool-schema": schemas_refused("tools.*.function"),
        "request-message-empty": fields.each(lambda held: held == [], "messages", "tools", "messages.*.content"),
        "request-options-clash": fields.either(
            fields.without(NEEDS),
            fields.together(("max_tokens", "max_completion_tokens"), ("tools", "response_format")),
        ),
    },
)
