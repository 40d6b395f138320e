"""A client's results as plain text for the terminal. All of it is safe to print, and has no final newline."""

from collections.abc import Sequence

from wireproof.model import one_line
from wireproof.report import tables
from wireproof.report.plain import INTERRUPTED, SHOWN_CHARACTERS, field, paragraphs, table
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.file import Result
from wireproof.suite.result.records import RoundRecord

_SHOWN_WHOLE = 12
_REASON_CHARACTERS = 160


def render(result: Result) -> str:
    """The first failures in full, shrunk ones before all others, then a line for each of the rest, and the counts."""
    failed = sorted((case for case in result.clients if case.failed), key=lambda case: not case.reproduce)
    rest = [
        f"{_title(case)}: {one_line(tables.shortened(case.reason, _REASON_CHARACTERS))}"
        for case in failed[_SHOWN_WHOLE:]
    ]
    if rest:
        rest.insert(0, f"{tables.counted(len(rest), 'more case')} failed. To see one in full, run it with --case.")
    total = f"{len(failed):,} of {tables.counted(len(result.clients), 'case')} failed."
    ending = "" if result.complete else INTERRUPTED
    return paragraphs(*map(failure, failed[:_SHOWN_WHOLE]), "\n".join(rest), counts(result.clients), total, ending)


def counts(cases: Sequence[ClientCase]) -> str:
    """Each client's verdict counts, or "" when there are no cases."""
    return table(tables.clients(cases))


def failure(case: ClientCase) -> str:
    """What the provider sent, what the client made of it, and the commands that give this case alone."""
    reply = "a legal reply" if case.legal else "a deviant reply"
    lines = [f"{_title(case)} ({reply}{', shrunk' if case.reproduce else ''})"]
    fields = [("why", case.reason), ("known", case.known or "")]
    if case.expected_follow_up:
        fields += _follow_ups(case)
    elif telling := _telling_round(case.rounds):
        fields.append(("sent", f"HTTP {telling.status} {telling.content_type}\n{_telling_bytes(telling)}"))
    lines += [field(label, text) for label, text in fields if text]
    if case.reported:
        lines.append(field("client", case.reported, len(case.reported)))
    # Never shortened: they are there to be pasted.
    commands = (("serve it", case.command), ("rerun it", case.reproduce))
    return "\n".join([*lines, *(f"  {label}: {one_line(command)}" for label, command in commands if command)])


def _title(case: ClientCase) -> str:
    return one_line(f"{case.verdict.replace('-', ' ').upper()} {case.client} on {case.case}")


def _follow_ups(case: ClientCase) -> list[tuple[str, str]]:
    """Both histories, with a mark on each line that the other lacks."""
    sides = (
        ("it sent", case.follow_up, case.expected_follow_up),
        ("expected", case.expected_follow_up, case.follow_up),
    )
    return [
        (label, "\n".join(f"{' ' if line in other else '>'} {line}" for line in own) or "no messages")
        for label, own, other in sides
    ]


def _telling_round(rounds: Sequence[RoundRecord]) -> RoundRecord | None:
    return next((record for record in rounds if record.findings), rounds[-1] if rounds else None)


def _telling_bytes(record: RoundRecord) -> str:
    """The body, from the line of its first finding on when it is too long to show whole."""
    if len(record.response_body) <= SHOWN_CHARACTERS or not record.findings:
        return record.response_body
    body = record.response_body.encode(errors="replace")
    start = record.findings[0].start
    start = max(body.rfind(b"\n", 0, start) + 1, start - SHOWN_CHARACTERS // 2)
    return ("...\n" if start else "") + body[start:].decode(errors="replace")
