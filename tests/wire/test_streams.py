"""Streams as state machines. The vendors' SDKs say which edits of a sound stream do harm."""

import io
import json
from functools import cache

import anthropic
import boto3
import botocore.config
import httpx2
import openai
import pytest
from botocore.awsrequest import AWSResponse
from botocore.exceptions import EventStreamError
from hypothesis import given, settings
from hypothesis import strategies as st
from urllib3 import HTTPResponse

from support import streams as s
from support import traffic as t
from support.rule_fixtures import BOTH, ERROR, FOUND, OTHER
from support.stream_fixtures import GEMINI_CALL, MESSAGE, RESPONSE
from support.streams import STREAMS, changed, inserted, swapped
from support.traffic import read, reading, rules
from support.vendor_sdks import ASK, BASE, READERS
from wireproof.model import Usage
from wireproof.wire import read_exchange

SOUND = ("Hi", "Hm", FOUND)
CONVERSE, GEMINI, OLLAMA = s.converse_stream(), s.gemini_stream(), s.ollama_stream()
INVOKE_STREAM = "/model/us.anthropic.claude/invoke-with-response-stream"
VERTEX = "/v1/projects/p/locations/l/publishers/anthropic/models/claude"
# The body that the SDKs' transports answer with.
SERVED = []


def meaning(reply):
    return reply.text, reply.message.reasoning, t.calls(reply)


def alarms(reply):
    return {finding.rule for finding in reply.findings if finding.level != "note"}


@cache
def sdk(protocol):
    transport = httpx2.MockTransport(lambda _: httpx2.Response(200, content=SERVED[0]))
    options = {"api_key": "k", "base_url": BASE, "http_client": httpx2.Client(transport=transport)}
    return anthropic.Anthropic(**options) if protocol == "anthropic" else openai.OpenAI(**options)


def sdk_meaning(protocol, traffic):
    SERVED[:] = [traffic.response.body]
    if protocol == "anthropic":
        with sdk(protocol).messages.stream(model="m", messages=ASK, max_tokens=9) as events:
            list(events)
            return READERS[protocol]([events.get_final_message()])
    with sdk(protocol).responses.stream(model="m", input=ASK) as events:
        list(events)
        return READERS[protocol]([events.get_final_response()])


@cache
def bedrock():
    config = botocore.config.Config(signature_version=botocore.UNSIGNED)
    client = boto3.client("bedrock-runtime", "us-east-1", endpoint_url=BASE, config=config)
    client.meta.events.register(
        "before-send",
        lambda **_: AWSResponse(BASE, 200, {}, HTTPResponse(io.BytesIO(SERVED[0]), preload_content=False)),
    )
    return client


def boto3_events(traffic):
    SERVED[:] = [traffic.response.body]
    return list(bedrock().converse_stream(modelId="m")["stream"])


def paths(value, prefix):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, held in inner:
        yield f"{prefix}.{key}", held
        yield from paths(held, f"{prefix}.{key}")


def edits(events):
    """Each event dropped, repeated and moved, and each of its fields dropped, nulled and altered."""
    for at, event in enumerate(events):
        yield f"drop {at}", changed(events, str(at))
        yield f"repeat {at}", inserted(events, at, event)
        if at:
            yield f"swap {at}", swapped(events, at - 1)
        for path, held in paths(event, at):
            if path != f"{at}.type":
                yield f"drop {path}", changed(events, path)
                yield f"null {path}", changed(events, path, None)
                if path.endswith(("index", "id")):
                    yield f"alter {path}", changed(events, path, held + (1 if type(held) is int else "x"))


def renumbered(events):
    return [each | {"sequence_number": at} if "sequence_number" in each else each for at, each in enumerate(events)]


