"""GitHub-flavoured Markdown, for a repository or a job summary. Every value passes through `escape`."""

import re
from collections.abc import Sequence
from html import escape as escape_html

from wireproof.model import one_line
from wireproof.report import answers, gateways, parsers, tables
from wireproof.report.outcomes import (
    GRADES,
    MEANINGS,
    by_client,
    grade,
    grouped,
    outcome,
    tally,
    was_checked,
)
from wireproof.report.plain import INTERRUPTED, paragraphs
from wireproof.report.real import FEATURES, by_feature
from wireproof.report.tables import Table
from wireproof.report.terminal import place
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.file import Result
from wireproof.suite.result.parsers import ParserCase
from wireproof.suite.result.providers import ProviderCase

# Inline markup, and the starts of automatic links. An underscore inside a word means nothing.
_MARKUP = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", re.IGNORECASE)
_CELL_CHARACTERS = 600


def render(result: Result) -> str:
    cases = result.providers
    unproven = tables.providers_without_evidence(cases)
    checked = list(filter(was_checked, cases))
    grades = {grade(case.evidence) for case in checked}
    unreadable = Table(["unreadable file", "cause"], [[each.file, each.cause] for each in result.unreadable])
    unread = [[each.host + each.path, f"{each.exchanges:,}", each.cause] for each in result.unread]
    document = paragraphs(
        "# wireproof compatibility report",
        "" if result.complete else f"**{INTERRUPTED}**",
        section(
            "Can I use this provider?",
            table(answers.table(result)),
            _key({name: meaning for name, meaning in GRADES.items() if name in grades}),
            f"No evidence, which is not a failure: {escape(', '.join(unproven))}." if unproven else "",
        ),
        section("Failures", table(_failures(cases))),
        section("What will bite", table(tables.provider_deviations(cases))),
        section("Where the evidence came from", table(tables.providers(cases))),
        section("Real traffic", table(_real_traffic(cases))),
        section(
            "Provider by scenario",
            table(tables.scenarios([case for case in cases if not case.recording])),
            _key({each.value: MEANINGS[each] for each in tally(cases)}) if checked else "",
            table(tables.skips(cases)),
        ),
        section("Repeated runs", table(tables.repeats(cases))),
        section("Clients", table(tables.clients(result.clients))),
        section("Client by case, where any client was not right", table(_client_cases(result.clients))),
        *map(_parsers, parsers.by_server(result.parsers).values()),
        section("Gateways", table(gateways.counts(result.gateways)), table(gateways.faults(result.gateways))),
        section("Audit", table(tables.audit(result.audit)), table(unreadable)),
        section("Not read", table(Table(["host and path", "exchanges", "cause"], unread))),
    )
    return document + "\n"


def escape(text: str) -> str:
    """`text` as one line that renders as itself, anywhere but at the start of a line."""
    line = _MARKUP.sub(r"\\\g<0>", one_line(text))
    # GitHub links addresses after it has read the escapes, so only a word joiner stops it.
    return escape_html(line, quote=False).replace("@", "@&#8288;")


def table(content: Table) -> str:
    """Not padded, so that one changed cell is one changed line in a diff."""
    if not content.rows:
        return ""
    lines = (content.headers, ["---"] * len(content.headers), *content.rows)
    return "\n".join(
        "| " + " | ".join(escape(tables.shortened(cell, _CELL_CHARACTERS)) for cell in line) + " |" for line in lines
    )


def section(title: str, *blocks: str) -> str:
    return paragraphs(f"## {title}", *blocks) if any(blocks) else ""


def _key(meanings: dict[str, str]) -> str:
    return "\n".join(f"- `{word}`: {meaning}" for word, meaning in meanings.items())


def _failures(cases: Sequence[ProviderCase]) -> Table:
    rows = []
    for case in cases:
        if case.failed:
            told = [[place(each), each.message, *(tables.values(each) or ("", ""))] for each in case.differences]
            rows += [[case.id, outcome(case).value, *each] for each in told or [["", case.reason, "", ""]]]
    return Table(["case", "outcome", "where", "what", "expected", "got"], rows)


def _real_traffic(cases: Sequence[ProviderCase]) -> Table:
    rows = [
        [name, *(f"{next(iter(tally(each)))}: {answers.real_weight(each)}" if each else "-" for each in cells)]
        for name, own in answers.ranked(case for case in cases if case.recording).items()
        if (cells := by_feature(own).values())
    ]
    return Table(["provider", *FEATURES.values()], rows)


def _client_cases(cases: Sequence[ClientCase]) -> Table:
    names = list(by_client(cases))
    rows = []
    for name, own in grouped(cases, lambda case: case.case).items():
        verdicts = {case.client: case.verdict for case in own}
        if set(verdicts.values()) - {"right", "unobserved"}:
            reply = "legal" if own[0].legal else "deviant"
            rows.append([name, reply, grade(own[0].evidence), *(verdicts.get(client, "-") for client in names)])
    return Table(["case", "reply", "evidence", *names], rows)


def _parsers(cases: Sequence[ParserCase]) -> str:
    return section(
        f"Parsers of {escape(cases[0].server)}",
        f"{parsers.METHOD} {escape(parsers.headline(cases))}.",
        table(parsers.matrix(cases)),
        _key({word: parsers.VERDICTS[word] for word in parsers.tally(cases)}),
        table(parsers.unmeasured(cases)),
    )
