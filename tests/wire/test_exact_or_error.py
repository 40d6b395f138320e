"""A call is offered with the arguments that the model meant, or the reply is an error."""

import json

import pytest

from support import traffic as t
from wireproof.model import Failure, HttpRequest, RequestStyle
from wireproof.wire import refusal_findings

ERROR, SKU = ("error",), {"sku": "B-7"}
FOUND, ORDERED = [("find", SKU)], [("order", SKU)]
QUOTED = '{sku:<|"|>B-7<|"|>}'


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("<tool_call> <function=find> <parameter=sku> B-7 </parameter> </function> </tool_call>", FOUND),
        ("<function=find>\n<parameter=sku> B-7 </parameter>\n</function>", [("find", {"sku": " B-7 "})]),
        (f'<tools>\n{{"name": "find", "arguments": {t.SKU}}}\n</tools>', FOUND),
        (f'<tool_call>{{"name": "find", "args": {t.SKU}}}</tool_call>', FOUND),
        (f'<tool_call>{{"name": "functions.find", "arguments": {t.SKU}}}</tool_call>', FOUND),
        (f'<tool_call>{{"name": "find", "arguments": {t.SKU}, "name": "order"}}</tool_call>', ERROR),
        (f"call:find{QUOTED}", FOUND),
        ("<invoke name=“find”><parameter name=“sku” string=“true”>B-7</parameter></invoke>", FOUND),
        ('<invoke name="order"><parameter name="sku">B-7</sku></invoke>', ERROR),
        ('<invoke name="order"><parameter name="sku"><b>7</b></invoke>', [("order", {"sku": "<b>7</b>"})]),
        ('<invoke name="order">\n<parameter name="sku">B-7</parameter>\n3</parameter>\n</invoke>', ERROR),
        (
            '<invoke name="find">\n<parameter name="sku"><parameter>\n7\n</parameter></parameter>\n</invoke>',
            [("find", {"sku": "<parameter>\n7\n</parameter>"})],
        ),
        (
            "<function=order>\n<parameter=sku>\nB-7\n</parameter\n<parameter=quantity>\n3\n</parameter>\n</function>",
            ERROR,
        ),
        ("<tool_call>find<arg_key>sku</arg_key><arg_value>B-7</arg_key></tool_call>", ERROR),
        ("<tool_call>find<arg_key>sku</arg_key><arg_value><arg_value>B-7</arg_value></tool_call>", ERROR),
        ("call:find{sku:B-7, and more}", ERROR),
        (f"<|tool_call>call:default_api:find{QUOTED}<turn|>", FOUND),
        (f"<|channel|>commentary <|constrain|>functions.find<|message|>{t.SKU}<|call|>", ERROR),
        ("<|tool_call_start|>[order(quantity=1_000)]<|tool_call_end|>", [("order", {"quantity": 1000})]),
        (f'functools [{{"name": "find", "arguments": {t.SKU}}}]', FOUND),
        (f'<|open|>call tool="find" index="1"<|sep|><|open|>json<|sep|>{t.SKU}<|close|>json<|sep|>', FOUND),
        (
            '<|open|>call tool="order"<|sep|><|open|>argument key="a&amp;b" type="string"<|sep|>&amp;'
            "<|close|>argument<|sep|><|close|>call<|sep|>",
            [("order", {"a&b": "&amp;"})],
        ),
    ],
)
def test_markup(text, meaning):
    assert t.reading(t.read(t.says(text))) == meaning


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(t.FUNCTIONS[0]),
        f"<tools>\n{json.dumps(t.FUNCTIONS[0])}\n</tools>",
        "<tools><tool>find</tool></tools>",
        "Please call:find me {soon}",
        "recall:find{x}",
    ],
)
def test_what_resembles_markup_is_text(text):
    reply = t.read(t.says(text))
    assert (t.reading(reply), t.rules(reply)) == (text, set())


@pytest.mark.parametrize(
    "traffic",
    [
        t.whole_calls({"id": "a", "type": "function", "function": {"name": "order", "parameters": SKU}}),
        t.whole_calls({"id": "a", "type": "function", "function": {"name": "order", "input": SKU}}),
        t.anthropic(t.anthropic_message([{"type": "tool_use", "id": "a", "name": "order", "args": SKU}], "tool_use")),
        t.responses(t.response({"type": "function_call", "call_id": "a", "name": "order", "input": t.SKU})),
        t.ollama({"message": {"tool_calls": [{"function": {"name": "order", "parameters": SKU}}]}, "done": True}),
        t.gemini(t.candidate({"functionCall": {"name": "default_api.order", "arguments": SKU}})),
    ],
)
def test_arguments_under_another_protocols_name_are_not_lost(traffic):
    reply = t.read(traffic)
    assert t.reading(reply) == ORDERED and "field-misnamed" in t.rules(reply)


