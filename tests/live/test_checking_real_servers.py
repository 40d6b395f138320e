"""The one-line check finds the real servers' faults, and nothing else."""

import pytest

from stand_in import llama_server, needs, ollama

IGNORED_CHOICE = {f"tool-choice-{choice}": "tool-choice-ignored" for choice in ("named", "none", "required")}
UNDECODED_ESCAPES = {"escaped-arguments": "reply.tool_calls"}
THINK_TAGS_IN_TEXT = {"reasoning-before-call": "reasoning-in-text"}


@pytest.fixture(scope="module")
def server():
    with ollama() as running:
        yield running


def live(check, server, path, *words, **selection):
    return check("--live", "--base-url", server.url + path, "--model", server.model, "--stand-in", *words, **selection)


def assert_faults(outcome, expected):
    """In both modes, exactly these scenarios fail, each at this rule or path."""
    failed = {name: case for name, case in outcome.cases.items() if case.status not in ("passed", "skipped")}
    assert set(failed) == {f"{scenario}/{mode}" for scenario in expected for mode in ("stream", "plain")}
    for case in failed.values():
        assert expected[case.scenario] in [difference.where for difference in case.differences]
    assert outcome.status == (1 if expected else 0)


@needs("ollama")
@pytest.mark.parametrize(
    ("path", "protocol", "faults"),
    [
        ("", "ollama-chat", UNDECODED_ESCAPES),
        ("/v1", "openai-chat", UNDECODED_ESCAPES | IGNORED_CHOICE | THINK_TAGS_IN_TEXT),
        ("/v1/messages", "anthropic", UNDECODED_ESCAPES | IGNORED_CHOICE | THINK_TAGS_IN_TEXT),
        ("/api/generate", "ollama-generate", {}),
    ],
)
def test_ollama(check, server, path, protocol, faults):
    outcome = live(check, server, path)
    assert f"over {protocol}:" in outcome.err
    assert_faults(outcome, faults)


@needs("ollama")
def test_ollama_rounds_a_large_integer_and_leaves_escapes_undecoded(check, server):
    case = live(check, server, "", scenarios="escaped-arguments").cases["escaped-arguments/plain"]
    arguments = case.rounds[0].reply.tool_calls[0].arguments
    assert arguments == {"text": r"She said \"hi\"\nC:\\temp", "record_ids": [2**53]}


@needs("ollama")
def test_ollamas_responses_route_loses_text_and_hides_truncation_and_the_saved_run_replays(check, server):
    outcome = live(check, server, "/v1/responses", "--save-cassettes")
    own = {"text-beside-call": "reply.text", "token-limit": "reply.finish"}
    assert_faults(outcome, UNDECODED_ESCAPES | IGNORED_CHOICE | THINK_TAGS_IN_TEXT | own)
    assert "differ in shape" in outcome.cases["text-beside-call/plain"].differences[0].message
    assert "index-reused" in [difference.where for difference in outcome.cases["text-beside-call/stream"].differences]
    assert check("--provider", "live").status == 1


@needs("ollama")
def test_a_model_that_ollama_lacks_stops_the_check_with_its_message(check, server):
    outcome = check("--live", "--provider", "ollama", "--base-url", server.url, "--model", "absent")
    assert (outcome.status, outcome.result) == (2, None)
    assert "'absent' not found" in outcome.err


@needs("llama-server")
def test_llama_server(check):
    with llama_server() as running:
        outcome = live(check, running, "")
    own = {
        "nested-arguments": "arguments-not-json",
        "tool-choice-named": "tool-choice-ignored",
        "tool-choice-none": "call-in-text",
    }
    assert_faults(outcome, UNDECODED_ESCAPES | own)
    assert "any model name" in outcome.cases["unknown-model/plain"].reason
