"""The audit sections: the hosts by harm, every exchange, and the files that could not be read."""

from collections import Counter
from collections.abc import Sequence

from wireproof.report import curl, tables
from wireproof.report.outcomes import GRAVITY, grade, grouped
from wireproof.report.page import traffic
from wireproof.report.page.elements import Element, Node, Panels, h, link
from wireproof.report.page.widgets import (
    LEVEL_TONES,
    by_grade,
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

_MODELS_CHARACTERS = 200


def summary(audited: Sequence[AuditedExchange]) -> Element | None:
    rows = []
    for sender, all_of_it in sorted(grouped(audited, _sender).items(), key=lambda entry: (_harm(entry[1]), entry[0])):
        for views, own in by_grade(all_of_it):
            chips = [chip(f"{rule} ×{count:,}", LEVEL_TONES[level]) for rule, level, count in tables.rules_met(own)]
            models = tables.shortened(", ".join(sorted({each.model for each in own})), _MODELS_CHARACTERS)
            cells: list[list[Node]] = [[f"{count:,}"] for count in (len(own), *(-count for count in _harm(own)))]
            cells.append([_findings(chips or [chip("none", "none")])])
            rows.append(row(heading(sender, models, scope="row"), cells, own[0].host, views))
    lead = "What each host sent, with the number of exchanges that met each rule. The most harm comes first."
    table = grid(["host and models", "exchanges", "with errors", "with warnings", "refused", "findings"], rows)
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


def _sender(audited: AuditedExchange) -> str:
    """Some recorders keep no host."""
    return audited.host or f"model {audited.model or 'unnamed'}"


def _harm(audited: Sequence[AuditedExchange]) -> tuple[int, ...]:
    """The exchanges with an error, with a warning, and refused. Each count is negated, so the worst sorts first."""
    levels = Counter(level for each in audited for level in {finding.level for finding in each.round.findings})
    return -levels["error"], -levels["warning"], -sum(each.round.status >= 400 for each in audited)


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
        [_sender(audited), h("small", f"{audited.model}, {graded}")],
        [record.reply.kind, h("small", shape)],
        [_findings(chips or [chip("none", "none", address, label=title)])],
    ]
    return row(heading(title, scope="row"), cells, audited.host, f"any {graded}")
