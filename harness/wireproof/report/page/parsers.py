"""The same model text through each parser, side by side."""

from collections.abc import Sequence

from wireproof.report.outcomes import grade
from wireproof.report.page.elements import Element, Node, Panels, h, link
from wireproof.report.page.widgets import chip, code, evidence_facts, grid, heading, row, section
from wireproof.suite.result.providers import ParserCase


def side_by_side(cases: Sequence[ParserCase], panels: Panels) -> Element | None:
    if not cases:
        return None
    names = list(dict.fromkeys(name for case in cases for name in case.readings))
    rows = []
    for case in cases:
        address = link("parser", case.name)
        readings = (
            h("div", h("h3", name), h("p", _verdict(case, name, None)), code(reading))
            for name, reading in case.readings.items()
        )
        texts = (h("h3", "Model text"), code(case.model_text), h("h3", "Expected"), code(case.expected))
        panels.add(address, case.name, evidence_facts(case.evidence), *texts, *readings)
        cells: list[list[Node]] = [[h("code", case.model_text)], *(_cell(case, name, address) for name in names)]
        rows.append(row(heading(case.name, grade(case.evidence), scope="row"), cells, grades=grade(case.evidence)))
    lead = "What each parser makes of the same LFM output. The text is scripted, so this says nothing about a model."
    return section("parsers", "Parsers side by side", lead, grid(["case", "model text", *names], rows, "parsers"))


def _verdict(case: ParserCase, parser: str, address: str | None) -> Element:
    word, tone = ("as expected", "pass") if case.readings[parser] == case.expected else ("differs", "fail")
    return chip(word, tone, address, label=f"{parser}, {case.name}" if address else "")


def _cell(case: ParserCase, parser: str, address: str) -> list[Node]:
    if parser not in case.readings:
        return []
    reading = case.readings[parser]
    return [_verdict(case, parser, address), *([] if reading == case.expected else [h("code", reading)])]
