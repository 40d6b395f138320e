import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from support import traffic as t
from wireproof.model import Message, Options, Reasoning, Request, RequestStyle, ToolCall, ToolResult, ToolSpec
from wireproof.suite.catalog import Catalog
from wireproof.wire import CODECS, read_request, request_findings, write_request
from wireproof.wire.protocols.features import Feature

TOOLS = tuple(ToolSpec(name, "Does it.", schema) for name, schema in t.SCHEMAS.items())
QUESTION = Message.of("user", "Where is it?")
words = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=8)


def answered(reply):
    return [reply, *(Message("tool", (ToolResult(call.id, "Bin 4"),)) for call in reply.tool_calls)]


def follow_up(protocol, traffic, rules=()):
    request = Request("m", (QUESTION, *answered(t.read(traffic).message)), TOOLS)
    return json.loads(write_request(protocol, request, RequestStyle(dict.fromkeys(rules, 400))))


def meaning(request):
    ids = [call.id for message in request.messages for call in message.tool_calls]
    return [
        (
            message.role,
            message.text,
            [(call.name, call.arguments) for call in message.tool_calls],
            [(ids.index(result.call_id), result.content) for result in message.tool_results],
        )
        for message in request.messages
    ]


@pytest.mark.parametrize("protocol", CODECS)
@given(st.lists(st.lists(words, min_size=1, max_size=3), max_size=3), words, st.booleans())
def test_writing_then_reading_a_request_keeps_its_meaning(protocol, rounds, system, stream):
    messages = [Message.of("system", system), QUESTION]
    for number, skus in enumerate(rounds):
        calls = (ToolCall(f"c{number}_{at}", "find", {"sku": sku}) for at, sku in enumerate(skus))
        messages += answered(Message("assistant", tuple(calls)))
    request = Request("m", tuple(messages), TOOLS, stream, Options(max_tokens=9, temperature=0))
    again = read_request(protocol, CODECS[protocol].path(request), write_request(protocol, request))
    assert meaning(again) == meaning(request)
    assert replace(again, messages=()) == replace(request, messages=())


@pytest.mark.parametrize("protocol", ["openai-chat", "openai-responses", "anthropic", "gemini"])
@pytest.mark.parametrize(
    "options", [Options("auto"), Options("none"), Options("required"), Options(forced_tool="find")]
)
def test_a_tool_choice_reads_back(protocol, options):
    assert (
        read_request(protocol, "", write_request(protocol, Request("m", (QUESTION,), TOOLS, options=options))).options
        == options
    )


@pytest.mark.parametrize("provider", Catalog().provider_names)
def test_a_follow_up_obeys_each_providers_rules(provider):
    profile, signed = Catalog().profile(provider), {"thoughtSignature": "s", "extra_content": {"s": 1}}
    reply = Message("assistant", (Reasoning("Hm"), ToolCall("call_" + "x" * 60, "find", {"sku": "B-7"}, echo=signed)))
    messages = (QUESTION, *answered(reply), *answered(reply), QUESTION, Message("assistant"), QUESTION)
    names_tools = {Feature.TOOL_CHOICE, Feature.FORCED_TOOL}.isdisjoint(CODECS[profile.protocol].lacks)
    options = Options(forced_tool="find") if names_tools else Options()
    body = write_request(profile.protocol, Request("m", messages, TOOLS, options=options), profile.requests)
    assert request_findings(profile.protocol, "", body, profile.requests) == []


def test_reasoning_is_echoed_only_where_it_is_required():
    traffic = t.chat(t.completion("tool_calls", reasoning_content="Hm", tool_calls=[t.call()]))
    assert follow_up("openai-chat", traffic, ["request-reasoning-missing"])["messages"][1]["reasoning_content"] == "Hm"
    assert "reasoning_content" not in follow_up("openai-chat", traffic)["messages"][1]


def test_repaired_arguments_are_echoed_sound_and_sound_ones_exactly():
    traffic = t.whole_calls(t.call(json.dumps(t.SKU)), t.call('{"price": 1.10}', "order", id="b"))
    echoed = follow_up("openai-chat", traffic)["messages"][1]["tool_calls"]
    assert [call["function"]["arguments"] for call in echoed] == [t.SKU, '{"price": 1.10}']


def test_streamed_reasoning_details_go_back_whole():
    pieces = [{"text": "H"}, {"text": "m"}, {"signature": "s"}]
    deltas = [{"reasoning_details": [{"type": "reasoning.text", "index": 0, **piece}]} for piece in pieces]
    echoed = follow_up("openai-chat", t.chat(t.events(*deltas, {"tool_calls": [t.opening(t.SKU)]})))["messages"][1]
    assert echoed["reasoning_details"] == [{"type": "reasoning.text", "index": 0, "text": "Hm", "signature": "s"}]


def test_gemini_gets_its_signature_back_and_no_id_of_ours():
    part = {"functionCall": {"name": "find", "args": {"sku": "B-7"}}, "thoughtSignature": "s"}
    _, call, result = follow_up("gemini", t.gemini(t.candidate(part)))["contents"]
    assert call["parts"] == [part]
    assert result["parts"] == [{"functionResponse": {"name": "find", "response": {"output": "Bin 4"}}}]


def test_an_echoed_number_that_overflows_stays_json():
    body = b'{"candidates": [{"content": {"parts": [{"text": "Infinity", "thoughtSignature": 1e999}]}}]}'
    written = write_request("gemini", Request("m", (t.read(t.gemini(body)).message,)))
    assert b'{"text":"Infinity","thoughtSignature":1e999}' in written


def test_anthropic_gets_its_blocks_back_as_the_sdk_types_them():
    from anthropic.types import MessageParam

    blocks = [
        {"type": "thinking", "thinking": "Hm", "signature": "s"},
        {"type": "redacted_thinking", "data": "d"},
        *({"type": "tool_use", "id": name, "name": "find", "input": {"sku": name}} for name in "ab"),
    ]
    _, call, results = follow_up("anthropic", t.anthropic(t.anthropic_message(blocks, "tool_use")))["messages"]
    assert call["content"] == blocks
    adapter = TypeAdapter(MessageParam)
    assert [block["tool_use_id"] for block in adapter.validate_python(results)["content"]] == ["a", "b"]


def test_a_built_in_call_and_its_result_stay_paired():
    item = {"type": "local_shell_call", "call_id": "a", "action": {"command": ["ls"]}}
    body = {"input": [item, {"type": "local_shell_call_output", "call_id": "a", "output": "bins"}]}
    assert meaning(read_request("openai-responses", "", json.dumps(body).encode())) == [
        ("assistant", "", [("local_shell", {"command": ["ls"]})], []),
        ("tool", "", [], [(0, "bins")]),
    ]


def test_responses_gets_its_reasoning_item_back():
    items = [{"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "e"}, t.function_item()]
    assert follow_up("openai-responses", t.responses(t.response(*items)))["input"][1:3] == items
