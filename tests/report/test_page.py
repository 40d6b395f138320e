"""The HTML report in real Chromium, with the network switched off."""

from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from support.results import HOSTILE, audited, case, client_case, finding, result_saying, round_record, wrong_type
from wireproof.report.page import render
from wireproof.report.page.traffic import marked
from wireproof.suite.result.file import Result
from wireproof.wire import RULES

KNOWN = finding(known="It sends none.")
RESULT = Result(
    providers=(
        case(mode="plain"),
        wrong_type(),
        case(scenario="usage"),
        case("known", KNOWN, provider="paper", grade="constructed", api_key_env="PAPER_KEY"),
        case(provider="paper", scenario="usage", grade="constructed"),
        case("missing", provider="unproven"),
    ),
    clients=(client_case("silently-wrong", reported="order(quantity=2)", command="wireproof serve cut-stream"),),
)


def cell(page, case_id):
    return page.locator(f'#scenarios a[href="#case/{case_id}"]')


def style(locator, name, pseudo=None):
    return locator.evaluate("(element, [name, pseudo]) => getComputedStyle(element, pseudo)[name]", [name, pseudo])


def test_the_provider_with_most_trouble_comes_first_with_its_most_widespread_deviations_in_words(visit):
    rules = ["id-missing", "index-missing", "role-missing", "type-missing"]
    met = [finding(rule=rule, known=f"Reason for {rule}.") for rule in rules]
    zeta = {"provider": "zeta", "reason": met[3].known}
    troubled = [case("known", *met, **zeta), case("known", met[3], mode="plain", **zeta)]
    page = visit(Result(providers=(case(), *troubled)))
    first = page.locator("#providers tbody tr").first
    expect(first).to_contain_text("type-missing ×2")
    expect(first.locator(".bite")).to_contain_text(["Reason for type-missing", "Reason for id-missing", "role-missing"])
    expect(page.locator("#scenarios thead th")).to_contain_text(["scenario", "zeta", "acme"])
    first.get_by_role("link", name="role-missing").click()
    expect(page.get_by_role("dialog")).to_contain_text("Reason for role-missing.")


def test_meaning_never_rests_on_colour(visit):
    page = visit(RESULT)
    chips = [
        cell(page, name)
        for name in ("acme/usage/stream", "acme/one-call/stream", "paper/usage/stream", "paper/one-call/stream")
    ]
    assert [each.inner_text().split()[0] for each in chips] == ["pass", "FAIL", "documented", "documented*"]
    expect(chips[1]).to_contain_text("recorded, stream only, 2 exchanges, 1 model")
    assert len({style(each, "content", "::before") for each in chips}) == 4
    assert [style(each, "borderStyle") for each in chips] == ["solid", "solid", "dashed", "dashed"]


def test_a_cell_opens_the_conversation_the_marked_bytes_the_hint_and_curl(visit):
    page = visit(RESULT, permissions=["clipboard-read", "clipboard-write"])
    cell(page, "paper/one-call/stream").click()
    panel = page.get_by_role("dialog")
    expect(panel.locator(".conversation li")).to_contain_text(["Weather?", "天津市：晴天"])
    expect(panel.locator("mark")).to_have_text("null")
    expect(panel).to_contain_text(RULES["finish-reason-missing"].hint)
    panel.get_by_text("Reproduce with curl").click()
    panel.get_by_role("button", name="Copy", exact=True).click()
    expect(panel.get_by_role("button", name="Copied")).to_be_visible()
    assert 'Bearer $PAPER_KEY"' in page.evaluate("navigator.clipboard.readText()")


def test_a_link_opens_its_cell_and_back_closes_it(visit):
    page = visit(RESULT, link="#case/acme/one-call/plain")
    panel = page.get_by_role("dialog")
    panel.get_by_role("link", name="stream: FAIL").click()
    expect(panel.locator(".callout pre")).to_have_text(["1", "true", '{"count": true}'])
    panel.get_by_role("button", name="Close").click()
    page.locator("#client-cases td a").click()
    expect(panel).to_contain_text("order(quantity=2)")
    assert page.url.endswith("#client/sdk/cut-stream")
    page.go_back()
    expect(panel).to_be_hidden()


