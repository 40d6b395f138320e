"""The fields of a response, its items and each event, after the types of OpenAI's SDK.

Fields that OpenAI added after the protocol's release, or that only echo the request, are expected and not required.
"""

from wireproof.wire.assembly.shapes import FILLED, Fields, Tagged, fields

_TEXT = fields(text=str)
_PART = Tagged(
    {
        "output_text": fields({"annotations": list}, text=str),
        "refusal": fields(refusal=str),
        "reasoning_text": _TEXT,
    },
    closed=True,
)
_SUMMARY = Tagged({"summary_text": _TEXT}, closed=True)
_STATUS = ("in_progress", "completed", "incomplete")
_CALL = fields(optional={"status": _STATUS}, expected={"id": FILLED}, call_id=FILLED, name=str)
_ITEM = Tagged(
    {
        "message": fields({"status": _STATUS}, id=FILLED, role=("assistant",), content=[_PART]),
        "function_call": _CALL | fields(arguments=object),
        "custom_tool_call": _CALL | fields(input=str),
        "reasoning": fields({"summary": [_SUMMARY]}, {"content": [_PART], "encrypted_content": str}, id=FILLED),
    }
)
_USAGE = fields(
    {"input_tokens_details": fields(cached_tokens=int), "output_tokens_details": fields(reasoning_tokens=int)},
    input_tokens=int,
    output_tokens=int,
    total_tokens=int,
)
_RESPONSE_STATUS = (*_STATUS, "failed", "cancelled", "queued")
RESPONSE = fields(
    {"created_at": float, "parallel_tool_calls": bool, "tool_choice": object, "tools": list},
    {"usage": _USAGE, "incomplete_details": dict, "status": _RESPONSE_STATUS},
    id=FILLED,
    object=("response",),
    model=str,
    output=[_ITEM],
)
# The SDK makes up an output from the stream's items.
_SNAPSHOT = RESPONSE | fields({"output": [_ITEM], "status": _RESPONSE_STATUS})

_IN_ITEM = fields(item_id=FILLED, output_index=int)
_IN_CONTENT = _IN_ITEM | fields(content_index=int)
_IN_SUMMARY = _IN_ITEM | fields(summary_index=int)
_DELTA = fields(delta=str)
OPENINGS = ("response.created", "response.queued", "response.in_progress")
ENDINGS = ("response.completed", "response.incomplete", "response.failed")
_EVENTS: dict[str, Fields] = {
    **dict.fromkeys(OPENINGS + ENDINGS, fields(response=_SNAPSHOT)),
    "response.output_item.added": fields(output_index=int, item=_ITEM),
    "response.output_item.done": fields(output_index=int, item=_ITEM),
    "response.content_part.added": _IN_CONTENT | fields(part=_PART),
    "response.content_part.done": _IN_CONTENT | fields(part=_PART),
    "response.output_text.delta": _IN_CONTENT | _DELTA | fields({"logprobs": list}),
    "response.output_text.done": _IN_CONTENT | _TEXT | fields({"logprobs": list}),
    "response.output_text.annotation.added": _IN_CONTENT | fields(annotation_index=int),
    "response.refusal.delta": _IN_CONTENT | _DELTA,
    "response.refusal.done": _IN_CONTENT | fields(refusal=str),
    "response.reasoning_text.delta": _IN_CONTENT | _DELTA,
    "response.reasoning_text.done": _IN_CONTENT | _TEXT,
    "response.reasoning_summary_part.added": _IN_SUMMARY | fields(part=_SUMMARY),
    "response.reasoning_summary_part.done": _IN_SUMMARY | fields(part=_SUMMARY),
    "response.reasoning_summary_text.delta": _IN_SUMMARY | _DELTA,
    "response.reasoning_summary_text.done": _IN_SUMMARY | _TEXT,
    "response.function_call_arguments.delta": _IN_ITEM | _DELTA,
    "response.function_call_arguments.done": _IN_ITEM | fields(arguments=str),
    "response.custom_tool_call_input.delta": _IN_ITEM | _DELTA,
    "response.custom_tool_call_input.done": _IN_ITEM | fields(input=str),
}
EVENTS = {name: shape | fields({"sequence_number": int}) for name, shape in _EVENTS.items()}
