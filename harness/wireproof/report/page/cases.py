"""One provider case: its chip in a table, and the panel that the chip opens."""

from collections.abc import Sequence

from wireproof.report import answers, tables
from wireproof.report.outcomes import ASPECTS, DOCUMENTED, MEANINGS, Outcome, grade, outcome, tally, was_checked
from wireproof.report.page import traffic
from wireproof.report.page.elements import Element, Node, Panels, h, link
from wireproof.report.page.widgets import TONES, chip, code, evidence_facts, facts
from wireproof.report.terminal import place
from wireproof.suite.result.providers import Difference, ProviderCase

_VERDICT_TONES = {"passed": "pass", "known": "warn", "failed": "fail"}
_VALUE_CHARACTERS = 4_000


def cell(modes: Sequence[ProviderCase], panels: Panels) -> list[Node]:
    """The worst of a scenario's modes, which is named if the other did better. Each panel links to the other."""
    for case in modes:
        add_panel(case, modes, panels)
    if not modes:
        return [outcome_chip(Outcome.NO_EVIDENCE)]
    word = next(iter(tally(modes)))
    worst = [case for case in modes if outcome(case) is word]
    case = max(worst, key=lambda each: each.mode == "stream")
    graded = grade(case.evidence) if was_checked(case) else ""
    weight = answers.real_weight(modes).replace(" real", "")
    notes = ("" if word in DOCUMENTED else graded, f"{case.mode} only" if len(worst) < len(modes) else "", weight)
    note = ", ".join(filter(None, notes))
    return [chip(word, TONES[word], link("case", case.id), note=note, graded=graded, label=case.id)]


def add_panel(case: ProviderCase, modes: Sequence[ProviderCase], panels: Panels) -> None:
    panels.add(link("case", case.id), case.id, *_panel(case, modes, panels))


def case_links(cases: Sequence[ProviderCase]) -> Element:
    return h("p", *(_case_chip(case, f"{case.scenario}/{case.mode}") for case in cases), class_="chips")


def _case_chip(case: ProviderCase, name: str) -> Element:
    """A link to the case from another panel."""
    word = outcome(case)
    return chip(f"{name}: {word}", TONES[word], link("case", case.id), graded=grade(case.evidence))


def outcome_chip(word: Outcome) -> Element:
    return chip(word, TONES[word], graded="constructed" if word in DOCUMENTED else "")


def _panel(case: ProviderCase, modes: Sequence[ProviderCase], panels: Panels) -> list[Node | None]:
    word = outcome(case)
    switch = (_case_chip(each, each.mode) for each in modes if each is not case)
    return [
        h("p", case.title, class_="lead") if case.title else None,
        h("p", outcome_chip(word), h("span", MEANINGS[word], class_="grow"), *switch, class_="chips"),
        h("p", case.reason, class_=f"callout {TONES[word]}") if case.reason else None,
        _verdicts(case),
        *(_difference(each, case.verdicts.get(each.aspect, "failed")) for each in case.differences),
        evidence_facts(case.evidence) if was_checked(case) else None,
        *(_public(case, panels) if case.recording else traffic.rounds(case.rounds, case.api_key_env, panels)),
    ]


def _public(case: ProviderCase, panels: Panels) -> list[Node]:
    credit = case.recording.credit if case.recording else ""
    told: list[Node] = [facts({"Credit": credit, "Text": "It belongs to that project, so it is not kept here."})]
    for number, record in enumerate(case.rounds, 1):
        told.append(h("h3", f"Round {number}: HTTP {record.status}, {record.reply.kind}"))
        told += [traffic.finding(each, panels) for each in record.findings]
    return told


def _verdicts(case: ProviderCase) -> Element:
    graded = grade(case.evidence)
    chips = []
    for aspect, verdict in case.verdicts.items():
        documented = verdict == "passed" and graded == "constructed"
        word, tone = ("documented", "documented") if documented else (verdict, _VERDICT_TONES[verdict])
        chips.append(chip(f"{ASPECTS[aspect]}: {word}", tone, graded=graded))
    return h("p", *chips, class_="chips")


def _difference(difference: Difference, verdict: str) -> Element:
    shown = dict(zip(("Expected", "Got"), tables.values(difference) or (), strict=False))
    shown["Bytes"] = difference.excerpt
    values = {name: code(tables.shortened(text, _VALUE_CHARACTERS)) for name, text in shown.items() if text}
    told = (h("p", h("b", place(difference))), h("p", difference.message), facts(values))
    return h("div", *told, class_=f"callout {_VERDICT_TONES[verdict]}")