def test_the_keyboard_reaches_opens_and_leaves_a_cell(visit):
    page = visit(RESULT)
    cell(page, "acme/one-call/stream").focus()
    for key in ("End", "ArrowDown", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_have_accessible_name("acme/usage/stream")
    page.keyboard.press("Escape")
    expect(cell(page, "acme/usage/stream")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("/")
    expect(page.get_by_role("searchbox")).to_be_focused()


def test_filters_narrow_rows_and_columns(visit):
    page = visit(RESULT)
    cells = page.locator("#scenarios td a:visible")
    expect(cells).to_have_count(4)
    page.get_by_label("Evidence", exact=True).select_option("constructed")
    expect(cells).to_contain_text(["documented*", "documented"])
    expect(cells).to_have_count(2)
    page.get_by_label("Problems only").check()
    expect(cells).to_have_count(1)
    page.get_by_label("Provider, client or host").select_option("acme")
    expect(page.get_by_text("Nothing matches")).to_be_visible()
    page.reload()
    page.get_by_role("searchbox").fill("USAGE")
    expect(cells).to_have_count(2)
    expect(page.locator("#clients")).to_be_hidden()


def test_the_theme_follows_the_system_until_it_is_switched(visit):
    page = visit(RESULT, color_scheme="dark")
    dark = style(page.locator("body"), "backgroundColor")
    page.get_by_role("button", name="Dark theme", pressed=True).click()
    assert (dark, style(page.locator("body"), "backgroundColor")) == ("rgb(14, 17, 22)", "rgb(246, 247, 249)")


def test_nothing_overflows_a_phone(visit):
    page = visit(result_saying("wide" * 40), viewport={"width": 360, "height": 700}, is_mobile=True)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator("#scenarios td a").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert page.get_by_role("dialog").evaluate("dialog => dialog.scrollWidth") <= 360


def test_the_tables_need_no_javascript(visit):
    assert cell(visit(RESULT, java_script_enabled=False), "acme/one-call/stream").is_visible()


def test_hostile_text_stays_text_in_the_page_and_every_panel(visit):
    def elements_seen(text):
        # Escaping has to hold without the policy's help.
        page = visit(result_saying(text), bypass_csp=True)
        seen = []
        for link in page.locator("main td a").all():
            link.dispatch_event("click")
            expect(page.get_by_role("dialog")).to_contain_text(text[:40])
            seen.append(page.evaluate("[...document.querySelectorAll('*')].map(each => each.tagName)"))
            page.keyboard.press("Escape")
            expect(page.get_by_role("dialog")).to_be_hidden()
        assert page.evaluate("window.owned") is None
        assert page.locator("a:not([href^='#'])").count() == 0
        return seen

    hostile = elements_seen(HOSTILE)
    assert len(hostile) >= 6
    assert hostile == elements_seen("javascript:alert(1) // plain, and as long as the other".ljust(100, "."))


def test_the_policy_refuses_any_other_script(browser, tmp_path):
    file = tmp_path / "index.html"
    file.write_text(render(RESULT).replace("<main>", "<main><script>window.owned = 1</script>"), "utf-8")
    page = browser.new_page(offline=True)
    page.goto(file.as_uri())
    assert page.evaluate("window.owned") is None


def test_an_audit_of_5000_exchanges_shows_a_page_at_a_time_and_reaches_them_all(visit):
    sound = (audited(number, round=round_record(response_body=f"body of {number}")) for number in range(4999))
    page = visit(Result(audit=(*sound, audited(4999, finding()))))
    rows = page.locator("#exchanges tbody tr:not([hidden])")
    expect(rows).to_have_count(100)
    expect(rows.first).to_contain_text("finish-reason-missing")
    page.locator("#exchanges .more").click()
    expect(rows).to_have_count(200)
    page.locator("[name=text]").fill("flows/4321.yaml")
    rows.locator("a").click()
    expect(page.locator("dialog")).to_contain_text("body of 4321")


@given(st.text(alphabet="a天😀\n"), st.lists(st.tuples(st.integers(-2, 40), st.integers(-2, 40)), max_size=4))
def test_marking_keeps_every_character_wherever_the_findings_point(text, spans):
    nodes = marked(text.encode(), [finding(start=start, end=end) for start, end in spans])
    assert "".join(node if isinstance(node, str) else node.children[0] for node in nodes) == text


def test_a_long_body_is_shortened_away_from_its_mark():
    body = b"x" * 1_000_000 + b"CULPRIT" + b"y" * 1_000_000
    shown = repr(list(marked(body, [finding(start=1_000_000, end=1_000_007)])))
    assert len(shown) < 10_000
    assert all(part in shown for part in ("['CULPRIT']", "bytes left out"))
