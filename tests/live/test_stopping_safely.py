import signal
import socket
import subprocess
import sys
import threading
from itertools import count

import pytest

from support.loopback import Answer
from wireproof.suite.result.file import read_result

KEY = "sk-live-0123456789abcdef"


def test_an_unreachable_server_stops_it_with_one_message(check):
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        outcome = check("--live", "--base-url", f"http://127.0.0.1:{held.getsockname()[1]}", "--model", "m")
    assert (outcome.status, outcome.result, outcome.err.count("No reply from")) == (2, None, 1)


@pytest.mark.parametrize(("how", "requests"), [("named", 1), ("detected", 7)])
def test_a_bad_key_stops_it_early_and_is_not_shown(check, endpoint, monkeypatch, how, requests):
    monkeypatch.setenv("MY_KEY", KEY)
    endpoint.intercept = lambda seen: endpoint.refusal(401, f"Incorrect key {KEY}")
    outcome = check(*getattr(endpoint, how), "--api-key-env", "MY_KEY")
    assert (outcome.status, len(endpoint.seen)) == (2, requests)
    assert "Check the key in MY_KEY" in outcome.err
    assert KEY not in outcome.out + outcome.err


def test_an_endpoint_that_speaks_no_protocol_lists_what_was_tried(check, endpoint):
    endpoint.intercept = lambda seen: Answer(b"<html>Welcome</html>", headers={"content-type": "text/html"})
    outcome = check(*endpoint.detected)
    assert outcome.status == 2
    assert "/v1/chat/completions: HTTP 200" in outcome.err
    assert "/v1/messages: HTTP 404" in outcome.err


def test_an_exported_key_goes_to_another_host_only_when_it_is_named(check, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    check(*endpoint.detected, scenarios="plain-text")
    assert "No key is sent" in check(*endpoint.detected, "--provider", "openai", scenarios="plain-text").err
    assert len(endpoint.seen) == 5
    assert KEY not in repr(endpoint.seen)
    check(*endpoint.named, "--api-key-env", "OPENAI_API_KEY", scenarios="plain-text")
    assert endpoint.seen[-1].headers["authorization"] == f"Bearer {KEY}"


def test_a_rate_limit_is_waited_out_and_not_held_against_the_provider(check, endpoint):
    numbers = count()
    endpoint.intercept = lambda seen: next(numbers) % 2 == 0 and endpoint.refusal(429, "slow", **{"retry-after": "0"})
    outcome = check(*endpoint.named, "--concurrency", "1", scenarios="one-call")
    assert (outcome.status, len(endpoint.seen)) == (0, 8)


def test_a_spent_quota_ends_the_run_and_keeps_the_results(check, endpoint):
    spent = endpoint.refusal(429, "quota spent", **{"retry-after": "86400"})
    endpoint.intercept = lambda seen: len(endpoint.seen) > 2 and spent
    outcome = check(*endpoint.named, "--concurrency", "1")
    assert (outcome.status, outcome.result.complete, len(endpoint.seen)) == (2, False, 6)
    assert sorted(case.status for case in outcome.cases.values() if case.rounds) == ["error"] * 4 + ["passed"] * 2


def test_a_stalled_stream_fails_its_case_only(check, endpoint):
    released = threading.Event()

    def stalling():
        yield b": wait\n\n"
        released.wait(30)

    endpoint.intercept = lambda seen: seen.json["stream"] and Answer(stalling())
    cases = check(*endpoint.named, "--timeout", "1", scenarios="plain-text").cases
    released.set()
    assert (cases["plain-text/plain"].status, cases["plain-text/stream"].status) == ("passed", "failed")
    assert "timed out" in cases["plain-text/stream"].rounds[0].reply.error


def test_exactly_the_allowed_number_of_cases_run_at_once(check, endpoint):
    together, active, peaks = threading.Barrier(3, timeout=30), [], []

    def gather(seen):
        if seen is not endpoint.seen[0] and len(peaks) < 9:
            active.append(seen)
            peaks.append(len(active))
            together.wait()
            active.pop()

    endpoint.intercept = gather
    assert check(*endpoint.named, "--concurrency", "3", "--repeat", "5", scenarios="plain-text").status == 0
    assert max(peaks) == 3


def test_ctrl_c_keeps_the_results_so_far(endpoint, tmp_path):
    reached, released = threading.Event(), threading.Event()

    def hold_the_third(seen):
        if len(endpoint.seen) == 3:
            reached.set()
            released.wait(30)

    endpoint.intercept = hold_the_third
    words = ["check", *endpoint.named, "--concurrency", "1", "--json", "result.json", "--save-cassettes"]
    # A test run in the background inherits an ignored SIGINT.
    start = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); import wireproof.__main__"
    with subprocess.Popen([sys.executable, "-c", start, *words], cwd=tmp_path, stderr=subprocess.PIPE) as process:
        assert reached.wait(30)
        process.send_signal(signal.SIGINT)
        complaints = process.communicate(timeout=30)[1]
    released.set()
    result = read_result(tmp_path / "result.json")
    assert (process.returncode, result.complete) == (2, False)
    assert [case.status for case in result.providers if case.rounds] == ["passed"] * 2
    assert len(list(tmp_path.glob("cassettes/live/*.yaml"))) == 2
    assert b"Traceback" not in complaints


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--repeat 0", "more than 0"),
        ("--timeout nan", "more than 0"),
        ("--protocol antropic", "Did you mean 'anthropic'"),
        ("--name ../outside", "becomes a file name"),
        ("--name openai --save-cassettes", "already a profile named openai"),
        ("--provider openai --save-profile", "no --provider"),
        ("--provider openai --provider spark", "one --provider at a time"),
        ("--api-key-env NO_SUCH_KEY", "NO_SUCH_KEY is not set"),
        ("--scenario plain-txt", "Did you mean 'plain-text'"),
    ],
)
def test_a_mistake_is_refused_before_any_request(check, endpoint, words, complaint):
    outcome = check(*endpoint.detected, *words.split())
    assert (outcome.status, endpoint.seen) == (2, [])
    assert complaint in outcome.err


def test_with_no_target_it_asks_for_one(check):
    assert "Say what to check" in check("--live").err


def test_a_busy_server_neither_fails_the_wire_nor_passes_for_a_refusal(check, endpoint):
    endpoint.intercept = lambda seen: len(endpoint.seen) > 1 and endpoint.refusal(503, "busy", **{"retry-after": "0"})
    outcome = check(*endpoint.named, scenarios="plain-text bad-key")
    assert (outcome.status, sorted(case.status for case in outcome.cases.values())) == (2, ["error"] * 3 + ["passed"])


@pytest.mark.parametrize(
    ("status", "words", "advice"),
    [
        (503, "Down.", "Try again later"),
        (400, "Your credit balance is too low.", "credit and limits"),
        (404, "No.", "URL"),
    ],
)
def test_the_advice_on_a_refused_first_request_fits_its_cause(check, endpoint, status, words, advice):
    endpoint.intercept = lambda seen: endpoint.refusal(status, words, **{"retry-after": "0"})
    outcome = check(*endpoint.named)
    assert (outcome.status, advice in outcome.err) == (2, True)
