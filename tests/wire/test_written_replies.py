"""What the reply writers make, judged by the vendors' own SDKs and types."""

import json
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from types import SimpleNamespace
from typing import get_args

import anthropic.types
import cohere
import ollama
import openai.types.chat
import openai.types.responses
import pytest
from botocore.eventstream import EventStreamBuffer
from botocore.exceptions import ParamValidationError
from botocore.validate import validate_parameters
from google.genai import errors as genai_errors
from google.genai import types as genai_types
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from support import vendor_sdks
from wireproof.model import (
    Failure,
    Media,
    Message,
    NotCarried,
    Opaque,
    Reasoning,
    Reply,
    Request,
    Text,
    ToolCall,
    ToolSpec,
    Usage,
)
from wireproof.replay import interception
from wireproof.wire import Decoder
from wireproof.wire.protocols.cohere.request import PLAN
from wireproof.wire.writing import Delivery, draw_delivery, write_reply

PROTOCOLS = list(vendor_sdks.READERS)
HARD = ["data: [DONE]\n\n", "\r\n", "\u2028", "\x85", "😀", "天津", '"', "\\", "\0", " ", "{}", "event: error"]
texts = st.lists(st.sampled_from(HARD) | st.text(max_size=4), max_size=4).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)
arguments = st.lists(st.dictionaries(texts, values, max_size=2), max_size=3)


def asking(stream):
    return Request("m", (Message.of("user", "Hello?"),), (ToolSpec("f"),), stream)


def saying(*parts, kind=None, **fields):
    has_calls = any(isinstance(part, ToolCall) for part in parts)
    return Reply(kind or ("tool_call" if has_calls else "text"), Message("assistant", parts), **fields)


@contextmanager
def answering(response):
    binding = interception.start(SimpleNamespace(pace=0, ignores=lambda _: False, answer=lambda _: response))
    try:
        yield
    finally:
        interception.stop(binding)


def decoded(protocol, request, response):
    decoder = Decoder(protocol, request, response.status)
    decoder.feed(response.body)
    return decoder.close()


@pytest.mark.parametrize("protocol", PROTOCOLS)
@settings(max_examples=25)
@given(texts, texts, arguments, st.sampled_from([True, True, False]), st.integers(0, 10**6))
def test_the_vendors_sdk_reads_what_was_meant_however_it_is_delivered(protocol, text, thought, calls, stream, seed):
    calls = [] if protocol == "ollama-generate" else calls
    parts = [Reasoning(thought), Text(text), *(ToolCall(f"c{n}", "f", each) for n, each in enumerate(calls))]
    response = write_reply(protocol, saying(*parts, usage=Usage(3, 4)), asking(stream), seed=seed)
    assert not response.chunks or sum(size for size, _ in response.chunks) == len(response.body)
    with answering(response):
        read = vendor_sdks.ask(protocol, stream)
    assert json.dumps(read, sort_keys=True) == json.dumps((text, thought, [("f", c) for c in calls]), sort_keys=True)


@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize("stream", [False, True])
def test_no_delivery_earns_a_warning_or_changes_our_own_reading(protocol, stream):
    reply = saying(Reasoning("Hm."), Text("Oslo, 天津"), ToolCall("a", "f", {"x": [1]}), ToolCall("b", "f", {}))
    bodies = set()
    for seed in range(40):
        response = write_reply(protocol, replace(reply, usage=Usage(3, 4)), asking(stream), seed=seed)
        read = decoded(protocol, asking(stream), response)
        assert (read.text, read.reasoning, read.usage) == ("Oslo, 天津", "Hm.", Usage(3, 4))
        assert [call.arguments for call in read.tool_calls] == [{"x": [1]}, {}]
        assert {finding.level for finding in read.findings} <= {"note"}
        assert response == write_reply(protocol, replace(reply, usage=Usage(3, 4)), asking(stream), seed=seed)
        bodies.add(response.body)
    assert len(bodies) > 3


