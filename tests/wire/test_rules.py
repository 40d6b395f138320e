import re
from importlib import import_module
from pathlib import Path

import pytest

import wireproof.wire
from support.rule_fixtures import STREAM
from support.traffic import call, read, read_in_pieces, reading, rules, says, whole_calls
from wireproof.cli import main
from wireproof.model import limits
from wireproof.wire import RULES

FIXTURES = [import_module(f"support.{path.stem}") for path in Path(__file__).parents[1].glob("support/*_fixtures.py")]
REPLIES, REQUESTS = (
    dict(sorted(pair for module in FIXTURES for pair in getattr(module, kind, {}).items()))
    for kind in ("REPLIES", "REQUESTS")
)


def test_every_rule_has_fixtures():
    assert set(RULES) == {*REPLIES, *REQUESTS, "limit-exceeded"}


def test_every_rule_cites_a_source_and_gives_a_hint():
    assert [rule.id for rule in RULES.values() if not (rule.source.startswith("https://") and rule.hint)] == []


def test_every_rule_that_the_code_raises_is_in_the_catalogue():
    code = "".join(path.read_text("utf-8") for path in Path(wireproof.wire.__file__).parent.rglob("*.py"))
    assert set() < set(re.findall(r'(?:log\.add|log\.fail|Remark)\(\s*"([\w-]+)"', code)) <= set(RULES)


@pytest.mark.parametrize("rule", REPLIES)
def test_a_deviant_reply_is_named_and_read(rule):
    failing, meaning, passing = REPLIES[rule]
    reply = read(failing)
    assert rule in rules(reply)
    assert reading(reply) == meaning
    ids = [each.id for each in reply.tool_calls]
    assert all(ids) and len(set(ids)) == len(ids)
    assert all(0 <= each.start <= each.end <= len(failing.response.body) for each in reply.findings)
    assert rule not in rules(read(passing))


@pytest.mark.parametrize("rule", REPLIES)
def test_a_deviant_reply_reads_the_same_byte_by_byte(rule):
    traffic = REPLIES[rule][0]
    assert read_in_pieces(traffic, range(len(traffic.response.body)))[0] == read(traffic)


@pytest.mark.parametrize("limit", ["EVENT_BYTES", "REPLY_BYTES"])
@pytest.mark.parametrize("traffic", [STREAM, says("Hi")], ids=["stream", "plain"])
def test_a_reply_past_a_limit_is_refused(monkeypatch, limit, traffic):
    assert read(traffic).kind == "text"
    monkeypatch.setattr(limits, limit, 100)
    assert read(traffic).error.rule == "limit-exceeded"


def test_a_finding_points_at_the_offending_field():
    traffic = whole_calls(call(), finish="stop")
    (finding,) = read(traffic).findings
    assert traffic.response.body[finding.start : finding.end] == b'"finish_reason": "stop"'


def test_the_command_explains_a_rule_and_suggests_on_a_typo(capsys):
    assert main(["rules", "stream-cut"]) == 0
    assert RULES["stream-cut"].hint in capsys.readouterr().out
    assert main(["rules", "STREAM-CAT"]) == 2
    assert "Did you mean 'stream-cut'?\n" in capsys.readouterr().err


def test_the_rules_page_is_current(capsys):
    main(["rules", "--markdown"])
    assert capsys.readouterr().out == (Path(__file__).parents[2] / "docs/rules.md").read_text("utf-8")
