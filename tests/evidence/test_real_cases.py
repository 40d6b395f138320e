"""The cases that fetched recordings give, on a small index of our own."""

import json
from pathlib import Path

import pytest

from wireproof.cassette import load
from wireproof.evidence.checking import fetched
from wireproof.evidence.index import digest
from wireproof.evidence.real import judged_findings
from wireproof.model import Finding
from wireproof.wire import read_exchange


def real_cases(toy, *options):
    status, out, _ = toy.run("check", "--provider", "openai", "--json", "r.json", *options)
    cases = json.loads(Path("r.json").read_bytes())["providers"]
    return status, out, {case["scenario"]: case for case in cases if case["recording"]}


def test_an_empty_cache_is_told_in_one_line_and_nothing_is_downloaded(toy):
    status, out, cases = real_cases(toy, "--scenario", "real")
    assert (status, cases, toy.mirror.seen) == (2, {}, [])
    assert [line for line in out.splitlines() if "fetch" in line] == [
        "`wireproof fetch` would add 4 real recordings (6 exchanges) of openai."
    ]


def test_each_recording_is_a_case_with_its_credit_and_its_flow(toy):
    toy.run("fetch")
    status, out, cases = real_cases(toy, "--scenario", "real")
    assert (status, {case["evidence"]["grade"] for case in cases.values()}) == (0, {"imported"})
    call, parallel = cases["real/repo/a-call"], cases["real/dist/parallel"]
    assert call["recording"]["link"] == "https://github.com/some/repo/blob/c0ffee/tests/a%20call.yaml"
    assert parallel["recording"]["link"].startswith("pkg:pypi/some-dist@1.0#")
    assert (call["verdicts"]["flow"], "flow" in cases["real/repo/text"]["verdicts"]) == ("passed", False)
    assert "not byte-exact" in parallel["evidence"]["note"] and not call["evidence"]["note"]
    assert "tool flows driven: 2 of 2" in out and "would add" not in out


def test_a_named_folder_of_cassettes_or_a_named_scenario_leaves_them_out(toy):
    toy.run("fetch")
    assert real_cases(toy, "--scenario", "usage")[2] == real_cases(toy, "--cassettes", ".")[2] == {}
    assert list(real_cases(toy, "--scenario", "real/repo/text")[2]) == ["real/repo/text"]
    assert "Did you mean 'real/repo/text'" in toy.run("check", "--scenario", "real/repo/test")[2]


def test_a_mismatch_is_shown_field_by_field_and_kept_out_of_the_report(toy):
    toy.run("fetch")
    (case,) = (each for each in fetched() if each.name == "real/repo/a-call")
    asked, answered = (read_exchange(each).reply for each in load(case.cassette).exchanges)
    key, value = next(iter(asked.tool_calls[0].arguments.items()))

    def change(rows):
        first, second = rows["a-call"]["readings"]
        first["calls"][0]["arguments"][digest(key)] = second["text"] = digest("another")

    toy.edit_index(change)
    status, out, cases = real_cases(toy, "--scenario", "real")
    assert (status, [each["got"] for each in cases["real/repo/a-call"]["differences"]]) == (1, [value, answered.text])
    assert f"round 1, reply.tool_calls[0].arguments.{key}" in out and "round 2, reply.text" in out
    toy.run("report", "r.json", "--out", "site")
    written = "".join(file.read_text("utf-8") for file in Path("site").rglob("*.*"))
    assert "real/repo/a-call" in written and answered.text not in written and value not in written


def test_no_byte_level_rule_is_judged_on_a_recording_that_is_not_byte_exact(toy):
    toy.run("fetch")
    findings = [Finding("sse-no-space", "note", ""), Finding("role-missing", "warning", "")]
    judged = {each.recording.origin.name: len(judged_findings(each.recording, findings)) for each in fetched()}
    assert judged == {"repo": 2, "dist": 1}


@pytest.mark.parametrize(
    "profile", ['extends = "openai"\ndeviations = []', 'base_url = "http://h.invalid"\nmodel = "m"']
)
def test_a_project_profile_does_not_change_how_public_recordings_are_judged(toy, profile):
    toy.run("fetch")
    Path("providers").mkdir()
    Path("providers/openai.toml").write_text(profile)
    assert all(each.profile.deviations for each in fetched())
