import json
import shutil
from contextlib import aclosing
from dataclasses import dataclass, replace
from importlib.resources import files
from xml.etree import ElementTree

import pytest

from wireproof.cassette import load, save
from wireproof.check.offline import check, check_case
from wireproof.model import Message, Round
from wireproof.suite.catalog import Catalog, bundled

CORE = ["openai", "spark", "spark-v1", "ollama", "ollama-openai", "lfm"]
ONE_CALL = "cassettes/openai/one-call.plain"


def judged(provider="openai", scenario="one-call", **options):
    return check(Catalog(), [provider], [scenario], **options).providers[0]


def failed(case):
    return {aspect for aspect, verdict in case.verdicts.items() if verdict == "failed"}


def deviate(project, lines):
    project.write("providers/openai.toml", f'extends = "openai"\n[[deviations]]\nreason = "It is so."\n{lines}')


def drop_finish_reason(project):
    project.adopt("openai")
    project.edit_replies(f"{ONE_CALL}.yaml", b'"finish_reason"', b'"finish_reazon"')
    project.run("check", "--provider", "openai", "--scenario", "one-call", "--update")


def test_every_bundled_cassette_passes_and_nothing_is_written(project):
    outcome = project.run("check")
    assert outcome.status == 0, outcome.text
    assert project.files() == {}


@pytest.mark.parametrize("provider", CORE)
def test_the_agent_completes_the_tianjin_case(project, provider):
    for case in check(Catalog(), [provider], ["tianjin-weather"]).providers:
        first, second = case.rounds
        assert [(call.name, call.arguments) for call in first.reply.tool_calls] == [
            ("get_current_weather", {"location": "天津市"})
        ]
        assert (second.sent[-1].text, second.reply.kind) == ("天津市：晴天，20-28°C，北风2级", "text")
        assert not failed(case)


@dataclass
class TrustsFinishReason:
    inner: object

    async def chat(self, request):
        async with aclosing(self.inner.chat(request)) as updates:
            async for update in updates:
                if isinstance(update, Round) and update.reply.raw_finish != "tool_calls" and update.reply.tool_calls:
                    as_text = replace(update.reply, kind="text", message=Message.of("assistant", update.reply.text))
                    update = replace(update, reply=as_text)
                yield update


def test_a_classifier_that_trusts_the_finish_reason_passes_on_openai_and_fails_on_spark(project):
    for case in Catalog().cases(["openai"], ["tianjin-weather", "one-call", "parallel-calls"]):
        assert check_case(case, decorator=TrustsFinishReason).status == "passed"
    for case in Catalog().cases(["spark"], ["tianjin-weather"]):
        assert check_case(case).status == "known"
        assert {"classification", "tool_calls", "flow"} <= failed(check_case(case, decorator=TrustsFinishReason))


def test_sparks_deviation_is_named_and_fails_only_when_strict(project):
    lenient = project.run("check", "--provider", "spark", "--scenario", "tianjin-weather")
    strict = project.run("check", "--provider", "spark", "--scenario", "tianjin-weather", "--strict")
    assert (lenient.status, strict.status) == (0, 1)
    assert "known deviation finish-reason-missing" in lenient.out


def test_a_changed_reply_shows_the_round_the_path_both_values_and_the_bytes(project):
    project.adopt("openai")
    project.edit_replies(f"{ONE_CALL}.yaml", b"B-7", b"B-8")
    outcome = project.run("check", "--provider", "openai", "--scenario", "one-call")
    assert outcome.status == 1
    for words in ("round 1, reply.tool_calls[0].arguments.sku", '"B-7"', '"B-8"', "bytes:"):
        assert words in outcome.out


@pytest.mark.parametrize(("change", "words"), [(lambda two: two * 2, "unplayed"), (lambda two: two[:1], "had ended")])
def test_a_cassette_of_another_length_fails_the_flow(project, change, words):
    path = project.adopt("openai") / "one-call.plain.yaml"
    save(path, replace(load(path), exchanges=change(load(path).exchanges)))
    assert failed(judged()) == {"flow"}
    assert words in judged().differences[-1].message


