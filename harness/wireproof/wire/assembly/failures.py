"""The ways providers report a failure inside a payload, whatever the protocol."""

from wireproof.model import Failure, Json, JsonObject
from wireproof.wire.jsontext import as_object, as_objects, as_text, dumps

# A payload with none of these keys reports no failure.
FAILURE_KEYS = frozenset(
    ["error", "errors", "error_code", "error_msg", "code", "status_code", "statusCode", "base_resp", "header"]
) | {"success", "detail"}
_CODE_KEYS = ("code", "error_code", "status_code", "statusCode")
_MESSAGE_KEYS = ("message", "msg", "error_msg", "status_msg", "detail", "error", "Message")
_TYPE_KEYS = ("type", "status", "__type")
# Endings and error codes by which a provider says that the model wrote a call or an answer that it could not accept.
MODEL_FAULTS = {
    "malformed_function_call",
    "unexpected_tool_call",
    "too_many_tool_calls",
    "schema_enforcement_failed",
    "tool_use_failed",
    "malformed_tool_use",
    "malformed_model_output",
}
_SUCCESS_CODES = (None, "", 0, "0", 200, "200", "ok", "OK", "success", "Success")


def failure_in(payload: JsonObject) -> Json:
    """The part of `payload` that reports a failure, or None."""
    if error := payload.get("error") or payload.get("errors"):
        if not isinstance(error, dict):
            return payload if isinstance(error, str | bool) else error
        # Some servers put a blank error on every success.
        return error if any(value not in _SUCCESS_CODES for value in error.values()) else None
    if "item_id" in payload:
        # The `code` in an event about one item of a response is a program's text.
        return None
    for holder in (payload, payload.get("base_resp"), payload.get("header")):
        if isinstance(holder, dict):
            for key in _CODE_KEYS:
                if key in holder and holder[key] not in _SUCCESS_CODES:
                    return holder
    if payload.get("success") is False or payload.get("error_msg") or payload.keys() == {"detail"}:
        return payload
    return None


def describe(body: Json, status: int) -> Failure:
    """What an error body says."""
    outer = next(iter(as_objects(body)), {})
    report = next(iter(as_objects(failure_in(outer))), None) or as_object(outer)
    message = next((report[key] for key in _MESSAGE_KEYS if report.get(key)), body)
    code = next((str(report[key]) for key in _CODE_KEYS if report.get(key) not in _SUCCESS_CODES), None)
    kind = next((name for key in _TYPE_KEYS if (name := as_text(report.get(key))) not in ("", "error")), None)
    message = (message if isinstance(message, str) else dumps(message)).encode(errors="replace").decode()
    return Failure(message, status, code, "model-output-invalid" if code in MODEL_FAULTS else None, kind)
