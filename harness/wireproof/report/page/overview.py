"""What the page opens with: the answers for each provider, and the panels that they lead to."""

from collections.abc import Sequence

from wireproof.report import answers, tables
from wireproof.report.outcomes import DOCUMENTED, LEVELS, grade, grouped, was_checked
from wireproof.report.page.cases import case_links
from wireproof.report.page.elements import Element, Node, Panels, h, link
from wireproof.report.page.traffic import rule_advice
from wireproof.report.page.widgets import LEVEL_TONES, TONES, by_grade, chip, facts, grid, heading, row, section
from wireproof.report.real import real_evidence
from wireproof.report.standing import SeenDeviation, deviations, provenance
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.file import Result
from wireproof.suite.result.providers import ProviderCase
from wireproof.wire import RULES

_REASON_CHARACTERS = 220
_BITE_LINES = 3


def overview(result: Result, panels: Panels) -> Element | None:
    judged, rows = grouped(result.clients, answers.provider_of), []
    for name, own in answers.ranked(result.providers).items():
        title = result.titles.get(name, "")
        _add_panels(name, title, own, panels)
        for views, cases in by_grade(list(filter(was_checked, own))):
            grades = {grade(case.evidence) for case in cases}
            clients = [case for case in judged.get(name, []) if "any" in views or grade(case.evidence) in grades]
            cells = [*_answers(name, cases), *([_clients(name, clients)] if result.clients else [])]
            rows.append(row(heading(name, title, scope="row"), cells, subject=name, views=views))
        _add_client_panels(name, judged.get(name, []), panels)
    for name in tables.providers_without_evidence(result.providers):
        advice: list[Node] = ["Not a failure. Record some with ", h("code", f"wireproof record --provider {name}")]
        empty: list[list[Node]] = [[chip("No evidence", "none")], [], advice, *[[]] * bool(result.clients)]
        rows.append(row(heading(name, result.titles.get(name, ""), scope="row"), empty, subject=name, views="any"))
    if not rows:
        return None
    lead = (
        "Providers that fail come first, then those with the most real traffic. Stand-in evidence is a real server on "
        "scripted weights, and says nothing about a model. Constructed evidence is written from documentation."
    )
    columns = ["Provider", "Do tool calls work?", "What will bite?", "How real is the evidence?"]
    columns += ["Which clients cope?"] * bool(result.clients)
    return section("providers", "Can I use this provider?", lead, grid(columns, rows, "overview"))


def deviation_link(provider: str, deviation: SeenDeviation) -> str:
    return link("deviation", provider, deviation.level, deviation.name, *([] if deviation.known else ["unlisted"]))


def _answers(name: str, cases: Sequence[ProviderCase]) -> list[list[Node]]:
    answer, address = answers.tool_calls(cases), link("provider", name)
    bites = _bites(name, deviations(cases))
    if failing := sum(case.failed for case in cases):
        bites.insert(0, h("div", chip(f"{failing} did not pass", "fail", address), class_="bite"))
    real, *others = answers.evidence(cases)
    graded = "constructed" if answer.outcome in DOCUMENTED else ""
    return [
        [chip(answer.headline, TONES[answer.outcome], address, graded=graded, label=name), h("small", answer.detail)],
        [*bites] or [h("small", "Nothing was found in this evidence.")],
        [real, *(h("small", line) for line in others)],
    ]


def _clients(provider: str, cases: Sequence[ClientCase]) -> list[Node]:
    coping, failing = answers.clients(cases)
    tones = {case.client: "fail" for case in cases if case.verdict == "silently-wrong"}
    wrong = (
        chip(f"{name} misses {count}", tones.get(name, "warn"), link("clients", provider, name), label=provider)
        for name, count in failing.items()
    )
    told: list[Node] = [h("div", h("b", "Cope: "), ", ".join(coping))] * bool(coping)
    told += [h("div", *wrong, class_="chips")] * bool(failing)
    return told or [h("small", "No client was run on its traffic.")]


def _add_client_panels(provider: str, cases: Sequence[ClientCase], panels: Panels) -> None:
    for name, own in grouped(answers.misread(cases), lambda case: case.client).items():
        lines = (
            h("li", h("a", case.case, href=link("client", name, case.case)), h("small", case.reason or case.verdict))
            for case in own
        )
        panels.add(link("clients", provider, name), f"{name} on {provider}", h("ul", *lines))


def _add_panels(name: str, title: str, cases: Sequence[ProviderCase], panels: Panels) -> None:
    answer, source, met = answers.tool_calls(cases), provenance(cases), deviations(cases)
    failing = [case for case in cases if case.failed]
    lines = (h("li", line) for line in (*answers.evidence(cases), *real_evidence(cases)[1:]))
    panels.add(
        link("provider", name),
        f"{name}: {title}" if title else name,
        h("p", chip(answer.headline, TONES[answer.outcome]), answer.detail, class_="chips"),
        facts({"Cases": tables.totals(cases), "Evidence": h("ul", *lines), "From": source.origin}),
        h("div", h("h3", "Did not pass"), case_links(failing)) if failing else None,
        *(h("div", h("h3", each.name), panels.share(_deviation(each))) for each in met),
    )
    for each in met:
        panels.add(deviation_link(name, each), f"{name}: {each.name}", _deviation(each))


def _bites(provider: str, met: Sequence[SeenDeviation]) -> list[Element]:
    """A line for each reason, the most widespread first. Those past the last line are only named."""

    def named(each: SeenDeviation) -> Element:
        address, graded = deviation_link(provider, each), provenance(each.cases).grade
        return chip(f"{each.name} ×{len(each.cases)}", LEVEL_TONES[each.level], address, graded=graded)

    def line(told: Sequence[SeenDeviation], words: str) -> Element:
        return h("div", *map(named, told), tables.shortened(words.replace("`", ""), _REASON_CHARACTERS), class_="bite")

    widespread = sorted((each for each in met if each.level != "note"), key=lambda each: -len(each.cases))
    stories = list(grouped(widespread, lambda each: each.reason).values())
    worded = _BITE_LINES - (len(stories) > _BITE_LINES)
    rest = [each for told in stories[worded:] for each in told]
    return [*(line(told, told[0].reason) for told in stories[:worded]), *([line(rest, "")] if rest else [])]


def _deviation(deviation: SeenDeviation) -> Element:
    rule = RULES.get(deviation.name) if deviation.level in LEVELS else None
    tone = LEVEL_TONES[deviation.level]
    listing = "Known deviation: " if deviation.known else "Not listed in the profile: "
    callout = h(
        "div",
        h("p", chip(deviation.level, tone), rule.summary if rule else None),
        h("p", h("b", listing), deviation.reason) if deviation.level != "note" else None,
        rule_advice(deviation.name) if rule else None,
        class_=f"callout {tone}",
    )
    seen = h("p", f"Seen in {tables.counted(len(deviation.cases), 'case')}:")
    return h("div", callout, seen, case_links(deviation.cases))
