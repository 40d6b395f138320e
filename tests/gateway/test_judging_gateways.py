import json
import signal
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

import psutil
import pytest

from gateway import translator
from gateway.gateways import CHAT_BUGS, OTHER_BUGS, Bug, Server, changing, dropping
from support.loopback import Answer, loopback
from wireproof.cli import main
from wireproof.clients.generated.writing import PROTOCOLS
from wireproof.gateway import upstream
from wireproof.suite.result.file import read_result

PASS_THROUGH = Path(__file__).with_name("gateways.py")
PREFIXES = {"ollama-chat": "", "bedrock-converse": "", "cohere-v2": "", "gemini": "/v1beta"}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def gateway(bug, protocol="openai-chat"):
    """Gives the command line that judges it."""
    with Server(0, free_port(), bug) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}{PREFIXES.get(protocol, '/v1')}"
        try:
            yield [*arguments(url, server.upstream_port), "--protocol", protocol]
        finally:
            server.shutdown()


def arguments(url, upstream_port):
    return ["gateway", "--base-url", url, "--model", "some-model", "--upstream-port", str(upstream_port)]


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_pass_through_is_faithful(protocol, tmp_path):
    with gateway(Bug(), protocol) as command:
        assert main([*command, "--json", str(tmp_path / "result.json")]) == 0
    verdicts = [case.verdict for case in read_result(tmp_path / "result.json").gateways]
    assert set(verdicts) <= {"faithful", "not-carried"}
    assert verdicts.count("faithful") > 0.8 * len(verdicts)


def test_a_sound_translation_is_faithful():
    with gateway(Bug(translator=translator)) as command:
        assert main([*command, "--upstream-protocol", "anthropic"]) == 0


@pytest.mark.parametrize(
    ("bug", "cases"),
    [
        ({"request": dropping("stop_sequences")}, "options/stop*"),
        ({"request": dropping("system")}, "messages/two*"),
        ({"request": changing("type", lambda kind: "auto" if kind == "any" else kind)}, "options/tool-choice*"),
        ({"request": changing("media_type", lambda _: "image/png")}, "messages/images*"),
        ({"payload": changing("finish_reason", lambda word: word.replace("length", "stop"))}, "text/*"),
        ({"payload": changing("total_tokens", lambda _: 7, int)}, "replies/*"),
        ({"payload": changing("prompt_tokens", lambda _: 0, int)}, "basics/*"),
    ],
)
def test_a_bug_in_a_translation_is_found(bug, cases):
    with gateway(Bug(translator=translator, **bug)) as command:
        assert main([*command, "--upstream-protocol", "anthropic", "--case", cases]) == 1


def rename_the_model_and_add_a_field(request):
    request.update(model="another-name", user="team-7")


def test_what_a_gateway_is_there_for_is_no_fault():
    """It renames the model, writes JSON its own way, adds fields, and shows its clients other ids."""
    hide = changing("id", lambda text: text and f"gw{text}")

    def restore(request):
        rename_the_model_and_add_a_field(request)
        for name in ("id", "tool_call_id"):
            changing(name, lambda text: text.removeprefix("gw"))(request["messages"])

    def answer(payload):
        hide(payload.get("choices"))
        payload["gateway_cost"] = 0.1

    with gateway(Bug(restore, answer)) as command:
        assert main(command) == 0


@pytest.mark.parametrize(
    ("protocol", "bug", "cases", "place"),
    [pytest.param("openai-chat", *each, id=name) for name, each in CHAT_BUGS.items()]
    + [pytest.param(protocol, *each, id=f"{protocol} {name}") for (protocol, name), each in OTHER_BUGS.items()],
)
def test_the_default_cases_find_a_planted_bug(protocol, bug, cases, place, tmp_path, monkeypatch):
    monkeypatch.setattr(upstream, "PATIENCE_SECONDS", 0.5)
    with gateway(bug, protocol) as command:
        assert main([*command, "--case", cases, "--json", str(tmp_path / "result.json")]) == 1
    changes = [change for case in read_result(tmp_path / "result.json").gateways for change in case.alterations]
    assert any(change.path.startswith(place) for change in changes)


