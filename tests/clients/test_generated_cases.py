import json
import shlex
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clients.planted import CHAT
from clients.planting import edited
from wireproof.cassette import load
from wireproof.clients.generated.drawing import draw_meaning
from wireproof.clients.generated.meaning import Invoke, Meaning, MeantTurn, Say
from wireproof.clients.generated.shrinking import shrink
from wireproof.clients.generated.writing import PROTOCOLS, write_conversation


def planted(bug):
    Path("my driver.py").write_text(edited(CHAT[bug]), "utf-8")
    return ["--", sys.executable, "my driver.py"]


def test_a_failure_is_shrunk_and_saved_with_a_command_that_reproduces_it(client):
    name = "generated/openai-chat/arguments/falsy/stream"
    status, judged, printed = client(*planted("drops-null-arguments"), only=[name])
    assert status == 1 and 'The reply asks for save_record({"none": null}).' in judged[name].reason
    assert judged[name].reproduce in printed
    words = shlex.split(judged[name].reproduce)[2:]
    cassette = load(words[1])
    assert cassette.evidence.grade == "constructed" and json.loads(cassette.exchanges[0].response.body)["choices"]
    status, again, _ = client(*words)
    assert (status, [case.reason for case in again.values()]) == (1, [judged[name].reason])
    Path("my driver.py").write_text(edited(()), "utf-8")
    assert client(*words)[0] == 0


def test_a_saved_case_keeps_where_its_reads_fall(client):
    _, judged, _ = client(
        *planted("reads-a-torn-crlf-as-two-lines"), only=["generated/openai-chat/framing/torn-several-lines"]
    )
    (case,) = judged.values()
    assert client(*shlex.split(case.reproduce)[2:])[0] == 1


def test_nothing_is_saved_for_a_known_failure_or_with_no_shrink(client):
    driver, only = planted("strips-the-answer"), ["generated/openai-chat/text/outer-whitespace"]
    assert client("--no-shrink", *driver, only=only)[0] == 1
    assert client("--known-failures", "known.txt", "--update", *driver, only=only)[0] == 0
    assert client("--known-failures", "known.txt", *driver, only=only)[0] == 0
    assert not Path("wireproof-failures").exists()


def test_drawn_cases_follow_the_seed_and_each_can_be_named_alone(client):
    driver = ["--no-shrink", *planted("drops-falsy-arguments")]
    status, judged, _ = client("--generate", 25, "--seed", 3, *driver, only=["generated/*/seed-3"])
    assert (status, len(judged)) == (1, 4 * 25)
    failed = next(case for case in judged.values() if case.failed)
    assert client(*driver, only=[failed.case])[1][failed.case].reason == failed.reason
    assert draw_meaning("anthropic", 3, 1) != draw_meaning("anthropic", 4, 1)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.sampled_from(PROTOCOLS), st.integers(0, 2**32))
def test_shrinking_keeps_what_fails_and_nothing_else(protocol, seed):
    drawn = draw_meaning(protocol, seed, 1)
    needle = MeantTurn((Say("Looking."), Invoke("get", {"a": [1, {"b": "x§y"}], "c": 2})))
    meaning = Meaning((needle, *drawn.turns), drawn.history, drawn.system, delivery=drawn.delivery)

    def fails(candidate):
        assert candidate.turns[-1].parts and not candidate.turns[-1].calls
        return "§" in repr(candidate)

    smallest = shrink(meaning, fails, 1000)
    assert smallest.turns[:-1] == (MeantTurn((Invoke("get", {"a": [{"b": "§"}]}),)),)
    assert smallest.turns[-1] == MeantTurn((Say("ok"),)) and not (
        smallest.delivery or smallest.system or smallest.stream
    )
    assert len(write_conversation(smallest, protocol).steps) == 2


@pytest.mark.parametrize(
    ("driver", "package"),
    [("openai", "openai"), ("anthropic", "anthropic"), ("google-genai", "google.genai"), ("ollama", "ollama")],
)
def test_the_vendors_own_sdk_reads_what_is_generated_as_it_was_meant(client, driver, package):
    """Anthropic's runner leaves its history to the server. `make clients` runs every case on every SDK."""
    pytest.importorskip(package)
    only = [f"generated/*/{each}" for each in ("mixes/*/stream", "deltas/[!o]*", "framing/*/stream", "calls/ids")]
    status, judged, _ = client(driver, "--no-shrink", only=only)
    assert {name: case.reason for name, case in judged.items() if case.verdict != "right"} == {}
    assert status == 0
