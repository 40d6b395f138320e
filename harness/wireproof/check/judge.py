"""Verdicts on one run, whether it was replayed or live. It does no I/O.

`wire` judges the provider, by the findings and by what only a server controls. `model` judges the scenario's
expectations. A known deviation can waive those two, and never a fault of the agent's.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal

from wireproof.check import diff
from wireproof.check.expectations import unmet
from wireproof.check.runner import CaseRun
from wireproof.model import Evidence
from wireproof.suite.catalog import Case, written_name
from wireproof.suite.profile import Deviation
from wireproof.suite.result.providers import Aspect, Difference, ProviderCase, Status
from wireproof.suite.result.records import FindingRecord, RoundRecord
from wireproof.wire import RULES, request_findings

AspectStatus = Literal["passed", "known", "failed"]

_WAIVABLE: tuple[Aspect, ...] = ("wire", "model")


def outcome(case: Case, status: Status, reason: str = "", **details: Any) -> ProviderCase:
    return ProviderCase(
        provider=written_name(case.provider),
        scenario=written_name(case.name),
        mode=case.mode,
        title=case.scenario.title,
        api_key_env=case.profile.api_key_env,
        status=status,
        reason=reason,
        **details,
    )


def judge(
    case: Case,
    run: CaseRun,
    strict: bool = False,
    *,
    evidence: Evidence | None = None,
    compared: Sequence[Difference] | None = None,
    excuse: Callable[[Difference], str] = lambda difference: "",
) -> ProviderCase:
    """`compared` is what the diff engine found, where there was a transcript to compare. `strict` waives nothing.

    `excuse` says why a difference is the doing of an upgrade of wireproof, if it is.
    """
    deviations = [] if strict else case.deviations
    waiver = next((each.reason for each in deviations if not each.rule), None)
    rules = {each.rule: each.reason for each in deviations if each.rule}
    rounds = tuple(_with_known(record, rules, waiver) for record in run.records)
    if run.error and compared is None:
        return outcome(case, "error", run.error, evidence=evidence, rounds=rounds)

    found = [*_breaches(rounds, rules), *_unmet(case, run, rules), *_refusable(case, run), *(compared or ())]
    excuses = list(map(excuse, found))
    differences = [each for each, why in zip(found, excuses, strict=True) if not why]
    # Scripted weights write the right reply by construction, so whatever is wrong with it, the server did.
    scripted = evidence is not None and evidence.grade == "stand-in"
    if scripted:
        differences = [d.model_copy(update={"aspect": "wire"}) if d.aspect == "model" else d for d in differences]
    verdicts: dict[Aspect, AspectStatus] = {"wire": "passed"}
    # A reply that is an error says nothing about the model.
    if not scripted and all(record.reply.kind != "error" for record in rounds):
        verdicts["model"] = "passed"
    if compared is not None:
        verdicts |= dict.fromkeys(diff.ASPECTS, "passed")
    known = [finding for record in rounds for finding in record.findings if finding.known]
    verdicts |= {"wire" if scripted else _aspect(finding): "known" for finding in known}
    # What can no longer be judged has not passed. A request that is now written otherwise leaves all else judged.
    unjudged = {each.aspect: why for each, why in zip(found, excuses, strict=True) if why and each.aspect != "flow"}
    verdicts |= dict.fromkeys(unjudged.keys() & verdicts.keys(), "known")
    for difference in differences:
        verdicts[difference.aspect] = "known" if waiver and difference.aspect in _WAIVABLE else "failed"

    status: Status = (
        "failed" if "failed" in verdicts.values() else "known" if "known" in verdicts.values() else "passed"
    )
    reasons = [waiver] if waiver and differences else [*(finding.known for finding in known), *unjudged.values()]
    reason = " ".join(dict.fromkeys(filter(None, reasons))) if status == "known" else ""
    details = {"verdicts": verdicts, "differences": tuple(differences), "evidence": evidence, "rounds": rounds}
    return outcome(case, status, reason, **details, outdated=tuple(dict.fromkeys(filter(None, excuses))))


def with_wire_faults(judged: ProviderCase, faults: Sequence[Difference]) -> ProviderCase:
    """Adds faults that no single run could show."""
    verdicts, differences = judged.verdicts | {"wire": "failed"}, (*faults, *judged.differences)
    reason = judged.reason if judged.status == "failed" else ""
    return judged.model_copy(
        update={"status": "failed", "reason": reason, "verdicts": verdicts, "differences": differences}
    )


def occurs(deviation: Deviation, judged: ProviderCase) -> bool:
    if deviation.rule:
        return any(finding.rule == deviation.rule for record in judged.rounds for finding in record.findings)
    return any(difference.aspect in _WAIVABLE for difference in judged.differences)


def _aspect(finding: FindingRecord) -> Aspect:
    return "model" if RULES[finding.rule].subject == "model" else "wire"


def _with_known(record: RoundRecord, rules: dict[str, str], waiver: str | None) -> RoundRecord:
    findings = tuple(
        finding.model_copy(update={"known": rules.get(finding.rule, None if finding.level == "note" else waiver)})
        for finding in record.findings
    )
    return record.model_copy(update={"findings": findings})


def _breaches(rounds: Sequence[RoundRecord], rules: dict[str, str]) -> Iterator[Difference]:
    for number, record in enumerate(rounds, 1):
        for finding in record.findings:
            if finding.level != "note" and finding.rule not in rules:
                marked = record.response_body.encode()[finding.start : finding.end].decode(errors="replace")
                yield Difference(
                    aspect=_aspect(finding),
                    round=number,
                    rule=finding.rule,
                    message=f"{finding.message} ({finding.level}; see `wireproof rules {finding.rule}`)",
                    excerpt=diff.excerpt(marked or record.response_body),
                )


def _unmet(case: Case, run: CaseRun, rules: dict[str, str]) -> Iterator[Difference]:
    start = 0
    for turn, count in zip(case.scenario.turns, run.rounds_per_turn, strict=False):
        for index, difference in unmet(turn, run.rounds[start : start + count]):
            failure, record = run.rounds[start + index].reply.error, run.records[start + index]
            rule = RULES.get(failure.rule or "") if failure and difference.path == ("reply", "kind") else None
            if rule and (rule.level != "note" or rule.id in rules):
                # The finding tells of this error, and says whose fault it is.
                continue
            unstated = difference.path == ("reply", "finish") and difference.got is None
            if unstated and "finish-reason-missing" in rules and not case.is_waived:
                # A provider that is known to state no finish reason cannot state this one.
                continue
            body = record.request_body if difference.aspect == "flow" else record.response_body
            yield difference.model_copy(update={"round": start + index + 1, "excerpt": diff.excerpt(body)})
        start += count


def _refusable(case: Case, run: CaseRun) -> Iterator[Difference]:
    """Requests of the agent's that break the provider's request rules."""
    for number, (exchange, record) in enumerate(zip(run.exchanges, run.records, strict=False), 1):
        request, style = exchange.request, case.profile.for_model(run.rounds[0].request.model).requests
        for finding in request_findings(case.profile.protocol, request.url, request.body, style):
            excerpt = diff.excerpt(record.request_body)
            yield Difference(aspect="flow", round=number, rule=finding.rule, message=finding.message, excerpt=excerpt)
