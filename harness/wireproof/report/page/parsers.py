"""Family by case for each server version. A cell opens the model's text and what the server made of it."""

from collections.abc import Sequence

from wireproof.report import parsers
from wireproof.report.outcomes import grade
from wireproof.report.page.elements import Element, Node, Panels, h, link
from wireproof.report.page.widgets import (
    absent,
    chip,
    code,
    copyable,
    evidence_facts,
    grid,
    heading,
    legend,
    row,
    section,
)
from wireproof.suite.result.parsers import ParserCase

_TONES = dict.fromkeys(parsers.VERDICTS, "fail") | {"error": "warn", "exact": "pass", "not measured": "none"}


def by_server(cases: Sequence[ParserCase], panels: Panels) -> dict[str, Element]:
    """A section for each server version, by its label."""
    sections = {}
    for number, (server, own) in enumerate(parsers.by_server(cases).items(), 1):
        families, records = parsers.layout(own)
        graded = grade(own[0].evidence)
        rows = [
            row(
                heading(name, scope="row"),
                ([_cell(case, panels)] for case in each),
                views=f"any {graded}",
                subject=server,
            )
            for name, each in records.items()
        ]
        key = legend((chip(word, _TONES[word]), parsers.VERDICTS[word]) for word in parsers.tally(own))
        lead = f"{parsers.METHOD} {parsers.headline(own)}."
        label = f"Parsers of {server}"
        sections[label] = section(f"parsers-{number}", label, lead, grid(["case", *families], rows, "matrix"), key)
    return sections


def _cell(case: ParserCase | None, panels: Panels) -> Element:
    if not case:
        return absent("not run, or the family cannot write it")
    address, verdict = link("parser", case.id), parsers.verdict(case)
    parts: list[Node] = []
    for title, text in {"model text": case.model_text, "meant": case.meant, **parsers.findings(case)}.items():
        parts += [h("h3", title.capitalize()), code(text)] if text else []
    if case.command:
        parts += [h("h3", "Run it again"), copyable(case.command)]
    panels.add(address, case.id, h("p", chip(verdict, _TONES[verdict])), evidence_facts(case.evidence), *parts)
    return chip(
        verdict,
        _TONES[verdict],
        address,
        note=parsers.only_mode(case),
        graded=grade(case.evidence),
        label=f"{case.family}, {case.case}",
    )
