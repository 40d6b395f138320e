"""One result for each case of a live session, from all its runs. It does no I/O."""

from collections.abc import Iterator

from wireproof.check.judge import judge, outcome, with_wire_faults
from wireproof.check.live import shapes
from wireproof.check.live.repeats import count_runs
from wireproof.check.live.session import LiveSession, in_running_order
from wireproof.check.obstacles import obstacle
from wireproof.check.runner import CaseRun
from wireproof.suite.catalog import Case
from wireproof.suite.result.providers import ProviderCase

_WORST_FIRST = ("failed", "error", "known", "passed")


def judge_session(session: LiveSession, strict: bool = False, counted: bool = False) -> list[ProviderCase]:
    """Each case shows its worst run. One that was never reached is left out. `counted` adds `Repeats`."""
    judged: dict[str, ProviderCase] = {}
    for case in session.cases:
        if case.skip_reason:
            # Where the run itself showed the lack, its traffic is the proof, and a comparison can see the loss.
            proof = next(iter(session.all_runs(case)), None)
            shown = {"rounds": proof.records, "evidence": session.evidence(proof)} if proof else {}
            judged[case.id] = outcome(case, "skipped", case.skip_reason, **shown)
        elif session.runs[case.id]:
            runs = _judge_runs(session, case, strict)
            repeats = count_runs(case, [each for each in runs if each[1].status != "error"]) if counted else None
            judged[case.id] = runs[0][1].model_copy(update={"repeats": repeats})
    for pair in shapes.pairs([case for case in session.cases if case.id in judged and not case.skip_reason]):
        streamed, plain = (judged[case.id] for case in pair)
        waived = not strict and (set(_known(streamed)) != set(_known(plain)) or any(case.is_waived for case in pair))
        if not waived and (difference := shapes.disagreement(*map(session.all_runs, pair))):
            # Where it looked like the model's miss, it was the wire's doing.
            blamed = [case for case in pair if judged[case.id].status == "failed"] or pair[:1]
            judged |= {case.id: with_wire_faults(judged[case.id], [difference]) for case in blamed}
    return list(judged.values())


def worst_runs(session: LiveSession) -> list[tuple[Case, CaseRun]]:
    """The run to keep for each case that applies and was reached."""
    reached = [case for case in in_running_order(session.cases) if session.runs[case.id]]
    return [(case, _judge_runs(session, case, strict=True)[0][0]) for case in reached]


def _judge_runs(session: LiveSession, case: Case, strict: bool) -> list[tuple[CaseRun, ProviderCase]]:
    """Worst first, with a fault of the wire ahead of a miss by the model."""
    judged = []
    for run in session.runs[case.id]:
        stated = session.evidence(run)
        if reason := obstacle(case, run):
            judged.append((run, outcome(case, "error", reason, evidence=stated, rounds=run.records)))
        else:
            judged.append((run, judge(case, run, strict, evidence=stated)))
    return sorted(
        judged, key=lambda each: (each[1].verdicts.get("wire") != "failed", _WORST_FIRST.index(each[1].status))
    )


def _known(judged: ProviderCase) -> Iterator[str]:
    """A known deviation that only one mode shows is the explanation of their difference."""
    return (finding.rule for record in judged.rounds for finding in record.findings if finding.known)
