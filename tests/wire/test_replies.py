import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import traffic as t
from support.rule_fixtures import BOTH, EMPTY, ERROR, FOUND, HEAD, HI, OTHER, TAIL, around
from support.streams import CREATED, message_item
from support.traffic import SKU, call, fragment, opening, read, reading, rules, streamed_calls, whole_calls
from wireproof.model import HttpRequest, Usage
from wireproof.wire import RULES, protocol_of, read_exchange
from wireproof.wire.assembly.arguments import Wholeness
from wireproof.wire.assembly.drafts import Draft

TOOL_USE = {"type": "tool_use", "id": "a", "name": "find", "input": {}}
GEMINI_CALL = {"functionCall": {"name": "find", "args": {"sku": "B-7"}}}
OLLAMA_DONE = {"message": {"role": "assistant", "content": ""}, "done": True, "done_reason": "stop"}
SECOND_ITEM = t.function_item(OTHER, call_id="b")
REFUSAL = ("refusal",)


def json_delta(text):
    return {"type": "input_json_delta", "partial_json": text}


def partial_call(more, **call):
    return t.candidate({"functionCall": {**call, "willContinue": more}}, finish=None if more else "STOP")


LEGAL = {
    "anthropic call": (
        t.anthropic(t.anthropic_events(TOOL_USE, json_delta(HEAD), json_delta(TAIL), stop_reason="tool_use")),
        FOUND,
    ),
    "anthropic call with no arguments": (
        t.anthropic(t.anthropic_events({**TOOL_USE, "name": "list_bins"}, json_delta(""), stop_reason="tool_use")),
        [("list_bins", {})],
    ),
    "anthropic server tool": (
        t.anthropic(t.anthropic_message([{**TOOL_USE, "type": "server_tool_use"}, {"type": "text", "text": "Hi"}])),
        "Hi",
    ),
    "anthropic refusal": (t.anthropic(t.anthropic_message([], "refusal")), REFUSAL),
    "anthropic stream cut by the limit": (t.anthropic(t.anthropic_events(TOOL_USE, stop_reason="max_tokens")), ERROR),
    "anthropic call closed by the server at the limit": (
        t.anthropic(t.anthropic_message([{**TOOL_USE, "input": {"sku": "B"}}], "max_tokens")),
        ERROR,
    ),
    "responses call": (t.responses(t.response(t.function_item())), FOUND),
    "responses refusal": (
        t.responses(t.response(message_item({"type": "refusal", "refusal": "No"}))),
        REFUSAL,
    ),
    "responses search": (t.responses(t.response({"type": "web_search_call", "id": "w"})), EMPTY),
    "responses custom tool": (
        t.responses(t.response({"type": "custom_tool_call", "call_id": "a", "name": "order", "input": "B-7"})),
        [("order", {"input": "B-7"})],
    ),
    "responses built-in that the client runs": (
        t.responses(t.response({"type": "local_shell_call", "call_id": "a", "action": {"command": ["ls"]}})),
        [("local_shell", {"command": ["ls"]})],
    ),
    "responses output only at the end": (t.responses([CREATED, t.completed(t.function_item())]), FOUND),
    "gemini call": (
        t.gemini([t.candidate({"text": "Hm", "thought": True}, finish=None), t.candidate(GEMINI_CALL)]),
        FOUND,
    ),
    "gemini identical calls": (t.gemini(t.candidate(GEMINI_CALL, GEMINI_CALL)), FOUND * 2),
    "gemini partial arguments": (
        t.gemini(
            [
                partial_call(True, name="order"),
                partial_call(True, partialArgs=[{"jsonPath": "$.parts[0].sku", "stringValue": "B"}]),
                partial_call(False, partialArgs=[{"jsonPath": "$.parts[0].sku", "stringValue": "-7"}]),
            ]
        ),
        [("order", {"parts": [{"sku": "B-7"}]})],
    ),
    "gemini blocked prompt": (t.gemini({"promptFeedback": {"blockReason": "SAFETY"}}), REFUSAL),
    "ollama call": (
        t.ollama({"message": {"role": "assistant", "tool_calls": [call({"sku": "B-7"})]}, "done": False}, OLLAMA_DONE),
        FOUND,
    ),
    "gemini enum as a number": (t.gemini(t.candidate({"text": "Hi"}, finish=1)), "Hi"),
    "gemini continuation": (t.gemini(t.candidate({"text": "Hi"}, finish="CONTINUATION")), "Hi"),
    "gemini escalation": (t.gemini(t.candidate(finish="ESCALATION")), REFUSAL),
    "chat blank delta beside a whole message": (
        t.chat({**t.completion(), "choices": [{**t.completion(**HI)["choices"][0], "delta": {"content": ""}}]}),
        "Hi",
    ),
    "chat spoken answer": (t.chat(t.completion(audio={"transcript": "Hi", "expires_at": 2})), "Hi"),
    "chat spoken stream": (
        t.chat(t.events({"audio": {"transcript": "Hi"}}, {"audio": {"expires_at": 2}}, finish=None)),
        "Hi",
    ),
    "chat stop sequence met while reasoning": (t.chat(t.completion(reasoning="Hm"), stop=["x"]), EMPTY),
    "unknown fields first and later": (t.chat("trace.id: 1\n" + t.events(HI).replace("\n\n", "\nid\nx\n\n")), "Hi"),
    "chat text cut by the limit": (t.says("Bin", "length"), "Bin"),
    "chat big integer": (
        whole_calls(call(f'{{"quantity":{2**70 + 1}}}', "order")),
        [("order", {"quantity": 2**70 + 1})],
    ),
    "chat interleaved calls": (
        streamed_calls(opening(HEAD), opening(HEAD, index=1, id="b"), fragment('"C-9"}', 1), fragment(TAIL)),
        BOTH,
    ),
}
DEVIANT = {
    "no ids under one index": (streamed_calls(opening(SKU, id=None), opening(OTHER, id=None)), BOTH),
    "no ids, and names ahead of arguments": (
        streamed_calls(opening(id=None), fragment(SKU), opening(id=None), fragment(OTHER)),
        BOTH,
    ),
    "no ids, two tools with no arguments": (
        streamed_calls(opening(name="list_bins", id=None), opening(name="order", id=None)),
        [("list_bins", {}), ("order", {})],
    ),
    "interleaved under one index": (
        streamed_calls(opening(), opening(id="b"), fragment(SKU, id="a"), fragment(OTHER, id="b")),
        BOTH,
    ),
    "one id for two indexes": (streamed_calls(opening(SKU), opening(index=1), fragment(OTHER, 1)), BOTH),
    "the whole call again at the end": (streamed_calls(opening(HEAD), fragment(TAIL), opening(SKU)), FOUND),
    "a placeholder after the arguments": (streamed_calls(opening(SKU), fragment("{}")), FOUND),
    "an empty delta at a new index": (streamed_calls(opening(SKU), fragment("", 1, "", id="")), FOUND),
    "a surrogate pair split inside arguments": (
        streamed_calls(opening(HEAD + '"\ud83d'), fragment('\udd29"}')),
        [("find", {"sku": "🔩"})],
    ),
    "a whole message at the end of a stream": (t.chat(t.events(HI).replace(t.DONE, t.event(t.completion(**HI)))), "Hi"),
    "cut after an early finish": (t.chat(t.chunk(HI, "stop") + t.chunk(HI)), ERROR),
    "a number too large for a float": (whole_calls(call('{"quantity":1e999}', "order")), ERROR),
    "joined objects that differ only in type": (whole_calls(call('{"a":1,"b":true}{"a":true,"b":1}')), ERROR),
    "the legacy finish reason on tool_calls": (whole_calls(call(), finish="function_call"), FOUND),
    "a delta for a plain request": (t.chat(json.loads(t.chunk({"role": "assistant", **HI}, "stop")[6:])), "Hi"),
    "a capitalised field name": (t.chat(t.events(HI).replace("\ndata", "\nData")), "Hi"),
    "two blocks of reasoning": (t.says("<think>a</think>\n<think>b</think>Hi"), "Hi"),
    "a call whose opening tag was swallowed": (t.says(f'{{"name": "find", "arguments": {SKU}}}\n</tool_call>'), FOUND),
    "cut inside an event": (t.chat(t.events(HI)[:250]), ERROR),
    "cut after the finish": (t.chat(t.events(HI)[:-6], cut=True), "Hi"),
    "a plain body cut short": (t.chat(json.dumps(t.completion(**HI)).encode()[:-5]), ERROR),
    "length after tool_calls": (
        t.chat(t.chunk({"tool_calls": [opening()]}, "tool_calls") + t.chunk({}, "length")),
        ERROR,
    ),
    "responses index reused": (
        t.responses(
            [
                *t.item_events(t.function_item()),
                *t.item_events(SECOND_ITEM),
                t.completed(t.function_item(), SECOND_ITEM),
            ]
        ),
        BOTH,
    ),
    "responses call sent whole when announced": (
        t.responses([{**t.item_events(t.function_item())[0], "item": t.function_item()}, t.completed()]),
        FOUND,
    ),
    "responses call named only in the final output": (
        t.responses([t.item_events(t.function_item(HEAD))[1], t.completed(t.function_item())]),
        FOUND,
    ),
    "responses text only in its done event": (
        t.responses([{"type": "response.output_text.done", "text": "Hi"}, t.completed()]),
        "Hi",
    ),
    "calls only in a whole message beside the deltas": (
        around(t.event(t.completion(None, tool_calls=[call()]))),
        FOUND,
    ),
    "arguments resent with other spacing": (streamed_calls(opening('{"sku": "B'), fragment(SKU)), FOUND),
    "responses cut": (t.responses(t.item_events(t.function_item())), ERROR),
    "responses failed": (t.responses(t.response(status="failed", error={"message": "No"})), ERROR),
    "anthropic cut": (t.anthropic(t.anthropic_events(TOOL_USE, json_delta(SKU))[:-2]), ERROR),
    "anthropic overloaded": (t.anthropic([{"type": "error", "error": {"message": "Overloaded"}}]), ERROR),
    "gemini cut": (t.gemini([t.candidate({"text": "Hi"}, finish=None)]), ERROR),
    "gemini malformed call": (t.gemini(t.candidate(finish="MALFORMED_FUNCTION_CALL")), ERROR),
    "anthropic output off its schema": (
        t.anthropic(t.anthropic_message([TOOL_USE], "schema_enforcement_failed")),
        ERROR,
    ),
    "anthropic timed out in a call": (t.anthropic(t.anthropic_events(TOOL_USE, stop_reason="server_timeout")), ERROR),
    "text only in a whole message beside the deltas": (
        t.chat(t.chunk({"role": "assistant"}) + t.event(t.completion(**HI)) + t.DONE),
        "Hi",
    ),
    "ollama never done": (t.ollama({"message": HI, "done": False}), ERROR),
    "ollama runner died": (t.ollama({"message": HI, "done": False}, {"error": "EOF"}), ERROR),
}


