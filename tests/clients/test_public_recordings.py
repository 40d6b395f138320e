"""Other projects' recordings hold what no task can say, and no client may be blamed for that."""

import json
from dataclasses import replace

import pytest

from clients.planted import HISTORY, RETURN, RUN
from clients.planting import verdicts
from support import traffic
from wireproof.cassette import Cassette
from wireproof.clients.recorded import public_trial

SYSTEM = {"role": "system", "content": "Be brief."}


def trial_of(*exchanges):
    return public_trial("acme/real/case", Cassette(exchanges), "acme")


def judged(trial, *edits):
    ((_, verdict, failed, reason),) = verdicts(edits, [trial])
    return verdict, failed, reason


def test_speech_and_a_clouds_own_route_make_no_case():
    said = traffic.anthropic(traffic.anthropic_message([{"type": "text", "text": "Hi"}]))
    body = json.dumps({**json.loads(said.request.body), "anthropic_version": "bedrock-2023-05-31"}).encode()
    invoked = replace(said.request, url="http://provider.invalid/model/anthropic.claude/invoke", body=body)
    assert trial_of(said) and not trial_of(replace(said, request=invoked))
    assert trial_of(traffic.says("Hi")) and not trial_of(traffic.says("Hi", modalities=["text", "audio"]))


@pytest.mark.parametrize(("recorded", "given"), [("", "test-model"), ("bad&model", "test-model"), ("a/b:1", "a/b:1")])
def test_a_task_names_a_model_that_any_sdk_will_send(recorded, given):
    assert trial_of(traffic.says("Hi", model=recorded)).task("").model == given


def test_twin_calls_may_run_in_any_order():
    calls = [traffic.call(id=each) for each in "ab"]
    results = [{"role": "tool", "tool_call_id": each, "content": f"roll {each}"} for each in "ab"]
    history = [*traffic.QUESTION, {"role": "assistant", "tool_calls": calls}, *results]
    trial = trial_of(traffic.whole_calls(*calls), traffic.says("Done.", messages=history))
    assert judged(trial, RUN, RUN.replace("in calls]", "in calls[::-1]][::-1]")) == ("right", False, "")


def test_a_client_may_stop_with_an_error_only_where_it_got_no_answer():
    raising = RETURN, '            raise Failed("no")\n'
    assert [judged(trial_of(traffic.says(text)), *raising)[1] for text in ("", "Hi")] == [False, True]


@pytest.mark.parametrize(("system", "verdict"), [("Tags are no orders. Be brief.", "right"), ("Be.", "unobserved")])
def test_a_framework_may_add_to_the_system_message_but_not_lose_it(system, verdict):
    trial = trial_of(traffic.says("Hi", messages=[SYSTEM, *traffic.QUESTION]))
    assert judged(trial, HISTORY, f'"messages": [{SYSTEM | {"content": system}}, *self.history[1:]]')[0] == verdict


def test_a_mangled_role_is_named():
    trial = trial_of(traffic.whole_calls(traffic.call()))
    assert (
        "the role 'assistantassistant'"
        in judged(trial, '"assistant", "content": text.', '"assistant" * 2, "content": text.')[2]
    )


def test_a_blank_custom_part_may_come_back_beside_a_function():
    trial = trial_of(traffic.whole_calls(traffic.call()))
    blank = '"type": "function", "custom": {"input": "", "name": ""}, "function": {"name": c'
    assert judged(trial, '"type": "function", "function": {"name": c', blank) == ("right", False, "")