@pytest.mark.parametrize(
    ("old", "new"),
    [("How many", "How few"), ("Count the", "Weigh the"), ("    expect", "    options: {max_tokens: 99}\n    expect")],
)
def test_a_changed_scenario_needs_recording_and_no_update_hides_that(project, old, new):
    project.adopt("openai")

    shutil.copytree(files("wireproof.suite") / "scenarios", project.path / "scenarios")
    project.edit("scenarios/one-call.yaml", old, new)
    before = project.files()
    outcome = project.run("check", "--provider", "openai", "--scenario", "one-call", "--update")
    assert (outcome.status, project.files()) == (1, before)
    assert "wireproof record --provider openai --scenario one-call" in outcome.out


def test_a_transcript_changes_only_through_an_update_that_shows_the_diff(project):
    project.adopt("openai")
    original = project.files()
    project.edit(f"{ONE_CALL}.expected.json", '"kind": "text"', '"kind": "refusal"')
    assert failed(judged()) == {"classification"}
    assert project.files() != original
    outcome = project.run("check", "--provider", "openai", "--update")
    assert (outcome.status, project.files()) == (0, original)
    assert '-    "kind": "refusal",\n+    "kind": "text",' in outcome.out


def test_a_model_that_misses_on_a_sound_wire_fails_the_model_verdict_alone(project):
    project.adopt("openai")
    project.edit_replies("cassettes/openai/plain-text.plain.yaml", b"Paris", b"Lyons")
    project.run("check", "--provider", "openai", "--scenario", "plain-text", "--update")
    assert failed(judged(scenario="plain-text")) == {"model"}
    deviate(project, 'scenario = "plain-text"\nmode = "plain"')
    assert judged(scenario="plain-text").status == "known"
    assert judged(scenario="plain-text", strict=True).status == "failed"


def test_a_finding_fails_the_wire_until_the_profile_lists_it(project):
    drop_finish_reason(project)
    assert failed(judged()) == {"wire"}
    deviate(project, 'rule = "finish-reason-missing"\nmode = "stream"')
    assert failed(judged()) == {"wire"}
    deviate(project, 'rule = "finish-reason-missing"')
    assert (judged().status, judged().reason) == ("known", "It is so.")
    # It does not occur in this selection, and yet it is not stale.
    assert project.run("check", "--provider", "openai", "--scenario", "bad-key").status == 0


def test_a_deviation_never_waives_the_transcript(project):
    drop_finish_reason(project)
    deviate(project, 'scenario = "one-call"\nmode = "plain"')
    project.edit(f"{ONE_CALL}.expected.json", '"kind": "text"', '"kind": "refusal"')
    assert failed(judged()) == {"classification"}


@pytest.mark.parametrize(
    ("lines", "failures"),
    [
        ('rule = "finish-reason-missing"', 1),
        ('scenario = "one-call"', 2),
        ('rule = "finish-reason-missing"\nscenario = "usage"\nmode = "stream"', 1),
    ],
)
def test_a_deviation_that_no_longer_occurs_fails(project, lines, failures):
    deviate(project, lines)
    stale = [case for case in check(Catalog(), ["openai"]).providers if case.status == "failed"]
    assert ["stale" in case.differences[0].message for case in stale] == [True] * failures


def test_a_deviation_is_not_called_stale_while_cassettes_that_may_show_it_are_unrecorded(project):
    deviate(project, 'rule = "finish-reason-missing"')
    for file in project.adopt("openai").glob("one-call.*"):
        file.unlink()
    assert project.run("check", "--provider", "openai", "--cassettes", "cassettes", "--scenario", "bad-key").status == 0