@pytest.mark.parametrize(("traffic", "meaning"), LEGAL.values(), ids=LEGAL)
def test_a_legal_reply_raises_no_alarm(traffic, meaning):
    reply = read(traffic)
    assert reading(reply) == meaning
    assert [finding for finding in reply.findings if finding.level != "note"] == []


@pytest.mark.parametrize(("traffic", "meaning"), DEVIANT.values(), ids=DEVIANT)
def test_a_deviant_reply_is_never_read_in_silence(traffic, meaning):
    reply = read(traffic)
    assert reading(reply) == meaning
    assert any(finding.level != "note" for finding in reply.findings)


@pytest.mark.parametrize(
    "report",
    [
        'data: {"error": "Busy"}\n\n',
        'data: {"object": "error", "message": "Busy"}\n\n',
        'data: {"base_resp": {"status_code": 1002, "status_msg": "Busy"}, "choices": null}\n\n',
        'data: {"error_code": 18, "error_msg": "Busy"}\n\n',
        'data: {"success": false, "msg": "Busy"}\n\n',
        'data: {"detail": "Busy"}\n\n',
        'data: {"choices": [{"index": 0, "delta": {}, "error": {"message": "Busy"}}]}\n\n',
        'data: [{"error": {"message": "Busy"}}]\n\n',
        "event: error\ndata: Busy\n\n",
        "upstream error: Busy\n\n",
        'data: {"choices": [{"index": 0, "delta": {}}], "x_groq": {"error": "Busy"}}\n\n',
        'event: error\ndata: {"message": "Busy"}\n\n',
        "data: [ERROR] Busy\n\n",
        '{\n  "error": {\n    "message": "Busy"\n  }\n}\n\n',
    ],
)
def test_a_failure_inside_a_200_is_an_error_with_its_message(report):
    reply = read(around(report))
    assert (reply.kind, reply.error.rule) == ("error", "error-in-200")
    assert "Busy" in reply.error.message


