"""Keeps a session's runs as cassettes and expected transcripts. A run that failed leaves both as they were."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from wireproof.cassette import Cassette, save
from wireproof.check.expected import write_expected
from wireproof.check.live.obstacles import obstacle
from wireproof.check.live.session import Session
from wireproof.check.runner import CaseRun
from wireproof.suite.catalog import Case


@dataclass
class Saver:
    """`say` is told what became of each case. A model that missed the scenario is evidence, and is saved."""

    session: Session
    folder: Path
    say: Callable[[str], object]
    saved: list[Case] = field(default_factory=list)
    _offered: int = 0

    def save(self, case: Case, run: CaseRun) -> None:
        self._offered += 1
        progress = f"[{self._offered}/{len(self.session.planned) // self.session.repeat}] {case.id}"
        if problem := obstacle(case, run) or self._failure(case, run):
            self.say(f"{progress} was not recorded, and any old cassette is kept. {problem}")
            return
        case = replace(case, folder=self.folder)
        replaces = case.expected.exists()
        save(case.cassette, Cassette(run.exchanges, self.session.evidence(run)))
        change = write_expected(case.expected, run.records)
        self.saved.append(case)
        self.say(f"{progress} recorded" + (f"\n{change}\n" if change and replaces else ""))

    def _failure(self, case: Case, run: CaseRun) -> str:
        failure = run.rounds[-1].reply.error
        if failure is None:
            return ""
        message = f"Round {len(run.rounds)} failed (HTTP {failure.status}): {failure.message}"
        if self._offered > 1 and not self.saved:
            # A server that fails at everything has not refused this request in particular.
            return message
        turn, index = case.scenario.turns[len(run.rounds_per_turn) - 1], run.rounds_per_turn[-1] - 1
        expected = index < len(turn.expect) and turn.expect[index].error
        if expected or any(each.rule in (None, failure.rule) for each in case.deviations):
            return ""
        return f"{message}\nIf the provider always does this, list it in the profile as a known deviation."
