import json
from itertools import count, cycle

import pytest

from stand_in.script import Answer, call
from support import loopback
from wireproof.check.live.detection import candidates

PROSE = Answer("I would rather not look.")


def test_one_line_checks_a_sound_endpoint_and_says_how_many_requests_it_makes(check, endpoint):
    outcome = check(*endpoint.detected, scenarios="plain-text one-call parallel-calls")
    assert (outcome.status, {case.status for case in outcome.cases.values()}) == (0, {"passed"})
    assert "6 runs, about 10 requests" in outcome.err
    assert len(endpoint.seen) == 1 + 10
    evidence = outcome.cases["one-call/stream"].evidence
    assert (evidence.grade, evidence.model) == ("recorded", "m")
    assert evidence.host in endpoint.url


@pytest.mark.parametrize("ending", ["", "/v1/", "/v1/chat/completions"])
def test_the_base_url_may_be_given_as_people_paste_it(check, endpoint, ending):
    url = endpoint.url.removesuffix("/v1") + ending
    assert check("--live", "--base-url", url, "--model", "m", scenarios="plain-text").status == 0


def test_a_query_survives_and_v1_is_not_doubled():
    assert candidates("http://127.0.0.1/x/v1?v=2", "anthropic") == [("anthropic", "http://127.0.0.1/x?v=2")]


def test_a_weak_model_on_a_sound_server_is_not_a_broken_provider(check, endpoint):
    endpoint.model = lambda seen, answer: PROSE
    outcome = check(*endpoint.named, scenarios="one-call")
    assert [case.verdicts for case in outcome.cases.values()] == [{"wire": "passed", "model": "failed"}] * 2
    assert "model miss" in outcome.out


def test_a_good_model_on_a_faulty_server_is_not_a_weak_model(check, endpoint):
    endpoint.finish = lambda answer: None
    outcome = check(*endpoint.named, scenarios="one-call")
    assert [case.verdicts for case in outcome.cases.values()] == [{"wire": "failed", "model": "passed"}] * 2
    assert outcome.status == 1


@pytest.mark.parametrize(
    ("spoilt", "path"), [(PROSE, "reply.kind"), (call("get_stock", sku="B-7", note=1), "reply.tool_calls")]
)
def test_a_stream_that_always_differs_from_the_plain_reply_fails_the_wire(check, endpoint, spoilt, path):
    endpoint.model = lambda seen, answer: spoilt if seen.json["stream"] and answer.calls else answer
    cases = check(*endpoint.named, "--repeat", "1", scenarios="one-call").cases
    difference = cases["one-call/stream"].differences[0]
    assert (difference.aspect, difference.round, difference.where) == ("wire", 1, path)
    assert "all 5 runs" in difference.message
    assert (cases["one-call/plain"].status, cases["one-call/plain"].repeats.runs) == ("passed", 1)


def test_a_model_that_differs_from_itself_is_not_blamed_on_the_wire(check, endpoint):
    streamed = count()
    endpoint.model = lambda seen, answer: PROSE if seen.json["stream"] and next(streamed) < 3 else answer
    assert check(*endpoint.named, scenarios="one-call").cases["one-call/stream"].verdicts["wire"] == "passed"


def test_repeats_count_passes_calls_time_and_tokens(check, endpoint):
    habits = {streamed: cycle([None, None, PROSE, call("get_stock", sku=7)]) for streamed in (True, False)}
    endpoint.model = lambda seen, answer: (answer.calls and next(habits[seen.json["stream"]])) or answer
    outcome = check(*endpoint.named, "--repeat", "4", "--concurrency", "1", scenarios="one-call")
    case = outcome.cases["one-call/stream"]
    assert case.repeats.model_dump(exclude={"first_token_ms"}) == {
        "runs": 4,
        "passes": 2,
        "calls_expected": 4,
        "calls_triggered": 3,
        "calls_made": 3,
        "calls_valid": 2,
        "input_tokens": 70,
        "output_tokens": 14,
    }
    assert (case.status, len(case.repeats.first_token_ms)) == ("failed", 7)
    assert outcome.cases["one-call/plain"].repeats.first_token_ms == ()
    assert "50% (2/4)" in outcome.out


def test_unreadable_arguments_count_against_schema_accuracy(check, endpoint):
    made = {"id": "c", "type": "function", "function": {"name": "get_stock", "arguments": "{sku: B-7}"}}
    body = {"choices": [{"index": 0, "finish_reason": "tool_calls", "message": {"tool_calls": [made]}}]}
    endpoint.intercept = lambda seen: loopback.Answer(json.dumps(body).encode())
    repeats = check(*endpoint.named, "--repeat", "2", scenarios="one-call").cases["one-call/plain"].repeats
    assert (repeats.calls_triggered, repeats.calls_made, repeats.calls_valid) == (2, 2, 0)


def test_what_an_endpoint_lacks_is_skipped_with_its_reason_unless_strict(check, endpoint):
    endpoint.intercept = lambda seen: "response_format" in seen.json and endpoint.refusal(400, "no JSON mode")
    selection = "plain-text json-output unknown-model reasoning-before-call"
    outcome = check(*endpoint.named, scenarios=selection)
    assert outcome.status == 0
    assert "no JSON mode" in outcome.cases["json-output/plain"].reason
    assert [case.status for case in outcome.cases.values()].count("skipped") == 6
    strict = check(*endpoint.named, "--strict", scenarios=selection)
    assert [case.status for case in strict.cases.values()].count("failed") == 6


def test_a_feature_refused_only_sometimes_is_a_failure(check, endpoint):
    endpoint.intercept = lambda seen: seen.json["stream"] and endpoint.refusal(400, "tools cannot stream")
    assert check(*endpoint.named, scenarios="one-call").cases["one-call/stream"].verdicts["wire"] == "failed"