@pytest.mark.parametrize(
    ("body", "code"),
    [({"error": {"message": "No", "code": "11200"}}, "11200"), ([{"error": {"message": "No"}}], None), (b"No", None)],
)
def test_an_http_error_keeps_its_message_and_code(body, code):
    failure = read(t.chat(body, status=500)).error
    assert (failure.status, failure.message, failure.code) == (500, "No", code)


def test_a_failure_keeps_the_providers_name_for_it():
    overloaded = {"type": "error", "error": {"type": "overloaded_error", "message": "Busy"}}
    assert read(t.anthropic([overloaded])).error.type == "overloaded_error"
    assert (
        read(t.chat({"error": {"code": 429, "status": "RESOURCE_EXHAUSTED"}}, 429)).error.type == "RESOURCE_EXHAUSTED"
    )


@pytest.mark.parametrize("status", [200, 400])
def test_a_call_that_the_provider_rejected_is_the_models_fault(status):
    reply = read(t.chat({"error": {"message": "No", "code": "tool_use_failed"}}, status))
    assert [RULES[each.rule].subject for each in (reply.error, *reply.findings)] == ["model", "model"]


@pytest.mark.parametrize(("path", "kind"), [("/v1beta", "refusal"), ("/v1/publishers/google", "error")])
def test_a_numbered_ending_is_read_as_its_service_counts(path, kind):
    assert read(t.exchange(f"{path}/models/m:generateContent", {}, t.candidate(finish=9))).kind == kind


