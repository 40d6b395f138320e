"""What a reader first asks of a provider, in words: do tool calls work, how real is the evidence, which clients cope.

Real evidence leads. Constructed cases speak only where nothing was measured, or where they fail.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wireproof.report.outcomes import Outcome, by_client, grade, has_model, outcome, was_checked, with_evidence
from wireproof.report.standing import deviations, leading, provenance
from wireproof.report.tables import Table, counted
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.file import Result
from wireproof.suite.result.providers import ProviderCase
from wireproof.wire import RULES

_REAL = ("recorded", "imported")
# A reply that breaks one of these rules may be left with no call.
_BROKEN_CALL = ("arguments-", "call-")
_NAMED_DEVIATIONS = 4


class Answer(NamedTuple):
    outcome: Outcome
    headline: str
    detail: str


def ranked(cases: Iterable[ProviderCase]) -> dict[str, list[ProviderCase]]:
    """The providers with evidence: those that fail, then by their real exchanges, then by their deviations."""

    def rank(own: Sequence[ProviderCase]) -> tuple[int, ...]:
        return -sum(case.failed for case in own), -real_exchanges(own), -sum(case.status == "known" for case in own)

    return dict(sorted(with_evidence(cases).items(), key=lambda entry: rank(entry[1])))


def tool_calls(cases: Sequence[ProviderCase]) -> Answer:
    tried = leading([case for case in cases if _has_tools(case) and case.status != "error"])
    if not tried:
        return Answer(Outcome.NO_EVIDENCE, "Tool calls not shown", "This evidence holds no tool call.")
    words, total = Counter(map(outcome, tried)), f"{counted(len(tried), 'case')} with tools"
    met = [each for each in deviations(tried) if each.level != "note" and not _is_the_models(each.name)]
    deviating = len({case.id for each in met for case in each.cases})
    harmed = len({case.id for each in met if each.level != "warning" for case in each.cases})
    on_paper = all(grade(case.evidence) == "constructed" for case in tried)
    if failed := words[Outcome.FAIL]:
        word, headline = Outcome.FAIL, "Some tool calls fail" if failed < len(tried) else "Tool calls fail"
        detail = f"{failed} of {total} went wrong."
    elif missed := words[Outcome.MODEL_MISS]:
        word, headline = Outcome.MODEL_MISS, "Tool calls work, but the model misses"
        detail = f"The model did not do what was asked in {missed} of {total}."
    elif harmed:
        word, headline = Outcome.KNOWN, "Tool calls mostly work" if 2 * harmed < len(tried) else "Tool calls often fail"
        detail = f"A known deviation loses or changes something in {harmed} of {total}."
    elif deviating:
        word, headline = Outcome.KNOWN, "Tool calls work, with deviations"
        detail = f"A strict client may misread {deviating} of {total}."
    else:
        word, headline, detail = Outcome.PASS, "Tool calls work", f"None of {total} breaks the protocol."
    if on_paper:
        word = {Outcome.PASS: Outcome.DOCUMENTED, Outcome.KNOWN: Outcome.DOCUMENTED_KNOWN}.get(word, word)
        return Answer(word, f"On paper, {headline.lower()}", f"{detail} This is documented, and was not measured.")
    return Answer(word, headline, detail + ("" if any(map(has_model, tried)) else " No real model was asked."))


def real_exchanges(cases: Iterable[ProviderCase]) -> int:
    real = (case for case in cases if grade(case.evidence) in _REAL)
    return sum(case.recording.exchanges if case.recording else len(case.rounds) for case in real)


def real_weight(cases: Sequence[ProviderCase]) -> str:
    """Such as "62 real exchanges, 7 models", or "" where there are none."""
    real = [case for case in cases if case.evidence and case.evidence.grade in _REAL]
    models = {name for case in real if case.evidence for name in case.evidence.model.split(", ") if name}
    exchanges = real_exchanges(real)
    counts = {"real exchange": exchanges, "model": exchanges and len(models)}
    return ", ".join(counted(count, noun) for noun, count in counts.items() if count)


def evidence(cases: Sequence[ProviderCase]) -> list[str]:
    """What is real first, then a line for each other grade."""
    checked = list(filter(was_checked, cases))
    real = provenance([case for case in checked if grade(case.evidence) in _REAL])
    lines = [real_weight(checked) or "No real traffic", ", ".join(filter(None, (real.grade, real.server, real.date)))]
    for name in dict.fromkeys(grade(case.evidence) for case in checked if case.evidence or case.rounds):
        if name not in _REAL:
            own = [case for case in checked if grade(case.evidence) == name]
            server = provenance(own).server
            lines.append(counted(len(own), f"{name} case") + (server and f" on {server}"))
    return list(filter(None, lines))


def provider_of(case: ClientCase) -> str:
    """A result of version 1 has the provider only at the start of the case's name."""
    return case.provider or case.case.partition("/")[0]


def misread(cases: Iterable[ClientCase]) -> list[ClientCase]:
    """Of a provider's everyday traffic, what a client did not get right. A known failure still counts."""
    return [case for case in cases if case.verdict not in ("right", "unobserved")]


def clients(cases: Sequence[ClientCase]) -> tuple[list[str], dict[str, str]]:
    """For one provider's cases: the clients that cope, and those that do not, each with its count."""
    judged = by_client(case for case in cases if case.verdict != "unobserved")
    failing = {name: f"{len(wrong)} of {len(own)}" for name, own in judged.items() if (wrong := misread(own))}
    return [name for name in judged if name not in failing], failing


def table(result: Result) -> Table:
    rows = []
    for name, own in ranked(result.providers).items():
        answer, failed = tool_calls(own), sum(case.failed for case in own)
        met = sorted((each for each in deviations(own) if each.level != "note"), key=lambda each: -len(each.cases))
        bites = [f"{failed} did not pass"] * bool(failed) + [each.name for each in met[:_NAMED_DEVIATIONS]]
        bites += [f"and {len(met) - _NAMED_DEVIATIONS} more"] * (len(met) > _NAMED_DEVIATIONS)
        coping, failing = clients([case for case in result.clients if provider_of(case) == name])
        rows.append(
            [
                f"{name} ({title})" if (title := result.titles.get(name)) else name,
                f"{answer.headline}. {answer.detail}",
                ", ".join(bites) or "nothing found",
                "; ".join(evidence(own)),
                ", ".join(coping),
                ", ".join(f"{client} ({count})" for client, count in failing.items()),
            ]
        )
    headers = ["provider", "tool calls", "what will bite", "evidence", "clients that cope", "clients that do not"]
    width = len(headers) if result.clients else 4
    return Table(headers[:width], [row[:width] for row in rows])


def _has_tools(case: ProviderCase) -> bool:
    if case.recording and "tool-call" in case.recording.features:
        return True
    rules = [finding.rule for each in case.rounds for finding in each.findings]
    return (
        any(each.aspect == "tool_calls" for each in case.differences)
        or any(rule.startswith(_BROKEN_CALL) for rule in rules)
        or any(each.reply.kind == "tool_call" or '"tools":' in each.request_body for each in case.rounds)
    )


def _is_the_models(rule: str) -> bool:
    return rule in RULES and RULES[rule].subject == "model"
