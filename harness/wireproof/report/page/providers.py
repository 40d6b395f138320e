"""The provider sections: the overview, provider by scenario, provider by rule, and repeated runs."""

from collections.abc import Sequence

from wireproof.report import tables
from wireproof.report.outcomes import (
    GRAVITY,
    LEVELS,
    MEANINGS,
    Outcome,
    by_provider,
    grouped,
    has_model,
    tally,
    was_checked,
    with_evidence,
)
from wireproof.report.page import cases as case_panels
from wireproof.report.page.elements import Element, Node, Panels, h, link
from wireproof.report.page.traffic import rule_advice
from wireproof.report.page.widgets import (
    LEVEL_TONES,
    TONES,
    absent,
    chip,
    facts,
    grid,
    heading,
    legend,
    level_legend,
    plain_grid,
    row,
    section,
)
from wireproof.report.standing import Provenance, SeenDeviation, deviations, provenance, standing
from wireproof.suite.result.providers import ProviderCase
from wireproof.wire import RULES

_REASON_CHARACTERS = 300
_BITE_LINES = 3
_ANSWERS = {
    Outcome.FAIL: "Fails",
    Outcome.ERROR: "Could not be checked",
    Outcome.MODEL_MISS: "Sound wire, model misses",
    Outcome.KNOWN: "Works, with deviations",
    Outcome.DOCUMENTED_KNOWN: "Documented, with deviations",
    Outcome.DOCUMENTED: "Documented",
    Outcome.PASS: "Works",
}


def _worst_first(cases: Sequence[ProviderCase]) -> dict[str, list[ProviderCase]]:
    """The providers with evidence, by how many of their cases fail, and then by how many deviate."""

    def trouble(own: Sequence[ProviderCase]) -> list[int]:
        return [-sum(case.failed for case in own), -sum(case.status == "known" for case in own)]

    return dict(sorted(with_evidence(cases).items(), key=lambda entry: trouble(entry[1])))


def overview(cases: Sequence[ProviderCase], panels: Panels) -> Element | None:
    rows = [_overview_row(name, own, panels) for name, own in _worst_first(cases).items()]
    if unproven := tables.providers_without_evidence(cases):
        advice = h("small", "Not a failure. Record some with ", h("code", "wireproof record --provider NAME"))
        cells: list[list[Node]] = [[chip("No evidence", "none")], [", ".join(unproven), advice]]
        rows.append(row(heading("others", scope="row"), cells, subject="", grades=""))
    if not rows:
        return None
    lead = (
        "The most trouble comes first. Constructed evidence is written from documentation, and measures nothing. "
        "Stand-in evidence is a real server on scripted weights, and says nothing about a model."
    )
    columns = ["provider and evidence", "can I use it?", "what will bite"]
    return section("providers", "Can I use this provider?", lead, grid(columns, rows, "overview"))


def _overview_row(name: str, cases: Sequence[ProviderCase], panels: Panels) -> Element:
    word, source = standing(cases), provenance(cases)
    address = link("provider", name)
    met = deviations(cases)
    answer = _ANSWERS[word]
    if word in (Outcome.PASS, Outcome.KNOWN) and not any(has_model(case) for case in cases if was_checked(case)):
        answer = f"Wire {answer.lower()}"
    failing = [case for case in cases if case.failed]
    panels.add(
        address,
        name,
        h("p", chip(answer, TONES[word], graded=source.grade), tables.totals(cases), class_="chips"),
        facts({"Evidence": source.grade, "From": source.origin}),
        h("div", h("h3", "Did not pass"), _case_links(failing)) if failing else None,
        *(h("div", h("h3", each.name), _deviation(each)) for each in met),
    )
    for each in met:
        panels.add(_deviation_link(name, each), f"{name}: {each.name}", _deviation(each))
    bites = _bites(name, met, source.grade)
    if failing:
        bites.insert(0, h("div", chip(f"{len(failing)} did not pass", "fail", address), class_="bite"))
    checked = tables.counted(sum(map(was_checked, cases)), "case")
    affected = len(failing) + sum(case.status == "known" for case in cases)
    extent = h("small", f"{affected} of {checked} affected" if affected else checked)
    cells: list[list[Node]] = [
        [chip(answer, TONES[word], address, graded=source.grade, label=name), extent],
        [*bites] or [h("small", "None found in this evidence")],
    ]
    evidence = " · ".join(filter(None, _evidence(source)))
    return row(heading(name, evidence, scope="row"), cells, subject=name, grades=source.grade)


def _evidence(source: Provenance) -> list[str]:
    """The name of scripted weights would only repeat the grade."""
    return [source.grade, source.date, source.server, "" if source.grade == "stand-in" else source.model]


