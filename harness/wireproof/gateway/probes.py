"""The cases that a gateway is run through: the client judge's conversations, and requests that use each option."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from typing import Any

from wireproof.clients.generated import values
from wireproof.clients.generated.fixed import fixed_meanings
from wireproof.clients.generated.meaning import Invoke, Meaning, MeantTurn, Say, Think, Trouble
from wireproof.model import JsonObject, Media, Message, Request, ToolCall, ToolResult, ToolSpec, WireproofError

# Legal, but no provider frames its events so, and a gateway has only providers behind it.
_UNHEARD_OF = ("framing/cr/*", "framing/*several-lines/*", "framing/event-ids/*")
_ANSWER = Meaning((MeantTurn((Say("Bin 4 has it."),)),))
_FLOW = Meaning((MeantTurn((Invoke("find_part", {"sku": "B-7"}),)), *_ANSWER.turns), spare_tools=2)
_SCHEMA: JsonObject = {
    "type": "object",
    "properties": {
        "unit": {"type": "string", "enum": ["kg", "lb"], "description": "The unit", "default": "kg"},
        "lines": {"type": "array", "items": {"$ref": "#/$defs/line"}, "minItems": 1},
        "due": {"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}], "title": "Due"},
        # Properties that are named like the keywords which gateways strip.
        **{name: {"type": "string", "pattern": "^[a-z]+$"} for name in ("type", "title", "default", "format")},
    },
    "required": ["unit", "lines"],
    "additionalProperties": False,
    "$defs": {"line": {"type": "object", "properties": {"count": {"type": "integer", "minimum": 0}}}},
}
_STRICT_SCHEMA = {
    "type": "object",
    "properties": {"bin": {"type": "integer"}},
    "required": ["bin"],
    "additionalProperties": False,
}
_PLAIN_OPTIONS: dict[str, dict[str, Any]] = {
    "max-tokens": {"max_tokens": 37},
    "many-tokens": {"max_tokens": 16000},
    "temperature": {"temperature": 0.65},
    "temperature-zero": {"temperature": 0},
    "top-p": {"top_p": 0.35},
    "stop": {"stop": ("END", "\n\nUser:", "###")},
}
# What only one protocol has a word for.
_OWN_FIELDS: dict[str, JsonObject] = {
    "openai-chat": {
        "max_completion_tokens": 77,
        "seed": 0,
        "parallel_tool_calls": False,
        "presence_penalty": 0.5,
        "frequency_penalty": -0.5,
        "logit_bias": {"50256": -100},
        "temperature": 1.5,
    },
    "openai-responses": {"parallel_tool_calls": False, "store": False, "include": ["reasoning.encrypted_content"]},
    "anthropic": {
        "top_k": 5,
        "cache_control": {"type": "ephemeral"},
        "tool_choice": {"type": "any", "disable_parallel_tool_use": True},
    },
    "gemini": {"generationConfig": {"topK": 5, "seed": 0}},
    "ollama-chat": {"keep_alive": 0, "options": {"seed": 0, "num_ctx": 8192}},
}
_EFFORT: dict[str, JsonObject] = {
    "openai-chat": {"reasoning_effort": "high"},
    "openai-responses": {"reasoning": {"effort": "high"}},
}
# A pattern in a body, and what takes its place.
Respelling = tuple[bytes, bytes]
_DEVELOPER = {"openai-chat": (rb'"role":"system"', rb'"role":"developer"')}
_IN_BLOCKS = dict.fromkeys(
    ("openai-chat", "anthropic"), (rb'"(system|content)":("[^"]*")', rb'"\1":[{"type":"text","text":\2}]')
)
_AT_A_STOP_WORD = {"anthropic": (rb'"end_turn","stop_sequence":null', rb'"stop_sequence","stop_sequence":"END"')}
_OWN_REPLY_FIELDS: dict[str, Respelling] = {
    "openai-chat": (
        rb'"total_tokens":',
        rb'"prompt_tokens_details":{"cached_tokens":4},"completion_tokens_details":{"reasoning_tokens":3},\g<0>',
    ),
    "openai-responses": (rb'("(?:cached|reasoning)_tokens"):0', rb"\1:3"),
    "anthropic": (
        rb'"input_tokens":9',
        rb'"input_tokens":2,"cache_read_input_tokens":4,"cache_creation_input_tokens":3',
    ),
    "gemini": (rb'"totalTokenCount":', rb'"cachedContentTokenCount":4,\g<0>'),
}


@dataclass(frozen=True, slots=True)
class Probe:
    """`edit` changes the conversation's opening request."""

    meaning: Meaning
    edit: Callable[[Request], Request] = field(default=lambda request: request)
    # Across protocols it has no one right translation.
    within_one_protocol: bool = False
    # The upstream waits, half-way through its stream, until the first words have come out of the gateway.
    waits: bool = False
    # How many conversations like it run at once, each with its own words.
    copies: int = 1
    # Another way to write the same request, in each protocol that has one.
    spellings: Mapping[str, Respelling] = field(default_factory=dict)
    # Adds to the upstream's reply what only its protocol has a word for.
    reply_fields: Mapping[str, Respelling] = field(default_factory=dict)