def test_usage_counts_thoughts_and_cached_input():
    counts = {"promptTokenCount": 4, "candidatesTokenCount": 3, "thoughtsTokenCount": 388}
    assert read(t.gemini({**t.candidate({"text": "Hi"}), "usageMetadata": counts})).usage == Usage(4, 391)
    counts = {"input_tokens": 4, "cache_read_input_tokens": 90, "cache_creation_input_tokens": 6, "output_tokens": 3}
    assert read(t.anthropic({**t.anthropic_message([]), "usage": counts})).usage == Usage(100, 3)


def test_streamed_reasoning_details_are_echoed_whole():
    text, sealed = {"type": "reasoning.text", "index": 0}, {"type": "reasoning.encrypted", "data": "x"}
    pieces = [text | {"text": "H"}, text | {"text": "m", "signature": "s"}, sealed, sealed]
    thought, _ = read(t.chat(t.events(*({"reasoning_details": [each]} for each in pieces), HI))).message.parts
    assert thought.echo["reasoning_details"] == [text | {"text": "Hm", "signature": "s"}, sealed, sealed]


def test_usage_is_the_last_count_and_not_a_sum():
    counts = (t.chunk({}, usage={"prompt_tokens": 3, "completion_tokens": count}) for count in (1, 2))
    assert read(around("".join(counts))).usage == Usage(3, 2)


