import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.results import audited, case, client_case, finding, model_miss, round_record, wrong_type
from wireproof.cli import main
from wireproof.report.changes import compare
from wireproof.suite.result.file import Result, write_result
from wireproof.suite.result.providers import Difference, ProviderCase, Repeats
from wireproof.wire import RULES

KNOWN = finding(known="It sends none.")
SLIP = round_record(finding(next(rule.id for rule in RULES.values() if rule.subject == "model")))
STALE = Difference(aspect="wire", path="deviations", message="it no longer occurs")


def runs(passes, total=10):
    return (case if passes == total else model_miss)(repeats=Repeats(runs=total, passes=passes))


def holding(*entries):
    field = (
        "providers" if isinstance(entries[0], ProviderCase) else "clients" if hasattr(entries[0], "client") else "audit"
    )
    return Result(**{field: entries})


CHANGES = {
    "a pass fails": (case(), wrong_type(), "regression"),
    "a pass cannot run": (case(), case("error"), "regression"),
    "a pass needs a waiver": (case(), case("known", KNOWN), "regression"),
    "a waived case fails": (case("known", KNOWN), case("failed", KNOWN), "regression"),
    "a second fault joins": (
        case("failed", finding()),
        case("failed", finding(), finding("lost", "error")),
        "regression",
    ),
    "the wire breaks under a weak model": (model_miss(), case("failed"), "regression"),
    "a failure passes": (wrong_type(), case(), "fix"),
    "a case runs again": (case("error"), case(), "fix"),
    "a deviation goes": (case("known", KNOWN), case(), "fix"),
    "a deviation goes before its waiver": (case("known", KNOWN), case("failed", differences=(STALE,)), "fix"),
    "a failure is waived": (case("failed", finding()), case("known", KNOWN), "other"),
    "a case runs again and fails": (case("error"), wrong_type(), "other"),
    "a note comes": (case(), case("passed", finding(level="note")), "other"),
    "documented is measured": (case(grade="constructed"), case(), "other"),
    "a real model follows a stand-in": (case(grade="stand-in"), model_miss(), "other"),
    "the model misses its one run": (case(), model_miss(), "regression"),
    "a slip of the model's is noise too": (runs(10), runs(9).model_copy(update={"rounds": (SLIP,)}), "other"),
    "a stand-in's fault moves to the model": (case("known", grade="stand-in"), model_miss(), "other"),
    "a waived fault is still waived": (
        case("known", grade="constructed"),
        case("known", verdicts={"model": "known"}),
        "other",
    ),
    "the rate wobbles": (runs(10), runs(9), "other"),
    "the rate falls": (runs(10), runs(5), "regression"),
    "a poor rate falls": (runs(6), runs(1), "regression"),
    "the rate rises": (runs(2), runs(9), "fix"),
    "a client goes silent": (client_case("refused"), client_case("silently-wrong"), "regression"),
    "a client refuses a legal reply": (client_case(legal=True), client_case("refused", legal=True), "regression"),
    "a client refuses a deviant reply": (client_case(), client_case("refused"), "other"),
    "a client stops crashing": (client_case("crashed"), client_case(), "fix"),
    "an audit finds more": (audited(1), audited(1, finding()), "regression"),
    "an audit finds less": (audited(1, finding()), audited(1), "fix"),
}


@pytest.mark.parametrize(("old", "new", "direction"), CHANGES.values(), ids=CHANGES)
def test_direction(old, new, direction):
    assert [change.direction for change in compare(holding(old), holding(new)).changes] == [direction]


@given(st.sampled_from([entry for old, new, _ in CHANGES.values() for entry in (old, new)]))
def test_nothing_changes_between_a_result_and_itself(entry):
    comparison = compare(holding(entry), holding(entry))
    assert (comparison.compared, comparison.changes) == (1, ())


@pytest.fixture
def diff(tmp_path, capsys):
    def run(old, new, *options):
        write_result(tmp_path / "old.json", old)
        write_result(tmp_path / "new.json", new)
        status = main(["diff", str(tmp_path / "old.json"), str(tmp_path / "new.json"), *options])
        return status, "".join(capsys.readouterr())

    return run


def test_a_regression_exits_1_and_its_fix_exits_0(diff):
    sound, broken = holding(case()), holding(case("failed", finding()))
    status, text = diff(sound, broken)
    assert status == 1
    assert "1 case compared: 1 regression, 0 fixed, 1 finding came, 0 went." in text
    status, text = diff(broken, sound, "--markdown")
    assert status == 0
    assert "| acme/one-call/stream | FAIL (recorded) | pass (recorded) | finish-reason-missing went |" in text


def test_two_lone_providers_are_compared_whatever_their_names(diff):
    assert diff(holding(case(), case("missing", provider="unproven")), holding(wrong_type(provider="other")))[0] == 1


def test_two_providers_can_be_picked_from_one_file(diff):
    both = holding(case(), wrong_type(provider="other"))
    assert diff(both, both)[0] == 0
    assert diff(both, both, "--old-provider", "acme", "--new-provider", "other")[0] == 1
    status, text = diff(both, both, "--old-provider", "acmee")
    assert status == 2
    assert "Did you mean 'acme'?" in text


def test_a_case_on_one_side_is_listed_and_not_judged(diff):
    status, text = diff(holding(case(), case(scenario="usage")), holding(case(), wrong_type(scenario="json-output")))
    assert status == 0
    assert all(name in text.partition("Not compared")[2] for name in ("acme/usage/stream", "acme/json-output/stream"))


@pytest.mark.parametrize("new", [case(scenario="usage"), case("missing"), case("skipped"), client_case()])
def test_comparing_nothing_is_no_pass(diff, new):
    status, text = diff(holding(case()), holding(new))
    assert status == 2
    assert "nothing was compared" in text


def test_an_interrupted_run_is_no_pass(diff):
    status, text = diff(holding(case()), Result(complete=False, providers=(case(),)))
    assert status == 2
    assert "interrupted" in text
