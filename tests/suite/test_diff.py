import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wireproof.check.diff import compare, compare_values
from wireproof.suite.result.records import RoundRecord
from wireproof.suite.transcript import ExpectedTranscript
from wireproof.wire.jsontext import canonical


def flow(first="a", second="b"):
    calls = [
        {"id": first, "name": "count", "arguments": {"sku": "B-7", "exact": True}},
        {"id": second, "name": "count", "arguments": {"sku": "C-3", "exact": False}},
    ]
    question = {"role": "user", "text": "Count both."}
    follow_up = [
        question,
        {"role": "assistant", "tool_calls": copy.deepcopy(calls)},
        {"role": "tool", "call_id": first, "text": "4"},
        {"role": "tool", "call_id": second, "text": "9"},
    ]
    return [
        {"sent": [question], "reply": {"kind": "tool_call", "tool_calls": calls}},
        {"sent": follow_up, "reply": {"kind": "text", "text": "4 and 9"}},
    ]


def records(rounds):
    return [
        RoundRecord(protocol="p", url="/", status=200, request_body=f"asked {n}", response_body=f"told {n}", **each)
        for n, each in enumerate(rounds, 1)
    ]


def differences(got, expected=None):
    return compare(ExpectedTranscript.of(records(expected or flow())), records(got))


def calls(rounds):
    return rounds[0]["reply"]["tool_calls"]


def swap_result_ids(rounds):
    rounds[1]["sent"][2]["call_id"], rounds[1]["sent"][3]["call_id"] = "b", "a"


CALLS = "reply.tool_calls"
FAULTS = {
    "kind": (lambda r: r[1]["reply"].update(kind="refusal"), "classification", 2, "reply.kind", "value differs"),
    "text": (lambda r: r[1]["reply"].update(text="4"), "classification", 2, "reply.text", "value differs"),
    "name": (lambda r: calls(r)[1].update(name="sum"), "tool_calls", 1, f"{CALLS}[1].name", "value differs"),
    "argument": (
        lambda r: calls(r)[0]["arguments"].update(sku="B-8"),
        *("tool_calls", 1, f"{CALLS}[0].arguments.sku", "value differs"),
    ),
    "one against true": (
        lambda r: calls(r)[0]["arguments"].update(exact=1),
        *("tool_calls", 1, f"{CALLS}[0].arguments.exact", "type differs"),
    ),
    "key with underscores": (
        lambda r: calls(r)[0]["arguments"].update(__type="x"),
        *("tool_calls", 1, f"{CALLS}[0].arguments.__type", "key is extra"),
    ),
    "order": (lambda r: calls(r).reverse(), "tool_calls", 1, CALLS, "another order"),
    "dropped call": (lambda r: calls(r).pop(0), "tool_calls", 1, f"{CALLS}[0]", "call is missing"),
    "duplicated call": (lambda r: calls(r).append(calls(r)[0]), "tool_calls", 1, f"{CALLS}[2]", "duplicated"),
    "extra call": (
        lambda r: calls(r).append({"id": "c", "name": "sum", "arguments": {}}),
        *("tool_calls", 1, f"{CALLS}[2]", "extra call"),
    ),
    "shared id": (lambda r: calls(r)[1].update(id="a"), "tool_calls", 1, f"{CALLS}[1].id", "value differs"),
    "dropped round": (lambda r: r.pop(), "flow", 2, "rounds", "round is missing"),
    "duplicated round": (lambda r: r.append(r[1]), "flow", 3, "rounds", "extra round"),
    "extra round": (lambda r: r.append({"sent": [], "reply": {"kind": "empty"}}), "flow", 3, "rounds", "extra round"),
    "unknown result id": (lambda r: r[1]["sent"][2].update(call_id="z"), "flow", 2, "sent[2].call_id", "value differs"),
    "swapped result ids": (swap_result_ids, "flow", 2, "sent[2].call_id", "value differs"),
    "changed result": (lambda r: r[1]["sent"][3].update(text="8"), "flow", 2, "sent[3].text", "value differs"),
    "dropped result": (lambda r: r[1]["sent"].pop(), "flow", 2, "sent[3]", "item is missing"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_caught_under_its_own_verdict_with_its_round_and_path(fault):
    spoil, aspect, round_number, path, words = FAULTS[fault]
    got = flow()
    spoil(got)
    first = differences(got)[0]
    assert (first.aspect, first.round, first.where) == (aspect, round_number, path)
    assert words in first.message


def test_a_difference_shows_both_values_and_the_bytes_of_the_side_at_fault():
    got = flow()
    calls(got)[0]["name"] = "sum"
    got[1]["sent"][2]["text"] = "5"
    assert [(each.expected, each.got, each.excerpt) for each in differences(got)] == [
        ("count", "sum", "told 1"),
        ("4", "5", "asked 2"),
    ]


def test_an_id_renamed_in_the_follow_up_alone_is_a_fault():
    got = [flow()[0], flow("x", "y")[1]]
    assert {each.aspect for each in differences(got)} == {"flow"}


def test_a_fault_in_the_history_is_told_once():
    got = flow()
    got[0]["sent"][0]["text"] = "Count one."
    assert [(each.round, each.where) for each in differences(got)] == [(1, "sent[0].text")]


@given(st.text(), st.text())
def test_ids_matter_only_in_whether_they_are_the_same(first, second):
    assert (differences(flow(first, second)) == []) == (first != second)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.sampled_from([0.0, 1.0, "", "1", "a\nb"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "__b", "c'\"d"]), inner),
    max_leaves=6,
)


@given(JSON, JSON)
def test_any_two_values_that_differ_as_json_give_a_difference(left, right):
    assert bool(list(compare_values("flow", [left], [right]))) == (canonical(left) != canonical(right))


def with_pictures(*digests):
    rounds = flow()
    rounds[0]["sent"][0]["media"] = [{"kind": "image", "digest": digest} for digest in digests]
    return rounds


@pytest.mark.parametrize("digests", [("sha256:b",), (), ("sha256:a", "sha256:a")])
def test_a_changed_missing_or_extra_image_is_one_difference_of_flow(digests):
    assert not differences(with_pictures("sha256:a"), with_pictures("sha256:a"))
    (found,) = differences(with_pictures(*digests), with_pictures("sha256:a"))
    assert (found.aspect, found.round) == ("flow", 1)


def test_a_version_1_transcript_says_nothing_of_images_and_still_judges_the_rest():
    old = ExpectedTranscript.model_validate({"version": 1, "rounds": flow()})
    changed = with_pictures("sha256:a")
    assert not compare(old, records(changed))
    changed[1]["reply"]["text"] = "5 and 9"
    assert compare(old, records(changed))
