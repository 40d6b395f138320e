"""Plain text for the terminal. Every function returns text that is safe to print, with no final newline."""

from collections import Counter
from collections.abc import Sequence
from shutil import get_terminal_size
from textwrap import indent

from wireproof.model import one_line, printable
from wireproof.report import clients_text, gateways, parsers, tables
from wireproof.report.answers import ranked, real_weight, tool_calls
from wireproof.report.outcomes import (
    ASPECTS,
    GRADES,
    MEANINGS,
    by_provider,
    grade,
    grouped,
    outcome,
    tally,
    with_evidence,
)
from wireproof.report.plain import INTERRUPTED, field, paragraphs, table
from wireproof.report.real import real_evidence
from wireproof.report.standing import deviations, provenance
from wireproof.suite.result.file import Result
from wireproof.suite.result.parsers import ParserCase
from wireproof.suite.result.providers import Difference, ProviderCase


def render(result: Result) -> str:
    """All that a run found: each failure, the matrix, the statistics, the summaries."""
    cases = result.providers
    return paragraphs(
        *(failure(case) for case in cases if case.failed),
        *(clients_text.failure(case) for case in result.clients if case.failed),
        *(parser_failure(case) for case in result.parsers if case.failed),
        matrix(cases),
        repeats(cases),
        summary(cases),
        clients_text.counts(result.clients),
        *gateways.failures(result.gateways),
        table(gateways.counts(result.gateways)),
        *map(parser_counts, parsers.by_server(result.parsers).values()),
        "" if result.complete else INTERRUPTED,
    )


def matrix(cases: Sequence[ProviderCase]) -> str:
    """Scenario by provider with a key, in as many tables as the terminal's width needs."""
    cases = [case for case in cases if not case.recording]
    headers, rows = tables.scenarios(cases)
    if not rows:
        return ""
    widths = [max(map(len, column)) + 4 for column in zip(headers, *rows, strict=True)]
    room = get_terminal_size((120, 24)).columns
    pages: list[list[int]] = [[0, 1]]
    for column in range(2, len(headers)):
        if sum(widths[each] for each in (*pages[-1], column)) > room:
            pages.append([0])
        pages[-1].append(column)
    shown = (case for own in with_evidence(cases).values() for case in own)
    return paragraphs(
        *(table(tables.Table([headers[i] for i in page], [[row[i] for i in page] for row in rows])) for page in pages),
        "\n".join(f"{each}: {MEANINGS[each]}" for each in tally(shown)),
    )


def summary(cases: Sequence[ProviderCase]) -> str:
    """For each provider: its counts, its evidence, every deviation by name, and why anything was skipped."""
    blocks = []
    unproven = tables.providers_without_evidence(cases)
    for name, own in by_provider(cases).items():
        if name in unproven:
            continue
        lines = [f"{name}: {tables.totals(own)}"]
        if real := real_evidence(own):
            lines += [f"  evidence: imported ({GRADES['imported']})", *(f"    {line}" for line in real)]
        source = provenance([case for case in own if not case.recording])
        if source.grade:
            meaning = f" ({GRADES[source.grade]})" if source.grade in GRADES else ""
            lines.append(f"  evidence: {source.grade}{meaning}")
            lines += [f"  from: {source.origin}"] if source.origin else []
        for each in deviations(own):
            label = "known deviation" if each.known else each.level
            lines.append(f"  {label} {each.name} ({tables.counted(len(each.cases), 'case')}): {each.reason}")
        lines += [f"  skipped {scenarios}: {reason}" for _, scenarios, reason in tables.skips(own).rows]
        if unrecorded := dict.fromkeys(case.scenario for case in own if case.status == "missing" and not case.owed):
            lines.append(f"  not recorded, and so not checked: {', '.join(unrecorded)}. `wireproof record` adds them.")
        for remark, count in Counter(remark for case in own for remark in case.outdated).items():
            lines.append(f"  outdated ({tables.counted(count, 'case')}): {remark}")
        blocks.append("\n".join(map(one_line, lines)))
    if unproven:
        names = one_line(", ".join(unproven))
        blocks.append(f"No evidence for: {names}. Record some with `wireproof record --provider NAME`.")
    return paragraphs(*blocks)


def answers(cases: Sequence[ProviderCase]) -> str:
    """A line for each provider."""
    rows = [
        [name, tool_calls(own).headline, tables.totals(own), real_weight(own) or provenance(own).grade]
        for name, own in ranked(cases).items()
    ]
    return table(tables.Table(["provider", "answer", "cases", "evidence"], rows))


def repeats(cases: Sequence[ProviderCase]) -> str:
    """The statistics of live runs, or "" when no case has any."""
    return table(tables.repeats(cases))


def failure(case: ProviderCase) -> str:
    """One case that did not pass: each difference with its round, its path, both values and the bytes behind it."""
    lines = [one_line(f"{outcome(case)} {case.id} ({grade(case.evidence)} evidence)")]
    if case.reason:
        lines.append(indent(printable(case.reason), "  "))
    if case.verdicts:
        lines.append("  " + ", ".join(f"{ASPECTS[aspect]}: {verdict}" for aspect, verdict in case.verdicts.items()))
    lines += [indent(describe(each), "  ") for each in case.differences]
    return "\n".join(lines)


def place(difference: Difference) -> str:
    """Such as "tool-call parsing, round 1, tool_calls[0].name"."""
    parts = (ASPECTS[difference.aspect], f"round {difference.round}" if difference.round else "", difference.where)
    return ", ".join(filter(None, parts))


def describe(difference: Difference) -> str:
    """One difference: its place, both values and the bytes behind it."""
    lines = [one_line(f"{place(difference)}: {difference.message}")]
    if values := tables.values(difference):
        lines += map(field, ("expected", "got"), values)
    if difference.excerpt:
        lines.append(field("bytes", difference.excerpt))
    return "\n".join(lines)


def parser_counts(cases: Sequence[ParserCase]) -> str:
    """One server's verdict counts by family, and why anything was not measured."""
    rows = [[family, parsers.totals(own)] for family, own in grouped(cases, lambda case: case.family).items()]
    counts = table(tables.Table(["family", "verdicts"], rows))
    return paragraphs(counts, table(parsers.unmeasured(cases)), one_line(parsers.headline(cases)))


def parser_failure(case: ParserCase) -> str:
    """What the model wrote, what came out, and the command that runs this case alone."""
    mode = parsers.only_mode(case) and f" ({parsers.only_mode(case)})"
    lines = [one_line(f"{parsers.verdict(case).upper()} {case.server} on {case.family}/{case.case}{mode}")]
    fields = {"model": case.model_text, "meant": case.meant, **parsers.findings(case)}
    lines += [field(label, text) for label, text in fields.items()]
    return "\n".join([*lines, f"  run it:   {one_line(case.command)}"] if case.command else lines)
