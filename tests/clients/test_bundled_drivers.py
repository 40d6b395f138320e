import json
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import jsonschema_rs
import pytest

from wireproof.clients.bundled import DRIVERS
from wireproof.clients.cases import quirk_labels
from wireproof.suite.result.file import read_result

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def published():
    return {(case.client, case.case): case.verdict for case in read_result(ROOT / "reports" / "clients.json").clients}


def test_the_reference_driver_is_right_on_every_case(client, every_case):
    status, judged, _ = client("reference", "--generate", 10)
    every_case = [*every_case, *(name for name in judged if "/seed-0/" in name)]
    assert {name: (case.verdict, case.reason) for name, case in judged.items()} == dict.fromkeys(
        every_case, ("right", "")
    )
    assert status == 0


def test_what_a_client_is_held_to_on_each_quirk_is_its_label(every_case):
    labels = quirk_labels()
    assert len(labels) == 75
    for name, label in labels.items():
        case = every_case[f"quirks/{name}"]
        reply = case.conversation.steps[0].reply
        calls = tuple({"name": call.name, "arguments": call.arguments} for call in reply.tool_calls)
        assert (reply.kind, calls) == (label.kind, label.tool_calls), name
        assert label.text in (None, reply.text), name
        assert case.evidence.grade == "constructed"


def test_the_published_matrix_covers_every_driver_and_case(published, every_case):
    assert {name for name, _ in published} == set(DRIVERS)
    assert {case for _, case in published if "/real/" not in case} == set(every_case), "run `make clients`"


def test_the_real_openai_sdk_is_judged_over_sockets(client):
    pytest.importorskip("openai")
    expected = {
        "openai/tianjin-weather/stream": "right",
        "openai/parallel-calls/plain": "right",
        "quirks/arguments-truncated-finish-length": "right",
        "quirks/index-missing": "crashed",
        "quirks/index-reused": "refused",
        "quirks/leak-hermes-tags": "right",
        "quirks/role-missing": "silently-wrong",
        "quirks/stream-cut-in-text": "silently-wrong",
        "quirks/surrogate-pair-split": "silently-wrong",
        **{f"faults/{fault}/openai/tianjin-weather/stream": "right" for fault in ("split", "cut", "stall", "429")},
    }
    status, judged, _ = client("openai", only=expected)
    assert (status, {name: case.verdict for name, case in judged.items()}) == (1, expected)


def test_the_javascript_driver_gives_the_published_verdicts(client, published, monkeypatch):
    project = ROOT / ".tools" / "clients"
    if not shutil.which("node") or not (project / "node_modules").is_dir():
        pytest.skip("needs node, and `python tests/clients/matrix.py --install-only`")
    monkeypatch.chdir(project)
    status, judged, _ = client("ai-sdk", only=["quirks", "spark/tianjin-weather", "faults/*/openai/tianjin*/stream"])
    assert {name: case.verdict for name, case in judged.items()} == {name: published["ai-sdk", name] for name in judged}
    assert status == 1 and judged["spark/tianjin-weather/plain"].verdict == "silently-wrong"


@pytest.fixture
def pinned_python():
    python = ROOT / ".tools" / "clients" / "bin" / "python"
    return python if python.exists() else pytest.skip("needs `python tests/clients/matrix.py --install-only`")


@pytest.mark.parametrize("name", ["litellm", "langchain", "pydantic-ai", "agent-framework", "ollama"])
def test_a_python_driver_gives_the_published_verdicts(client, published, pinned_python, name):
    _, judged, _ = client(name, "--python", pinned_python, only=["*/tianjin-weather/*", "quirks/arguments-*"])
    assert judged
    assert {case: each.verdict for case, each in judged.items()} == {case: published[name, case] for case in judged}


def test_langchain_is_caught_ordering_2_where_the_stream_was_cut_inside_250(client, pinned_python):
    case = "quirks/arguments-truncated-finish-length"
    status, judged, printed = client("langchain", "--python", pinned_python, only=[case])
    assert (status, judged[case].verdict) == (1, "silently-wrong")
    assert 'order_part({"quantity": 2, "sku": "B-7"})' in printed


def test_the_faults_in_the_manual_show_without_wireproof(pinned_python):
    done = subprocess.run([pinned_python, Path(__file__).with_name("confirmed_faults.py")], capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_published_matrix_holds_no_recordings_text_and_no_machine_path():
    matrix = ROOT / "reports" / "clients.json"
    public = [case for case in read_result(matrix).clients if "/real/" in case.case]
    assert public and not any(case.reason or case.reported or case.rounds or case.follow_up for case in public)
    # A stand-in's evidence names the host that it was recorded from.
    assert not re.search(r'/(?:tmp|home|root|Users|work)/|(?<!"host":")127\.0\.0\.1:\d', matrix.read_text("utf-8"))


def test_a_missing_library_gives_the_install_command(client, tmp_path):
    venv.create(tmp_path / "bare", symlinks=os.name != "nt")
    status, _, printed = client("pydantic-ai", "--python", tmp_path / "bare" / "bin" / "python")
    assert status == 2
    assert "No module named 'pydantic_ai'" in printed and "-m pip install 'pydantic-ai-slim[openai]'" in printed


def test_a_case_served_alone_works_with_a_driver_and_every_line_meets_the_schema():
    wireproof = [sys.executable, "-m", "wireproof"]
    schema = subprocess.run([*wireproof, "client", "--schema"], capture_output=True, check=True).stdout
    validator = jsonschema_rs.validator_for(json.loads(schema))
    with subprocess.Popen([*wireproof, "serve", "--case", "quirks/id-missing"], stdout=subprocess.PIPE) as server:
        try:
            _, task = server.stdout.readline(), server.stdout.readline()
            driver = [sys.executable, Path(__file__).with_name("tiny_client.py"), "none"]
            hello, report = subprocess.run(driver, input=task, capture_output=True, check=True).stdout.splitlines()
        finally:
            server.kill()
    assert json.loads(report)["text"] == "That is done."
    assert all(validator.is_valid(json.loads(line)) for line in (hello, task, report))
    assert not validator.is_valid({"id": "a report with no calls"})


def test_the_manuals_driver_fails_as_the_manual_says_until_its_failures_are_accepted(client):
    if not shutil.which("node"):
        pytest.skip("needs node")
    page = (ROOT / "docs" / "clients.md").read_text("utf-8")
    Path("driver.mjs").write_text(page.partition('title="driver.mjs"\n')[2].partition("```")[0], "utf-8")
    driver, only = ["--", "node", "driver.mjs"], ["*/tianjin-weather/plain"]
    status, judged, printed = client(*driver, only=only)
    assert (status, judged["openai/tianjin-weather/plain"].verdict) == (1, "right")
    shown = page.partition("```text\n")[2].partition("```")[0].split("\n  ...\n")
    assert [lines for lines in shown if lines not in printed] == []
    assert client("--known-failures", "known.txt", "--update", *driver, only=only)[0] == 0
    assert client("--known-failures", "known.txt", *driver, only=only)[0] == 0
