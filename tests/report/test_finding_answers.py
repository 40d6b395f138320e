"""A newcomer's ways through the HTML report, in real Chromium."""

import subprocess
import sys

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from support.results import (
    audited,
    case,
    client_case,
    evidence,
    finding,
    gateway_case,
    real_case,
    result_saying,
    round_record,
    wrong_type,
)
from wireproof.suite.result.file import Result, read_result

KNOWN = finding(known="It sends none.")
LOSS = finding("arguments-cut-off", "error")
ON_PAPER, REAL = evidence("constructed"), evidence("imported")
LONG_ERROR = "ValueError: " + "because " * 60 + "THE END"
RESULT = Result(
    providers=(
        *map(real_case, "ab"),
        case(grade="constructed"),
        wrong_type(provider="broken", scenario="nested"),
        case("known", KNOWN, provider="paper", grade="constructed"),
        case("missing", provider="unproven"),
    ),
    titles={"paper": "Paperworks Inc."},
    clients=(
        client_case(case="acme/real/some/a/stream", provider="acme", evidence=REAL),
        client_case("crashed", case="paper/one-call/stream", provider="paper", evidence=ON_PAPER, reported=LONG_ERROR),
        client_case(client="lib", case="paper/one-call/stream", provider="paper", evidence=ON_PAPER),
    ),
    gateways=(gateway_case(),),
    parsers=result_saying("local").parsers,
    audit=(
        audited(0, host="", evidence=REAL),
        audited(1, finding(), host="a.invalid", evidence=REAL),
        audited(2, LOSS, host="b.invalid", evidence=REAL),
        audited(3, LOSS, host="c.invalid", evidence=ON_PAPER),
        audited(4, LOSS, host="c.invalid", evidence=REAL, round=round_record(LOSS, status=500)),
    ),
)
PHONE = {"viewport": {"width": 360, "height": 700}, "is_mobile": True}


def rows(page, section):
    return page.locator(f"#{section} tbody tr:visible")


def test_a_search_for_iflytek_says_whether_sparks_tool_calls_work(visit, tmp_path):
    command = ["report", "--provider", "spark", "--provider", "deepseek", "--out", "site"]
    subprocess.run([sys.executable, "-m", "wireproof", *command], cwd=tmp_path, check=True)
    page = visit(read_result(tmp_path / "site" / "result.json"))
    page.get_by_role("searchbox").fill("iflytek")
    expect(rows(page, "providers")).to_have_count(1)
    expect(rows(page, "providers")).to_be_in_viewport()
    for fact in ("On paper, tool calls work, with deviations", "finish_reason", "No real traffic"):
        expect(rows(page, "providers")).to_contain_text(fact)


def test_the_page_opens_with_the_answers_for_each_provider(visit):
    page = visit(RESULT)
    expect(rows(page, "providers")).to_contain_text(
        ["Tool calls fail", "4 real exchanges, 1 model", "paper", "No evid"]
    )
    expect(rows(page, "providers").nth(2)).to_contain_text("Cope: lib")
    page.get_by_role("link", name="sdk misses 1 of 1").click()
    page.get_by_role("dialog").get_by_role("link", name="paper/one-call/stream").click()
    expect(page.get_by_role("dialog")).to_contain_text(LONG_ERROR)


def test_a_cell_of_real_traffic_is_weighed_and_leads_to_its_recordings(visit):
    page = visit(RESULT)
    page.get_by_role("link", name="acme, tool calls: pass 4 exchanges, 1 model").click()
    page.get_by_role("dialog").get_by_role("link", name="real/some/b").click()
    expect(page.get_by_role("dialog")).to_contain_text("Some project")


def test_choosing_a_provider_keeps_its_client_results(visit):
    page = visit(RESULT)
    page.get_by_label("Provider, client or host").select_option("paper")
    expect(rows(page, "clients")).to_contain_text(["libon paper", "sdkon paper"])
    expect(rows(page, "client-cases")).to_have_count(1)
    expect(rows(page, "client-cases").locator(".chip:visible")).to_have_text(["right", "crashed"])
    page.get_by_label("Provider, client or host").select_option("lib")
    expect(rows(page, "client-cases").locator(".chip:visible")).to_have_text(["right"])


