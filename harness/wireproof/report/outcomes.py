"""What a case counts as, decided once for every format.

Constructed evidence reads "documented" and is never a measured pass. A model that missed the scenario on a sound wire
is kept apart from a provider that failed. Having no evidence is no failure.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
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


DOCUMENTED = frozenset([Outcome.DOCUMENTED, Outcome.DOCUMENTED_KNOWN])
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
    "unobserved": "never sent the task's request",
    "right": "read the reply correctly",
}
LEVELS = {
    "error": "data is lost or misplaced",
    "warning": "breaks the protocol, but has one meaning",
    "note": "legal, yet known to trip clients",
}
GRAVITY = ("error", "scenario", "warning", "note")
_BY_STATUS = {"error": Outcome.ERROR, "skipped": Outcome.SKIPPED, "missing": Outcome.NO_EVIDENCE}


def grade(evidence: Evidence | None) -> str:
    return evidence.grade if evidence else "ungraded"


def has_model(case: ProviderCase) -> bool:
    """Scripted and written replies have no model to blame or to credit."""
    return grade(case.evidence) not in ("stand-in", "constructed")


def outcome(case: ProviderCase) -> Outcome:
    if case.status in _BY_STATUS:
        return _BY_STATUS[case.status]
    if case.status == "failed":
        failed = [aspect for aspect, verdict in case.verdicts.items() if verdict == "failed"]
        return Outcome.MODEL_MISS if has_model(case) and failed == ["model"] else Outcome.FAIL
    if grade(case.evidence) == "constructed":
        return Outcome.DOCUMENTED_KNOWN if case.status == "known" else Outcome.DOCUMENTED
    return Outcome.KNOWN if case.status == "known" else Outcome.PASS


def graded_outcome(case: ProviderCase) -> str:
    """The outcome with the grade of its evidence, where the word alone does not give it."""
    word = outcome(case)
    if not was_checked(case) or word in DOCUMENTED:
        return word.value
    return f"{word} ({grade(case.evidence)})"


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
