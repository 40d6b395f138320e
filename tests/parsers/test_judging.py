"""The command against a server that is sound, and against ones that are each wrong in one way."""

import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import psutil
import pytest

from wireproof.parsers import process, run
from wireproof.parsers.families import FAMILIES
from wireproof.parsers.trial import weights_for

AROUND_PING = ["--case", "simple", "--case", "no-arguments", "--case", "unicode"]


@pytest.fixture
def fake(tmp_path):
    """Gives the options that judge a fake Ollama, and afterwards requires that nothing of it is left."""

    def options(fault=None):
        tokens = {cue: list(map(bytes.hex, each)) for cue, each in weights_for(FAMILIES["hermes"]).tokens.items()}
        (tmp_path / "settings.json").write_text(json.dumps({"fault": fault, "tokens": tokens}), "utf-8")
        command = [sys.executable, str(Path(__file__).with_name("fake_ollama.py")), str(tmp_path)]
        binary = tmp_path / "my ollama"
        binary.write_text(f"#!/bin/sh\nexec {shlex.join(command)}\n", "utf-8")
        binary.chmod(0o755)
        return ["--server", "ollama", "--family", "hermes", "--binary", str(binary)]

    yield options
    wait_until(lambda: not any(is_alive(pid) for start in starts(tmp_path) for pid in start["pids"]))


def starts(folder):
    log = folder / "started.jsonl"
    return list(map(json.loads, log.read_text("utf-8").splitlines())) if log.exists() else []


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_sound_server_is_exact_on_every_case_and_sees_nothing_of_the_users(parsers, fake, tmp_path, monkeypatch):
    for name in ("OLLAMA_MODELS", "OLLAMA_HOST", "OPENAI_API_KEY", "HOME"):
        monkeypatch.setenv(name, "/the-users-own")
    outcome = parsers(*fake())
    assert (outcome.status, len(outcome.cases), set(outcome.verdicts.values())) == (0, 25, {"exact"})
    assert {(case.server, case.evidence.grade) for case in outcome.cases.values()} == {("Ollama 0.0.1", "stand-in")}
    [environment] = [start["environment"] for start in starts(tmp_path)]
    assert "/the-users-own" not in environment.values()
    assert environment["OLLAMA_HOST"].startswith("127.0.0.1:")
    assert Path(environment["OLLAMA_MODELS"]).parent == Path(environment["HOME"])
    assert not Path(environment["HOME"]).exists()
    assert "from" not in json.loads((tmp_path / "created.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("fault", "failures"),
    [
        ("rounds", {"big-integer": "wrong arguments", "big-integer-in-list": "wrong arguments"}),
        ("keeps one call", {"parallel": "lost", "repeated": "lost"}),
        ("errs", {"no-arguments": "error"}),
    ],
)
def test_a_fault_fails_the_cases_that_it_touches_and_no_other(parsers, fake, fault, failures):
    outcome = parsers(*fake(fault))
    assert {case.case: outcome.verdicts[name] for name, case in outcome.cases.items() if case.failed} == failures
    assert outcome.status == 1


def test_a_failure_gives_the_text_what_came_out_and_a_command_that_shows_it_again(parsers, fake, tmp_path):
    outcome = parsers(*fake("leaks"), *AROUND_PING, "--junit", tmp_path / "junit.xml")
    case = outcome.cases["hermes/simple"]
    assert case.model_text == '<tool_call>\n{"name": "save", "arguments": {"text": "hello"}}\n</tool_call>'
    assert case.attempts["plain"].got == f"text {json.dumps(case.model_text)}"
    assert case.command in outcome.out
    assert parsers(*shlex.split(case.command)[2:]).verdicts == {"hermes/simple": "leaked as text"}
    [suite] = ElementTree.parse(tmp_path / "junit.xml").iter("testsuite")
    assert ("hermes" in suite.get("name"), suite.get("failures")) == (True, "3")


def test_each_mode_has_its_own_verdict(parsers, fake):
    attempts = parsers(*fake("loses streamed calls"), "--case", "simple").cases["hermes/simple"].attempts
    assert {mode: attempt.verdict for mode, attempt in attempts.items()} == {"plain": "exact", "stream": "lost"}


def test_a_failed_control_blames_no_parser_and_measuring_nothing_is_no_pass(parsers, fake):
    outcome = parsers(*fake("misspeaks"), *AROUND_PING)
    assert (outcome.status, set(outcome.verdicts.values())) == (2, {"not measured"})
    assert 'the weights wrote "other words"' in outcome.out


@pytest.mark.parametrize(
    ("fault", "verdict", "words"),
    [
        ("hangs", "hang", "HTTP 500: cannot parse; then no answer"),
        ("dies", "error", "exited with status 3"),
        ("grows", "error", "over the memory cap of 100 MB"),
    ],
)
def test_a_server_that_is_lost_is_started_again_for_the_next_case(parsers, fake, monkeypatch, fault, verdict, words):
    monkeypatch.setattr(process, "MEMORY_MEGABYTES", 100)
    outcome = parsers(*fake(fault), *AROUND_PING)
    assert list(outcome.verdicts.values()) == ["exact", verdict, "exact"]
    assert words in outcome.cases["hermes/no-arguments"].attempts["stream"].got


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_the_server_ends_with_the_command_however_that_is_stopped(fake, tmp_path, monkeypatch, how):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    result = tmp_path / "result.json"
    command = [sys.executable, "-m", "wireproof", "parsers", *fake("stalls"), "--json", str(result)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as running:
        wait_until((tmp_path / "stalled").exists)
        running.send_signal(how)
    if how == signal.SIGTERM:
        assert (running.returncode, json.loads(result.read_text("utf-8"))["complete"]) == (2, False)
        assert not list(tmp_path.glob("wireproof-*"))


def test_a_users_template_replaces_the_parser_however_it_was_saved(parsers, fake, tmp_path):
    (tmp_path / "own").mkdir()
    (tmp_path / "own" / "hermes.gotmpl").write_bytes(b"\xef\xbb\xbf{{ .Tools }}\r\n")
    outcome = parsers(*fake(), "--case", "simple", "--template", tmp_path / "own")
    created = json.loads((tmp_path / "created.json").read_text("utf-8"))
    assert (created["template"], "parser" in created) == ("{{ .Tools }}\n", False)
    assert "--template" in outcome.cases["hermes/simple"].command


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--family", "qwen"], "Did you mean 'qwen3'?"),
        (["--case", "escapes"], "There is no case 'escapes'"),
        (["--case", "template-spelling"], "No chosen family can say"),
        (["--binary", "absent"], "absent is not a program"),
        (["--binary", "false"], "did not start as ollama: it exited with status 1"),
        (["--template", "absent.jinja"], "Cannot read the template absent.jinja"),
        (["--family", "lfm", "--template", __file__], "One template is for one family"),
        (["--server", "llamacpp"], "give your own with --template"),
    ],
)
def test_what_stops_it_is_named(parsers, fake, tmp_path, monkeypatch, words, message):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("WIREPROOF_CACHE", str(tmp_path))
    outcome = parsers(*fake(), *words)
    assert (outcome.status, outcome.cases) == (2, {})
    assert message in outcome.err


def test_without_the_extra_it_says_what_to_install(parsers, fake, monkeypatch):
    monkeypatch.setattr(run, "find_spec", lambda name: name != "gguf")
    assert "needs gguf. Run: pip install 'wireproof[parsers]'" in parsers(*fake()).err
