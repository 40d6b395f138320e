"""Runs cases against one endpoint, a few at a time, and gives up early when going on is pointless."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import httpx

from wireproof.suite.catalog import Case
from wireproof.suite.endpoint import Endpoint
from wireproof.suite.live import shapes
from wireproof.suite.profile import Profile
from wireproof.suite.runner import Run, run_scenario

KEY_STATUSES = (401, 403)
_ACCOUNT_STATUSES = (*KEY_STATUSES, 402, 429)
# This many runs in a row that could not be made end the session.
_PATIENCE = 4


class Session:
    """`runs` holds what has finished by case id, so it is of use after an interrupt too.

    `rechecks` are the extra runs that settle whether two modes differ. They count towards no rate.
    """

    def __init__(self, cases: Sequence[Case], endpoint: Endpoint, repeat: int = 1, concurrency: int = 4) -> None:
        self.cases, self.endpoint = cases, endpoint
        self.runs: dict[str, list[Run]] = defaultdict(list)
        self.rechecks: dict[str, list[Run]] = defaultdict(list)
        # Why it ended early, if it did.
        self.gave_up = ""
        self._repeat, self._concurrency = repeat, concurrency
        self._obstacles = 0

    @property
    def profile(self) -> Profile:
        return self.cases[0].profile

    @property
    def planned(self) -> list[Case]:
        """One entry for each run to make."""
        return in_running_order(self.cases) * self._repeat

    @property
    def request_count(self) -> int:
        """For a model that does as it is asked, and with no retries."""
        return sum(len(turn.expect) for case in self.planned for turn in case.scenario.turns)

    def amend_profile(self, **found: object) -> None:
        """Puts the cases under what has been learnt of the endpoint."""
        self.cases = [replace(case, profile=self.profile.model_copy(update=found)) for case in self.cases]

    async def run(self, transport: httpx.AsyncBaseTransport, progress: Callable[[], object]) -> None:
        """The first case runs alone, so that a wrong address, key or model costs one request."""
        if not self.planned:
            return
        first, *rest = self.planned
        run = await run_scenario(first, self.endpoint, transport)
        self.gave_up = _hopeless(first, run, self.endpoint)
        if self.gave_up:
            return
        self.runs[first.id].append(run)
        progress()
        await self._run_all(rest, self.runs, transport, progress)
        for _ in range(shapes.RUNS_TO_CONFIRM - 1):
            doubtful = [pair for pair in shapes.pairs(self.cases) if shapes.in_doubt(*map(self.all_runs, pair))]
            await self._run_all([case for pair in doubtful for case in pair], self.rechecks, transport, lambda: None)

    def all_runs(self, case: Case) -> list[Run]:
        """Rechecks included, and runs that could not be made left out."""
        return [run for run in (*self.runs[case.id], *self.rechecks[case.id]) if not obstacle(case, run)]

    async def _run_all(
        self,
        cases: Iterable[Case],
        finished: dict[str, list[Run]],
        transport: httpx.AsyncBaseTransport,
        progress: Callable[[], object],
    ) -> None:
        waiting = iter(cases)

        async def work() -> None:
            while not self.gave_up and (case := next(waiting, None)):
                run = await run_scenario(case, self.endpoint, transport)
                finished[case.id].append(run)
                progress()
                reason = obstacle(case, run)
                self._obstacles = self._obstacles + 1 if reason else 0
                if self._obstacles >= _PATIENCE:
                    self.gave_up = f"Stopped after {_PATIENCE} runs in a row could not be made. {reason}"

        await asyncio.gather(*(work() for _ in range(self._concurrency)))


def in_running_order(cases: Iterable[Case]) -> list[Case]:
    """Those that apply, the plainest first. A wrong key or address would pass for the refusal that some expect."""
    return sorted(
        (case for case in cases if not case.skip_reason),
        key=lambda case: (case.scenario.expects_an_error, len(case.scenario.needs), len(case.scenario.turns)),
    )


def obstacle(case: Case, run: Run) -> str:
    """Why this run says nothing about the provider or the model: no reply came, or the account is at fault."""
    if run.error:
        return run.error
    failure = run.rounds[-1].reply.error
    if not failure or failure.status not in _ACCOUNT_STATUSES:
        return ""
    # Some providers answer 403 for a model that they do not have.
    asked_for = case.scenario.expects_an_error and failure.status in KEY_STATUSES
    return "" if asked_for else f"HTTP {failure.status}: {failure.message}"


def key_advice(endpoint: Endpoint) -> str:
    if endpoint.api_key:
        return f"Check the key in {endpoint.api_key_env}."
    return "No key was sent. Export one, and name its variable with --api-key-env."


def _hopeless(case: Case, run: Run, endpoint: Endpoint) -> str:
    if not run.rounds:
        return run.error or ""
    failure = run.rounds[0].reply.error
    if not failure or failure.status < 400 or case.scenario.expects_an_error:
        return ""
    # A request that needs a capability may have been refused for that alone.
    if case.scenario.needs and failure.status not in (*_ACCOUNT_STATUSES, 404):
        return ""
    advice = (
        key_advice(endpoint) if failure.status in KEY_STATUSES else "Check the base URL, the model and the account."
    )
    return f"{endpoint.host} refused the first request (HTTP {failure.status}): {failure.message}\n{advice}"
