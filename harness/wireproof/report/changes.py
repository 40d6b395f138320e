"""What changed between two results.

A case regressed when any of its verdicts got worse, or a finding against the wire came. A waiver is no fix.
A pass rate that stays inside the old run's interval is noise, and a real model is not held against scripted replies.
A case on one side only is listed and never judged, but one that the endpoint now refuses has regressed.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from wireproof.report import parsers
from wireproof.report.outcomes import graded_outcome, has_model, was_checked
from wireproof.report.statistics import wilson_interval
from wireproof.report.terminal import place
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.file import Result
from wireproof.suite.result.providers import ProviderCase
from wireproof.suite.result.records import FindingRecord, RoundRecord
from wireproof.wire import RULES

Direction: TypeAlias = Literal["regression", "fix", "other"]
_HARM_OF_VERDICT = {"passed": 0, "known": 1, "failed": 2}
_HARM_OF_KIND = {"empty": 1, "error": 2}
_HARM_OF_CLIENT = {"right": 0, "refused": 1, "crashed": 2, "silently-wrong": 3}


@dataclass(frozen=True, slots=True)
class Observation:
    """A provider case, a client case or an audited exchange, in terms that compare."""

    name: str
    word: str
    # By aspect. Zero is sound, and more is worse.
    harm: Mapping[str, int] = field(default_factory=dict)
    findings: Mapping[str, FindingRecord] = field(default_factory=dict)
    why: str = ""
    failed: bool = False
    has_model: bool = False
    # A live run showed that the endpoint lacks what the case needs.
    lacking: bool = False
    # It differs from its recording only through an upgrade of wireproof.
    outdated: bool = False
    passes: int = 1
    runs: int = 1


@dataclass(frozen=True, slots=True)
class Change:
    direction: Direction
    old: Observation
    new: Observation
    came: tuple[FindingRecord, ...]
    went: tuple[FindingRecord, ...]


@dataclass(frozen=True, slots=True)
class Comparison:
    compared: int
    changes: tuple[Change, ...]
    only_old: tuple[Observation, ...]
    only_new: tuple[Observation, ...]

    def going(self, direction: Direction) -> list[Change]:
        return [change for change in self.changes if change.direction == direction]


def compare(old: Result, new: Result) -> Comparison:
    """Where each side holds one provider, client, gateway or server, the two are compared whatever their names."""
    before, after = dict(_observe(old)), dict(_observe(new))
    for kind in ("provider", "client", "gateway", "parser"):
        old_names, new_names = ({key[1] for key in side if key[0] == kind} for side in (before, after))
        if len(old_names) == len(new_names) == 1:
            before = {(kind, *new_names, *key[2:]) if key[0] == kind else key: each for key, each in before.items()}
    changes = [_change(before[key], after[key]) for key in after if key in before]
    return Comparison(
        compared=len(changes),
        changes=tuple(filter(None, changes)),
        only_old=tuple(each for key, each in before.items() if key not in after),
        only_new=tuple(each for key, each in after.items() if key not in before),
    )


def _observe(result: Result) -> Iterator[tuple[tuple[str, ...], Observation]]:
    for case in (each for each in result.providers if was_checked(each) or each.rounds):
        yield ("provider", case.provider, case.scenario, case.mode), _of_provider(case)
    for judged in result.clients:
        if judged.verdict != "unobserved":
            yield ("client", judged.client, judged.case), _of_client(judged)
    for sent in result.gateways:
        if sent.verdict in ("faithful", "unfaithful"):
            why = next((f"{each.path}: {each.message}" for each in sent.alterations), "")
            harms = {"gateway": int(sent.failed)}
            seen = Observation(f"{sent.route}: {sent.case}", sent.verdict, harms, why=why, failed=sent.failed)
            yield ("gateway", sent.gateway, sent.protocol, sent.upstream_protocol, sent.case), seen
    for parsed in result.parsers:
        if (word := parsers.verdict(parsed)) != "not measured":
            seen = Observation(parsed.id, word, {"parser": int(parsed.failed)}, failed=parsed.failed)
            yield ("parser", parsed.server, parsed.family, parsed.case), seen
    for each in result.audit:
        name = f"{each.file} exchange {each.exchange}"
        reply = each.round.reply
        harm = _HARM_OF_KIND.get(reply.kind, 0)
        seen = Observation(name, reply.kind, {"reply": harm}, _findings([each.round]), reply.error or "", harm > 0)
        yield ("audit", name), seen


def _of_provider(case: ProviderCase) -> Observation:
    failed = case.failed
    harm: dict[str, int] = {aspect: _HARM_OF_VERDICT[verdict] for aspect, verdict in case.verdicts.items()}
    if case.differences and all(each.path == ("deviations",) for each in case.differences):
        # It fails only because its profile waives a fault that has gone.
        failed, harm["wire"] = False, 0
    passes, runs = (
        (case.repeats.passes, case.repeats.runs) if case.repeats and case.repeats.runs else (int(not failed), 1)
    )
    return Observation(
        name=case.id,
        word=graded_outcome(case) + (f", {passes}/{runs} runs" if runs > 1 else ""),
        harm=harm | {"ran": int(case.status == "error")},
        findings=_findings(case.rounds),
        why=next((f"{place(each)}: {each.message}" for each in case.differences), case.reason),
        failed=failed,
        has_model=has_model(case),
        lacking=case.status == "skipped",
        outdated=bool(case.outdated) and not failed,
        passes=passes,
        runs=runs,
    )


def _of_client(case: ClientCase) -> Observation:
    acceptable = case.verdict == "refused" and not case.legal
    harm = {"client": 0 if acceptable else _HARM_OF_CLIENT[case.verdict]}
    return Observation(f"{case.client}: {case.case}", case.verdict, harm, why=case.reason, failed=case.failed)


def _findings(rounds: Sequence[RoundRecord]) -> dict[str, FindingRecord]:
    return {finding.rule: finding for record in rounds for finding in record.findings}


def _change(old: Observation, new: Observation) -> Change | None:
    came = tuple(finding for rule, finding in new.findings.items() if rule not in old.findings)
    went = tuple(finding for rule, finding in old.findings.items() if rule not in new.findings)
    steps = _steps(old, new)
    if old.lacking or new.lacking:
        # A capability that comes with faults is no fix, and no regression either.
        steps = {"capability": int(not old.lacking) if new.lacking else -int(not new.failed)}
    elif new.outdated:
        steps = {}
    elif any(map(_breaks_the_wire, came)):
        steps["wire"] = 1
    elif any(map(_breaks_the_wire, went)) and not new.failed:
        # In a case that fails, a finding may have gone only because the reply that showed it never came.
        steps["wire"] = -1
    if any(step > 0 for step in steps.values()):
        return Change("regression", old, new, came, went)
    if any(steps.values()):
        return Change("fix", old, new, came, went)
    return Change("other", old, new, came, went) if old.word != new.word or came or went else None


def _breaks_the_wire(finding: FindingRecord) -> bool:
    """A model's own slips come and go by chance, and are judged by its pass rate."""
    return finding.level != "note" and (finding.rule not in RULES or RULES[finding.rule].subject != "model")


def _steps(old: Observation, new: Observation) -> dict[str, int]:
    """How each aspect moved: above zero for worse. Only one that became sound counts as better."""
    if old.harm.get("ran") and new.failed:
        return {}
    if not old.failed and not new.failed:
        # One waived fault can be put down to the wire on one side and to the model on the other.
        return {"worst": max(new.harm.values(), default=0) - max(old.harm.values(), default=0)}
    steps = {aspect: harm - old.harm.get(aspect, 0) for aspect, harm in new.harm.items()}
    steps = {aspect: step for aspect, step in steps.items() if step > 0 or not new.harm[aspect]}
    if old.has_model != new.has_model:
        # With scripted replies every miss is put down to the wire, so it may only have moved to the model.
        moved = new.harm.get("model", 0) > 0
        steps = {aspect: step for aspect, step in steps.items() if aspect != "model" and (step > 0 or not moved)}
    elif max(old.runs, new.runs) > 1:
        low, high = wilson_interval(old.passes, old.runs)
        rate = new.passes / new.runs
        steps["model"] = (rate < low) - (rate > high)
    return steps