@pytest.mark.parametrize("protocol", STREAMS)
def test_a_sound_stream_has_no_finding(protocol):
    events, traffic_of = STREAMS[protocol]
    reply = read(traffic_of(events()))
    assert (meaning(reply), reply.findings, reply.usage) == (SOUND, (), Usage(1, 2))


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize("protocol", ["anthropic", "openai-responses"])
def test_the_vendors_sdk_agrees_on_every_edited_stream_that_raises_no_alarm(protocol):
    events, traffic_of = STREAMS[protocol]
    assert sdk_meaning(protocol, traffic_of(events())) == SOUND
    passed = 0
    for name, edited in edits(events()):
        traffic = traffic_of(renumbered(edited))
        if not alarms(reply := read(traffic)):
            assert sdk_meaning(protocol, traffic) == meaning(reply), name
            passed += 1
    assert passed > 10


@pytest.mark.parametrize("protocol", STREAMS)
def test_no_one_edit_gives_a_call_other_arguments_in_silence(protocol):
    events, traffic_of = STREAMS[protocol]
    for name, edited in edits(events()):
        if all(edited):
            reply = read(traffic_of(edited))
            assert all(call in FOUND for call in t.calls(reply)) or alarms(reply), name


@pytest.mark.parametrize("protocol", STREAMS)
@settings(max_examples=20)
@given(st.randoms())
def test_a_shuffled_stream_reads_the_same_however_it_is_split(protocol, random):
    events, traffic_of = STREAMS[protocol]
    edited = events()
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(edited))
        edited.insert(random.randrange(len(edited)), random.choice([edited.pop, edited.__getitem__])(at))
    traffic = traffic_of(edited)
    cuts = [random.randint(0, len(traffic.response.body)) for _ in range(20)]
    assert t.read_in_pieces(traffic, cuts)[0] == read(traffic)


@pytest.mark.parametrize("protocol", STREAMS)
def test_a_stream_cut_anywhere_is_an_error_or_the_whole_reading(protocol):
    events, traffic_of = STREAMS[protocol]
    whole = traffic_of(events())
    path, request = whole.request.url.removeprefix("http://provider.invalid"), json.loads(whole.request.body)
    for end in range(0, len(whole.response.body.removesuffix(t.DONE.encode())) - 2, 11):
        reply = read(t.exchange(path, request, whole.response.body[:end]))
        assert reading(reply) in (ERROR, FOUND)
        assert alarms(reply)


def every(events, key, value=s.GONE):
    """With this top-level field replaced or removed in each event that has it."""
    for at in [at for at, event in enumerate(events) if key in event]:
        events = changed(events, f"{at}.{key}", value)
    return events


def without(events, *types):
    return [each for each in events if not each["type"].endswith(types)]


def in_responses(events):
    return s.responses(renumbered(events))


