"""A whole run: choose the cases, judge the driver, shrink what failed, and excuse what is known."""

import json
import re
import shlex
import signal
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from wireproof.clients.attempts import Bench, ClientAttempt
from wireproof.clients.bundled import driver_command
from wireproof.clients.cases import Candidate, CaseIds, CaseSelection, find_cases, generated_trial
from wireproof.clients.generated.meaning import Meaning
from wireproof.clients.generated.shrinking import shrink
from wireproof.clients.judge import judge
from wireproof.clients.known import excuse, read_known, update_known
from wireproof.clients.process import Driver
from wireproof.clients.protocol import Hello
from wireproof.clients.results import client_case, fails
from wireproof.clients.saved import save_trial
from wireproof.clients.stage import Stage, StageApp
from wireproof.clients.trial import ClientTrial
from wireproof.model import WireproofError, printable, suggest
from wireproof.serve.server import Server
from wireproof.suite.catalog import Catalog
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.file import Result

# One bug fails many cases, so the first few are enough. Any other is shrunk when it is run alone.
_SHRUNK_FAILURES = 5
_SHRINKING_TRIES = 400
_SHRINKING_SECONDS = 10


@dataclass(frozen=True)
class ClientPlan:
    """`driver` is a bundled driver's name, or the command that starts one. `failures` is where shrunk cases go."""

    driver: Sequence[str]
    selection: CaseSelection = field(default_factory=CaseSelection)
    python: str = sys.executable
    timeout: float = 30
    known_failures: Path | None = None
    update: bool = False
    failures: Path = Path("wireproof-failures")
    shrinks: bool = True

    def __post_init__(self) -> None:
        if self.update and not self.known_failures:
            raise WireproofError("--update needs --known-failures FILE.")
        if not 0 < self.timeout <= 86400:
            raise WireproofError("--timeout takes a number of seconds above 0, up to a day.")


def judge_client(catalog: Catalog, plan: ClientPlan) -> tuple[Result, BaseException | None]:
    """The result, and what stopped the run early, if anything did."""
    run, ids = _Run(catalog, plan), CaseIds(catalog)
    stopped: BaseException | None = None
    # The driver has a session of its own, so it would outlive a SIGTERM that simply ended us.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        run.judge_all(ids)
    except (KeyboardInterrupt, WireproofError) as error:
        if not run.judged:
            raise
        stopped = error
    finally:
        signal.signal(signal.SIGTERM, before)
    judged = [run.judged[case.id] for case in run.cases if case.id in run.judged]
    known = (
        update_known(plan.known_failures, judged, ids)
        if plan.known_failures and plan.update and not stopped
        else run.known
    )
    return Result(complete=not stopped, clients=tuple(excuse(case, known) for case in judged)), stopped


def list_cases(catalog: Catalog, selection: CaseSelection) -> Iterator[str]:
    for trial in _trials(find_cases(catalog, selection)):
        yield printable(f"{trial.id}\t{trial.protocol}\t{'legal' if trial.legal else 'deviant'}")


def serve_alone(catalog: Catalog, case_id: str, port: int) -> None:
    """Prints the case's task, and serves it as it is judged until interrupted."""
    trials = list(_trials(find_cases(catalog, CaseSelection([case_id]))))
    if len(trials) != 1:
        such_as = "".join(f", such as {trial.id}" for trial in trials[:1])
        raise WireproofError(f"{case_id!r} matches {len(trials)} cases. Name one{such_as}.")
    server = Server(StageApp({"": Stage(trials[0], repeats=True)}), port)
    task = trials[0].task(server.url)
    server.run(f"Serving {task.id} on {task.base_url} until Ctrl-C. Its task:\n{json.dumps(task.model_dump())}")


class _Run:
    def __init__(self, catalog: Catalog, plan: ClientPlan) -> None:
        self._catalog, self._plan = catalog, plan
        self._driver = Driver(*driver_command(plan.driver, plan.python), plan.timeout)
        self._bench = Bench(self._driver)
        self.cases: list[Candidate] = []
        self.known: Mapping[str, str] = {}
        self.judged: dict[str, ClientCase] = {}

    def judge_all(self, ids: CaseIds) -> None:
        from tqdm import tqdm

        plan = self._plan
        with self._driver:
            cases = find_cases(self._catalog, plan.selection)
            if plan.known_failures and not plan.update:
                self.known = read_known(plan.known_failures, ids)
            self.cases = _spoken(self._driver.hello, cases)
            named = {case.id for case in self.cases if case.provider and plan.selection.names(case.provider)}
            failures: list[ClientAttempt] = []
            with self._bench.serving(), tqdm(self.cases, unit="case", leave=False, disable=None) as progress:
                for attempt in self._bench.run(_trials(progress)):
                    case_id = attempt.trial.id
                    self.judged[case_id] = client_case(self._driver.hello, attempt, case_id in named)
                    if self.judged[case_id].failed and self._is_worth_shrinking(attempt):
                        failures += [attempt] * (len(failures) < _SHRUNK_FAILURES)
                for attempt in failures:
                    self._shrink(attempt)
        if not self.judged:
            raise WireproofError("None of the chosen cases can be put to a client. See `wireproof client --list`.")

    def _is_worth_shrinking(self, attempt: ClientAttempt) -> bool:
        plan, case_id = self._plan, attempt.trial.id
        is_new = case_id.startswith("generated/") and case_id not in self.known and not plan.update
        return plan.shrinks and is_new and not attempt.hung

    def _shrink(self, first: ClientAttempt) -> None:
        """Puts the smallest case with the same verdict in place of the first, and saves it."""
        original, smallest, deadline = first.trial, first, time.monotonic() + _SHRINKING_SECONDS
        wanted = self.judged[original.id].verdict

        def still_fails(meaning: Meaning) -> bool:
            nonlocal smallest
            if time.monotonic() > deadline:
                return False
            trial = generated_trial(self._catalog, original.id, original.protocol, meaning)
            for attempt in list(self._bench.run([trial] if trial else [])):
                verdict, _ = judge(attempt.trial, attempt.report, attempt.visits)
                if verdict == wanted and fails(attempt, verdict) and not attempt.hung:
                    smallest = attempt
                    return True
            return False

        assert original.meaning
        shrink(original.meaning, still_fails, _SHRINKING_TRIES)
        client = re.sub(r"[^\w-]+", "-", self._driver.hello.name)[:60]
        path = self._plan.failures / f"{client}.{original.id.removeprefix('generated/').replace('/', '.')}.yaml"
        try:
            save_trial(path, smallest.trial)
        except (OSError, WireproofError) as error:
            print(f"wireproof: {original.id} was not saved: {printable(str(error))}", file=sys.stderr)
            return
        python = [] if self._plan.python == sys.executable else ["--python", self._plan.python]
        commands = {
            "command": shlex.join(["wireproof", "serve", "--case", str(path)]),
            "reproduce": shlex.join(["wireproof", "client", "--case", str(path), *python, "--", *self._plan.driver]),
        }
        self.judged[original.id] = client_case(self._driver.hello, smallest).model_copy(update=commands)


def _trials(cases: Iterable[Candidate]) -> Iterator[ClientTrial]:
    return (trial for case in cases if (trial := case.trial()))


def _spoken(hello: Hello, cases: Sequence[Candidate]) -> list[Candidate]:
    if spoken := [case for case in cases if case.protocol in hello.protocols]:
        return list({case.id: case for case in spoken}.values())
    offered = suggest("".join(hello.protocols[:1]), {case.protocol for case in cases})
    raise WireproofError(f"No case is in a protocol that the driver speaks, {list(hello.protocols)}. {offered}")
