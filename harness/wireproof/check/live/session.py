"""Runs cases against one endpoint, a few at a time, and gives up early when going on is pointless."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date

import httpx

from wireproof.check.endpoint import Endpoint, host_note
from wireproof.check.live import shapes
from wireproof.check.obstacles import hopeless, obstacle
from wireproof.check.runner import CaseRun, run_scenario
from wireproof.model import REPLAYED_HEADER, Evidence, header
from wireproof.network import Network
from wireproof.suite.catalog import Case
from wireproof.suite.profile import Profile

# This many runs in a row that could not be made end the session.
_PATIENCE = 4
_VERSION_SECONDS = 10

Finished = Callable[[Case, CaseRun], object]


@dataclass
class LiveSession:
    """`stated` is what the user says of the evidence. What has finished is of use after an interrupt too."""

    cases: Sequence[Case]
    endpoint: Endpoint
    stated: Evidence
    repeat: int = 1
    concurrency: int = 1
    # By case id. Rechecks settle whether two modes differ, and count towards no rate.
    runs: dict[str, list[CaseRun]] = field(default_factory=lambda: defaultdict(list))
    rechecks: dict[str, list[CaseRun]] = field(default_factory=lambda: defaultdict(list))
    # Why it ended early, if it did.
    gave_up: str = ""
    # The capabilities that the endpoint may turn out to lack, with no fault.
    unsure: frozenset[str] = frozenset()

    @property
    def profile(self) -> Profile:
        return self.cases[0].profile

    @property
    def planned(self) -> list[Case]:
        """One entry for each run to make."""
        return in_running_order(self.cases) * self.repeat

    @property
    def request_count(self) -> int:
        """For a model that does as it is asked, and with no retries."""
        return sum(len(turn.expect) for case in self.planned for turn in case.scenario.turns)

    @property
    def has_answered(self) -> bool:
        """Whether any request has had a reply that is no error."""
        return any(not each.reply.error for runs in self.runs.values() for run in runs for each in run.rounds)

    def in_doubt(self, case: Case) -> list[str]:
        """The capabilities whose absence this case may show."""
        needs = case.scenario.needs[-1:] if case.scenario.optional else case.scenario.needs
        return [need for need in needs if need in self.unsure]

    def amend_profile(self, **found: object) -> None:
        """Puts the cases under what has been learnt of the endpoint."""
        profile = self.profile.model_copy(update=found)
        self.cases = [replace(case, profile=profile) for case in self.cases]

    async def run(self, finished: Finished) -> None:
        """The first case runs alone, so that a wrong address, key or model costs one request."""
        if not self.planned:
            return
        first, *rest = self.planned
        async with Network() as network:
            self.stated = replace(self.stated, server=self.stated.server or await self._server_version(network))
            run = await run_scenario(first, self.endpoint, network)
        self.gave_up = hopeless(first, run, self.endpoint)
        if not self.gave_up:
            self.runs[first.id].append(run)
            finished(first, run)
            await self._run_all(rest, self.runs, finished)

    async def recheck(self) -> None:
        """Runs again the scenarios whose streamed and plain replies differ, until that is settled."""
        for _ in range(shapes.RUNS_TO_CONFIRM - 1):
            doubtful = [pair for pair in shapes.pairs(self.cases) if shapes.in_doubt(*map(self.all_runs, pair))]
            if doubtful:
                await self._run_all([case for pair in doubtful for case in pair], self.rechecks, lambda *_: None)

    def all_runs(self, case: Case) -> list[CaseRun]:
        """Rechecks included, and runs that could not be made left out."""
        return [run for run in (*self.runs[case.id], *self.rechecks[case.id]) if not obstacle(case, run)]

    def evidence(self, run: CaseRun) -> Evidence:
        """What was stated, with the blanks filled from what happened."""
        stated = replace(self.stated, host=self.endpoint.host, model=self.endpoint.model)
        headers = tuple(each for exchange in run.exchanges for each in exchange.response.headers)
        if header(headers, REPLAYED_HEADER):
            # Whatever the played cassette was, no provider answered now.
            return replace(stated, grade="constructed", note=f"Replayed by `wireproof serve`. {stated.note}".strip())
        elsewhere = host_note(self.profile, self.endpoint.base_url) if stated.grade == "recorded" else ""
        server, note = stated.server or header(headers, "server"), f"{elsewhere} {stated.note}".strip()
        return replace(stated, date=date.today().isoformat(), server=server, note=note)

    async def _run_all(self, cases: Iterable[Case], runs: dict[str, list[CaseRun]], finished: Finished) -> None:
        waiting, in_a_row = iter(cases), 0

        async def work(network: Network) -> None:
            nonlocal in_a_row
            while not self.gave_up and (case := next(waiting, None)):
                run = await run_scenario(case, self.endpoint, network)
                runs[case.id].append(run)
                finished(case, run)
                reason = obstacle(case, run)
                in_a_row = in_a_row + 1 if reason else 0
                if in_a_row >= _PATIENCE:
                    self.gave_up = f"Stopped after {_PATIENCE} runs in a row could not be made. {reason}"

        async with Network() as network:
            await asyncio.gather(*(work(network) for _ in range(self.concurrency)))

    async def _server_version(self, network: Network) -> str:
        """Such as "Ollama 0.24.0", or "" when the profile does not say where to ask or the server does not tell."""
        if asking := self.profile.server_version:
            url = httpx.URL(self.endpoint.base_url).join(asking.path)
            with suppress(httpx.HTTPError, TimeoutError, ValueError, LookupError, TypeError):
                async with asyncio.timeout(_VERSION_SECONDS):
                    response = await httpx.AsyncClient(transport=network).get(url)
                return f"{asking.name} {response.raise_for_status().json()[asking.key]}"
        return ""


def in_running_order(cases: Iterable[Case]) -> list[Case]:
    """Those that apply, the plainest first. A wrong key or address would pass for the refusal that some expect."""
    return sorted(
        (case for case in cases if not case.skip_reason),
        key=lambda case: (
            case.scenario.expects_an_error,
            case.scenario.optional or case.is_waived,
            len(case.scenario.needs),
            len(case.scenario.turns),
        ),
    )
