"""Hostile text in every field, read back by each format's own parser. The page has its tests in test_page.py."""

import json
import subprocess
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from support.results import HOSTILE, audited, case, client_case, finding, result_saying, round_record, wrong_type
from wireproof.model import printable
from wireproof.report import curl, drift, folder, junit, markdown, terminal
from wireproof.report.changes import compare
from wireproof.report.tables import Table
from wireproof.suite.result.file import Result

GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MARKUP = st.text(alphabet="\\`*_[]()<>&|~!#;:@$\n ax天\x1b")


def structure(document):
    return [(token.type, [child.type for child in token.children or ()]) for token in GITHUB.parse(document)]


def regression(text):
    old, new = Result(providers=(case(provider=text, scenario=text),)), result_saying(text)
    return old, new, compare(old, new)


def test_in_the_terminal():
    text = terminal.render(result_saying(HOSTILE)) + drift.for_terminal(*regression(HOSTILE))
    assert "\\x1b[2J" in text
    assert not set(text) & set("\x1b\x07\x00\r\u202e\u2028\ud800")
    assert "\n# Heading" not in text


def test_in_markdown():
    assert structure(markdown.render(result_saying(HOSTILE))) == structure(markdown.render(result_saying("plain")))
    assert structure(drift.as_markdown(*regression(HOSTILE))) == structure(drift.as_markdown(*regression("plain")))


@given(MARKUP)
def test_a_markdown_cell_renders_as_its_text(text):
    tokens = GITHUB.parse(markdown.table(Table(["head"], [[f"a{text}a"]])))
    _, cell = (token for token in tokens if token.type == "inline")
    assert {child.type for child in cell.children} == {"text"}
    assert cell.children[0].content.replace("\u2060", "") == f"a{printable(text)}a".replace("\n", "\\n")


def test_markdown_starts_no_automatic_link():
    assert markdown.escape("https://a.invalid www.a.invalid x@a.invalid") == (
        "https\\://a.invalid www\\.a.invalid x@&#8288;a.invalid"
    )


def test_in_junit_and_badges():
    hostile, plain = (folder.render(result_saying(text)) for text in (HOSTILE, "plain"))
    documents = [
        [content for name, content in files.items() if name.endswith((".xml", ".svg"))] for files in (hostile, plain)
    ]
    for one, other in zip(*documents, strict=True):
        tree = ElementTree.fromstring(one)
        assert [each.tag for each in tree.iter()] == [each.tag for each in ElementTree.fromstring(other).iter()]
        assert "<script>window.owned=1</script>" in "".join(tree.itertext())


def test_junit_fails_an_audited_exchange_on_an_error_level_finding_only():
    audit = (audited(0), audited(1, finding()), audited(2, finding("lost", "error")))
    root = ElementTree.fromstring(junit.render(Result(audit=audit)))
    assert [each.get("name") for each in root.iterfind(".//failure/..")] == ["flows/2.yaml #0"]


def test_junit_counts_failures_errors_and_skips_apart():
    cases = (case(), wrong_type(mode="plain"), case("error", scenario="usage"), case("missing", provider="other"))
    clients = (client_case(), client_case("silently-wrong"), client_case("silently-wrong", failed=False, known="Old."))
    root = ElementTree.fromstring(junit.render(Result(providers=cases, clients=clients, complete=False)))
    assert root.attrib == {"name": "wireproof", "tests": "8", "failures": "2", "errors": "2"}
    assert sum(int(suite.get("skipped")) for suite in root) == 2
    assert "expected: 1" in root.find("testsuite/testcase[@name='acme/one-call/plain']/failure").text


@pytest.mark.parametrize(
    ("protocol", "variable", "header"),
    [
        ("openai-chat", "ACME_KEY", "authorization: Bearer from-acme"),
        ("anthropic", "ACME_KEY", "x-api-key: from-acme"),
        ("openai-chat", "$(touch owned)", "authorization: Bearer from-any"),
    ],
)
def test_curl_gets_the_request_and_the_key_from_a_variable(tmp_path, protocol, variable, header):
    request = {"content": HOSTILE + "天津\x85"}
    body = json.dumps(request, ensure_ascii=False, indent="\t").replace("\n", "\r\n")
    record = round_record(protocol=protocol, url="http://127.0.0.1/'$(touch owned)", request_body=body)
    command = curl.command(record, variable)
    script = tmp_path / "pasted.sh"
    script.write_text(f"curl() {{ printf '%s\\0' \"$@\"; }}\n{command}\n", "utf-8")
    keys = {"ACME_KEY": "from-acme", "API_KEY": "from-any"}
    words = subprocess.check_output(["/bin/sh", script], cwd=tmp_path, env=keys).decode().split("\0")[:-1]
    assert header in words
    assert record.url in words
    assert json.loads(words[-1]) == request
    assert printable(command) == command


def test_junit_keeps_to_what_jenkins_accepts():
    root = ElementTree.fromstring(junit.render(result_saying("plain")))
    assert set(root.attrib) == {"name", "tests", "failures", "errors"}
    children = {child.tag for each in root.iter("testcase") for child in each}
    assert {"failure", "system-out"} <= children <= {"failure", "error", "skipped", "system-out"}


@pytest.mark.parametrize(
    ("url", "asked"),
    [
        ("http://127.0.0.1:43437/v1/responses", "http://mine:1/v1/responses"),
        ("/v1/chat/completions", "http://mine:1/v1/chat/completions"),
        ("http://127.0.0.1:11434/api/chat", "http://127.0.0.1:11434/api/chat"),
    ],
)
def test_curl_names_no_throwaway_port(url, asked):
    script = f"curl() {{ printf '%s\\n' \"$@\"; }}\n{curl.command(round_record(url=url), None)}"
    assert asked in subprocess.check_output(["/bin/sh", "-c", script], env={"SERVER_URL": "http://mine:1"}, text=True)
