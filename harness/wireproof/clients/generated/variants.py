"""What a protocol allows and the reply writers never do, as a pattern in a reply's bytes and its replacement."""

_NEW_EVENT = rb"\A.*?\n\n", rb'\g<0>event: x_new\ndata: {"type":"x_new"}\n\n'

VARIANTS: dict[str, dict[str, tuple[bytes, bytes]]] = {
    # An alias is answered under the name of its snapshot.
    "other-model-name": dict.fromkeys(
        ("openai-chat", "openai-responses", "anthropic", "gemini"), (rb'"test-model"', rb'"test-model-0125"')
    ),
    "no-usage": {"openai-chat": (rb',"usage":\{.*?}', b""), "gemini": (rb',"usageMetadata":\{.*?}', b"")},
    "type-in-every-delta": {"openai-chat": (rb'("index":\d+,)("function":)', rb'\1"type":"function",\2')},
    "empty-reasoning-in-every-delta": {"openai-chat": (rb'"delta":\{(?!})', rb'\g<0>"reasoning_content":"",')},
    # Both vendors reserve the right to add kinds of event.
    "new-event": {"anthropic": _NEW_EVENT, "openai-responses": _NEW_EVENT},
    "no-args": {"gemini": (rb',"args":\{}', b"")},
    "message-of-two-parts": {
        "openai-responses": (
            rb'(\{"type":"output_text","text":")(\w+ )',
            rb'\1\2","annotations":[],"logprobs":[]},\1',
        )
    },
}
