import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.request_fixtures import PROTOCOLS, changed
from wireproof.model import (
    Failure,
    HttpRequest,
    Media,
    Message,
    NotCarried,
    Reasoning,
    Request,
    RequestStyle,
    Text,
    ToolCall,
    ToolResult,
    ToolSpec,
)
from wireproof.wire import CODECS, refusal_findings, request_findings, write_request

QUESTION = Message.of("user", "Where?")


def broken(protocol, body, rules, url=""):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    return [each.rule for each in request_findings(protocol, url, body, RequestStyle(dict.fromkeys(rules, 400)))]


def causes(protocol, rule, words, status=400, known=()):
    sound, breaches = PROTOCOLS[protocol]
    sent = HttpRequest("POST", "", (), json.dumps(changed(sound, breaches.get(rule, {}))).encode())
    found = refusal_findings(protocol, sent, Failure(words, status), RequestStyle(dict.fromkeys(known, 400)))
    return {each.rule.removeprefix("request-"): each.level for each in found}


@pytest.mark.parametrize("protocol", CODECS)
def test_each_rule_of_a_protocol_names_its_breach_and_passes_a_sound_request(protocol):
    (sound, breaches), refusals = PROTOCOLS[protocol], CODECS[protocol].refusals
    rules = [*refusals.always, *refusals.on_some_hosts]
    assert broken(protocol, sound, rules) == []
    named = (broken(protocol, changed(sound, changes), [f"request-{rule}"]) for rule, changes in breaches.items())
    assert sorted(rule for found in named for rule in found) == sorted(rules)


@pytest.mark.parametrize("protocol", CODECS)
def test_a_refusal_is_explained_whatever_its_words(protocol):
    assert causes(protocol, None, "Bad request.") == {}
    assert [rule for rule in PROTOCOLS[protocol][1] if not causes(protocol, rule, "Bad request.")] == []


def test_a_rule_of_some_hosts_is_a_warning_only_if_the_words_or_the_profile_bear_it_out():
    rule = "reasoning-refused"
    assert causes("openai-chat", rule, "Bad request.") == {rule: "note"}
    assert causes("openai-chat", rule, "No field reasoning_content.") == {rule: "warning"}
    assert causes("openai-chat", rule, "Bad request.", known=[f"request-{rule}"]) == {rule: "warning"}


@pytest.mark.parametrize(
    ("words", "status"),
    [("The API key is wrong.", 400), ("Over the context length.", 400), ("Too many tools.", 429), ("It broke.", 500)],
)
def test_a_failure_with_another_cause_is_not_blamed_on_the_request(words, status):
    assert causes("openai-chat", "calls-empty", words, status) == {}


def test_a_signature_is_blamed_only_when_the_request_has_one_and_the_words_say_so():
    assert causes("anthropic", None, "Invalid signature in thinking block") == {"signature-invalid": "warning"}
    assert causes("cohere-v2", None, "Invalid signature") == {}


def test_a_refusal_under_a_500_is_explained():
    assert causes("openai-chat", "call-type-missing", "Missing tool call type", 500) == {"call-type-missing": "warning"}


blank_or_not = st.sampled_from(["", "\n", "Looking."])
said = st.lists(st.builds(Text, blank_or_not) | st.builds(Reasoning, blank_or_not), max_size=2)
ids = st.sampled_from(["a", "functions.find:0", "a|b", "x" * 70])
rounds = st.lists(st.tuples(said, st.lists(st.tuples(ids, blank_or_not, st.booleans()), max_size=2)), max_size=3)


@pytest.mark.parametrize("protocol", CODECS)
@settings(max_examples=60, deadline=None)
@given(rounds)
def test_whatever_a_model_and_its_tools_say_the_follow_up_keeps_the_protocols_rules(protocol, rounds):
    messages = [QUESTION]
    for parts, calls in rounds:
        messages.append(Message("assistant", (*parts, *(ToolCall(id, "find", {}) for id, _, _ in calls))))
        results = [Message("tool", (ToolResult(id, text, "find", failed),)) for id, text, failed in calls]
        messages += results or [QUESTION]
    codec, request = CODECS[protocol], Request("gemini-3-flash", tuple(messages), (ToolSpec("find"),))
    assert broken(protocol, write_request(protocol, request), codec.refusals.always, codec.path(request)) == []


@pytest.mark.parametrize(("model", "signed"), [("gemini-3-flash", True), ("gemini-2.5-flash", False)])
def test_a_call_that_gemini_did_not_make_gets_googles_stand_in_signature(model, signed):
    messages = (QUESTION, Message("assistant", (ToolCall("a", "find", {}),)), Message("tool", (ToolResult("a", "4"),)))
    assert (b"skip_thought_signature_validator" in write_request("gemini", Request(model, messages))) == signed


@pytest.mark.parametrize(("rules", "ids"), [({}, 2), ({"request-id-refused": 400}, 0)])
def test_ids_are_left_off_for_a_host_that_refuses_them(rules, ids):
    messages = (QUESTION, Message("assistant", (ToolCall("a", "find", {}),)), Message("tool", (ToolResult("a", "4"),)))
    assert write_request("gemini", Request("m", messages), RequestStyle(rules)).count(b'"id"') == ids


@pytest.mark.parametrize(
    "message", [Message("assistant", (ToolCall("a", "find", {}),)), Message.of("user", Media.of(b"%PDF-1.4"))]
)
def test_what_bedrock_would_refuse_and_cannot_be_mended_is_not_sent(message):
    with pytest.raises(NotCarried):
        write_request("bedrock-converse", Request("m", (message,)))