def test_made_up_ids_are_repeatable_and_differ_between_rounds():
    first, again, later = (
        read(whole_calls(call(id=None), messages=t.QUESTION * turns)).tool_calls[0] for turns in (1, 1, 3)
    )
    assert first.made_up_id
    assert first.id == again.id != later.id


@pytest.mark.parametrize(
    "schema",
    [{"$ref": "http://provider.invalid/s.json"}, {"type": "nonsense"}, {"patternProperties": {"(a+)+\\1$": {}}}],
)
def test_a_schema_that_cannot_be_used_breaks_nothing(schema):
    reply = read(whole_calls(call(), tools=[{"function": {"name": "find", "parameters": schema}}]))
    assert (reading(reply), rules(reply)) == (FOUND, set())


def test_arguments_nested_past_the_limit_are_refused():
    assert read(whole_calls(call('{"a":' * 5000 + "1" + "}" * 5000))).kind == "error"


@pytest.mark.parametrize(
    ("method", "path", "protocol"),
    [
        ("post", "/openai/deployments/d/chat/completions?api-version=1", "openai-chat"),
        ("POST", "/v1/publishers/anthropic/models/m:streamRawPredict", "anthropic"),
        ("POST", "/v1/messages/count_tokens", None),
        ("POST", "/v1/threads/t/messages", None),
        ("POST", "/v1/embeddings", None),
        ("GET", "/v1/chat/completions", None),
    ],
)
def test_only_chat_traffic_has_a_protocol(method, path, protocol):
    assert protocol_of(HttpRequest(method, path)) == protocol


def test_another_api_on_a_chat_path_is_not_chat_traffic():
    assert read_exchange(t.exchange("/v1/messages", {"to": "+100", "body": "Hi"}, {"queued": True})) is None


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


@given(st.lists(st.dictionaries(st.text(max_size=3), values, max_size=3), min_size=1, max_size=3), st.randoms())
def test_calls_survive_any_fragmenting_and_interleaving(arguments, random):
    queues = []
    for index, text in enumerate(map(json.dumps, arguments)):
        size = random.randint(1, len(text))
        queues.append([fragment(text[at : at + size], index) for at in range(0, len(text), size)])
    deltas = [opening(name="list_bins", index=index, id=f"c{index}") for index in range(len(queues))]
    while any(queues):
        deltas.append(random.choice([queue for queue in queues if queue]).pop(0))
    reply = read(streamed_calls(*deltas))
    assert json.dumps([each.arguments for each in reply.tool_calls]) == json.dumps(arguments)
    assert rules(reply) == set()


@given(st.dictionaries(st.text('{}"\\a', max_size=3), values, max_size=3), st.integers(1, 4))
def test_growing_arguments_are_whole_only_at_their_end(arguments, size):
    text, draft = json.dumps(arguments), Draft("call", (0, 0))
    whole = Wholeness(draft)
    for at in range(0, len(text), size):
        assert not whole
        draft.pieces.append(text[at : at + size])
    assert whole
    draft.pieces.append("{}")
    assert not whole


@pytest.mark.parametrize("name", ["anthropic call", "gemini call", "ollama call", "chat interleaved calls"])
def test_a_body_cut_at_any_byte_is_an_error_or_the_whole_reading(name):
    traffic, meaning = LEGAL[name]
    path, request = traffic.request.url.removeprefix("http://provider.invalid"), json.loads(traffic.request.body)
    for end in range(len(traffic.response.body)):
        assert reading(read(t.exchange(path, request, traffic.response.body[:end]))) in (ERROR, meaning)
