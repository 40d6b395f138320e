import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.traffic import call, calls, chat, completion, events, read, read_in_pieces, reading, rules, says
from wireproof.model import Reasoning, Text

ARGUMENTS = '{"sku": "7", "quantity": 3}'
CALL = f'{{"name": "order", "arguments": {ARGUMENTS}}}'
ORDER = ("order", {"sku": "7", "quantity": 3})
QWEN = "<function=order>\n<parameter=sku>\n7\n</parameter>\n<parameter=quantity>\n3\n</parameter>\n</function>"
MARKUP = {
    "hermes": f"<tool_call>\n{CALL}\n</tool_call>",
    "qwen": f"<tool_call>\n{QWEN}\n</tool_call>",
    "qwen without its wrapper": QWEN,
    "glm": "<tool_call>order\n<arg_key>sku</arg_key><arg_value>7</arg_value>"
    "<arg_key>quantity</arg_key><arg_value>3</arg_value></tool_call>",
    "llama function": f"<function=order>{ARGUMENTS}</function>",
    "llama python tag": f'<|python_tag|>{{"name": "order", "parameters": {ARGUMENTS}}}<|eom_id|>',
    "mistral list": f"[TOOL_CALLS] [{CALL}]",
    "mistral args": f"[TOOL_CALLS]order[ARGS]{ARGUMENTS}",
    "deepseek v3": "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>order\n"
    f"```json\n{ARGUMENTS}\n```<｜tool▁call▁end｜><｜tool▁calls▁end｜>",
    "deepseek v3.1": f"<｜tool▁call▁begin｜>order<｜tool▁sep｜>{ARGUMENTS}<｜tool▁call▁end｜>",
    "dsml": '<｜DSML｜function_calls><｜DSML｜invoke name="order">'
    '<｜DSML｜parameter name="sku" string="true">7</｜DSML｜parameter>'
    '<｜DSML｜parameter name="quantity" string="false">3</｜DSML｜parameter></｜DSML｜invoke></｜DSML｜function_calls>',
    "kimi": "<|tool_calls_section_begin|><|tool_call_begin|>functions.order:0<|tool_call_argument_begin|>"
    f"{ARGUMENTS}<|tool_call_end|><|tool_calls_section_end|>",
    "harmony": f"<|start|>assistant to=functions.order<|channel|>commentary json<|message|>{ARGUMENTS}<|call|>",
    "gemma": '<|tool_call>call:order{sku:<|"|>7<|"|>,quantity:3}<tool_call|>',
    "seed": f"<seed:tool_call>{QWEN}</seed:tool_call>",
    "lfm": "<|tool_call_start|>[order(sku='7', quantity=3)]<|tool_call_end|>",
}
dialects = pytest.mark.parametrize("markup", MARKUP.values(), ids=MARKUP)


def streamed(text, size=3):
    return chat(events(*({"content": text[at : at + size]} for at in range(0, len(text), size))))


def shown(traffic):
    pieces = read_in_pieces(traffic, range(len(traffic.response.body)))[1]
    return tuple("".join(piece.text for piece in pieces if isinstance(piece, kind)) for kind in (Reasoning, Text))


@dialects
def test_calls_left_in_the_text_are_recovered_and_never_shown(markup):
    traffic = streamed(f'<think>Two orders.</think>\nOne 5" pipe.\n{markup}\n{markup}')
    reply = read(traffic)
    assert (calls(reply), reply.text, reply.reasoning) == ([ORDER, ORDER], 'One 5" pipe.', "Two orders.")
    assert "call-in-text" in rules(reply)
    assert shown(traffic) == (reply.reasoning, reply.text)


@dialects
@pytest.mark.parametrize("frame", ["See:\n~~~\n%s\n~~~", "````xml\n%s\n````\nLike so.", 'It wrote "%s" there.', "“%s”"])
def test_markup_that_is_only_shown_stays_text(markup, frame):
    reply = read(streamed(frame % markup))
    assert (reading(reply), rules(reply)) == (frame % markup, set())


@dialects
def test_markup_stays_text_when_no_tool_was_declared(markup):
    assert reading(read(says(markup, tools=[]))) == markup


@dialects
@pytest.mark.parametrize("finish", ["stop", "length"])
def test_markup_cut_inside_its_arguments_never_runs(markup, finish):
    assert read(says(markup[: markup.rindex("3") + 1], finish)).kind == "error"


@pytest.mark.parametrize(
    "text", [CALL, f"[{CALL}]", f'{{"tool_calls": [{{"function": {CALL}}}]}}', "[order(sku='7', quantity=3)]"]
)
def test_a_reply_that_is_only_a_bare_call_is_recovered(text):
    assert calls(read(streamed(text))) == [ORDER]
    assert shown(streamed(text)) == ("", "")


@pytest.mark.parametrize(
    "traffic",
    [
        says(CALL, response_format={"type": "json_object"}),
        says(f"Send {CALL} to order."),
        says('{"name": "order", "price": 3}'),
        says('{"name": "order", "description": "Orders.", "parameters": {"type": "object"}}'),
        says(f"> {MARKUP['lfm']}"),
        says('End it with "</think>" on a line.'),
        says("It writes </think> when it is done, and <|im_end|> at the end."),
        says("<thinking>Asked for by the prompt.</thinking> Yes."),
    ],
)
def test_text_that_resembles_a_quirk_is_read_plainly(traffic):
    reply = read(traffic)
    assert reply.text == json.loads(traffic.response.body)["choices"][0]["message"]["content"]
    assert (reply.kind, rules(reply)) == ("text", set())


def test_markup_that_repeats_a_parsed_call_runs_once():
    reply = read(chat(completion("tool_calls", content=MARKUP["hermes"], tool_calls=[call(ARGUMENTS, "order")])))
    assert (calls(reply), reply.text, reply.tool_calls[0].id) == ([ORDER], "", "a")


def test_a_call_that_is_only_thought_about_does_not_run():
    assert reading(read(says(f"<think>Maybe {MARKUP['hermes']}</think>No."))) == "No."


def test_harmony_channels_are_parted():
    text = "<|channel|>analysis<|message|>Hm<|end|><|start|>assistant<|channel|>final<|message|>Bin 4.<|return|>"
    reply = read(streamed(text))
    assert (reply.reasoning, reply.text) == ("Hm", "Bin 4.")


def test_reasoning_that_the_limit_cut_is_not_an_answer():
    reply = read(says("<think>First I", "length"))
    assert (reply.kind, reply.reasoning, reply.finish) == ("empty", "First I", "length")


@given(st.text() | st.sampled_from([*MARKUP.values(), "</think>", "```\n", '"']))
def test_any_string_survives_as_an_argument(value):
    markup = f"<tool_call>{json.dumps({'name': 'find', 'arguments': {'sku': value}}, ensure_ascii=False)}</tool_call>"
    assert calls(read(streamed(markup, 7))) == [("find", {"sku": value})]


@given(st.lists(st.text(" \n<[{a🔩", max_size=4) | st.sampled_from(["<tool_", "call>", "`", MARKUP["hermes"]])))
def test_what_is_shown_adds_up_to_the_final_text(pieces):
    traffic = chat(events(*({"content": piece} for piece in pieces)))
    assert shown(traffic)[1].strip() == read(traffic).text.strip()