def test_seeds_reach_both_values_of_every_choice():
    drawn = [draw_delivery("openai-chat", seed) for seed in range(60)]
    assert drawn[0] == Delivery() and {0, 1} <= {each.piece for each in drawn}
    unvaried = {name for name in Delivery.__slots__ if len({getattr(each, name) for each in drawn}) == 1}
    assert unvaried == {"cut", "bare_calls", "usage_event", "array", "wrapped"}


@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize(("status", "stream"), [(401, False), (429, True), (500, False), (200, True)])
def test_the_vendors_sdk_raises_a_failure_with_its_words(protocol, status, stream):
    reply = saying(Text("It is"), kind="error", error=Failure("the roof fell in", status))
    response = write_reply(protocol, reply, asking(stream))
    assert response.status == status
    with answering(response), pytest.raises(Exception, match="the roof fell in") as raised:
        vendor_sdks.ask(protocol, stream)
    vendors = ("openai", "anthropic", "google", "ollama", "botocore", "cohere")
    assert type(raised.value).__module__.split(".")[0] in vendors


SIGNED = {
    "openai-chat": (
        Reasoning("Hm.", {"reasoning_details": [{"type": "reasoning.encrypted", "data": "x"}]}),
        ToolCall("c", "f", {"input": "ls"}, echo={"freeform": True}),
    ),
    "openai-responses": (
        Reasoning("", {"item": {"id": "rs_1", "type": "reasoning", "summary": [], "encrypted_content": "x"}}),
        ToolCall("c", "f", {"input": "ls"}, echo={"freeform": True, "item_id": "ctc_1"}),
        Text("So.", {"item_id": "msg_1", "phase": "commentary"}),
        ToolCall("d", "f", {}, echo={"item_id": "fc_1", "namespace": "shop"}),
    ),
    "anthropic": (
        Reasoning("Hm.", {"signature": "x"}),
        Reasoning("", {"data": "y"}),
        ToolCall("c", "f", {}, echo={"caller": {"type": "direct"}}),
    ),
    "bedrock-converse": (Reasoning("Hm.", {"signature": "x"}), Reasoning("", {"data": "eQ=="})),
    "cohere-v2": (Reasoning("Hm.", PLAN), ToolCall("c", "f", {})),
    "gemini": (Text("So.", {"thoughtSignature": "eA=="}), ToolCall("c", "f", {}, echo={"thoughtSignature": "eQ=="})),
}


@pytest.mark.parametrize("protocol", SIGNED)
@pytest.mark.parametrize("stream", [False, True])
def test_signatures_are_written_as_given(protocol, stream):
    response = write_reply(protocol, saying(*SIGNED[protocol]), asking(stream))
    assert decoded(protocol, asking(stream), response).message.parts == SIGNED[protocol]


@pytest.mark.parametrize("protocol", [*PROTOCOLS[:4], "bedrock-converse"])
@pytest.mark.parametrize("stream", [False, True])
def test_a_refusal_and_a_cut_text_keep_their_meaning(protocol, stream):
    refusal = saying(*[Text("No.")] * (protocol != "gemini"), kind="refusal")
    read = decoded(protocol, asking(stream), write_reply(protocol, refusal, asking(stream)))
    assert (read.kind, read.text) == ("refusal", refusal.text)
    cut = write_reply(protocol, saying(Text("It"), finish="length"), asking(stream))
    assert decoded(protocol, asking(stream), cut).finish == "length"
    filtered = write_reply(protocol, saying(Text("It"), finish="content_filter"), asking(stream))
    assert decoded(protocol, asking(stream), filtered).finish == "content_filter"


