"""Runs trials on a driver, against a server of our own, as many at once as the driver can hold."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

from wireproof.clients.process import Driver, DriverGone, DriverHung
from wireproof.clients.protocol import Report
from wireproof.clients.stage import Stage, StageApp, Visit
from wireproof.clients.trial import ClientTrial
from wireproof.model import WireproofError
from wireproof.serve.server import Server

# Waiting out every case of a driver that cannot work would take hours.
_HANGS_IN_A_ROW = 4


@dataclass(frozen=True, slots=True)
class ClientAttempt:
    """What the client reported, and what the server saw at `base_url`."""

    trial: ClientTrial
    report: Report
    visits: list[Visit]
    base_url: str
    hung: bool = False


class Bench:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._stages: dict[str, Stage] = {}
        self._app = StageApp(self._stages)
        # Numbers, because some libraries change their ways when a base URL holds a provider's name.
        self._prefixes = (f"/{number}" for number in count())
        self._url, self._hangs, self._has_reported = "", 0, False

    @contextmanager
    def serving(self) -> Iterator[None]:
        with Server(self._app).in_background() as self._url:
            yield

    def run(self, trials: Iterable[ClientTrial]) -> Iterator[ClientAttempt]:
        """In the order in which they finish."""
        waiting, alone = iter(trials), deque[ClientTrial]()
        running: dict[str, str] = {}
        while True:
            if alone and not running:
                running[alone[0].id] = self._start(alone[0])
            while not alone and len(running) < self._driver.hello.concurrency and (trial := next(waiting, None)):
                running[trial.id] = self._start(trial)
            if not running:
                return
            hung = False
            try:
                report = self._driver.receive()
            except DriverGone as gone:
                if len(running) > 1:
                    # Any of them may be to blame, so each is run again by itself.
                    alone.extend(self._stages.pop(running.pop(each)).trial for each in list(running))
                    continue
                report = Report(id=next(iter(running)), calls=(), crash=f"the driver {gone}")
                hung = isinstance(gone, DriverHung)
            if alone:
                alone.popleft()
            yield self._finish(running.pop(report.id), report, hung)

    def _start(self, trial: ClientTrial) -> str:
        if self._hangs == _HANGS_IN_A_ROW:
            raise WireproofError(
                f"Stopped, since the driver hung on {self._hangs} cases in a row. It must use the task's `base_url`, "
                "and answer with one flushed line that holds the task's `id`."
            )
        prefix = next(self._prefixes)
        self._stages[prefix] = Stage(trial)
        self._driver.send(trial.task(self._url + prefix))
        return prefix

    def _finish(self, prefix: str, report: Report, hung: bool) -> ClientAttempt:
        stage = self._stages.pop(prefix)
        visits = stage.visits or self._app.lost
        self._app.lost = []
        self._has_reported |= not hung
        # A driver that has worked before, or that met a failure, may be hanging on what it was served.
        is_excused = visits and (self._has_reported or any(step.failures for step in stage.trial.conversation.steps))
        self._hangs = self._hangs + 1 if hung and not is_excused else 0
        return ClientAttempt(stage.trial, report, visits, self._url + prefix, hung)
