"""The same model text through each parser, side by side."""

from collections.abc import Sequence

from wireproof.report.outcomes import PARSERS, grade, reading_verdict
from wireproof.report.page.elements import Element, Node, Panels, h, link
from wireproof.report.page.widgets import VERDICT_TONES, chip, code, evidence_facts, grid, heading, row, section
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
    note = cases[0].evidence.note if cases[0].evidence else ""
    table = grid(["case", "model text", *names], rows, "parsers")
    return section("parsers", "Parsers side by side", f"{PARSERS} {note}", table)


def _verdict(case: ParserCase, parser: str, address: str | None) -> Element:
    verdict = reading_verdict(case, parser)
    label = f"{parser}, {case.name}" if address else ""
    return chip(verdict.replace("-", " "), VERDICT_TONES[verdict], address, label=label)


def _cell(case: ParserCase, parser: str, address: str) -> list[Node]:
    if parser not in case.readings:
        return []
    reading = case.readings[parser]
    return [_verdict(case, parser, address), *([] if reading == case.expected else [h("code", reading)])]