def test_summaries_count_only_the_evidence_that_is_chosen(visit):
    page = visit(RESULT)
    cases_of_sdk = rows(page, "clients").filter(has_text="sdk").locator("td").nth(1)
    exchanges_of_c = rows(page, "audit").filter(has_text="c.invalid").locator("td").first
    expect(cases_of_sdk).to_have_text("2")
    expect(exchanges_of_c).to_have_text("2")
    page.get_by_label("Evidence", exact=True).select_option("imported")
    expect(cases_of_sdk).to_have_text("1")
    expect(exchanges_of_c).to_have_text("1")
    expect(rows(page, "providers")).to_have_count(1)
    expect(rows(page, "providers")).not_to_contain_text("constructed", use_inner_text=True)
    expect(page.locator("#scenarios")).to_be_hidden()


def test_a_search_does_not_match_column_names(visit):
    page = visit(RESULT)
    page.get_by_role("searchbox").fill("broken")
    expect(rows(page, "providers")).to_have_count(1)
    expect(page.locator("#scenarios")).to_be_hidden()


@pytest.mark.parametrize(("name", "choice"), [("Evidence", "recorded"), ("Provider, client or host", "broken")])
def test_rows_and_columns_that_a_filter_empties_go(visit, name, choice):
    page = visit(RESULT)
    expect(rows(page, "scenarios")).to_have_count(2)
    page.get_by_label(name, exact=True).select_option(choice)
    expect(rows(page, "scenarios").locator("th")).to_have_text(["nested"])
    expect(page.locator("#scenarios thead th:visible")).to_have_count(2)
    expect(page.locator("#rules")).to_be_hidden()


def test_an_audits_hosts_are_ranked_by_harm(visit):
    hosts = rows(visit(RESULT), "audit").locator("th")
    expect(hosts).to_contain_text(["c.invalid", "b.invalid", "a.invalid", "model tiny-1"])


def test_tab_alone_reaches_every_cell(visit):
    page = visit(RESULT)
    page.evaluate("window.reached = new Set(); addEventListener('focusin', (event) => reached.add(event.target))")
    cells = page.locator("main td a:visible")
    for _ in range(cells.count() + 60):
        page.keyboard.press("Tab")
    assert cells.count() > 20
    assert cells.evaluate_all("cells => cells.every((cell) => reached.has(cell))")


def test_every_table_keeps_its_row_names_on_a_phone(visit):
    page = visit(RESULT, **PHONE)
    page.evaluate("document.querySelectorAll('.scroller').forEach((each) => (each.scrollLeft = 9999))")
    assert page.evaluate("[...document.querySelectorAll('.scroller')].filter((each) => each.scrollLeft).length") > 2
    edges = page.locator("tbody th:visible").evaluate_all("all => all.map((each) => each.getBoundingClientRect().left)")
    assert min(edges) >= 0


def test_closing_leaves_no_dead_step_in_the_history(visit):
    page = visit(RESULT)
    dialog = page.get_by_role("dialog")
    for _ in range(2):
        page.get_by_role("link", name="sdk misses 1 of 1").click()
        dialog.get_by_role("link").first.click()
        page.keyboard.press("Escape")
        expect(dialog).to_be_hidden()
    assert "#" not in page.url
    page.go_back()
    assert page.url == "about:blank"


def test_a_panel_that_a_link_opened_closes_in_place(visit):
    page = visit(RESULT, "#clients/paper/sdk")
    page.get_by_role("dialog").get_by_role("link").first.click()
    page.get_by_role("button", name="Close").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert page.url.endswith("index.html")


def test_selecting_text_past_the_panels_edge_does_not_close_it(visit):
    page = visit(RESULT, "#client/sdk/paper/one-call/stream")
    page.locator("dialog pre").first.hover()
    page.mouse.down()
    page.mouse.move(20, 300)
    page.mouse.up()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.mouse.click(20, 300)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_link_to_a_missing_cell_says_so(visit):
    expect(visit(RESULT, "#case/acme/gone/plain").get_by_role("dialog")).to_contain_text("not in this report")


@pytest.mark.parametrize("options", [{}, {"color_scheme": "dark"}, PHONE], ids=["light", "dark", "phone"])
@pytest.mark.parametrize("link", ["", "#case/paper/one-call/stream", "#provider/acme"])
def test_the_accessibility_checker_finds_nothing(visit, link, options):
    found = Axe().run(visit(RESULT, link, bypass_csp=True, **options))
    assert not found.violations_count, found.generate_report()


def test_the_accessibility_checker_finds_a_planted_fault(visit):
    page = visit(RESULT, bypass_csp=True)
    page.locator("select").first.evaluate("select => select.removeAttribute('aria-label')")
    assert "select-name" in Axe().run(page).generate_report()