def start(index, name, call_id="a"):
    block = {"type": "tool_use", "id": call_id, "name": name, "input": {}}
    return {"type": "content_block_start", "index": index, "content_block": block}


def delta(index, kind="input_json_delta", key="partial_json", piece=t.SKU):
    return {"type": "content_block_delta", "index": index, "delta": {"type": kind, key: piece}}


def stop(index):
    return {"type": "content_block_stop", "index": index}


def message(*events):
    opening, _, *ending = t.anthropic_events(None, stop_reason="tool_use")
    return t.anthropic([opening, *events, *ending])


BOTH_STARTED = [start(0, "order"), stop(0), start(1, "find", "b"), delta(0)]
ADDED, _, DONE = t.item_events(ITEM := t.function_item())
PIECE = {"type": "response.function_call_arguments.delta", "output_index": 0, "item_id": "fc_a"}
UNFINISHED = t.function_item("", "order") | {"status": "in_progress"}


@pytest.mark.parametrize(
    ("traffic", "meaning"),
    [
        (message(start(0, "order"), stop(0), start(1, "order"), delta(1), stop(1)), ORDERED),
        (message(start(0, "order"), delta(0), stop(0), start(1, "order"), stop(1)), ORDERED),
        (message(start(0, "order"), delta(0, "text_delta", "text"), stop(0)), ERROR),
        (message(start(0, "order"), delta(0, "text_delta", "text", "\n"), stop(0)), [("order", {})]),
        (message(*BOTH_STARTED, stop(1)), ERROR),
        (message(*BOTH_STARTED, delta(1), stop(1)), ORDERED + FOUND),
        (
            t.responses(
                [
                    *(ADDED, PIECE | {"delta": t.SKU[:7]}, ADDED | {"output_index": 1}, PIECE | {"delta": t.SKU[7:]}),
                    *(DONE, t.completed(ITEM)),
                ]
            ),
            FOUND,
        ),
        (t.responses(t.response(UNFINISHED, status="in_progress")), ERROR),
        (t.responses(t.response(ITEM | {"type": "tool_call"})), ERROR),
        (t.responses(t.response({"type": "message", "content": [ITEM]})), ERROR),
    ],
)
def test_calls_that_a_gateway_misplaces(traffic, meaning):
    assert t.reading(t.read(traffic)) == meaning


@pytest.mark.parametrize(
    "traffic",
    [
        t.whole_calls(t.call(), finish="content_filter"),
        t.responses(t.response(ITEM, status="incomplete", incomplete_details={"reason": "content_filter"})),
        t.gemini(t.candidate({"functionCall": {"name": "find", "args": SKU}}, finish="SAFETY")),
    ],
)
def test_a_filter_voids_a_whole_call(traffic):
    assert t.read(traffic).error.rule == "call-voided"


@pytest.mark.parametrize(("ending", "meaning"), [("</function>\nNow I wa", ORDERED), ("", ERROR)])
def test_the_limit_voids_markup_only_if_it_cuts_it(ending, meaning):
    text = f"<function=order>\n<parameter=sku>\nB-7\n</parameter>\n{ending}"
    assert t.reading(t.read(t.says(text, "length"))) == meaning


def test_gemmas_quotes_in_parsed_arguments_are_named():
    assert t.rules(t.read(t.whole_calls(t.call(json.dumps({"sku": '<|"|>B-7<|"|>'}))))) == {"control-token-leaked"}


@pytest.mark.parametrize(
    ("words", "places"),
    [("'seed' is unsupported.", ["seed"]), ("Unknown field: x_id", ["messages[0].x_id"]), ("Unknown: top_k", [])],
)
def test_a_field_that_a_refusal_names_is_found_in_the_request(words, places):
    body = json.dumps({"model": "m", "seed": 1, "messages": [t.QUESTION[0] | {"x_id": 1}]}).encode()
    found = refusal_findings("openai-chat", HttpRequest("POST", "", (), body), Failure(words, 400), RequestStyle())
    assert [each.message.rpartition(": ")[2] for each in found] == places
