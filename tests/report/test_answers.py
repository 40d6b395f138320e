"""What the report says in words of a provider."""

import pytest

from support.results import case, client_case, finding, real_case, round_record, wrong_type
from wireproof.report import answers, markdown, page
from wireproof.suite.result.file import Result

WITH_TOOLS = round_record(request_body='{"tools": []}')
QUIRK = finding(known="It sends none.")
LOSS = finding("arguments-cut-off", "error", known="It cuts them.")
MODELS_SLIP = finding("arguments-break-schema", known="The model did.")


@pytest.mark.parametrize(
    ("cases", "headline", "detail"),
    [
        ([case()], "Tool calls not shown", "no tool call"),
        ([real_case("a"), real_case("b", features=())], "Tool calls work", "None of 1 case"),
        ([real_case("a", MODELS_SLIP, status="known")], "Tool calls work", "None of 1 case"),
        ([real_case("a", QUIRK, status="known"), real_case("b")], "Tool calls work, with deviations", "1 of 2"),
        (
            [real_case("a", LOSS, status="known", features=()), *map(real_case, "bc")],
            "Tool calls mostly work",
            "1 of 3",
        ),
        ([real_case("a", LOSS, status="known")], "Tool calls often fail", "1 of 1"),
        ([real_case("a"), wrong_type(grade="constructed")], "Some tool calls fail", "1 of 2"),
        ([case(grade="constructed", rounds=(WITH_TOOLS,))], "On paper, tool calls work", "was not measured"),
        ([case(grade="stand-in", rounds=(WITH_TOOLS,))], "Tool calls work", "No real model"),
        ([case(grade="constructed", rounds=(WITH_TOOLS,)), real_case("a")], "Tool calls work", "None of 1 case"),
    ],
)
def test_whether_tool_calls_work(cases, headline, detail):
    answer = answers.tool_calls(cases)
    assert answer.headline == headline
    assert detail in answer.detail


def test_real_evidence_leads_and_is_counted():
    cases = [case(grade="constructed"), real_case("a"), real_case("b", models=("big-1", "big-2"))]
    assert answers.evidence(cases) == ["4 real exchanges, 2 models", "imported, 2026-03-04", "1 constructed case"]
    assert list(answers.ranked([case(provider="a-paper", grade="constructed"), *cases])) == ["acme", "a-paper"]


@pytest.mark.parametrize("render", [markdown.render, page.render])
def test_constructed_evidence_shows_no_model_or_date(render):
    told = render(Result(providers=(case(grade="constructed", rounds=()),)))
    assert "tiny-1" not in told
    assert "2026-03-04" not in told


def test_a_client_copes_only_if_it_reads_all_of_a_providers_traffic():
    clients = [client_case(client=name, case="acme/one-call/stream") for name in ("good", "loud")]
    clients += [client_case("refused", client="loud", case="acme/usage/plain"), client_case("crashed", client="good")]
    (row,) = answers.table(Result(providers=(case(),), clients=tuple(clients))).rows
    assert row[-2:] == ["good", "loud (1 of 2)"]