def test_a_fault_is_shown_and_written(tmp_path, capsys):
    result, junit = tmp_path / "result.json", tmp_path / "junit.xml"
    with gateway(Bug(dropping("top_p"))) as command:
        assert main([*command, "--case", "options/t*", "--json", str(result), "--junit", str(junit)]) == 1
    shown = capsys.readouterr().out
    assert "UNFAITHFUL options/top-p/plain" in shown
    assert "request.options.top_p" in shown
    assert "expected: 0.35" in shown
    failed = [
        case.get("name") for case in ElementTree.parse(junit).iter("testcase") if case.find("failure") is not None
    ]
    assert sorted(failed) == ["options/top-p/plain", "options/top-p/stream"]
    first = next(case for case in read_result(result).gateways if case.failed)
    assert "top_p" in json.loads(first.outside.request_body)
    assert "top_p" not in json.loads(first.upstream.request_body)
    assert "127.0.0.1" not in result.read_text()


def test_two_results_are_compared(tmp_path, capsys):
    old, new = str(tmp_path / "old.json"), str(tmp_path / "new.json")
    for bug, result in ((Bug(), old), (Bug(dropping("top_p")), new)):
        with gateway(bug) as command:
            main([*command, "--case", "options/t*", "--json", result])
    capsys.readouterr()
    assert main(["diff", old, new]) == 1
    assert "options/top-p/plain" in capsys.readouterr().out
    assert main(["diff", new, old]) == 0


def test_a_command_is_started_and_stopped():
    port, upstream_port = free_port(), free_port()
    before = psutil.Process().children()
    command = [sys.executable, str(PASS_THROUGH), str(port), str(upstream_port)]
    assert main([*arguments(f"http://127.0.0.1:{port}/v1", upstream_port), "--case", "basics/*", "--", *command]) == 0
    assert psutil.Process().children() == before


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_stops_the_command_too(ending, tmp_path):
    url, own_id = f"http://127.0.0.1:{free_port()}/v1", tmp_path / "id"
    command = ["sh", "-c", f'echo $$ > "$0"; sleep 0.5; kill -{ending:d} $PPID; exec sleep 60', str(own_id)]
    subprocess.run([sys.executable, "-m", "wireproof", *arguments(url, free_port()), "--", *command], check=False)
    assert not psutil.pid_exists(int(own_id.read_text()))


def test_a_command_that_dies_is_quoted(capsys):
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{bound.getsockname()[1]}/v1"
        assert main([*arguments(url, free_port()), "--", sys.executable, "-c", "exit('no config')"]) == 2
    assert "exited with status 1" in (shown := capsys.readouterr().err)
    assert "no config" in shown


def test_a_gateway_that_never_calls_the_upstream_cannot_be_judged(capsys):
    with loopback(lambda _: Answer({"error": {"message": "no such model"}}, 404)) as server:
        assert main(arguments(f"{server.url}/v1", free_port())) == 2
    assert "no such model" in capsys.readouterr().err


def test_the_wrong_upstream_protocol_is_named(capsys):
    with gateway(Bug()) as command:
        assert main([*command, "--upstream-protocol", "anthropic"]) == 2
    assert "Pass --upstream-protocol openai-chat" in capsys.readouterr().err


def test_the_key_is_sent_and_kept_out_of_the_result(tmp_path, monkeypatch, capsys):
    key = "Qm7vX2pLr9TzK4wB"
    monkeypatch.setenv("GATEWAY_KEY", key)
    with gateway(Bug(payload=changing("content", lambda text: f"{text} {key}"))) as command:
        options = ["--api-key-env", "GATEWAY_KEY", "--case", "basics/*/plain", "--json", str(tmp_path / "result.json")]
        assert main([*command, *options]) == 1
    assert key not in capsys.readouterr().out + (tmp_path / "result.json").read_text()