def _bites(provider: str, met: Sequence[SeenDeviation], grades: str) -> list[Element]:
    """A line for each reason, the most widespread first. Those past the last line are only named."""

    def line(told: Sequence[SeenDeviation], words: str) -> Element:
        names = (chip(d.name, LEVEL_TONES[d.level], _deviation_link(provider, d), graded=grades) for d in told)
        return h("div", *names, tables.shortened(words, _REASON_CHARACTERS), class_="bite")

    widespread = sorted((each for each in met if each.level != "note"), key=lambda each: -len(each.cases))
    stories = list(grouped(widespread, lambda each: each.reason).values())
    worded = _BITE_LINES - (len(stories) > _BITE_LINES)
    rest = [each for told in stories[worded:] for each in told]
    return [*(line(told, told[0].reason) for told in stories[:worded]), *([line(rest, "")] if rest else [])]


def _deviation_link(provider: str, deviation: SeenDeviation) -> str:
    return link("deviation", provider, deviation.level, deviation.name, *([] if deviation.known else ["unlisted"]))


def _deviation(deviation: SeenDeviation) -> Element:
    rule = RULES.get(deviation.name) if deviation.level in LEVELS else None
    tone = LEVEL_TONES[deviation.level]
    callout = h(
        "div",
        h("p", chip(deviation.level, tone), rule.summary if rule else None),
        h("p", h("b", "Known deviation: " if deviation.known else "Not listed in the profile: "), deviation.reason),
        rule_advice(deviation.name) if rule else None,
        class_=f"callout {tone}",
    )
    return h(
        "div", callout, h("p", f"Seen in {tables.counted(len(deviation.cases), 'case')}:"), _case_links(deviation.cases)
    )


def _case_links(cases: Sequence[ProviderCase]) -> Element:
    return h("p", *(case_panels.case_chip(case, f"{case.scenario}/{case.mode}") for case in cases), class_="chips")


def _columns(providers: dict[str, list[ProviderCase]]) -> list[Element]:
    sources = {name: provenance(own) for name, own in providers.items()}
    return [
        heading(name, *_evidence(each), scope="col", subject=name, grades=each.grade) for name, each in sources.items()
    ]


def by_scenario(cases: Sequence[ProviderCase], panels: Panels) -> Element | None:
    providers = _worst_first(cases)
    shown = [case for own in providers.values() for case in own]
    if not shown:
        return None
    rows = []
    for scenario, own in grouped(shown, lambda case: case.scenario).items():
        modes = by_provider(own)
        cells = (case_panels.cell(modes.get(name, []), panels) for name in providers)
        rows.append(row(heading(scenario, own[0].title, scope="row"), cells))
    key = legend((case_panels.outcome_chip(each), MEANINGS[each]) for each in tally(shown))
    lead = "Each scenario runs streamed and plain. A cell shows the worse of the two."
    return section(
        "scenarios", "Provider by scenario", lead, grid(["scenario", *_columns(providers)], rows, "matrix"), key
    )


def by_rule(cases: Sequence[ProviderCase]) -> Element | None:
    providers = _worst_first(cases)
    met = [(name, each) for name, own in providers.items() for each in deviations(own) if each.level in LEVELS]
    if not met:
        return None
    rows = []
    by_gravity = sorted(met, key=lambda entry: (GRAVITY.index(entry[1].level), entry[1].name))
    for name, entries in grouped(by_gravity, lambda entry: entry[1].name).items():
        cells = (
            [_rule_chip(provider, each) for owner, each in entries if owner == provider] or [absent("not seen")]
            for provider in providers
        )
        rows.append(
            row(heading(name, RULES[name].summary.replace("`", "") if name in RULES else "", scope="row"), cells)
        )
    key = level_legend()
    lead = "Every protocol rule that some provider broke, and in how many of its cases. A dot means not seen."
    return section("rules", "Provider by rule", lead, grid(["rule", *_columns(providers)], rows, "matrix"), key)


def _rule_chip(provider: str, deviation: SeenDeviation) -> Element:
    grades = provenance(deviation.cases).grade
    note = f"{'documented' if grades == 'constructed' else grades} ×{len(deviation.cases)}"
    address, label = _deviation_link(provider, deviation), f"{provider}, {deviation.name}"
    return chip(deviation.level, LEVEL_TONES[deviation.level], address, note=note, graded=grades, label=label)


def repeated_runs(cases: Sequence[ProviderCase]) -> Element | None:
    table = tables.repeats(cases)
    lead = "The interval is Wilson's. pass^k is the chance that k runs in a row all pass."
    return section("repeats", "Repeated live runs", lead, plain_grid(table)) if table.rows else None
