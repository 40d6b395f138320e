"""Gateways' results as text and tables, for every format."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from wireproof.model import one_line
from wireproof.report.outcomes import grouped
from wireproof.report.tables import Table
from wireproof.suite.result.gateways import Alteration, GatewayCase
from wireproof.wire.jsontext import dumps

VERDICTS = {
    "faithful": "what came out means what went in",
    "unfaithful": "the gateway changed or lost something",
    "not-carried": "one of the two protocols cannot say it, which is no fault",
    "not-measured": "the case could not be run to its end",
}
_NAMED_CASES = 4


def by_route(cases: Iterable[GatewayCase]) -> dict[str, list[GatewayCase]]:
    return dict(sorted(grouped(cases, lambda case: case.route).items()))


def counts(cases: Sequence[GatewayCase]) -> Table:
    tallies = {route: Counter[str](case.verdict for case in own) for route, own in by_route(cases).items()}
    rows = [[route, *(str(tally[verdict]) for verdict in VERDICTS)] for route, tally in tallies.items()]
    return Table(["gateway", *(verdict.replace("-", " ") for verdict in VERDICTS)], rows)


def by_fault(cases: Iterable[GatewayCase]) -> list[list[GatewayCase]]:
    """The failed cases of one route that first went wrong in the same way, the commonest way first."""

    def fault(case: GatewayCase) -> tuple[str, ...]:
        first = case.alterations[0]
        return case.route, re.sub(r"\[\d+\]", "[]", first.path), first.message.partition(":")[0]

    return sorted(grouped((case for case in cases if case.failed), fault).values(), key=len, reverse=True)


def faults(cases: Sequence[GatewayCase]) -> Table:
    rows = []
    for alike in sorted(by_fault(cases), key=lambda alike: alike[0].route):
        first, change = alike[0], alike[0].alterations[0]
        rows.append([first.route, str(len(alike)), first.case, change.path, change.message, *_values(change)])
    return Table(["gateway", "cases", "example", "where", "what", "expected", "got"], rows)


def failure(case: GatewayCase) -> str:
    lines = [f"UNFAITHFUL {case.case}"]
    for change in case.alterations:
        lines.append(f"  round {change.round}, {change.path}: {change.message}")
        lines += [
            f"    {label:<10}{value}"
            for label, value in zip(("expected:", "got:"), _values(change), strict=True)
            if value
        ]
    return "\n".join(map(one_line, lines))


def failures(cases: Sequence[GatewayCase]) -> list[str]:
    """One example of each way of going wrong, and what could not be measured."""
    blocks = []
    for first, *others in by_fault(cases):
        names = ", ".join(case.case for case in others[:_NAMED_CASES]) + ", ..." * (len(others) > _NAMED_CASES)
        blocks.append(failure(first) + (f"\n  and {len(others)} more like it: {names}" if others else ""))
    unmeasured = [
        one_line(f"not measured {each.case}: {each.reason}") for each in cases if each.verdict == "not-measured"
    ]
    return [*blocks, "\n".join(unmeasured)]


def _values(change: Alteration) -> tuple[str, str]:
    return ("", "") if change.expected is None and change.got is None else (dumps(change.expected), dumps(change.got))
