import pytest

from wireproof.check.expectations import unmet
from wireproof.model import Failure, Message, Options, Reasoning, Reply, Request, Round, Text, ToolCall, Usage
from wireproof.suite.scenario import Turn
from wireproof.wire.protocols.cohere.request import PLAN


def says(text="", *parts, **details):
    return Reply("text", Message("assistant", (Text(text), *parts)), **details)


def calls(*arguments):
    return Reply("tool_call", Message("assistant", tuple(ToolCall("id", "f", each) for each in arguments)))


def faults(expect, *replies):
    turn = Turn(user="Hi", options=Options(stop=("END",)), expect=(expect,))
    rounds = [Round("openai-chat", Request("m", (Message.of("user", "Hi"),)), reply) for reply in replies]
    return [difference.aspect for _, difference in unmet(turn, rounds)]


ERROR = Reply("error", Message("assistant"), error=Failure("no", 500))
F = {"name": "f"}


@pytest.mark.parametrize(
    ("expect", "right", "wrong", "aspect"),
    [
        ({"contains": ["paris"]}, says("In Paris."), says("In Lyon."), "model"),
        ({}, says("Hi"), calls({}), "model"),
        ({"calls": [F]}, calls({}), says("Hi"), "model"),
        ({"calls": [F]}, calls({}), calls({}, {}), "model"),
        ({"calls": [F | {"arguments": {"a": True}}]}, calls({"a": True, "b": 2}), calls({"a": 1}), "model"),
        (
            {"calls": [F | {"arguments_contain": {"a": "天津"}}]},
            calls({"a": "天津市"}),
            calls({"a": ["天津"]}),
            "model",
        ),
        ({"calls": [F, F | {"arguments": {"a": 1}}]}, calls({"a": 1}, {"a": 2}), calls({"a": 2}, {"a": 2}), "model"),
        ({"json_keys": ["a"]}, says('{"a": 1}'), says('["a"]'), "model"),
        ({"json_keys": ["a"]}, says('{"a": 1}'), says('```json\n{"a": 1}\n```'), "model"),
        ({"reasoning": True}, says("Hi", Reasoning("Hm")), says("Hi"), "model"),
        ({"finish": "length"}, says("Hi", finish="length"), says("Hi", finish="stop"), "wire"),
        ({"usage": True}, says("Hi", usage=Usage(3, 1)), says("Hi", usage=Usage(0, 0)), "wire"),
        ({"error": True}, ERROR, says("Hi"), "wire"),
        ({}, says("Hi"), ERROR, "wire"),
        ({}, says("Hi"), says("Hi END there"), "wire"),
    ],
)
def test_each_expectation_can_fail_and_blames_the_right_party(expect, right, wrong, aspect):
    assert (faults(expect, right), faults(expect, wrong)) == ([], [aspect])


@pytest.mark.parametrize(
    ("text", "counted", "aspect"),
    [("I cannot.", 4, "model"), ("I cannot.", 16, "wire"), ("Long before any", 4, "wire"), ("So. " * 20, 4, "wire")],
)
def test_a_short_answer_under_a_token_limit_is_the_models_and_a_hidden_cut_the_wires(text, counted, aspect):
    turn = Turn(user="Hi", options=Options(max_tokens=16), expect=({"finish": "length"},))
    seen = Round("openai-chat", Request("m", ()), says(text, finish="stop", usage=Usage(9, counted)))
    assert [difference.aspect for _, difference in unmet(turn, [seen])] == [aspect]


def test_a_calls_plan_is_said_and_reasoning_is_not():
    def beside_a_call(part):
        return Reply("tool_call", Message("assistant", (part, ToolCall("id", "f", {}))))

    expect = {"calls": [F], "contains": ["check"]}
    assert faults(expect, beside_a_call(Reasoning("Let me check.", PLAN))) == []
    assert faults(expect, beside_a_call(Reasoning("Let me check."))) == ["model"]


def test_the_agent_is_blamed_for_its_request_and_for_going_on():
    assert faults({"request_contains": ["Hi"], "request_omits": ["Bye"]}, says()) == []
    assert faults({"request_contains": ["Bye"], "request_omits": ["Hi"]}, says()) == ["flow", "flow"]
    assert faults({"calls": [F]}, calls({}), says()) == ["flow"]
