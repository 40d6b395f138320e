"""No format may claim more than the evidence shows."""

from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.results import case, evidence, finding, model_miss, wrong_type
from wireproof.report import badge, folder, terminal
from wireproof.report.outcomes import Outcome, outcome
from wireproof.report.standing import deviations, provenance, standing
from wireproof.suite.result.file import Result

KNOWN = finding(known="It sends none.")


@pytest.mark.parametrize(
    ("judged", "word"),
    [
        (case(), "pass"),
        (case(grade="stand-in"), "pass"),
        (case(grade="constructed"), "documented"),
        (case("known", KNOWN), "known"),
        (case("known", KNOWN, grade="constructed"), "documented*"),
        (wrong_type(grade="constructed"), "FAIL"),
        (model_miss(), "model miss"),
        (model_miss(grade="stand-in"), "FAIL"),
        (case("failed", verdicts={"wire": "failed", "model": "failed"}), "FAIL"),
        (case("error"), "ERROR"),
        (case("missing"), "no evidence"),
    ],
)
def test_a_case_reads_as(judged, word):
    assert outcome(judged) == word


@pytest.mark.parametrize(
    ("cases", "message", "word"),
    [
        ([case(), case("skipped")], "1/1 pass (recorded)", Outcome.PASS),
        (
            [case(grade="stand-in"), case("known", KNOWN, grade="stand-in")],
            "1/2 pass, 1 known (stand-in)",
            Outcome.KNOWN,
        ),
        ([case(grade="constructed")] * 3, "documented", Outcome.DOCUMENTED),
        ([case("known", KNOWN, grade="constructed")], "documented", Outcome.DOCUMENTED_KNOWN),
        ([case(), case(grade="constructed")], "1/1 pass (recorded), 1 documented", Outcome.PASS),
        ([case(grade="constructed"), wrong_type(grade="constructed")], "documented, 1 fail", Outcome.FAIL),
        ([case(), model_miss()], "1/2 pass, 1 model miss (recorded)", Outcome.MODEL_MISS),
        ([case("missing"), case("skipped")], "no evidence", Outcome.NO_EVIDENCE),
    ],
)
def test_a_badge_counts_only_captured_traffic_as_passes(cases, message, word):
    assert (badge.message(cases), standing(cases)) == (message, word)
    assert message in "".join(ElementTree.fromstring(badge.render("acme", cases)).itertext())


def test_constructed_evidence_never_shows_as_a_pass():
    result = Result(providers=(case(grade="constructed"),))
    files = {name: content.decode() for name, content in folder.render(result).items()}
    assert "| one-call | documented |" in files["compatibility.md"]
    assert "outcome: documented" in files["junit.xml"]
    assert "chip documented constructed" in files["index.html"]
    assert "chip pass" not in files["index.html"]
    assert "pass" not in files["badges/acme.svg"]
    assert "acme: 1 documented\n" in terminal.render(result)


def test_stand_in_evidence_says_nothing_about_a_model():
    assert "says nothing about a model" in terminal.summary([case(grade="stand-in")])
    assert "pass (stand-in)" in terminal.matrix([case(grade="stand-in")])


def test_provenance_spans_every_case():
    later = case(evidence=evidence("stand-in", date="2026-05-06T10:00:00Z"))
    source = provenance([case(), later, later, case("skipped")])
    assert (source.grade, source.date) == ("stand-in, recorded", "2026-03-04 to 2026-05-06")


def test_deviations_name_rules_and_waived_scenarios_gravest_first():
    waived = case("known", scenario="tool-choice", reason="Ignored.", verdicts={"wire": "passed", "model": "known"})
    told_by_its_rule = [case("known", KNOWN, reason=KNOWN.known, mode=mode) for mode in ("stream", "plain")]
    cases = [*told_by_its_rule, waived, case("failed", finding("lost", "error"))]
    assert [(each.name, each.known, each.reason, len(each.cases)) for each in deviations(cases)] == [
        ("lost", False, "no finish reason", 1),
        ("tool-choice", True, "Ignored.", 1),
        ("finish-reason-missing", True, "It sends none.", 2),
    ]


@given(st.text(), st.text())
def test_badge_files_stay_in_their_folder_and_apart(one, other):
    name = badge.file_name(one)
    assert not set(name) & set("/\\\0")
    assert (name == badge.file_name(other)) == (one == other)
