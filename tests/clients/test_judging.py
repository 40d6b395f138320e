import os
import re
import subprocess
import sys
import time
from fnmatch import fnmatchcase
from pathlib import Path
from xml.etree import ElementTree

import pytest

from wireproof.clients import cases
from wireproof.suite.catalog import Catalog

TINY = ["--", sys.executable, Path(__file__).with_name("tiny_client.py")]
# Each flaw, a case that shows it, the verdict, and words of the reason.
FLAWS = [
    (
        "trusts-the-finish-reason",
        "spark/tianjin-weather/plain",
        "silently-wrong",
        "without running get_current_weather",
    ),
    ("drops-id-less-calls", "quirks/id-missing", "silently-wrong", "without running find_part"),
    ("echoes-no-id", "quirks/id-missing", "silently-wrong", "A result has no call id"),
    ("runs-cut-off-calls", "quirks/arguments-truncated-finish-length", "silently-wrong", '"quantity": 2,'),
    ("echoes-the-wrong-id", "openai/one-call/stream", "silently-wrong", "result call_0"),
    ("splits-lines-at-u2028", "quirks/text-with-u2028", "silently-wrong", "Its text is not the reply's"),
    ("sends-nothing", "quirks/sse-no-done", "unobserved", "sent no request"),
    ("swaps-results", "quirks/control-interleaved-calls", "silently-wrong", "follow-up is not what happened"),
    ("invents-the-closing-answer", "quirks/type-missing", "silently-wrong", "never sent their results"),
    ("strips-markup", "quirks/leak-hermes-tags", "silently-wrong", "without running find_part"),
    ("adds-markup", "openai/plain-text/plain", "silently-wrong", "Its text is not the reply's"),
    ("swallows-errors", "faults/cut/openai/chinese-emoji/stream", "silently-wrong", "never arrived whole"),
    ("changes-the-prompt", "openai/plain-text/plain", "unobserved", "first request is not the task's"),
]
NEIGHBOURS = ["quirks/sse-comments", "quirks/sse-crlf", "quirks/sse-no-space"]


def test_the_tiny_client_is_right_on_those_cases_when_it_has_no_flaw(client):
    status, judged, _ = client(*TINY, "none", only=[case for _, case, _, _ in FLAWS])
    assert (status, {case.verdict for case in judged.values()}) == (0, {"right"})
    assert "provider's fault" in judged["quirks/leak-hermes-tags"].reason


@pytest.mark.parametrize(("flaw", "case", "verdict", "reason"), FLAWS, ids=[each[0] for each in FLAWS])
def test_a_client_that_is_wrong_in_one_way_is_caught_for_that_reason(client, flaw, case, verdict, reason):
    status, judged, printed = client(*TINY, flaw, only=[case])
    assert (status, judged[case].verdict) == (1, verdict)
    assert reason in judged[case].reason
    assert "HTTP 200" in printed or "expected:" in printed
    assert judged[case].reported[:20] in printed and f"wireproof serve --case {case}" in printed


def test_refusing_or_crashing_on_a_rare_quirk_passes_and_refusing_a_legal_reply_fails(client):
    deviant = [
        "quirks/arguments-cumulative",
        "quirks/body-wrapped-in-envelope",
        "faults/429/openai/chinese-emoji/plain",
    ]
    status, judged, _ = client(*TINY, "none", only=deviant)
    assert (status, [judged[each].verdict for each in deviant]) == (0, ["refused", "crashed", "refused"])
    status, judged, _ = client(*TINY, "none", only=["deepseek/one-call/plain", "deepseek/reasoning-before-call/plain"])
    no_reasoning_to_echo, not_echoed = judged.values()
    assert (status, no_reasoning_to_echo.verdict, not_echoed.verdict) == (1, "right", "refused")
    assert "request-reasoning-missing" in not_echoed.reason


@pytest.mark.parametrize("case", ["spark/one-call/plain", "faults/429/openai/chinese-emoji/plain"])
def test_a_crash_on_everyday_traffic_fails_the_run_though_the_reply_is_deviant(client, case):
    status, judged, _ = client(*TINY, "indexes-blindly", only=[f"*{case}"])
    assert (status, judged[case].verdict, judged[case].legal) == (1, "crashed", False)


