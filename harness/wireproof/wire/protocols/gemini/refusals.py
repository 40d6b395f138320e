"""What Gemini refuses in a request. Every key has two spellings."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from wireproof.model import Json, JsonObject, Request
from wireproof.wire.jsontext import as_object
from wireproof.wire.rules import fields
from wireproof.wire.rules.requests import Refusals, shared, tool_names_unlike

_PARTS = "contents.*.parts.*"
_CALL, _RESULT = "functionCall|function_call", "functionResponse|function_response"
_DECLARED = "tools.*.functionDeclarations|function_declarations"
_SCHEMAS = f"{_DECLARED}.*.parameters"
# `parameters` takes Google's own schema language. `parametersJsonSchema` takes these too.
_FOREIGN_KEYWORDS = frozenset(
    ["$schema", "$ref", "$defs", "$id", "const", "oneOf", "allOf", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"]
) | {"uniqueItems", "patternProperties", "propertyNames", "examples", "definitions"}


def _count(turn: Json, key: str) -> int:
    return sum(value is not None for _, value in fields.values_at(as_object(turn), f"parts.*.{key}"))


def _results_split(request: Request, body: JsonObject) -> Iterator[str]:
    """The turn after a run of model turns holds one result for each of their calls."""
    turns = fields.values_at(body, "contents.*")
    runs = [list(run) for _, run in groupby(turns, lambda each: as_object(each[1]).get("role") == "model")]
    for calling, answering in pairwise(runs):
        calls, (place, first) = sum(_count(turn, _CALL) for _, turn in calling), answering[0]
        if calls and (results := _count(first, _RESULT)) and results != calls:
            yield f"{place} answers {results} of {calls} calls"


def _opens_with_call(request: Request, body: JsonObject) -> Iterator[str]:
    return (place for place, turn in fields.values_at(body, "contents.*")[:1] if _count(turn, _CALL))


def _is_foreign(schema: JsonObject) -> bool:
    kind = schema.get("type")
    lacks_items = kind in ("array", "ARRAY") and "items" not in schema
    choices, required = (held if isinstance(held := schema.get(key), list) else [] for key in ("enum", "required"))
    return (
        lacks_items
        or isinstance(kind, list)
        or ("properties" in schema and kind not in ("object", "OBJECT", 6))
        or not _FOREIGN_KEYWORDS.isdisjoint(schema)
        or not all(choice and isinstance(choice, str) for choice in choices)
        or any(str(key) not in as_object(schema.get("properties")) for key in required)
    )


def _holds_two(part: JsonObject) -> bool:
    return sum(part.get(key) is not None for key in ("text", *_CALL.split("|"), *_RESULT.split("|"))) > 1


def _holds_nothing(part: JsonObject) -> bool:
    return not any(value is not None for key, value in part.items() if key != "thought")


REFUSALS = Refusals(
    always={
        **shared("orphan-result call-unanswered result-misplaced signature-missing tool-repeated choice-undeclared"),
        "request-results-split": _results_split,
        "request-opens-with-model": _opens_with_call,
        "request-call-name-empty": fields.each(
            lambda name: not name, f"{_PARTS}.{_CALL}.name", f"{_PARTS}.{_RESULT}.name"
        ),
        "request-message-empty": fields.either(
            fields.each(lambda parts: not parts, "contents", "contents.*.parts"),
            fields.each_object(_holds_nothing, _PARTS),
        ),
        "request-tool-name": tool_names_unlike("[A-Za-z_][A-Za-z0-9_.:-]{0,127}"),
        "request-tool-schema": fields.in_schemas(_is_foreign, _SCHEMAS),
        "request-field-missing": fields.absent(f"{_PARTS}.{_RESULT}.response"),
        "request-field-unknown": fields.either(
            fields.each_object(_holds_two, _PARTS),
            fields.each(bool, f"contents.*user.parts.*.{_CALL}", f"contents.*model.parts.*.{_RESULT}"),
        ),
        "request-field-type": fields.mistyped(
            {
                "contents.*.role": "user model function tool USER MODEL",
                _PARTS: dict,
                f"{_PARTS}.text": str,
                f"{_PARTS}.{_CALL}.args": dict,
                f"{_PARTS}.{_RESULT}.response": dict,
                "systemInstruction|system_instruction": dict,
            }
        ),
    },
    # The Gemini API and Vertex AI differ on these.
    on_some_hosts={
        **shared("turns-repeat prefill-refused"),
        "request-text-empty": fields.each(lambda text: text == "", f"{_PARTS}.text"),
        "request-id-refused": fields.each(bool, f"{_PARTS}.{_CALL}.id", f"{_PARTS}.{_RESULT}.id"),
        "request-schema-closed": fields.in_schemas(lambda schema: "additionalProperties" in schema, _SCHEMAS),
        "request-schema-empty": fields.in_schemas(
            lambda schema: schema.get("type") in ("object", "OBJECT") and not schema.get("properties"), _SCHEMAS
        ),
        "request-options-clash": fields.together(
            (_DECLARED, "generationConfig.responseMimeType"),
            (_DECLARED, "tools.*.googleSearch|google_search|codeExecution|urlContext"),
            ("cachedContent", "tools|systemInstruction|toolConfig"),
            ("generationConfig.thinkingConfig.thinkingBudget", "generationConfig.thinkingConfig.thinkingLevel"),
        ),
    },
)