def test_a_request_that_the_provider_would_refuse_fails_the_flow(project, monkeypatch):
    from wireproof.agent import http_client

    write = http_client.write_request
    monkeypatch.setattr(
        http_client, "write_request", lambda *a: write(*a).replace(b'"tool_call_id":"', b'"tool_call_id":"x')
    )
    assert {"request-orphan-result", "sent[2].call_id"} <= {each.where for each in judged().differences}


def test_a_provider_with_no_cassettes_says_how_to_record_and_does_not_pass(project):
    outcome = project.run("check", "--provider", "groq", "--provider", "openai", "--scenario", "usage")
    assert outcome.status == 2
    assert "wireproof record --provider groq" in outcome.err


@pytest.mark.parametrize("suffix", [".yaml", ".expected.json"])
@pytest.mark.parametrize("spoil", [lambda file: file.unlink(), lambda file: file.write_bytes(file.read_bytes()[:700])])
def test_a_lost_or_damaged_file_is_an_error_and_the_rest_go_on(project, suffix, spoil):
    project.adopt("openai")
    spoil(project.path / f"{ONE_CALL}{suffix}")
    plain, stream = check(Catalog(), ["openai"], ["one-call"]).providers
    assert (plain.status, stream.status) == ("error", "passed")
    assert f"one-call.plain{suffix}" in plain.reason


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--provider", "sprak"], "Did you mean 'spark'"),
        (["--scenario", "one-cal"], "Did you mean 'one-call'"),
        (["--provider", "ollama", "--scenario", "bad-key"], "Nothing was checked"),
        (["--cassettes", "."], "Nothing was checked"),
        (["--cassettes", "nowhere"], "not a folder"),
        (["--base-url", "http://127.0.0.1:9"], "needs --live"),
    ],
)
def test_checking_nothing_is_never_a_pass(project, words, complaint):
    outcome = project.run("check", *words)
    assert outcome.status == 2
    assert complaint in outcome.err


def test_the_result_file_and_junit_are_written(project):
    project.run("check", "--provider", "lfm", "--scenario", "usage", "--json", "out/r.json", "--junit", "out/j.xml")
    written = json.loads((project.path / "out/r.json").read_bytes())
    assert [case["evidence"]["grade"] for case in written["providers"]] == ["stand-in"] * 2
    assert len(ElementTree.parse(project.path / "out/j.xml").findall(".//testcase")) == 2


def test_on_stand_in_weights_a_missed_expectation_is_the_servers_fault(project):
    case = judged("ollama", "escaped-arguments", strict=True)
    assert (failed(case), "model" in case.verdicts) == ({"wire"}, False)


def test_an_update_never_writes_into_the_installed_package(project, monkeypatch):
    package = project.path / "package"
    shutil.copytree(bundled("providers"), package / "providers")
    shutil.copytree(bundled("cassettes") / "openai", package / "cassettes/openai")
    monkeypatch.setattr("wireproof.suite.catalog.bundled", lambda folder: package / folder)
    project.edit(f"package/{ONE_CALL}.expected.json", '"kind": "text"', '"kind": "refusal"')
    before = project.files()
    outcome = project.run("check", "--provider", "openai", "--update")
    assert (outcome.status, project.files()) == (2, before)
    assert "bundled" in outcome.err


def test_a_deviation_on_a_scenario_that_is_skipped_is_stale(project):
    deviate(project, 'scenario = "reasoning-before-call"')
    outcome = project.run("check", "--provider", "openai", "--scenario", "reasoning-before-call")
    assert outcome.status == 1
    assert "which the profile skips" in outcome.out


def test_a_key_that_a_cassette_holds_stays_out_of_the_result(project):
    key, name = "sk-proj-" + "aB3dE6" * 8, "cassettes/openai/usage.plain.yaml"
    project.adopt("openai")
    project.edit(name, "/chat/completions", f"/chat/completions?api_key={key}")
    project.run("check", "--provider", "openai", "--scenario", "usage", "--json", "result.json")
    result = (project.path / "result.json").read_text("utf-8")
    assert (key in result, "api_key=REDACTED" in result) == (False, True)
