"""What every format says of the parser cases: one table of family by case for each server version."""

from collections import Counter
from collections.abc import Iterable, Sequence

from wireproof.report.outcomes import grade, grouped
from wireproof.report.tables import Table
from wireproof.suite.result.parsers import ParserCase, ParserVerdict

METHOD = (
    "Scripted weights made a real server say each case in a family's markup, streamed and not. "
    "That proves the server's parser, and says nothing about a model."
)
# Worst first.
VERDICTS: dict[ParserVerdict, str] = {
    "wrong arguments": "a call came out that is not the one written",
    "hang": "the server stopped answering until it was restarted",
    "lost": "a call, the text or the reasoning is missing, with no error",
    "leaked as text": "markup or reasoning came out as the answer",
    "error": "the server reported an error",
    "exact": "what came out is what was meant",
    "not measured": "the weights did not get to write the intended text, which is no fault of the parser",
}


def verdict(case: ParserCase) -> ParserVerdict:
    """The worse of the streamed and the plain attempt."""
    return min((attempt.verdict for attempt in case.attempts.values()), key=list(VERDICTS).index)


def only_mode(case: ParserCase) -> str:
    """The mode that the verdict belongs to, where the other had a different one."""
    modes = [mode for mode, attempt in case.attempts.items() if attempt.verdict == verdict(case)]
    return modes[0] if len(modes) < len(case.attempts) else ""


def by_server(cases: Iterable[ParserCase]) -> dict[str, list[ParserCase]]:
    return dict(sorted(grouped(cases, lambda case: case.server).items()))


def layout(cases: Sequence[ParserCase]) -> tuple[list[str], dict[str, list[ParserCase | None]]]:
    """One server's families, and for each case its record under each of them."""
    families = list(grouped(cases, lambda case: case.family))
    rows = grouped(cases, lambda case: case.case)
    return families, {name: list(map({case.family: case for case in own}.get, families)) for name, own in rows.items()}


def matrix(cases: Sequence[ParserCase]) -> Table:
    families, rows = layout(cases)
    return Table(["case", *families], [[name, *map(_cell, own)] for name, own in rows.items()])


def _cell(case: ParserCase | None) -> str:
    if not case:
        return "-"
    return f"{verdict(case)} ({mode})" if (mode := only_mode(case)) else verdict(case)


def tally(cases: Iterable[ParserCase]) -> dict[ParserVerdict, int]:
    counts = Counter(map(verdict, cases))
    return {word: counts[word] for word in VERDICTS if counts[word]}


def totals(cases: Iterable[ParserCase]) -> str:
    return ", ".join(f"{count} {word}" for word, count in tally(cases).items())


def headline(cases: Sequence[ParserCase]) -> str:
    """One server's counts, with the grade of their evidence."""
    return f"{cases[0].server} ({grade(cases[0].evidence)}): {totals(cases)}"


def findings(case: ParserCase) -> dict[str, str]:
    """What came out, by mode. Where both modes gave the same, it is said once."""
    told = {mode: attempt.got for mode, attempt in case.attempts.items() if attempt.got}
    same = len(told) == len(case.attempts) and len(set(told.values())) == 1
    return {"got": next(iter(told.values()))} if same else {str(mode): got for mode, got in told.items()}


def unmeasured(cases: Iterable[ParserCase]) -> Table:
    """Why cases were not measured, with one row for each family and reason."""
    groups = grouped((case for case in cases if not case.measured), lambda case: (case.family, reason(case)))
    rows = [
        [family, own[0].case if len(own) == 1 else f"{len(own)} cases", why] for (family, why), own in groups.items()
    ]
    return Table(["family", "not measured", "why"], rows)


def reason(case: ParserCase) -> str:
    return next(iter(findings(case).values()), "")
