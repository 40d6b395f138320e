"""The built-in tools that the client runs. Their calls and results are items of their own types."""

from contextlib import suppress

from wireproof.model import Json, JsonObject, ToolCall, ToolResult
from wireproof.wire.jsontext import as_object, as_text, loads
from wireproof.wire.protocols import common, media

# Each call's type, with the field that holds its arguments, its result's type, and the field that holds the result.
_FIELDS = {
    "computer_call": ("action", "computer_call_output", "output"),
    "local_shell_call": ("action", "local_shell_call_output", "output"),
    "shell_call": ("action", "shell_call_output", "output"),
    "apply_patch_call": ("operation", "apply_patch_call_output", "output"),
    "tool_search_call": ("arguments", "tool_search_output", "tools"),
}
RESULT_FIELDS = {kind: key for _, kind, key in _FIELDS.values()}


def built_in_call(item: JsonObject) -> ToolCall | None:
    """None for any other item, and for a call that the server ran."""
    kind = as_text(item.get("type"))
    if kind not in _FIELDS or item.get("execution") == "server":
        return None
    if as_text(as_object(item.get("environment")).get("type")).startswith("container"):
        return None
    arguments = item.get(_FIELDS[kind][0]) or common.picked(item, "actions")
    return common.read_call(item.get("call_id"), kind.removesuffix("_call"), arguments, {"item": item})


def write_result(protocol: str, call_item: JsonObject, result: ToolResult) -> JsonObject:
    _, kind, key = _FIELDS[call_item["type"]]
    value: Json = result.content
    if kind == "apply_patch_call_output":
        return {
            "type": kind,
            "call_id": result.call_id,
            key: value,
            "status": "failed" if result.is_error else "completed",
        }
    if result.media:
        image = result.media[0]
        place = "file_id" if media.is_file_id(image) else "image_url"
        value = {"type": "computer_screenshot", place: image.url or media.data_url(protocol, image)}
    elif kind != "local_shell_call_output":
        with suppress(ValueError):
            value = loads(value)
    return {"type": kind, "call_id": result.call_id, key: value}