def test_refusing_a_providers_deviant_traffic_fails_where_the_provider_is_named(client):
    driver, known = [*TINY, "wants-a-finish-reason"], ["--known-failures", "known.txt"]
    status, judged, _ = client(*driver, only=["*ark/one-call/plain"])
    assert (status, judged["spark/one-call/plain"].verdict) == (0, "refused")
    assert client(*driver, only=["spark/one-call/plain"])[0] == 1
    status, judged, _ = client("--provider", "spark", *driver, only=["*ark/one-call/plain"])
    assert (status, list(judged)) == (1, ["spark/one-call/plain"])
    assert client(*known, "--update", *driver, only=["spark/one-call/plain"])[0] == 0
    assert client(*known, *driver, only=["*ark/one-call/plain"])[0] == 0


def test_a_wrong_follow_up_is_shown_beside_the_expected_one(client):
    _, judged, printed = client(*TINY, "swaps-results", only=["quirks/control-interleaved-calls"])
    (case,) = judged.values()
    differing = [pair for pair in zip(case.follow_up, case.expected_follow_up, strict=True) if pair[0] != pair[1]]
    assert [sent.partition(":")[0] for sent, _ in differing] == ["result of call 1", "result of call 2"]
    assert all(f"> {line}" in printed for pair in differing for line in pair)


def test_a_clients_error_is_kept_whole_and_names_no_throwaway_port(client):
    _, judged, printed = client(*TINY, "raises-at-length", only=["openai/plain-text/plain"])
    reported = judged["openai/plain-text/plain"].reported
    assert reported.endswith("why " * 200 + "because')") and "127.0.0.1:PORT/elsewhere" in reported
    assert "because" in printed and not re.search(r"127\.0\.0\.1:\d", printed + Path("result.json").read_text())


def test_a_driver_that_dies_with_several_tasks_is_blamed_for_the_one_that_killed_it(client):
    status, judged, _ = client(*TINY, "dies-among-several", only=NEIGHBOURS)
    assert (status, [case.verdict for case in judged.values()]) == (1, ["right", "crashed", "right"])


def test_a_known_failures_file_of_the_first_release_still_works(client):
    released = Path(__file__).with_name("known-failures-473b820.txt")
    listed = [line.split()[0] for line in released.read_text("utf-8").splitlines()[1:]]
    status, judged, _ = client("--known-failures", released, *TINY, "runs-cut-off-calls", only=listed)
    assert status == 0 and list(judged) and all(case.known for case in judged.values())


@pytest.mark.parametrize(
    ("flaw", "reported"),
    [
        ("hangs", "no answer in 2 s"),
        ("dies", "status 3. It last printed:\n  out of memory"),
        ("misspells-a-key", "txet"),
    ],
)
def test_a_driver_that_breaks_down_costs_that_case_only(client, flaw, reported):
    status, judged, _ = client("--timeout", 2 if flaw == "hangs" else 30, *TINY, flaw, only=NEIGHBOURS)
    assert (status, [case.verdict for case in judged.values()]) == (1, ["right", "crashed", "right"])
    assert reported in judged["quirks/sse-crlf"].reported


def test_a_driver_that_never_reports_stops_the_run_and_keeps_the_results_so_far(client):
    status, judged, printed = client("--timeout", 0.2, *TINY, "forgets-the-id", only=["quirks"])
    assert (status, len(judged)) == (2, 4)
    assert "hung on 4 cases in a row" in printed and "the task's `id`" in printed


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_sigterm_ends_a_driver_that_hangs_and_keeps_the_results_so_far(tmp_path):
    command = [sys.executable, "-m", "wireproof", "client", *(f"--case={each}" for each in NEIGHBOURS), *TINY, "hangs"]
    mark = tmp_path / "hanging"
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
        while run.poll() is None and not (mark.exists() and mark.read_text()):
            time.sleep(0.05)
        run.terminate()
        assert b"results so far" in run.stdout.read()
    with pytest.raises(ProcessLookupError):
        os.kill(int(mark.read_text()), 0)


def test_our_answer_to_a_wrong_follow_up_is_not_shown_as_the_clients_error(client):
    (case,) = client(*TINY, "runs-cut-off-calls", only=["quirks/arguments-truncated-finish-length"])[1].values()
    assert case.reported.endswith("}), then sent a follow-up that the case does not hold")


