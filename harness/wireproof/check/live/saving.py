"""Keeps a session's runs as cassettes and expected transcripts. A run that failed never replaces one that did not."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from wireproof.cassette import Cassette, load, save
from wireproof.check.capabilities import absence
from wireproof.check.expectations import is_models_fault
from wireproof.check.expected import write_transcript
from wireproof.check.judge import judge
from wireproof.check.live.session import LiveSession
from wireproof.check.obstacles import obstacle
from wireproof.check.runner import CaseRun
from wireproof.model import Reply, WireproofError
from wireproof.suite.catalog import Case, written_name
from wireproof.suite.unrecorded import read_unrecorded, write_unrecorded
from wireproof.wire import read_exchange

_TO_REPLACE = "If the provider now always does this, delete {} first."


@dataclass
class Saver:
    """`say` is told what became of each case. A model that missed the scenario is evidence, and is saved."""

    session: LiveSession
    folder: Path
    say: Callable[[str], object]
    # Also keeps an error that nothing waives, where there is no cassette yet, so that the failure can be replayed.
    keeps_failures: bool = False
    saved: list[Case] = field(default_factory=list)
    # Cases that the endpoint turned out to lack a capability for.
    lacking: list[Case] = field(default_factory=list)
    _offered: int = 0
    _problems: dict[str, str] = field(default_factory=dict)

    def save(self, case: Case, run: CaseRun) -> None:
        self._offered += 1
        progress = f"[{self._offered}/{len(self.session.planned) // self.session.repeat}] {case.id}"
        case, problem = replace(case, folder=self.folder), obstacle(case, run)
        if not problem and self.session.in_doubt(case) and (why := absence(case, run)):
            self.lacking.append(case)
            self._note(case, "")
            self.say(f"{progress} was skipped. {why}")
        elif problem := problem or self._failure(case, run):
            self._note(case, problem)
            self.say(f"{progress} was not recorded, and any old cassette is kept. {problem}")
        else:
            replaces = case.expected.exists()
            save(case.cassette, Cassette(run.exchanges, self.session.evidence(run)))
            change = write_transcript(case, run)
            self.saved.append(case)
            self._note(case, "")
            self.say(f"{progress} recorded" + (f"\n{change}\n" if change and replaces else ""))

    def _failure(self, case: Case, run: CaseRun) -> str:
        """Why a run that ended in an error is not kept, or "" when it is."""
        reply = run.rounds[-1].reply
        if (failure := reply.error) is None:
            return _silence(case, run) if reply.kind == "empty" else ""
        message = f"Round {len(run.rounds)} failed (HTTP {failure.status}): {failure.message}"
        turn, index = case.scenario.turns[len(run.rounds_per_turn) - 1], run.rounds_per_turn[-1] - 1
        expected = index < len(turn.expect) and turn.expect[index].error
        waived = any(each.rule in (None, failure.rule) for each in case.deviations)
        # A server that fails at everything has not refused this request in particular.
        answers = self.session.has_answered
        with suppress(WireproofError):
            old = _ending(case).error
            if old is None and not (expected and answers):
                return f"{message}\n{_TO_REPLACE.format(case.cassette)}"
            if old != failure and not answers:
                return f"{message}\nNothing shows that the endpoint works: record a scenario that succeeds as well."
        if answers:
            kept = expected or waived or is_models_fault(reply) or (self.keeps_failures and not case.cassette.exists())
            return "" if kept else f"{message}\nIf the provider always does this, list it as a known deviation."
        plausible = expected or (waived and case.owns_deviations)
        return "" if plausible and (self._offered == 1 or self.saved) else message

    def finish(self) -> None:
        """Lists what failed and has no cassette. A provider with no cassette at all fails a check as it is."""
        folder = self.folder / self.session.cases[0].provider
        if (self.saved or self.lacking) and folder.is_dir():
            listed = read_unrecorded(folder) | self._problems
            write_unrecorded(folder, {name: why for name, why in listed.items() if why})

    def _note(self, case: Case, problem: str) -> None:
        why = "" if case.cassette.exists() else problem.encode(errors="replace").decode()
        self._problems[written_name(case.cassette.name)] = why


def _silence(case: Case, run: CaseRun) -> str:
    """A server in trouble may answer 200 with nothing in it, and that does not take the place of an answer."""
    with suppress(WireproofError):
        if _ending(case).kind not in ("empty", "error") and judge(case, run, strict=True).differences:
            return f"Round {len(run.rounds)} was empty.\n{_TO_REPLACE.format(case.cassette)}"
    return ""


def _ending(case: Case) -> Reply:
    """Of the cassette that the case has now."""
    exchanges = load(case.cassette).exchanges
    if not exchanges or not (last := read_exchange(exchanges[-1])):
        raise WireproofError("it holds no reply")
    return last.reply
