"""The committed measurements still hold on the real servers."""

from pathlib import Path

import pytest

from stand_in import needs
from wireproof.parsers.families import FAMILIES
from wireproof.suite.result.file import read_result

pytestmark = needs("ollama", "llama-server")
servers = pytest.mark.parametrize("server", ["ollama", "llamacpp"])


def assert_as_committed(outcome):
    committed = {case.id: case for case in read_result(Path(__file__).parents[2] / "reports" / "parsers.json").parsers}
    for case in outcome.cases.values():
        assert (case.model_text, case.attempts) == (committed[case.id].model_text, committed[case.id].attempts)


@servers
def test_the_lfm_parser_leaves_escapes_undecoded(parsers, server):
    outcome = parsers("--server", server, "--family", "lfm")
    assert (outcome.status, outcome.verdicts["lfm/simple"]) == (1, "exact")
    assert outcome.cases["lfm/escaped-newline"].attempts["stream"].got == r'save({"text": "line one\\n\\tline two"})'
    assert_as_committed(outcome)


@servers
def test_every_family_is_driven(parsers, server):
    outcome = parsers("--server", server, "--case", "nested")
    assert (outcome.status, outcome.verdicts) == (0, {f"{family}/nested": "exact" for family in FAMILIES})
    assert_as_committed(outcome)


def test_a_family_that_the_server_cannot_start_with_says_why_and_the_run_goes_on(parsers, tmp_path):
    (tmp_path / "hermes.jinja").write_text("{{ messages }}{% if", "utf-8")
    families = ["--family", "lfm", "--family", "hermes", "--family", "qwen3"]
    outcome = parsers("--server", "llamacpp", *families, "--case", "simple", "--template", tmp_path)
    assert list(outcome.verdicts.values()) == ["exact", "not measured", "exact"]
    assert "did not start" in outcome.cases["hermes/simple"].attempts["plain"].got


def test_a_text_that_the_grammar_forbids_is_not_measured(parsers):
    outcome = parsers("--server", "llamacpp", "--family", "qwen3-coder", "--case", "null")
    assert "its grammar made the weights write" in outcome.cases["qwen3-coder/null"].attempts["plain"].got
    assert list(outcome.verdicts.values()) == ["not measured"]