@pytest.mark.parametrize(
    ("protocol", "reply"),
    [
        ("openai-chat", saying(Media("image", "image/png", b"x"))),
        ("openai-chat", saying(Reasoning("Hm.", {"signature": "x"}))),
        ("anthropic", saying(Opaque("gemini", {"executableCode": {}}))),
        ("gemini", saying(Text("No."), kind="refusal")),
        ("ollama-chat", saying(Text("No."), kind="refusal")),
        ("cohere-v2", saying(Text("No."), kind="refusal")),
        ("ollama-chat", saying(Text("It"), finish="content_filter")),
    ],
)
@pytest.mark.parametrize("stream", [False, True])
def test_what_a_protocol_has_no_place_for_is_an_error(protocol, reply, stream):
    with pytest.raises(NotCarried, match=protocol):
        write_reply(protocol, reply, asking(stream))


AWS = vendor_sdks.client("bedrock-converse").meta.service_model
# For each protocol, the vendor's types of a whole reply and of a streamed payload.
TYPES = {
    "openai-chat": (openai.types.chat.ChatCompletion, openai.types.chat.ChatCompletionChunk),
    "openai-responses": (openai.types.responses.Response, openai.types.responses.ResponseStreamEvent),
    "anthropic": (anthropic.types.Message, anthropic.types.RawMessageStreamEvent),
    "gemini": (genai_types.GenerateContentResponse,) * 2,
    "ollama-chat": (ollama.ChatResponse,) * 2,
    "ollama-generate": (ollama.GenerateResponse,) * 2,
    "bedrock-converse": (AWS.shape_for("ConverseResponse"), AWS.shape_for("ConverseStreamOutput")),
    "cohere-v2": (cohere.V2ChatResponse, cohere.V2ChatStreamResponse),
}
# Fields that servers send and the SDK's types leave out. The tests above read each of them.
UNTYPED = {"openai-chat": ("reasoning_content", "reasoning_details", "x_unknown"), "ollama-chat": ("id", "index")}
OPENING = {"content": [], "tool_plan": "", "tool_calls": [], "citations": []}
adapter = cache(TypeAdapter)


def payloads(protocol, stream):
    """Of replies that between them reach every field that the writer has."""
    replies = [saying(Reasoning("Hm."), Text("So."), ToolCall("c", "f", {}), usage=Usage(1, 2))]
    replies += [saying(Text("It"), finish="length"), saying(*SIGNED.get(protocol, ()))]
    if protocol == "openai-chat" and stream:
        # The SDK has no type for a streamed call of a custom tool.
        replies[-1] = saying(SIGNED[protocol][0])
    replies += [saying(Text("No."), kind="refusal")] * (protocol in PROTOCOLS[:3])
    for reply in replies:
        for choices in (
            {},
            {"nulls": True},
            {"packed": True, "empty_deltas": True},
            {"extras": protocol == "openai-chat"},
        ):
            delivery = Delivery(piece=0, **choices)
            yield from payloads_in(write_reply(protocol, reply, asking(stream), delivery=delivery))


def payloads_in(response):
    if ("content-type", "application/vnd.amazon.eventstream") in response.headers:
        (frames := EventStreamBuffer()).add_data(response.body)
        return [{each.headers[f":{each.headers[':message-type']}-type"]: json.loads(each.payload)} for each in frames]
    texts = [line.removeprefix(b"data: ") for line in response.body.splitlines()]
    return [json.loads(text) for text in texts if text.startswith(b"{")]


def without(value, keys):
    if isinstance(value, dict):
        return {key: without(item, keys) for key, item in value.items() if key not in keys}
    return [without(item, keys) for item in value] if isinstance(value, list) else value


def misspellings(value):
    """`value` with each one of its keys misspelled in turn."""
    for key, item in enumerate(value) if isinstance(value, list) else value.items() if isinstance(value, dict) else ():
        if isinstance(value, dict):
            yield {f"{name}x" if name == key else name: each for name, each in value.items()}
        for changed in misspellings(item):
            copy = value.copy()
            copy[key] = changed
            yield copy


