"""What a case counts as, decided once for every format.

Constructed evidence reads "documented" and is never a measured pass. A model that missed the scenario on a sound wire
is kept apart from a provider that failed. Having no evidence is no failure.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from wireproof.model import Evidence
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.providers import ProviderCase

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


class Outcome(StrEnum):
    """Worst first."""

    FAIL = "FAIL"
    ERROR = "ERROR"
    MODEL_MISS = "model miss"
    KNOWN = "known"
    DOCUMENTED_KNOWN = "documented*"
    DOCUMENTED = "documented"
    PASS = "pass"
    SKIPPED = "skipped"
    NO_EVIDENCE = "no evidence"


MEANINGS = {
    Outcome.FAIL: "the wire or the transcript is wrong",
    Outcome.ERROR: "the case could not run",
    Outcome.MODEL_MISS: "the wire is sound, but the model did not do what was asked",
    Outcome.KNOWN: "passes with a known deviation",
    Outcome.DOCUMENTED_KNOWN: "documented, with a known deviation",
    Outcome.DOCUMENTED: "passes on traffic written from documentation; not measured",
    Outcome.PASS: "passes on captured traffic",
    Outcome.SKIPPED: "does not apply to this provider",
    Outcome.NO_EVIDENCE: "no cassette; not a failure",
}
GRADES = {
    "recorded": "captured from the live endpoint: proves provider and model",
    "imported": "captured by another project: proves provider and model",
    "stand-in": "a real server on scripted weights: proves its wire, says nothing about a model",
    "constructed": "written from documentation: not measured",
    "ungraded": "the cassette does not say where it came from",
}
ASPECTS = {
    "wire": "wire protocol",
    "model": "scenario expectations",
    "classification": "message classification",
    "tool_calls": "tool-call parsing",
    "flow": "multi-round flow",
}
VERDICTS = {
    "silently-wrong": "gave a wrong answer and no error",
    "crashed": "failed inside the client",
    "refused": "raised a clear error",
    "unobserved": "the driver could not tell",
    "right": "read the reply correctly",
}
LEVELS = ("error", "warning", "note")
_BY_STATUS = {"error": Outcome.ERROR, "skipped": Outcome.SKIPPED, "missing": Outcome.NO_EVIDENCE}


def grade(evidence: Evidence | None) -> str:
    return evidence.grade if evidence else "ungraded"


def outcome(case: ProviderCase) -> Outcome:
    if case.status in _BY_STATUS:
        return _BY_STATUS[case.status]
    if case.status == "failed":
        # Scripted and written replies have no model to blame.
        has_model = grade(case.evidence) not in ("stand-in", "constructed")
        failed = [aspect for aspect, verdict in case.verdicts.items() if verdict == "failed"]
        return Outcome.MODEL_MISS if has_model and failed == ["model"] else Outcome.FAIL
    if grade(case.evidence) == "constructed":
        return Outcome.DOCUMENTED_KNOWN if case.status == "known" else Outcome.DOCUMENTED
    return Outcome.KNOWN if case.status == "known" else Outcome.PASS


def was_checked(case: ProviderCase) -> bool:
    return case.status not in ("skipped", "missing")


def tally(cases: Iterable[ProviderCase]) -> dict[Outcome, int]:
    """How many cases had each outcome that occurs, worst first."""
    counts = Counter(map(outcome, cases))
    return {each: counts[each] for each in Outcome if counts[each]}


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def by_provider(cases: Iterable[ProviderCase]) -> dict[str, list[ProviderCase]]:
    return dict(sorted(grouped(cases, lambda case: case.provider).items()))


def with_evidence(cases: Iterable[ProviderCase]) -> dict[str, list[ProviderCase]]:
    """The providers that have something to show."""
    return {name: own for name, own in by_provider(cases).items() if any(map(was_checked, own))}


def by_client(cases: Iterable[ClientCase]) -> dict[str, list[ClientCase]]:
    return dict(sorted(grouped(cases, lambda case: case.client).items()))


@dataclass(frozen=True, slots=True)
class Provenance:
    """Where the evidence of several cases came from. Each field lists every value met."""

    grade: str
    model: str
    server: str
    date: str


def provenance(cases: Sequence[ProviderCase]) -> Provenance:
    judged = [case.evidence for case in cases if case.evidence or case.rounds]
    stated = [evidence for evidence in judged if evidence]
    dates = sorted({evidence.date[:10] for evidence in stated} - {""})
    return Provenance(
        grade=_listed(map(grade, judged)),
        model=_listed(evidence.model for evidence in stated),
        server=_listed(evidence.server for evidence in stated),
        date=" to ".join(dict.fromkeys(dates[:1] + dates[-1:])),
    )


def _listed(values: Iterable[str]) -> str:
    """The commonest first."""
    return ", ".join(value for value, _ in Counter(sorted(values)).most_common() if value)


@dataclass(frozen=True, slots=True)
class Deviation:
    """A rule that a provider was seen to break, or a scenario that its profile waives."""

    name: str
    # A finding's level, or "scenario".
    level: str
    known: bool
    reason: str
    cases: tuple[ProviderCase, ...]


def deviations(cases: Sequence[ProviderCase]) -> list[Deviation]:
    """Everything that will bite a user of one provider, the gravest first."""
    met: dict[tuple[str, str, bool], tuple[str, dict[str, ProviderCase]]] = {}
    for case in cases:
        findings = [finding for record in case.rounds for finding in record.findings]
        entries = [(f.level, f.rule, f.known is not None, f.known or f.message) for f in findings]
        waived_beyond_rules = any(verdict == "known" for aspect, verdict in case.verdicts.items() if aspect != "wire")
        waived = case.status == "known" and (waived_beyond_rules or all(f.known is None for f in findings))
        scenario = [("scenario", case.scenario, True, case.reason)] if waived else []
        for level, name, known, reason in [*entries, *scenario]:
            met.setdefault((level, name, known), (reason, {}))[1][case.id] = case
    gravity = ("error", "scenario", "warning", "note")
    return sorted(
        (
            Deviation(name, level, known, reason, tuple(where.values()))
            for (level, name, known), (reason, where) in met.items()
        ),
        key=lambda deviation: (gravity.index(deviation.level), deviation.known, deviation.name),
    )
