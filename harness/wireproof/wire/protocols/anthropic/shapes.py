"""The fields of a message and of each event, after the types of Anthropic's SDK."""

from wireproof.wire.assembly.shapes import FILLED, Fields, Tagged, fields

_LABELS = fields(id=str, name=str)
_BLOCK = Tagged(
    {
        "text": fields(optional={"citations": list}, text=str),
        "thinking": fields({"signature": str}, thinking=str),
        "redacted_thinking": fields(data=str),
        "tool_use": _LABELS | fields(input=object),
        "server_tool_use": _LABELS | fields({"input": dict}),
    }
)
_DELTA = Tagged(
    {
        "text_delta": fields(text=str),
        "thinking_delta": fields(thinking=str),
        "signature_delta": fields(signature=str),
        "input_json_delta": fields(partial_json=object),
        "citations_delta": fields(citation=dict),
    }
)
_CACHE_COUNTS = dict.fromkeys(("cache_creation_input_tokens", "cache_read_input_tokens"), int)
MESSAGE = fields(
    optional={"stop_sequence": str},
    id=FILLED,
    type=("message",),
    role=("assistant",),
    model=str,
    content=[_BLOCK],
    usage=fields(optional={**_CACHE_COUNTS}, input_tokens=int, output_tokens=int),
)
EVENTS: dict[str, Fields] = {
    "message_start": fields(message=MESSAGE),
    "content_block_start": fields(index=int, content_block=_BLOCK),
    "content_block_delta": fields(index=int, delta=_DELTA),
    "content_block_stop": fields(index=int),
    "message_delta": fields(
        delta=fields(optional={"stop_sequence": str}),
        usage=fields(optional={**_CACHE_COUNTS, "input_tokens": int}, output_tokens=int),
    ),
    "message_stop": {},
}
