import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.results import case, client_case, finding, round_record, wrong_type
from wireproof.report import clients_text, tables, terminal
from wireproof.report.statistics import pass_hat_k, wilson_interval
from wireproof.suite.result.file import Result
from wireproof.suite.result.providers import Repeats


def test_a_provider_whose_cases_were_all_skipped_gets_the_reason_and_no_advice_to_record():
    summary = terminal.summary([case("skipped", reason="It has no tools.")])
    assert summary == "acme: 1 skipped\n  skipped one-call: It has no tools."


def test_a_failure_shows_the_round_the_path_both_values_and_the_bytes():
    assert terminal.failure(wrong_type()).splitlines()[2:] == [
        "  tool-call parsing, round 1, tool_calls[0].arguments.count: the type changed",
        "    expected: 1",
        "    got:      true",
        '    bytes:    {"count": true}',
    ]


def test_the_summary_names_deviations_skips_and_providers_with_no_evidence():
    text = terminal.summary(
        [
            case("known", finding(known="It sends none.")),
            case("skipped", scenario="usage", reason="No counts."),
            case("missing", provider="other"),
        ]
    )
    assert "known deviation finish-reason-missing (1 case): It sends none." in text
    assert "skipped usage: No counts." in text
    assert "No evidence for: other." in text


def test_a_cell_names_the_modes_only_where_they_differ():
    cases = [case(), case(mode="plain"), case(scenario="usage"), wrong_type(scenario="usage", mode="plain")]
    assert tables.scenarios(cases).rows == [
        ["one-call", "pass (recorded)"],
        ["usage", "stream: pass (recorded), plain: FAIL (recorded)"],
    ]


def test_a_wide_matrix_is_split_to_fit(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    text = terminal.matrix([case(provider=f"provider-{number}") for number in range(10)])
    assert max(map(len, text.splitlines())) <= 80
    assert text.count("pass (recorded)") == 10


def test_repeated_runs_give_rates_an_interval_and_totals():
    counts = Repeats(
        runs=10,
        passes=7,
        calls_expected=10,
        calls_triggered=9,
        calls_made=12,
        calls_valid=9,
        first_token_ms=(900, 100, 200, 400),
        input_tokens=1200,
        output_tokens=30,
    )
    first, _, total = tables.repeats([case(repeats=counts), case(mode="plain", repeats=counts)]).rows
    assert first[1:] == ["70% (7/10)", "40% to 89%", "29%", "90% (9/10)", "75% (9/12)", "300 ms", "1,200 / 30"]
    assert "stream (known)" in terminal.repeats([case("known", repeats=counts)])
    assert total[-1] == "2,400 / 60"
    assert terminal.repeats([case()]) == ""


def test_the_interval_is_wilsons():
    # The two roots of (0.5 - p)^2 = 1.96^2 * p * (1 - p) / 10, and n / (n + 1.96^2).
    assert wilson_interval(5, 10) == pytest.approx((0.2366, 0.7634), abs=1e-4)
    assert wilson_interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@given(st.integers(1, 300).flatmap(lambda runs: st.tuples(st.integers(0, runs), st.just(runs))))
def test_estimates_agree_with_the_observed_rate(counts):
    passes, runs = counts
    low, high = wilson_interval(passes, runs)
    assert 0 <= low <= passes / runs <= high <= 1
    assert pass_hat_k(passes, runs, 1) == passes / runs
    assert pass_hat_k(passes, runs, runs) == (passes == runs)


def test_a_failing_client_case_shows_both_sides_and_its_command():
    body = "data: filler\n\n" * 500 + "data: CULPRIT\n\n"
    record = round_record(finding(start=body.index("CULPRIT"), end=len(body)), response_body=body)
    failing = client_case("silently-wrong", rounds=(record,), reported="order(quantity=2)", command="wireproof serve x")
    text = clients_text.failure(failing)
    assert all(part in text for part in ("SILENTLY WRONG", "data: CULPRIT", "order(quantity=2)", "wireproof serve x"))
    assert len(text) < 400


def test_client_counts_keep_recovering_and_refusing_apart():
    cases = [client_case(), client_case(legal=True), client_case("refused"), client_case("refused", legal=True)]
    headers, (row,) = tables.clients(cases)
    counts = dict(zip(headers, row, strict=True))
    assert [counts[name] for name in ("right", "(recovered)", "refused", "legal misread")] == ["2", "1", "2", "1"]


def test_an_interrupted_run_says_so():
    assert "interrupted" in terminal.render(Result(complete=False, providers=(case(),)))