TWO_CALLS = changed(s.anthropic_stream(calls=2), "15.delta.partial_json", OTHER[7:])
TEXT_BLOCK = {"type": "text", "text": ""}
# How gateways and local servers get these protocols wrong: the traffic, a rule that names it, and what it means.
IMITATIONS = {
    "every block at index 0": (t.anthropic(every(TWO_CALLS, "index", 0)), "index-reused", BOTH),
    "no index on any block": (t.anthropic(every(TWO_CALLS, "index")), "field-missing", BOTH),
    "no block ever stops": (t.anthropic(without(TWO_CALLS, "block_stop")), "block-not-stopped", BOTH),
    "a stop for no block": (t.anthropic(inserted(MESSAGE, 13, MESSAGE[12] | {"index": 7})), "block-not-started", FOUND),
    "thoughts in a text block": (
        t.anthropic(changed(MESSAGE, "1.content_block", TEXT_BLOCK)),
        "delta-misplaced",
        FOUND,
    ),
    "a call with no start": (t.anthropic(changed(MESSAGE, "9")), "name-missing", ERROR),
    "a call of a foreign type": (
        t.anthropic(changed(MESSAGE, "9.content_block.type", "function")),
        "call-announced-absent",
        ERROR,
    ),
    "text in a block of a foreign type": (
        t.anthropic(changed(MESSAGE, "5.content_block.type", "output_text")),
        "delta-misplaced",
        FOUND,
    ),
    "input in the start and in deltas": (
        t.anthropic(changed(MESSAGE, "9.content_block.input", {"sku": "B-7"})),
        "arguments-resent",
        FOUND,
    ),
    "no message_delta": (t.anthropic(changed(MESSAGE, "13")), "finish-reason-missing", FOUND),
    "no message_stop": (t.anthropic(MESSAGE[:-1]), "stream-end-missing", FOUND),
    "message_delta after message_stop": (t.anthropic(swapped(MESSAGE, 13)), "event-out-of-order", FOUND),
    "a chat finish reason": (
        t.anthropic(changed(MESSAGE, "13.delta.stop_reason", "tool_calls")),
        "finish-reason-unknown",
        FOUND,
    ),
    "a negative count": (t.anthropic(changed(MESSAGE, "13.usage.output_tokens", -1)), "field-value", FOUND),
    "a blank message id": (t.anthropic(changed(MESSAGE, "0.message.id", "")), "field-value", FOUND),
    "no item is ever added": (in_responses(without(RESPONSE, "added")), "block-not-started", FOUND),
    "no item is ever done": (in_responses(without(RESPONSE, "done")), "block-not-stopped", FOUND),
    "every item at index 0": (in_responses(every(RESPONSE, "output_index", 0)), "index-reused", FOUND),
    "no output_index": (in_responses(every(RESPONSE, "output_index")), "field-missing", FOUND),
    "a blank item_id": (in_responses(every(RESPONSE, "item_id", "")), "field-value", FOUND),
    "every sequence number 0": (s.responses(every(RESPONSE, "sequence_number", 0)), "sequence-broken", FOUND),
    "an empty final output": (in_responses(changed(RESPONSE, "-1.response.output", [])), "stream-disagrees", FOUND),
    "no reasoning in the end": (in_responses(changed(RESPONSE, "-1.response.output.0")), "stream-disagrees", FOUND),
    "another call_id in the end": (
        in_responses(changed(RESPONSE, "-1.response.output.2.call_id", "x")),
        "id-changing",
        FOUND,
    ),
    "done and yet in progress": (
        in_responses(changed(RESPONSE, "13.item.status", "in_progress")),
        "field-value",
        FOUND,
    ),
    "created as completed": (in_responses(changed(RESPONSE, "0.response.status", "completed")), "field-value", FOUND),
    "completed twice": (in_responses([*RESPONSE, RESPONSE[-1]]), "event-repeated", FOUND),
    "never completed": (in_responses(RESPONSE[:-1]), "stream-cut", ERROR),
    "converse with no start": (s.converse(CONVERSE[1:]), "start-missing", FOUND),
    "converse with no metadata": (s.converse(CONVERSE[:-1]), "stream-end-missing", FOUND),
    "converse call never stopped": (s.converse(changed(CONVERSE, "10")), "block-not-stopped", FOUND),
    "converse call ending a turn": (
        s.converse(changed(CONVERSE, "11.messageStop.stopReason", "end_turn")),
        "finish-reason-wrong",
        FOUND,
    ),
    "converse malformed call": (
        s.converse(s.converse_reply({"text": "Hi"}, stop_reason="malformed_tool_use")),
        "model-output-invalid",
        ERROR,
    ),
    "gemini call after its ending": (t.gemini(swapped(GEMINI, 3)), "finish-reason-early", FOUND),
    "gemini assistant role": (
        t.gemini(changed(GEMINI, "3.candidates.0.content.role", "assistant")),
        "role-wrong",
        FOUND,
    ),
    "gemini arguments as text": (
        t.gemini(t.candidate({"functionCall": {"name": "find", "args": t.SKU}})),
        "arguments-string",
        FOUND,
    ),
    "gemini chat ending": (t.gemini(t.candidate(GEMINI_CALL, finish="tool_calls")), "finish-reason-unknown", FOUND),
    "ollama time with no zone": (t.ollama(*changed(OLLAMA, "0.created_at", "2025-01-01 00:00")), "field-value", FOUND),
    "ollama done twice": (t.ollama(*OLLAMA, OLLAMA[-1]), "event-out-of-order", FOUND),
    "ollama done with no reason": (t.ollama(*changed(OLLAMA, "-1.done_reason")), "finish-reason-missing", FOUND),
}


