"""One provider's cases taken together: can it be used, what will bite, and how do we know."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from wireproof.report.outcomes import DOCUMENTED, GRAVITY, Outcome, grade, tally, was_checked
from wireproof.suite.result.providers import ProviderCase


def leading(cases: Sequence[ProviderCase]) -> Sequence[ProviderCase]:
    """Where there is real evidence, constructed cases count only if they fail."""
    if not any(grade(case.evidence) in ("recorded", "imported") and was_checked(case) for case in cases):
        return cases
    return [case for case in cases if case.failed or grade(case.evidence) != "constructed"]


def standing(cases: Sequence[ProviderCase]) -> Outcome:
    """The one word for a provider."""
    cases = leading(cases)
    counts = tally(cases)
    worst = next(iter(counts), Outcome.NO_EVIDENCE)
    if worst in (Outcome.FAIL, Outcome.ERROR):
        return worst
    if not any(map(was_checked, cases)):
        return Outcome.NO_EVIDENCE
    deviates = any(each.level != "note" for each in deviations(cases))
    if counts.keys() & DOCUMENTED:
        return Outcome.DOCUMENTED_KNOWN if deviates else Outcome.DOCUMENTED
    return Outcome.KNOWN if deviates and worst is not Outcome.MODEL_MISS else worst


@dataclass(frozen=True, slots=True)
class Provenance:
    """Where the evidence of several cases came from. Each field lists every value met."""

    grade: str
    model: str
    server: str
    host: str
    date: str

    @property
    def origin(self) -> str:
        return "; ".join(filter(None, (self.host, self.server, self.model and f"model {self.model}", self.date)))


def provenance(cases: Sequence[ProviderCase]) -> Provenance:
    judged = [case.evidence for case in cases if case.evidence or case.rounds]
    # Constructed traffic came from no host, model or day.
    stated = [evidence for evidence in judged if evidence and evidence.grade != "constructed"]
    dates = sorted({evidence.date[:10] for evidence in stated} - {""})
    return Provenance(
        grade=_listed(map(grade, judged)),
        model=_listed(name for each in stated if each.grade != "stand-in" for name in each.model.split(", ")),
        server=_listed(evidence.server for evidence in stated),
        # A stand-in server listens on whatever local port was free.
        host=_listed(evidence.host for evidence in stated if evidence.grade != "stand-in"),
        date=" to ".join(dict.fromkeys(dates[:1] + dates[-1:])),
    )


def _listed(values: Iterable[str]) -> str:
    """The commonest first."""
    return ", ".join(value for value, _ in Counter(sorted(values)).most_common() if value)


@dataclass(frozen=True, slots=True)
class SeenDeviation:
    """A rule that a provider was seen to break, or a scenario that its profile waives."""

    name: str
    # A finding's level, or "scenario".
    level: str
    known: bool
    reason: str
    cases: tuple[ProviderCase, ...]


def deviations(cases: Sequence[ProviderCase]) -> list[SeenDeviation]:
    """Everything that will bite a user of one provider, the gravest first."""
    met: dict[tuple[str, str, bool], tuple[str, dict[str, ProviderCase]]] = {}
    for case in cases:
        for level, name, known, reason in _met_in(case):
            met.setdefault((level, name, known), (reason, {}))[1][case.id] = case
    return sorted(
        (
            SeenDeviation(name, level, known, reason, tuple(where.values()))
            for (level, name, known), (reason, where) in met.items()
        ),
        key=lambda deviation: (GRAVITY.index(deviation.level), deviation.known, deviation.name),
    )


def _met_in(case: ProviderCase) -> Iterator[tuple[str, str, bool, str]]:
    findings = [finding for record in case.rounds for finding in record.findings]
    for finding in findings:
        yield finding.level, finding.rule, finding.known is not None, finding.known or finding.message
    # A waived scenario needs no entry of its own where a finding tells the same story.
    if case.status == "known" and not any(finding.known and finding.known in case.reason for finding in findings):
        yield "scenario", case.scenario, True, case.reason
