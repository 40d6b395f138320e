"""Cohere's replies: read from traffic that is written here by hand, and written for Cohere's own SDK to read."""

import json

import cohere
import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import traffic as t
from wireproof.model import Failure, Message, Reasoning, Reply, Request, Text, ToolCall, ToolResult, Usage
from wireproof.wire import Decoder, write_request
from wireproof.wire.writing import write_reply

USAGE = {"billed_units": {"input_tokens": 1, "output_tokens": 2}, "tokens": {"input_tokens": 30.0, "output_tokens": 4}}


def exchange(body):
    request = {"model": "m", "messages": t.QUESTION, "tools": t.TOOLS, "stream": isinstance(body, list)}
    return t.exchange("/v2/chat", request, "".join(map(t.event, body)) if request["stream"] else body)


def event(name, index=None, **message):
    return {"type": name, "index": index, "delta": {"message": message}}


def end(reason="TOOL_CALL", **delta):
    return {"type": "message-end", "delta": {"finish_reason": reason, "usage": USAGE, **delta}}


START = event("message-start", role="assistant", content=[], tool_plan="", tool_calls=[]) | {"id": "r"}
THINKING = [
    event("content-start", 0, content={"type": "thinking", "thinking": ""}),
    event("content-delta", 0, content={"thinking": "Hm."}),
    event("content-end", 0),
]
PLAN = event("tool-plan-delta", tool_plan="I will look.")
CALL = [
    event("tool-call-start", 0, tool_calls=t.call("")),
    event("tool-call-delta", 0, tool_calls={"function": {"arguments": t.SKU}}),
    event("tool-call-end", 0),
]
STREAM = [START, *THINKING, PLAN, *CALL, end()]
THOUGHT = [{"type": "thinking", "thinking": "Hm."}]
TURN = {"role": "assistant", "content": THOUGHT, "tool_plan": "I will look.", "tool_calls": [t.call()]}
FOUND = [("find", {"sku": "B-7"})]


@pytest.mark.parametrize("body", [STREAM, {"id": "r", "message": TURN, "finish_reason": "TOOL_CALL", "usage": USAGE}])
def test_a_plan_is_reasoning_and_goes_back_where_it_came_from(body):
    reply = t.read(exchange(body))
    assert (t.calls(reply), reply.text, reply.reasoning) == (FOUND, "", "Hm.I will look.")
    assert (reply.usage, reply.findings) == (Usage(30, 4), ())
    assert json.loads(write_request("cohere-v2", Request("m", (reply.message,))))["messages"] == [TURN]


def test_text_beside_a_call_is_sent_as_its_plan():
    turn = Message("assistant", (Text("I will look."), ToolCall("a", "find", {})))
    sent = json.loads(write_request("cohere-v2", Request("m", (turn, Message("tool", (ToolResult("a", "4"),))))))
    assert sent["messages"][0].keys() == {"role", "tool_plan", "tool_calls"}


@pytest.mark.parametrize(
    ("events", "rule"),
    [
        ([*CALL, end()], "start-missing"),
        ([START, START, *CALL, end()], "event-repeated"),
        ([START, *CALL[:2], end()], "block-not-stopped"),
        ([START, *THINKING[1:], *CALL, end()], "block-not-started"),
        ([START, CALL[0], CALL[2], CALL[1], end()], "event-out-of-order"),
        ([START, *(each | {"index": None} for each in CALL), end()], "index-missing"),
        ([START, *(each | {"index": 3} for each in CALL), end()], "index-out-of-range"),
        ([START, event("tool-call-pause", 0), *CALL, end()], "event-unknown"),
        ([START, *CALL, end("COMPLETE")], "finish-reason-wrong"),
    ],
)
def test_a_stream_out_of_order_is_named_and_still_read(events, rule):
    reply = t.read(exchange(events))
    assert (t.rules(reply), t.calls(reply)) == ({rule}, FOUND)


@pytest.mark.parametrize(
    "body",
    [
        [START, *CALL],
        [START, *CALL, end("ERROR", error="It broke.")],
        [START, *CALL, end("TIMEOUT")],
        [START, CALL[0], end("MAX_TOKENS")],
        [START, PLAN, end()],
        {"id": "r", "message": "It broke."},
    ],
)
def test_a_reply_that_failed_offers_no_call(body):
    reply = t.read(exchange(body))
    assert (reply.kind, reply.tool_calls) == ("error", ())


def by_the_sdk(response, stream):
    answer = httpx.Response(response.status, headers=response.headers, content=response.body)
    http = httpx.Client(transport=httpx.MockTransport(lambda _: answer))
    client = cohere.ClientV2("key", base_url="http://localhost", httpx_client=http)
    if not stream:
        whole = client.chat(model="m", messages=t.QUESTION)
        blocks = whole.message.content or []
        calls = [[call.id, call.function.name, call.function.arguments] for call in whole.message.tool_calls or []]
        return blocks, calls, whole
    blocks, calls = [], []
    for each in client.chat_stream(model="m", messages=t.QUESTION):
        if each.type == "content-delta":
            blocks.append(each.delta.message.content)
        elif each.type == "tool-call-start":
            call = each.delta.message.tool_calls
            calls.append([call.id, call.function.name, call.function.arguments])
        elif each.type == "tool-call-delta":
            calls[each.index][2] += each.delta.message.tool_calls.function.arguments
    return blocks, calls, each.delta


words = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="<[{`"), min_size=1, max_size=12)


@settings(max_examples=25, deadline=None)
@given(words, words, st.lists(words, max_size=2), st.booleans(), st.integers(0, 99))
def test_the_sdk_reads_what_is_written(thought, text, skus, stream, seed):
    calls = [ToolCall(f"c{at}", "find", {"sku": sku}) for at, sku in enumerate(skus)]
    message = Message("assistant", (Reasoning(thought), Text(text), *calls))
    request = Request("m", (), stream=stream)
    response = write_reply("cohere-v2", Reply("text", message, usage=Usage(3, 4)), request, seed=seed)
    blocks, read_calls, ending = by_the_sdk(response, stream)
    said = ["".join(getattr(block, key, None) or "" for block in blocks) for key in ("thinking", "text")]
    assert said == [thought, text]
    assert [ToolCall(id, name, json.loads(arguments)) for id, name, arguments in read_calls] == calls
    assert (ending.finish_reason, ending.usage.tokens.output_tokens) == ("TOOL_CALL" if calls else "COMPLETE", 4)
    decoder = Decoder("cohere-v2", request)
    decoder.feed(response.body)
    assert decoder.close().tool_calls == tuple(calls)


def test_the_sdk_sees_a_written_failure():
    def failing(status):
        reply = Reply("error", Message("assistant"), error=Failure("It broke.", status))
        return write_reply("cohere-v2", reply, Request("m", (), stream=True))

    assert by_the_sdk(failing(200), stream=True)[2].error == "It broke."
    with pytest.raises(cohere.BadRequestError, match="It broke"):
        by_the_sdk(failing(400), stream=False)