@pytest.mark.parametrize(("traffic", "rule", "meant"), IMITATIONS.values(), ids=IMITATIONS)
def test_a_flawed_imitation_is_named_and_read(traffic, rule, meant):
    reply = read(traffic)
    assert rule in alarms(reply)
    assert (reading(reply), reply.text.startswith("Hi") or not reply.text) == (meant, True)


def test_boto3_reads_the_same_events_from_the_frames():
    traffic = s.converse(changed(CONVERSE, "2"))
    assert boto3_events(traffic) == changed(CONVERSE, "2")
    assert meaning(read(traffic)) == SOUND


def test_an_exception_frame_is_a_failure_as_it_is_for_boto3():
    throttled = s.frame("throttlingException", {"message": "Busy"}, "exception")
    traffic = s.converse(s.converse(CONVERSE[:5]).response.body + throttled)
    with pytest.raises(EventStreamError, match="Busy"):
        boto3_events(traffic)
    failure = read(traffic).error
    assert (failure.type, failure.message.endswith("Busy")) == ("ThrottlingException", True)


def test_any_flipped_byte_of_a_frame_is_an_error():
    body = s.converse(CONVERSE).response.body
    for at in range(0, len(body), 7):
        assert read(s.converse(body[:at] + bytes([body[at] ^ 16]) + body[at + 1 :])).kind == "error"


@pytest.mark.parametrize(("stop_reason", "kind"), [("guardrail_intervened", "refusal"), ("max_tokens", "text")])
def test_a_whole_converse_reply_is_read_by_its_ending(stop_reason, kind):
    reply = read(s.converse(s.converse_reply({"text": "Hi"}, stop_reason=stop_reason)))
    assert (reply.kind, reply.text, reply.findings) == (kind, "Hi", ())


WHOLE = t.anthropic_message([{"type": "tool_use", "id": "a", "name": "find", "input": {"sku": "B-7"}}], "tool_use")


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/model/us.anthropic.claude/invoke", WHOLE),
        ("/model/arn%3Aaws%3Abedrock%3Aus-east-1%3A1%3Aapplication-inference-profile%2Fx/invoke", WHOLE),
        (INVOKE_STREAM, MESSAGE),
        (f"{VERTEX}:rawPredict", WHOLE),
        (f"{VERTEX}:streamRawPredict", MESSAGE),
    ],
)
def test_anthropic_through_a_cloud_is_read_and_judged_as_anthropic(path, body):
    exchanged = read_exchange(s.hosted_anthropic(path, body))
    assert (exchanged.protocol, reading(exchanged.reply), exchanged.reply.findings) == ("anthropic", FOUND, ())
    flawed = body[1:] if body is MESSAGE else {**body, "stop_reason": "end_turn"}
    assert rules(read(s.hosted_anthropic(path, flawed))) & {"start-missing", "finish-reason-wrong"}


def test_boto3_unwraps_the_same_messages_from_invoke():
    SERVED[:] = [s.hosted_anthropic(INVOKE_STREAM, MESSAGE).response.body]
    chunks = bedrock().invoke_model_with_response_stream(modelId="m", body=b"{}")["body"]
    assert [json.loads(each["chunk"]["bytes"]) for each in chunks] == MESSAGE


def test_another_familys_invoke_is_not_read_as_anthropic():
    assert read_exchange(t.exchange("/model/meta.llama3/invoke", {"prompt": "Hi"}, {"generation": "Hi"})) is None


def test_a_tool_that_the_conversation_adds_is_declared():
    added = {"type": "tool_addition", "tool": {"type": "tool_definition", "definition": {"name": "find"}}}
    for content, expected in (([added], set()), ("Use find.", {"tool-undeclared"})):
        request = {"model": "m", "messages": [{"role": "user", "content": content}]}
        assert rules(read(t.exchange("/v1/messages", request, WHOLE))) == expected
