"""Runs a driver through cases, against a replay server of our own, and gives each case's result."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wireproof.cassette import Redactor
from wireproof.clients.cases import Case
from wireproof.clients.judge import Visit, call_text, judge
from wireproof.clients.process import Driver
from wireproof.clients.protocol import Hello, Report
from wireproof.model import Exchange, HttpResponse
from wireproof.serve.app import ReplayApp
from wireproof.serve.server import Server
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.records import RoundRecord
from wireproof.suite.rounds import round_record
from wireproof.wire import read_exchange

_REPORTED_CHARACTERS = 600
_ROUNDS_KEPT = 12


def run_cases(driver: Driver, cases: Sequence[Case]) -> Iterator[ClientCase]:
    # Numbers, because some libraries change their ways when a base URL holds a provider's name.
    by_prefix = {f"/{number}": case for number, case in enumerate(cases)}
    visits: dict[str, list[Visit]] = {}
    app = ReplayApp(
        {prefix: case.replay() for prefix, case in by_prefix.items()},
        lambda prefix, request, answer: visits.setdefault(prefix, []).append(Visit(request, answer)),
    )
    with Server(app).in_background() as url:
        for prefix, case in by_prefix.items():
            report = driver.run(case.task(url + prefix))
            yield _result(driver.hello, case, report, visits.pop(prefix, []) + visits.pop("", []), url + prefix)


def _result(hello: Hello, case: Case, report: Report, visits: Sequence[Visit], address: str) -> ClientCase:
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
        reported=redactor.text(_described(report).replace(address, ""))[:_REPORTED_CHARACTERS],
        command=shlex.join(["wireproof", "serve", "--case", case.id]),
        evidence=case.source.cassette.evidence,
        rounds=() if verdict == "right" else _rounds(case, visits),
    )


def _described(report: Report) -> str:
    ran = [f"ran {call_text(call)}" for call in report.calls]
    if report.crash is not None:
        return ", then ".join([*ran, f"crashed: {report.crash}"])
    return ", then ".join([*ran, f"answered {report.text!r}" if report.error is None else f"raised {report.error}"])


def _rounds(case: Case, visits: Sequence[Visit]) -> tuple[RoundRecord, ...]:
    """The traffic as the server saw it, each retry once. With none, what the client would have been sent."""
    seen = [Exchange(visit.request, _as_received(visit.answer.outgoing.response, case)) for visit in visits]
    distinct = {(each.request.body, each.response.body): each for each in seen or case.exchanges[:1]}
    kept = list(distinct.values())[:_ROUNDS_KEPT]
    return tuple(round_record(each, reading) for each in kept if (reading := read_exchange(each)))


def _as_received(response: HttpResponse, case: Case) -> HttpResponse:
    """No client waits out a stall, so it sees only what comes before."""
    if not case.stalls or not response.chunks:
        return response
    return replace(response, body=response.body[: response.chunks[0][0]], cut=True)
