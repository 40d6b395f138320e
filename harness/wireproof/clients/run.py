"""Runs a driver through cases, against a replay server of our own, and gives each case's result."""

import json
import shlex
import signal
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace

from wireproof.cassette import Redactor
from wireproof.check.rounds import round_record
from wireproof.clients.cases import Trial, find_cases
from wireproof.clients.judge import Visit, call_text, judge
from wireproof.clients.process import Driver
from wireproof.clients.protocol import Hello, Report
from wireproof.model import Exchange, HttpResponse, WireproofError, suggest
from wireproof.serve.app import ReplayApp
from wireproof.serve.server import Server
from wireproof.suite.catalog import Catalog
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.records import RoundRecord
from wireproof.wire import read_exchange

_REPORTED_CHARACTERS = 600
_ROUNDS_KEPT = 12
# Waiting out every case of a driver that cannot work would take hours.
_HANGS_IN_A_ROW = 4


def run_driver(driver: Driver, cases: Sequence[Trial]) -> tuple[list[ClientCase], BaseException | None]:
    """The results on the cases that the driver speaks, and what stopped the run early, if anything did."""
    from tqdm import tqdm

    judged: list[ClientCase] = []
    # The driver has a session of its own, so it would outlive a SIGTERM that simply ended us.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with driver, closing(_run_cases(driver, spoken := _spoken(driver.hello, cases))) as results:
            for case in tqdm(results, total=len(spoken), unit="case", leave=False, disable=None):
                judged.append(case)
    except (KeyboardInterrupt, WireproofError) as error:
        if not judged:
            raise
        return judged, error
    finally:
        signal.signal(signal.SIGTERM, before)
    return judged, None


def serve_alone(catalog: Catalog, case_id: str, port: int) -> None:
    """Prints the case's task, and serves it as it is judged until interrupted."""
    case, *others = find_cases(catalog, [case_id])
    if others:
        raise WireproofError(f"{case_id!r} matches {len(others) + 1} cases. Name one, such as {case.id}.")
    server = Server(ReplayApp({"": case.replay()}), port)
    task = case.task(server.url)
    server.run(f"Serving {case.id} on {task.base_url} until Ctrl-C. Its task:\n{json.dumps(task.model_dump())}")


def _spoken(hello: Hello, cases: Sequence[Trial]) -> list[Trial]:
    if spoken := [case for case in cases if case.protocol in hello.protocols]:
        return spoken
    offered = suggest("".join(hello.protocols[:1]), {case.protocol for case in cases})
    raise WireproofError(f"No case is in a protocol that the driver speaks, {list(hello.protocols)}. {offered}")


def _run_cases(driver: Driver, cases: Sequence[Trial]) -> Generator[ClientCase, None, None]:
    # Numbers, because some libraries change their ways when a base URL holds a provider's name.
    by_prefix = {f"/{number}": case for number, case in enumerate(cases)}
    visits: dict[str, list[Visit]] = {}
    app = ReplayApp(
        {prefix: case.replay() for prefix, case in by_prefix.items()},
        lambda prefix, request, answer: visits.setdefault(prefix, []).append(Visit(request, answer)),
    )
    hangs, has_reported = 0, False
    with Server(app).in_background() as url:
        for prefix, case in by_prefix.items():
            if hangs == _HANGS_IN_A_ROW:
                raise WireproofError(
                    f"Stopped, since the driver hung on {hangs} cases in a row. It must use the task's `base_url`, "
                    "and answer with one flushed line that holds the task's `id`."
                )
            report = driver.run(case.task(url + prefix))
            seen = visits.pop(prefix, []) + visits.pop("", [])
            has_reported |= not driver.hung
            # A driver that has worked before, or that met a fault, may be hanging on what it was served.
            is_excused = seen and (has_reported or case.settings.faults)
            hangs = hangs + 1 if driver.hung and not is_excused else 0
            yield _result(driver.hello, case, report, seen, url + prefix)


def _result(hello: Hello, case: Trial, report: Report, visits: Sequence[Visit], address: str) -> ClientCase:
    verdict, reason = judge(case, report, visits)
    was_served = any(visit.answer.recorded for visit in visits)
    # A library may pick up a real key from the environment, and quote it in an error.
    redactor = Redactor()
    for visit in visits:
        redactor.learn(visit.request)
    return ClientCase(
        client=hello.name,
        client_version=hello.version,
        case=case.id,
        legal=case.legal,
        verdict=verdict,
        failed=verdict == "silently-wrong" or (case.legal and verdict != "right") or not was_served,
        reason=redactor.text(reason),
        reported=redactor.text(_described(report, visits).replace(address, ""))[:_REPORTED_CHARACTERS],
        command=shlex.join(["wireproof", "serve", "--case", case.id]),
        evidence=case.source.cassette.evidence,
        rounds=() if verdict == "right" else _rounds(case, visits),
    )


def _described(report: Report, visits: Sequence[Visit]) -> str:
    ran = [f"ran {call_text(call)}" for call in report.calls]
    if report.crash is not None:
        return ", then ".join([*ran, f"crashed: {report.crash}"])
    if ran and report.error is not None and visits and not (visits[-1].answer.recorded or visits[-1].answer.matched):
        # The error is only our answer to that request, and would read as if the client had noticed something.
        return ", then ".join([*ran, "sent a follow-up that the case does not hold"])
    return ", then ".join([*ran, f"answered {report.text!r}" if report.error is None else f"raised {report.error}"])


def _rounds(case: Trial, visits: Sequence[Visit]) -> tuple[RoundRecord, ...]:
    """The traffic as the server saw it, each retry once. With none, what the client would have been sent."""
    seen = [Exchange(visit.request, _as_received(visit.answer.outgoing.response, case)) for visit in visits]
    distinct = {(each.request.body, each.response.body): each for each in seen or case.exchanges[:1]}
    kept = list(distinct.values())[:_ROUNDS_KEPT]
    return tuple(round_record(each, reading) for each in kept if (reading := read_exchange(each)))


def _as_received(response: HttpResponse, case: Trial) -> HttpResponse:
    """No client waits out a stall, so it sees only what comes before."""
    if not case.stalls or not response.chunks:
        return response
    return replace(response, body=response.body[: response.chunks[0][0]], cut=True)
