"""The providers in detail: their real traffic, provider by scenario, provider by rule, and repeated runs."""

from collections.abc import Sequence

from wireproof.report import answers, tables
from wireproof.report.outcomes import GRAVITY, LEVELS, MEANINGS, by_provider, grade, grouped, tally
from wireproof.report.page import cases as case_panels
from wireproof.report.page.elements import Element, Node, Panels, link
from wireproof.report.page.overview import deviation_link
from wireproof.report.page.widgets import (
    LEVEL_TONES,
    TONES,
    absent,
    chip,
    grid,
    heading,
    legend,
    level_legend,
    plain_grid,
    row,
    section,
)
from wireproof.report.real import FEATURES, by_feature
from wireproof.report.standing import SeenDeviation, deviations, provenance
from wireproof.suite.result.providers import ProviderCase
from wireproof.wire import RULES


def real_traffic(cases: Sequence[ProviderCase], panels: Panels) -> Element | None:
    real, rows = [case for case in cases if case.recording], []
    for name, own in answers.ranked(real).items():
        for case in own:
            case_panels.add_panel(case, [case], panels)
        cells = (_feature_cell(name, feature, holding, panels) for feature, holding in by_feature(own).items())
        rows.append(row(heading(name, provenance(own).date, scope="row"), cells, subject=name))
    if not rows:
        return None
    lead = "Public recordings of each provider, by what they hold. A cell shows the worst of its recordings."
    table = grid(["provider", *FEATURES.values()], rows, "matrix")
    return section("real", "Real traffic", lead, table, _key(real))


def _feature_cell(provider: str, feature: str, cases: Sequence[ProviderCase], panels: Panels) -> list[Node]:
    if not cases:
        return [absent("no recording")]
    word, address, title = next(iter(tally(cases))), link("real", provider, feature), f"{provider}, {feature}"
    weight = answers.real_weight(cases)
    panels.add(address, title, f"{weight}: {tables.totals(cases)}.", case_panels.case_links(cases))
    return [chip(word, TONES[word], address, note=weight.replace(" real", ""), graded="imported", label=title)]


def by_scenario(cases: Sequence[ProviderCase], panels: Panels) -> Element | None:
    providers = answers.ranked(case for case in cases if not case.recording)
    shown = [case for own in providers.values() for case in own]
    if not shown:
        return None
    rows = []
    for scenario, own in grouped(shown, lambda case: case.scenario).items():
        modes = by_provider(own)
        cells = (case_panels.cell(modes.get(name, []), panels) for name in providers)
        rows.append(row(heading(scenario, own[0].title, scope="row"), cells))
    columns = (
        heading(name, source.grade, source.date, source.server, source.model, scope="col", subject=name)
        for name, source in zip(providers, map(provenance, providers.values()), strict=True)
    )
    lead = "Each scenario runs streamed and plain. A cell shows the worse of the two."
    return section("scenarios", "Provider by scenario", lead, grid(["scenario", *columns], rows, "matrix"), _key(shown))


def by_rule(cases: Sequence[ProviderCase]) -> Element | None:
    """A chip for each grade of evidence, so that what was measured never adds up with what was written."""
    met = [
        (name, each)
        for name, own in answers.ranked(cases).items()
        for graded in grouped(own, lambda case: grade(case.evidence)).values()
        for each in deviations(graded)
        if each.level in LEVELS
    ]
    if not met:
        return None
    rows, providers = [], list(dict.fromkeys(name for name, _ in met))
    by_gravity = sorted(met, key=lambda entry: (GRAVITY.index(entry[1].level), entry[1].name))
    for name, entries in grouped(by_gravity, lambda entry: entry[1].name).items():
        cells = (
            [_rule_chip(provider, each) for owner, each in entries if owner == provider] or [absent("not seen")]
            for provider in providers
        )
        summary = RULES[name].summary.replace("`", "") if name in RULES else ""
        rows.append(row(heading(name, summary, scope="row"), cells))
    columns = (heading(name, scope="col", subject=name) for name in providers)
    lead = "Every protocol rule that some provider broke, and in how many of its cases. A dot means not seen."
    return section("rules", "Provider by rule", lead, grid(["rule", *columns], rows, "matrix"), level_legend())


def _rule_chip(provider: str, deviation: SeenDeviation) -> Element:
    graded = grade(deviation.cases[0].evidence)
    note = f"{'documented' if graded == 'constructed' else graded} ×{len(deviation.cases)}"
    address, label = deviation_link(provider, deviation), f"{provider}, {deviation.name}"
    return chip(deviation.level, LEVEL_TONES[deviation.level], address, note=note, graded=graded, label=label)


def repeated_runs(cases: Sequence[ProviderCase]) -> Element | None:
    table = tables.repeats(cases)
    lead = "The interval is Wilson's. pass^k is the chance that k runs in a row all pass."
    return section("repeats", "Repeated live runs", lead, plain_grid(table, "recorded")) if table.rows else None


def _key(cases: Sequence[ProviderCase]) -> Element:
    return legend((case_panels.outcome_chip(each), MEANINGS[each]) for each in tally(cases))