@pytest.mark.parametrize(
    "pattern", ["spark/one-call/plain", "spark", "ollama*/usage/", "*/id-*", "faults/cut/*/stream", "q[u]irks/sse-?r*"]
)
def test_choosing_cases_gives_the_same_ones_as_reading_them_all(every_case, pattern):
    wanted = [
        name for name in every_case if fnmatchcase(name, pattern) or fnmatchcase(name, f"{pattern.rstrip('/')}/*")
    ]
    assert [case.id for case in cases.find_cases(Catalog(), cases.CaseSelection([pattern])) if case.trial()] == wanted


def test_one_case_reads_one_cassette(monkeypatch):
    read, load = [], cases.load
    monkeypatch.setattr(cases, "load", lambda path: read.append(path.name) or load(path))
    for case in cases.find_cases(Catalog(), cases.CaseSelection(["spark/one-call/plain"])):
        case.trial()
    assert read == ["one-call.plain.yaml"]


def test_what_a_driver_reports_stays_text(client):
    status, judged, printed = client("--junit", "junit.xml", *TINY, "garbles", only=["quirks/sse-crlf"])
    assert (status, judged["quirks/sse-crlf"].verdict) == (1, "silently-wrong")
    assert "\\x1b[2J\\ud83d" in printed and "\x1b" not in printed
    assert ElementTree.parse("junit.xml").find(".//failure") is not None


def test_noise_costs_nothing(client):
    assert client(*TINY, "prints-noise", only=NEIGHBOURS)[0] == 0


def test_a_known_failure_is_excused_until_it_passes(client, tmp_path):
    known, case = tmp_path / "已 知.txt", "quirks/id-missing"
    options = ["--known-failures", known, "--junit", "junit.xml"]
    known.write_bytes(f"\ufeff# ours\r\n{case}  # 下个版本\r\nquirks/id-shared-by-two-calls\r\n".encode())
    status, judged, _ = client(*options, *TINY, "drops-id-less-calls", only=[case])
    assert (status, judged[case].verdict, judged[case].known) == (0, "silently-wrong", "下个版本")
    status, _, printed = client(*options, *TINY, "none", only=[case])
    assert status == 1 and "Remove it from the known failures" in printed
    assert len(list(ElementTree.parse("junit.xml").iter("failure"))) == 1

    assert client(*options, "--update", *TINY, "splits-lines-at-u2028", only=[case, "quirks/text-with-u2028"])[0] == 0
    listed = [line.split()[0] for line in known.read_text("utf-8").splitlines()[1:]]
    assert listed == ["quirks/id-shared-by-two-calls", "quirks/text-with-u2028"]
    assert client(*options, *TINY, "splits-lines-at-u2028", only=["quirks/text-with-u2028"])[0] == 0


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ([], "Name a driver"),
        (["langchian"], "Did you mean 'langchain'"),
        (["ollama", "openai"], "Name one driver"),
        (["--case", "nothing", "reference"], "No case matches"),
        (["--provider", "sprak", "reference"], "Did you mean 'spark'"),
        (["--provider", "xai", "reference"], "wireproof fetch --provider xai"),
        (["--generate", "-1", "reference"], "--generate takes a number"),
        (["--case", "typo.yaml", "reference"], "typo.meaning.json"),
        (["--", "./absent", "driver"], "Cannot run ./absent"),
        (["--", sys.executable, "-c", "raise SystemExit('no such module')"], "no such module"),
        (["--", sys.executable, "-c", 'print(\'{"wireproof": 2, "name": "n"}\')'], "version 1 of the protocol"),
        (["--", sys.executable, "-c", 'print(\'{"wireproof": 1, "name": "n", "protocols": []}\')'], "No case is in"),
        (["--known-failures", "typo.txt", "reference"], "typo.txt:1: there is no case 'quirks/id-mising'. Did you"),
        (["--known-failures", "newer.txt", "reference"], "Upgrade wireproof"),
    ],
)
def test_a_run_that_cannot_start_says_why(client, words, complaint):
    Path("typo.txt").write_text("quirks/id-mising\n")
    Path("typo.yaml").write_text("interactions: []")
    Path("newer.txt").write_text("# wireproof known failures, version 2\n")
    status, _, printed = client(*words)
    assert status == 2 and complaint in printed
