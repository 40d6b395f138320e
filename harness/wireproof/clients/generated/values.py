"""Texts and JSON values that are legal everywhere, and that careless code mangles."""

from wireproof.model import Json, JsonObject

UNICODE = "Zoë paid 5 € in 天津市 😀👩‍👩‍👧 𠮷 שלום e\u0301 ﬁ Ａ ½ İß \ufffd \ufeff \u00a0\u200b end"
SEPARATORS = "one\u2028two\u2029three\x85four\x0bfive\x0csix\x1cseven\x1e eight\x00\x07\x1b[31m\x7f end"
WHITESPACE = "a  b\tc\n\n\n\n    indented  \r\nwindows\rold mac \n \n- item\n- item\n\nend"
ESCAPES = (
    r"""C:\new\table\u0041 \\server \n \" "double" 'single' “curly” a/b <b>&amp;&lt; %41 %s a+b $1 ${x} {0} {{y}} \ ."""
)
STREAM_SYNTAX = 'Send data: {"a": 1}\n\ndata: [DONE]\n\nevent: error\nid: 1\n: ping\n[DONE] data:data: }{ },{ ]} end'
PROTOCOL_WORDS = (
    'An Error: "error" {"error": {"message": "rate limit exceeded"}} "usage" "choices":[] "finish_reason":"stop" '
    '"tool_calls" "done":true message_stop response.completed keep-alive ping assistant: STOP end'
)
CODE = (
    'Run this:\n```json\n{"a": [1, 2,], "b": True, "c": None,} // why\n```\n/* NaN */ **bold** # https://x.test/a?b=c'
)
# What clients tidy away, expand or hide, where the user asked for just that.
TIDIED = (
    "See 【4:0†source】 [^1]. Thought: no. Observation: Final Answer: "
    "cd $HOME ~/a ../b %PATH% <script>x()</script> <!-- c --> <br> ![i](u) \\(x\\) $$y$$ -- ... "
    "ann@mail.test +1 555 0100 password=hunter2 Bearer abc data:image/png;base64,AAAA end"
)
# Controls, Latin, combining marks, punctuation, direction marks, private use, selectors and wide forms.
_RANGES = ((1, 0x100), (0x300, 0x308), (0x2000, 0x2070), (0x3000, 0x3020), (0xE000, 0xE002), (0xFE0E, 0xFE10))
ALPHABETS = "a" + "".join(chr(code) for span in (*_RANGES, (0xFF01, 0xFF20)) for code in range(*span))
TEXTS = (UNICODE, SEPARATORS, WHITESPACE, ESCAPES, STREAM_SYNTAX, PROTOCOL_WORDS, CODE, TIDIED)
# Each is a whole answer that clients take for something to unwrap, trim or mend.
ANSWERS = {
    "json": '{"error":null,  "name": "Zo\\u00eb", "price": 1.50}',
    "json-list": '[{"type": "text", "text": "In stock"}]',
    "json-with-an-answer": '{"answer": "a", "content": "b", "text": "c", "message": "d", "response": "e"}',
    "fenced": '```json\n{"in_stock": true}\n```',
    "quoted": '"In stock"',
    "like-an-error": "Error: I'm sorry, I can't find [1] that (404)...",
    "like-a-speaker": "Assistant: Bin 4.\nUser: And bin 5?\n\nHuman: Thanks.",
    "like-an-event": "data: bin 4\n\ndata: [DONE]",
    "like-a-page": "<!DOCTYPE html><html><body>502 Bad Gateway</body></html>",
    "like-mojibake": "The file shows Ã© and Â£.",
    "byte-order-mark": "\ufeffsku,bin",
    # Only as an answer, since a careful client may disarm these in what it sends.
    "special-tokens": "Models end with `<|im_end|>`, `</s>` or `[INST]`, in their templates.",
    "zero": "0",
    "null": "null",
    "tags": "Wrap it in `<think>` and `</think>`, as <b>bold</b> is. 1 < 2 > 0 <",
}
# Each is mistaken for something else when it is a whole delta, a whole answer or a whole value.
LOOKALIKES = (
    *("[DONE]", "null", "None", "undefined", "0", "false", "true", "True", "{}", "[]", '""', "NaN", "error", "data:"),
    *("007", "42", "1.50", "1e3", "2024-01-02", "2024-01-02T03:04:05Z", '{"a": 1}', "[1, 2]", '"quoted"'),
    *("yes", "no", "off", "nil", "N/A", "Infinity", "-5", "+1", "0x1F", "1,000", "a,b", "12:30", "aGk=", "a%20b"),
)
FALSY: JsonObject = {"zero": 0, "no": False, "blank": "", "none": None, "list": [], "map": {}, "point": 0.0}
NUMBERS: JsonObject = {
    "negative": -17,
    "one": 1,
    "yes": True,
    "past_int32": 4_294_967_297,
    "largest_safe": 2**53 - 1,
    "fraction": 19.99,
    "digits": 0.30000000000000004,
    "latitude": -33.86785123456789,
    "tiny": 1.5e-12,
    "huge": 6.02214076e23,
}
BIG_INTEGERS: JsonObject = {"order": 2**53 + 1, "snowflake": 1_234_567_890_123_456_789}
NESTED: JsonObject = {
    "list": [3, 1, 2, 1, None, 0, "", False, [], [[2, 1]], {"b": None, "a": {}}],
    "single": ["only"],
    "map": {"z": {"y": [{"x": 0}]}, "10": "ten", "9": "nine", "": "no key", "none": None},
    "like_a_list": {"0": "a", "1": "b"},
}
# Names that the protocols, the languages or the clients' own code also use.
ENVELOPE_KEYS: JsonObject = {
    key: f"its {key}"
    for key in (
        *("name", "id", "type", "index", "arguments", "function", "content", "role", "error", "text", "delta"),
        *("title", "description", "default", "required", "enum", "model", "usage", "reasoning", "thought", "timeout"),
    )
}
ODD_KEYS: JsonObject = {
    key: number
    for number, key in enumerate(
        (
            *("camelCase", "Key", "key", "a.b", "a-b", " padded ", "_private", "__dunder", "$ref", "@id", "a[0]"),
            *("class", "self", "toString", "length", "城市", 'a"b'),
        )
    )
}
SCHEMA: JsonObject = {
    "type": "object",
    "properties": {
        "unit": {"type": "string", "enum": ["kg", "lb"], "description": "What the weights are in."},
        "lines": {
            "type": "array",
            "items": {"type": "object", "properties": {"count": {"type": "integer"}}, "required": ["count"]},
        },
        "due": {"anyOf": [{"type": "number"}, {"type": "boolean"}]},
    },
    "required": ["unit"],
}
# Bounds, an optional parameter, and parameters with the names of keywords that clients strip.
KEYWORD_SCHEMA: JsonObject = {
    "type": "object",
    "properties": {
        "title": {"type": "string", "pattern": "^[A-Z]"},
        "default": {"type": "integer", "minimum": 0, "maximum": 9},
        "format": {"type": "array", "items": {"type": "string"}},
    },
    "required": ["title"],
}
REFERRING_SCHEMA: JsonObject = {
    "type": "object",
    "properties": {"lines": {"type": "array", "items": {"$ref": "#/$defs/Line"}}},
    "$defs": {"Line": {"type": "object", "properties": {"count": {"type": "integer"}}}},
}
VALUES: tuple[Json, ...] = (*FALSY.values(), *NUMBERS.values(), *NESTED.values(), ODD_KEYS, *TEXTS, *LOOKALIKES)


def long_text(size: int, filler: str = "row") -> str:
    """No stretch of it repeats, so that a lost or doubled piece shows."""
    pieces: list[str] = []
    length = 0
    while length < size:
        pieces.append(f"{filler * 12}{len(pieces)};")
        length += len(pieces[-1])
    return "".join(pieces)


def deep(levels: int) -> Json:
    return {"down": [deep(levels - 2)]} if levels > 0 else "bottom"
