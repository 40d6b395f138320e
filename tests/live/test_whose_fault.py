"""The wire's fault, the model's, and a run that measured neither are three different results."""

import json

import pytest

from support.loopback import Answer, loopback
from support.perfect_host import KEY, PerfectHost, refusal
from wireproof.model import Message, Reasoning, Reply, Text, Usage
from wireproof.suite.catalog import Catalog

SSE, HTML = {"content-type": "text/event-stream"}, {"content-type": "text/html"}
NO_CREDIT = {"type": "error", "error": {"type": "invalid_request_error", "message": "Your credit balance is too low."}}
OVERLOADED = {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}


@pytest.fixture
def run(check, monkeypatch):
    """A live check of plain-text and `scenarios`. `answer` or `reply` takes the host's place after plain-text."""
    monkeypatch.setenv("LOOPBACK_KEY", KEY)

    def run(provider, scenarios, *words, answer=None, reply=None, profile=True):
        host = PerfectHost(Catalog().profile(provider))
        if "--model" in words:
            host.profile = host.profile.model_copy(update={"model": words[-1]})
        if reply:
            host.spoil = lambda request, sound: sound if "France" in request.messages[-1].text else reply

        def respond(seen):
            if not answer or b"France" in seen.body:
                return host(seen)
            return Answer(answer.body, answer.status, answer.headers | {"retry-after": "0"})

        known = ("--protocol", host.profile.protocol, "--model", host.profile.model)
        with loopback(respond) as server:
            target = ("--base-url", server.url, "--api-key-env", "LOOPBACK_KEY")
            words = ("--live", *target, *(("--provider", provider) if profile else known), *words)
            outcome = check(*words, scenarios=f"plain-text {scenarios}")
        return outcome.status, [case for case in outcome.result.providers if case.scenario != "plain-text"]

    return run


def said(*parts):
    kind = "text" if any(isinstance(part, Text) for part in parts) else "empty"
    return Reply(kind, Message("assistant", parts), "stop", usage=Usage(9, 9))


@pytest.mark.parametrize(
    ("provider", "answer"),
    [
        ("spark", Answer({"error": {"message": "AppIdQpsOverFlowError", "code": "11202"}}, 500)),
        ("spark", Answer({"code": 11202, "message": "AppIdQpsOverFlowError", "sid": "s"})),
        ("anthropic", Answer(f"event: error\ndata: {json.dumps(OVERLOADED)}\n\n".encode(), headers=SSE)),
        ("anthropic", Answer(NO_CREDIT, 400)),
        ("openrouter", Answer({"error": {"code": 429, "message": "Slow down."}})),
        ("openrouter", Answer(b"<html>A timeout occurred</html>", 524, HTML)),
    ],
)
def test_load_and_billing_trouble_measure_nothing(run, provider, answer):
    status, cases = run(provider, "usage", answer=answer)
    assert (status, [(case.status, case.verdicts) for case in cases]) == (2, [("error", {})] * 2)


def test_a_server_that_crashes_fails_the_wire(run):
    status, cases = run("openai", "usage", reply=refusal(500, "The parser crashed."))
    assert (status, [case.verdicts for case in cases]) == (1, [{"wire": "failed"}] * 2)


@pytest.mark.parametrize(
    ("provider", "scenario", "answer", "outcome"),
    [
        ("openai", "bad-key", Answer({"error": {"message": "It broke."}}, 500), "error"),
        ("openai", "bad-key", Answer(b"<html>Not found</html>", 404, HTML), "error"),
        ("anthropic", "unknown-model", Answer(NO_CREDIT, 400), "error"),
        ("openai", "unknown-model", Answer({"error": {"message": "Bad key."}}, 401), "error"),
        ("gemini", "bad-key", Answer({"error": {"code": 400, "message": "API key not valid."}}, 400), "passed"),
        ("spark", "unknown-model", Answer({"error": {"message": "AppIdNoAuthError", "code": "11200"}}, 500), "passed"),
    ],
)
def test_only_a_refusal_shows_that_a_key_or_a_model_is_refused(run, provider, scenario, answer, outcome):
    assert [case.status for case in run(provider, scenario, answer=answer)[1]] == [outcome] * 2


def gemini_ending(reason):
    candidate = {"content": {"role": "model", "parts": []}, "finishReason": reason, "index": 0}
    return Answer({"candidates": [candidate], "modelVersion": "m", "responseId": "r"})


BAD_CALL = {"id": "c", "type": "function", "function": {"name": "get_stock", "arguments": "{sku: B-7}"}}
BAD_CHOICE = {"index": 0, "finish_reason": "tool_calls", "message": {"role": "assistant", "tool_calls": [BAD_CALL]}}


@pytest.mark.parametrize("profile", [True, False])
@pytest.mark.parametrize(
    ("provider", "answer"),
    [
        ("groq", Answer({"error": {"message": "Failed.", "code": "tool_use_failed", "failed_generation": "{"}}, 400)),
        ("gemini", gemini_ending("MALFORMED_FUNCTION_CALL")),
        ("gemini", gemini_ending("UNEXPECTED_TOOL_CALL")),
        (
            "openai",
            Answer({"id": "i", "object": "chat.completion", "created": 1, "model": "m", "choices": [BAD_CHOICE]}),
        ),
    ],
)
def test_a_bad_call_is_the_models_and_counts_as_made_but_invalid(run, provider, answer, profile):
    _, (plain, _) = run(provider, "one-call", "--repeat", "1", answer=answer, profile=profile)
    assert plain.verdicts == {"wire": "passed", "model": "failed"}
    assert (plain.repeats.calls_triggered, plain.repeats.calls_made, plain.repeats.calls_valid) == (1, 1, 0)


@pytest.mark.parametrize(
    ("provider", "scenario", "reply", "status"),
    [
        ("anthropic", "tool-choice-none", said(), 0),
        ("anthropic", "usage", said(), 1),
        ("vllm", "stop-sequence", said(Reasoning("They are alpha, beta, gamma, ")), 0),
        ("vllm", "stop-sequence", said(Text("alpha beta gamma delta")), 1),
    ],
)
def test_saying_nothing_passes_only_where_the_request_brings_it_about(run, provider, scenario, reply, status):
    assert run(provider, scenario, reply=reply)[0] == status


def test_what_the_default_model_lacks_is_not_held_against_another(run, tmp_path):
    (tmp_path / "providers").mkdir()
    facts = '[[models]]\nnames = ["plain-*"]\nlacks.reasoning = "It does not reason."'
    (tmp_path / "providers/mine.toml").write_text(f'extends = "vllm"\nmodel = "plain-1"\n{facts}')
    assert {case.status for case in run("mine", "reasoning-before-call")[1]} == {"skipped"}
    _, cases = run("mine", "reasoning-before-call", "--model", "thinker")
    assert {case.status for case in cases} == {"passed"}