def validate(kind, payload):
    if hasattr(kind, "required_members"):
        return validate_parameters(payload, kind)
    if payload.get("type") == "message-start":
        # Cohere opens a stream with these, empty, and its SDK has no types for them.
        opening = payload.get("delta", {}).get("message", {})
        payload = without(payload, OPENING) if opening.items() >= OPENING.items() else payload
    if kind is openai.types.responses.ResponseStreamEvent:
        # To try each of its sixty members takes seconds.
        members = get_args(get_args(kind)[0])
        kind = next(
            (one for one in members if payload.get("type") in get_args(one.model_fields["type"].annotation)), None
        )
    return adapter(kind).validate_json(json.dumps(payload), strict=True, extra="forbid")


@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize("stream", [False, True])
def test_every_payload_fits_the_vendors_type_and_would_not_with_any_field_misspelled(protocol, stream):
    kind = TYPES[protocol][stream]
    written = {json.dumps(each): without(each, UNTYPED.get(protocol, ())) for each in payloads(protocol, stream)}
    assert len(written) >= 3
    for payload in written.values():
        validate(kind, payload)
        for wrong in misspellings(payload):
            with pytest.raises((ValidationError, ParamValidationError)):
                validate(kind, wrong)


@pytest.mark.parametrize("status", [400, 401, 402, 403, 404, 429, 500, 504, 529])
def test_failures_fit_the_vendors_types(status):
    def body(protocol):
        return json.loads(write_reply(protocol, saying(kind="error", error=Failure("no", status)), asking(False)).body)

    validate(openai.types.ErrorObject, body("openai-chat")["error"])
    validate(anthropic.types.ErrorResponse, body("anthropic"))
    # Cohere's SDK has no type for a failure. These are the keys in its recorded ones.
    assert body("cohere-v2").keys() == {"id", "message"}
    assert body("bedrock-converse") == {"message": "no"}
    error = genai_errors.APIError(0, body("gemini"))
    assert (error.code, error.message) == (status, "no") and error.status.isupper()


@pytest.mark.parametrize(
    ("protocol", "shape"), [("bedrock-converse", "ConverseStreamOutput"), ("anthropic", "ResponseStream")]
)
def test_a_failure_in_binary_frames_fits_the_vendors_type(protocol, shape):
    reply = saying(Text("It"), kind="error", error=Failure("no", 200))
    frames = payloads_in(write_reply(protocol, reply, asking(True), delivery=Delivery(wrapped=True)))
    for payload in frames:
        validate(AWS.shape_for(shape), payload)
    assert frames[-1] == {"internalServerException": {"message": "no"}}


def test_coheres_failure_in_mid_stream_fits_its_type():
    failed = write_reply("cohere-v2", saying(kind="error", error=Failure("no", 200)), asking(True))
    assert validate(cohere.V2ChatStreamResponse, payloads_in(failed)[-1]).delta.finish_reason == "ERROR"


@pytest.mark.parametrize(
    ("protocol", "finish"),
    [(name, finish) for name in PROTOCOLS for finish in ("stop", "length")] + [("gemini", "other")],
)
def test_a_text_comes_in_deltas_and_ends_as_it_was_meant_to(protocol, finish):
    response = write_reply(protocol, saying(Reasoning("a" * 20), Text("z" * 20), finish=finish), asking(True))
    assert decoded(protocol, asking(True), response).finish == finish
    assert b'"zzzzzzzz"' in response.body and b'"aaaaaaaa"' in response.body


def test_the_responses_error_event_and_ollamas_call_labels():
    failed = write_reply("openai-responses", saying(kind="error", error=Failure("no", 200)), asking(True))
    event = json.loads(failed.body.split(b"data: ")[-1])
    validate(openai.types.ErrorObject, event.pop("error"))
    validate(openai.types.responses.ResponseErrorEvent, event)
    (call,) = json.loads(write_reply("ollama-chat", saying(ToolCall("c", "f", {})), asking(False)).body)["message"][
        "tool_calls"
    ]
    assert call == {"id": "c", "function": {"index": 0, "name": "f", "arguments": {}}}
