"""The audit sections: a summary by host and model, every exchange, and the files that could not be read."""

from collections.abc import Sequence

from wireproof.report import curl, tables
from wireproof.report.outcomes import GRAVITY, grade, grouped
from wireproof.report.page import traffic
from wireproof.report.page.elements import Element, Node, Panels, h, link
from wireproof.report.page.widgets import (
    LEVEL_TONES,
    chip,
    evidence_facts,
    facts,
    grid,
    heading,
    level_legend,
    row,
    section,
)
from wireproof.suite.result.audit import AuditedExchange, UnreadableFile, UnreadTraffic

_NO_HOST = "not recorded"


def summary(audited: Sequence[AuditedExchange]) -> Element | None:
    rows = []
    senders = sorted(grouped(audited, lambda each: (each.host, each.model)).items())
    for (host, model), own in sorted(senders, key=lambda entry: min(map(_gravity, entry[1]))):
        chips = [chip(f"{rule} ×{count:,}", LEVEL_TONES[level]) for rule, level, count in tables.rules_met(own)]
        cells: list[list[Node]] = [[model], [f"{len(own):,}"], [_findings(chips or [chip("none", "none")])]]
        rows.append(row(heading(host or _NO_HOST, scope="row"), cells, subject=host))
    lead = "What each host and model sent, with the number of exchanges that met each rule. The gravest come first."
    table = grid(["host", "model", "exchanges", "findings"], rows)
    return section("audit", "Audit", lead, table, level_legend()) if rows else None


def exchanges(audited: Sequence[AuditedExchange], panels: Panels) -> Element | None:
    rows = [_row(each, panels) for each in sorted(audited, key=_gravity)]
    table = grid(["exchange", "host and model", "reply", "findings"], rows)
    return section("exchanges", "Audited exchanges", "The gravest findings come first.", table) if rows else None


def unreadable(files: Sequence[UnreadableFile]) -> Element | None:
    rows = [row(heading(each.file, scope="row"), [[chip("unreadable", "fail")], [each.cause]]) for each in files]
    lead = "These files were not audited."
    return section("unreadable", "Unreadable files", lead, grid(["file", "status", "cause"], rows)) if rows else None


def unread(traffic: Sequence[UnreadTraffic]) -> Element | None:
    rows = [
        row(heading(each.host + each.path, scope="row"), [[f"{each.exchanges:,}"], [each.cause]], subject=each.host)
        for each in traffic
    ]
    table = grid(["host and path", "exchanges", "cause"], rows)
    return section("unread", "Traffic that was not read", "These exchanges were not judged.", table) if rows else None


def _findings(chips: Sequence[Element]) -> Element:
    return h("div", *chips, class_="chips")


def _gravity(audited: AuditedExchange) -> int:
    return min((GRAVITY.index(finding.level) for finding in audited.round.findings), default=len(GRAVITY))


def _row(audited: AuditedExchange, panels: Panels) -> Element:
    record, graded = audited.round, grade(audited.evidence)
    address, title = link("exchange", audited.file, str(audited.exchange)), f"{audited.file} #{audited.exchange}"
    shape = f"{record.protocol}, {'stream' if audited.stream else 'plain'}"
    panels.add(
        address,
        title,
        facts({"Host": audited.host, "Model": audited.model, "Protocol": shape}),
        evidence_facts(audited.evidence),
        *traffic.rounds([record], curl.ANY_KEY, panels),
    )
    chips = [chip(each.rule, LEVEL_TONES[each.level], address, graded=graded) for each in record.findings]
    cells: list[list[Node]] = [
        [audited.host or _NO_HOST, h("small", f"{audited.model}, {graded}")],
        [record.reply.kind, h("small", shape)],
        [_findings(chips or [chip("none", "none", address, label=title)])],
    ]
    return row(heading(title, scope="row"), cells, subject=audited.host, grades=graded)
