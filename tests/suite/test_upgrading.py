"""What passed before an upgrade of wireproof passes after it, and what is broken still fails."""

import json
import shutil
import tarfile
from dataclasses import replace

import pytest

from upgrade.write_project import ARCHIVE, COPIED, RECORDED, REREAD
from wireproof.check import recording
from wireproof.suite import catalog
from wireproof.suite.result.file import read_result
from wireproof.wire.assembly.assembler import Assembler

PROVIDERS = (*RECORDED, *COPIED, "mine")


@pytest.fixture
def old(project):
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(project.path, filter="data")
    return project


def check(project, *providers, scenario=None):
    words = [word for name in providers for word in ("--provider", name)]
    outcome = project.run("check", *words, *(("--scenario", scenario) if scenario else ()), "--json", "now.json")
    return outcome, {case.id: case for case in read_result(project.path / "now.json").providers}


def test_all_that_passed_with_the_first_release_still_passes_and_no_file_changes(old):
    before, then = old.files(), read_result(old.path / "result.json").providers
    _, now = check(old, *PROVIDERS)
    passed = [case.id for case in then if case.status in ("passed", "known")]
    assert len(passed) > 600
    assert {path.stem for path in REREAD.glob("*/*")} <= {name.split("/")[1] for name in passed}
    assert {name: now[name].reason for name in passed if now[name].status not in ("passed", "known")} == {}
    assert {name for name, case in now.items() if case.failed} <= {case.id for case in then if case.failed}
    assert old.run("diff", "result.json", "now.json").status == 0
    assert old.run("report", "result.json", "--out", "site").status == 0
    assert before.items() <= old.files().items()


@pytest.mark.parametrize("provider", ["anthropic", "mine"])
def test_what_is_newer_than_the_recordings_is_reported_and_fails_nothing(old, provider):
    (old.path / "scenarios/own.yaml").unlink()
    outcome, cases = check(old, provider)
    assert outcome.status == 0, outcome.text
    assert cases[f"{provider}/image-input/plain"].status == "missing"
    assert "scenario has changed" in cases[f"{provider}/stop-sequence/plain"].outdated[0]
    assert "not checked: image-input" in outcome.out
    assert "outdated" in outcome.out
    assert check(old, provider, scenario="image-input")[0].status == 2


def test_pytest_passes_on_the_old_recordings(old):
    assert pytest.main(["--provider", "mine", "-q", "-p", "no:cacheprovider"]) == pytest.ExitCode.OK


@pytest.mark.parametrize(
    "spoil",
    [
        lambda old: old.edit_replies("cassettes/mine/own.plain.yaml", b"B-7", b"B-8"),
        lambda old: old.edit_replies("cassettes/mine/own.plain.yaml", b"42 units", b"42 boxes"),
        lambda old: old.edit_replies("cassettes/mine/own.plain.yaml", b'"finish_reason"', b'"finish_reazon"'),
        lambda old: old.edit("cassettes/mine/own.plain.expected.json", '"kind": "text"', '"kind": "refusal"'),
        lambda old: old.edit("scenarios/own.yaml", "How many", "How few"),
        lambda old: old.edit("scenarios/own.yaml", "    expect", "    options: {max_tokens: 99}\n    expect"),
        lambda old: old.edit("scenarios/own.yaml", '["42"]', '["43"]'),
        lambda old: old.edit("providers/mine.toml", "finish-reason-wrong", "id-missing"),
    ],
)
def test_a_change_that_is_not_wireproofs_still_fails(old, spoil):
    assert check(old, "mine", scenario="own")[0].status == 0
    spoil(old)
    assert check(old, "mine", scenario="own")[0].status == 1


def test_an_update_keeps_the_old_recordings_passing(old):
    (old.path / "scenarios/own.yaml").unlink()
    before = old.files()
    assert old.run("check", "--provider", "ollama-responses", "--update").status == 0
    assert old.files() != before


@pytest.fixture
def next_release(project, monkeypatch, tmp_path):
    """Today's recordings, in a project. It gives the folder of the next release's standard scenarios."""
    project.adopt("openai")
    monkeypatch.setattr(recording, "__version__", "99.0.0")
    monkeypatch.setattr(catalog, "STANDARD_SCENARIOS", shutil.copytree(catalog.STANDARD_SCENARIOS, tmp_path / "next"))
    return tmp_path / "next"


def test_a_later_release_may_add_and_reword_scenarios(project, next_release):
    text = (next_release / "one-call.yaml").read_text().replace("How many", "Just how many")
    for name in ("one-call", "brand-new"):
        (next_release / f"{name}.yaml").write_text(text)
    outcome, cases = check(project, "openai")
    assert (outcome.status, cases["openai/brand-new/plain"].status) == (0, "missing")
    assert (cases["openai/one-call/plain"].status, len(cases["openai/one-call/plain"].outdated)) == ("passed", 1)


def test_a_later_release_may_correct_a_reading_but_that_excuses_no_edited_cassette(project, next_release, monkeypatch):
    reply = Assembler.reply

    def corrected(self, *args, **named):
        return replace(reply(self, *args, **named), finish="other")

    monkeypatch.setattr(Assembler, "reply", corrected)
    outcome, cases = check(project, "openai", scenario="usage")
    assert (outcome.status, cases["openai/usage/plain"].status) == (0, "known")
    assert "--update" in outcome.out

    project.edit_replies("cassettes/openai/usage.stream.yaml", b"Hello", b"Hallo")
    assert check(project, "openai", scenario="usage")[1]["openai/usage/stream"].status == "failed"

    assert project.run("check", "--provider", "openai", "--scenario", "usage", "--update").status == 0
    assert {case.status for case in check(project, "openai", scenario="usage")[1].values()} == {"passed"}
    assert json.loads((project.path / "cassettes/openai/usage.plain.expected.json").read_bytes())["version"] == 2
