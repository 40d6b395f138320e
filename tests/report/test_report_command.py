import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.results import HOSTILE, case, client_case, result_saying, wrong_type
from wireproof.cli import main
from wireproof.suite.result.file import Result, read_result, write_result

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_files_are_merged_into_every_format():
    write_result(Path("providers.json"), Result(providers=(wrong_type(), case("missing", provider="other"))))
    write_result(Path("clients.json"), Result(clients=(client_case("silently-wrong"),)))
    assert main(["report", "providers.json", "clients.json", "--out", "my 报告"]) == 0
    files = contents("my 报告")
    assert set(files) == {
        "index.html",
        "compatibility.md",
        "junit.xml",
        "result.json",
        "badges/acme.svg",
        "badges/other.svg",
    }
    assert b"| the type changed | 1 | true |" in files["compatibility.md"]
    assert b"| cut-stream | deviant | ungraded | silently-wrong |" in files["compatibility.md"]
    assert b"no evidence" in files["badges/other.svg"]


def test_the_same_result_gives_the_same_bytes_in_any_process():
    write_result(Path("in.json"), result_saying(HOSTILE + "天津".join("abc")))
    assert main(["report", "in.json", "--out", "first"]) == 0
    elsewhere = {"PYTHONHASHSEED": "7", "COLUMNS": "40", "TZ": "Asia/Shanghai", "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "wireproof", "report", "first/result.json", "--out", "second"]
    subprocess.run(command, env=os.environ | elsewhere, check=True, capture_output=True)
    assert contents("first") == contents("second")


def test_it_replaces_its_own_report_and_no_other_tools_file(capsys):
    write_result(Path("in.json"), Result(providers=(case(),)))
    assert [main(["report", "in.json"]) for _ in range(2)] == [0, 0]
    Path("reports/junit.xml").write_text('<testsuites name="pytest tests"/>')
    before = contents("reports")
    write_result(Path("in.json"), Result(providers=(wrong_type(),)))
    assert main(["report", "in.json"]) == 2
    assert "junit.xml was not written by wireproof" in capsys.readouterr().err
    assert contents("reports") == before


@pytest.mark.parametrize("content", ["", "[]", '{"version": 1}', '{"version": 3}', '{"version": 1, "providers": [{'])
def test_a_bad_result_file_is_named_and_nothing_is_written(content, capsys):
    Path("bad.json").write_text(content)
    assert main(["report", "bad.json"]) == 2
    assert "bad.json" in capsys.readouterr().err
    assert not Path("reports").exists()


def test_a_failing_check_is_reported_and_exits_1():
    shutil.copytree(CHECKOUT / "cassettes/spark", "cassettes/spark")
    expected = Path("cassettes/spark/one-call.stream.expected.json")
    expected.write_text(expected.read_text("utf-8").replace('"kind": "tool_call"', '"kind": "text"'), "utf-8")
    assert main(["report", "--provider", "spark"]) == 1
    cases = read_result(Path("reports/result.json")).providers
    assert [each.id for each in cases if each.status == "failed"] == ["spark/one-call/stream"]


def test_the_example_workflow_passes_actionlint():
    actionlint = shutil.which("actionlint") or pytest.skip("needs actionlint on PATH")
    linted = subprocess.run([actionlint, CHECKOUT / "docs/examples/wireproof.yml"], capture_output=True, text=True)
    assert (linted.returncode, linted.stdout) == (0, "")