def find_probes(protocol: str, patterns: Sequence[str] = ()) -> dict[str, Probe]:
    """Failures come last, since they may make a gateway rest its upstream."""
    probes = {f"{name}/{'stream' if each.meaning.stream else 'plain'}": each for name, each in _own_probes(protocol)}
    probes |= {name: Probe(meaning) for name, meaning in fixed_meanings().items() if not _matches(name, _UNHEARD_OF)}
    for pattern in patterns:
        if not any(fnmatchcase(name, pattern) for name in probes):
            raise WireproofError(f"No case matches {pattern!r}. `wireproof gateway --list` names them.")
    chosen = [name for name in probes if not patterns or _matches(name, patterns)]
    return {name: probes[name] for name in sorted(chosen, key=lambda name: name.startswith("failures/"))}


GREETING = Probe(replace(_ANSWER, stream=False))


def _matches(name: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _own_probes(protocol: str) -> Iterator[tuple[str, Probe]]:
    for name, probe in _in_both_modes(protocol):
        yield name, replace(probe, meaning=replace(probe.meaning, stream=False))
        yield name, probe
    yield "streaming/not-held-back", Probe(Meaning((MeantTurn((Say(values.long_text(1500)),)),)), waits=True)
    yield "streaming/concurrent", Probe(replace(_FLOW, arrival="torn", delivery={"piece": 2}), copies=6)


def _in_both_modes(protocol: str) -> Iterator[tuple[str, Probe]]:
    yield "basics/answer", Probe(_ANSWER)
    yield "basics/tool-call", Probe(_FLOW)
    for name, options in _PLAIN_OPTIONS.items():
        yield f"options/{name}", Probe(_ANSWER, _with_options(**options))
    newer = {"openai-chat": (rb'"max_tokens"', rb'"max_completion_tokens"')}
    yield "options/max-completion-tokens", Probe(_ANSWER, _with_options(max_tokens=37), spellings=newer)
    bare = {"openai-chat": (rb'\[("END")]', rb"\1")}
    yield "options/stop-as-a-string", Probe(_ANSWER, _with_options(stop=("END",)), spellings=bare)
    one_call = replace(_FLOW, turns=_FLOW.turns[:1])
    yield "options/tool-choice-none", Probe(replace(_ANSWER, spare_tools=1), _with_options(tool_choice="none"))
    yield "options/tool-choice-required", Probe(one_call, _with_options(tool_choice="required"))
    yield "options/tool-choice-named", Probe(one_call, _with_options(forced_tool="find_part"))
    in_json = Meaning((MeantTurn((Say('{"bin": 4}'),)),))
    yield "options/json", Probe(in_json, _with_options(json_output=True), True)
    yield "options/json-schema", Probe(in_json, _with_options(json_output=True, output_schema=_STRICT_SCHEMA), True)
    thinking = Meaning((MeantTurn((Think("Look it up."), *_FLOW.turns[0].parts)), *_ANSWER.turns))
    yield "options/reasoning", Probe(thinking, _with_options(reasoning=True), True)
    # A gateway may know that its model does not reason, and say so.
    effort = _with_options(extra=_EFFORT.get(protocol, {}))
    yield "options/reasoning-effort", Probe(replace(_ANSWER, may_refuse=True), effort, True)
    yield "options/own-fields", Probe(one_call, _with_options(extra=_OWN_FIELDS.get(protocol, {})), True)
    described = ToolSpec("order_parts", f"{values.UNICODE}\n{values.long_text(1100)}", _SCHEMA)
    yield "tools/schema", Probe(_ANSWER, lambda request: replace(request, tools=(described,)))
    strict = ToolSpec("open_bin", "Opens a bin.", _STRICT_SCHEMA, strict=True)
    yield "tools/strict", Probe(_ANSWER, lambda request: replace(request, tools=(strict,)), True)
    yield from _message_probes()
    yield "replies/own-fields", Probe(_ANSWER, within_one_protocol=True, reply_fields=_OWN_REPLY_FIELDS)
    yield "replies/stop-word", Probe(_ANSWER, _with_options(stop=("END",)), reply_fields=_AT_A_STOP_WORD)
    for status in (400, 404, 429, 500):
        yield f"failures/{status}", Probe(Meaning((replace(_ANSWER.turns[0], trouble=Trouble("status", status)),)))


def _message_probes() -> Iterator[tuple[str, Probe]]:
    # Nothing looks at them, so a telling start is enough. The rest puts every character of base64 to use.
    starts = {"red.png": b"\x89PNG\r\n\x1a\n", "blue.jpg": b"\xff\xd8\xff\xe0", "note.pdf": b"%PDF-1.4\n"}
    red, blue, paper = (Media.of(start + bytes(range(256)) * 9, name) for name, start in starts.items())
    call = Message("assistant", (ToolCall("call_Earlier1", "spare_0", {"sku": "B-7"}),))

    def result(**fields: Any) -> Message:
        return Message("tool", (ToolResult("call_Earlier1", "The bin is locked.", "spare_0", **fields),))

    added = {
        "images": [Message.of("assistant", "Show me."), Message.of("user", "Which of these?", red, blue)],
        "captioned-images": [Message.of("assistant", "Show me."), Message.of("user", "Old:", red, "New:", blue)],
        "document": [Message.of("assistant", "Show me."), Message.of("user", "What does it say?", paper)],
        "image-in-result": [call, result(media=(red,))],
        "failed-result": [call, result(is_error=True)],
        "user-after-result": [call, result(), Message.of("user", "Try bin 5.")],
        "speaker-names": [Message.of("assistant", "Who asks?"), replace(Message.of("user", "Me."), name="ada")],
    }
    for name, messages in added.items():
        yield f"messages/{name}", Probe(replace(_ANSWER, spare_tools=1), _with_messages((), messages))
    prompts = [Message.of("system", "You run a warehouse."), Message.of("system", "Be brief.")]
    yield "messages/two-system-prompts", Probe(_ANSWER, _with_messages(prompts, ()))
    yield "messages/developer", Probe(_ANSWER, _with_messages(prompts[:1], ()), spellings=_DEVELOPER)
    yield "messages/text-in-blocks", Probe(_FLOW, _with_messages(prompts[:1], ()), spellings=_IN_BLOCKS)
    late = [Message.of("assistant", "Go on."), prompts[1], Message.of("user", "Where is it?")]
    yield "messages/late-system-prompt", Probe(_ANSWER, _with_messages(prompts[:1], late), True)
    detailed = [Message.of("assistant", "Show me."), Message.of("user", "This.", replace(red, echo={"detail": "low"}))]
    yield "messages/image-detail", Probe(_ANSWER, _with_messages((), detailed), True)
    parts = [Message.of("assistant", "Go on."), Message.of("user", "First this.", "And then this.")]
    yield "messages/text-in-parts", Probe(_ANSWER, _with_messages((), parts))


def _with_options(**options: Any) -> Callable[[Request], Request]:
    return lambda request: replace(request, options=replace(request.options, **options))


def _with_messages(before: Sequence[Message], after: Sequence[Message]) -> Callable[[Request], Request]:
    return lambda request: replace(request, messages=(*before, *request.messages, *after))
