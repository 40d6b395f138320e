"""An attempt as the result file holds it."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import urlsplit

from wireproof.cassette import Redactor
from wireproof.check.rounds import round_record
from wireproof.clients.attempts import ClientAttempt
from wireproof.clients.judge import judge
from wireproof.clients.outline import brief, call_text
from wireproof.clients.protocol import Hello
from wireproof.clients.stage import Visit
from wireproof.model import Exchange, HttpResponse
from wireproof.suite.result.clients import ClientCase, ClientVerdict
from wireproof.suite.result.records import RoundRecord
from wireproof.wire import read_exchange

_ERROR_CHARACTERS = 4000
_CALLS_SHOWN = 4
_ROUNDS_KEPT = 12
_ROUND_BYTES = 200_000
_LINES_BEFORE, _LINES_SHOWN = 4, 12


def fails(attempt: ClientAttempt, verdict: ClientVerdict, named: bool = False) -> bool:
    """`named` says that the user asked about this very provider, so that refusing its traffic is no pass."""
    trial = attempt.trial
    if verdict == "silently-wrong" or attempt.hung or all(visit.step is None for visit in attempt.visits):
        return True
    if verdict == "crashed":
        return trial.legal or trial.everyday
    return verdict != "right" and (trial.legal or named)


def client_case(hello: Hello, attempt: ClientAttempt, named: bool = False) -> ClientCase:
    trial, visits = attempt.trial, attempt.visits
    verdict, reason = judge(trial, attempt.report, visits)
    # A library may pick up a real key from the environment, and quote it in an error.
    redactor = Redactor()
    # A right answer holds only what was served, and searching for secrets is slow.
    is_ours = verdict == "right" and attempt.report.error is None
    for visit in () if is_ours else visits:
        redactor.learn(visit.request)

    def clean(text: str) -> str:
        return text if is_ours or not text else redactor.text(_without_address(text, attempt.base_url))

    stray = next((visit for visit in visits if visit.sent), None) if verdict != "right" else None
    sent, expected = _near_difference(stray.sent, stray.expected) if stray else ((), ())
    return ClientCase(
        client=hello.name,
        client_version=hello.version,
        case=trial.id,
        legal=trial.legal,
        verdict=verdict,
        failed=fails(attempt, verdict, named),
        reason=clean(reason),
        reported=clean(_described(attempt)),
        command=shlex.join(["wireproof", "serve", "--case", trial.id]),
        evidence=trial.evidence,
        rounds=() if verdict == "right" else _rounds(attempt),
        provider=trial.provider,
        follow_up=tuple(map(clean, sent)),
        expected_follow_up=expected,
    )


def _without_address(text: str, base_url: str) -> str:
    """The port is gone when the run ends, and would make each run's result differ."""
    return re.sub(rf"(?<=127\.0\.0\.1:|..., port=){urlsplit(base_url).port}\b", "PORT", text.replace(base_url, ""))


def _near_difference(sent: Sequence[str], expected: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    same = next((n for n, pair in enumerate(zip(sent, expected, strict=False)) if pair[0] != pair[1]), None)
    start = max(0, (min(len(sent), len(expected)) if same is None else same) - _LINES_BEFORE)

    def shown(own: Sequence[str], other: Sequence[str]) -> tuple[str, ...]:
        end = start + _LINES_SHOWN
        lines = [brief(line, "".join(other[n : n + 1])) for n, line in enumerate(own[start:end], start)]
        return (*["..."] * (start > 0), *lines, *["..."] * (len(own) > end))

    return shown(sent, expected), shown(expected, sent)


def _described(attempt: ClientAttempt) -> str:
    report, last = attempt.report, attempt.visits[-1] if attempt.visits else None
    ran = [f"ran {brief(call_text(call))}" for call in report.calls[:_CALLS_SHOWN]]
    ran += [f"ran {len(report.calls) - _CALLS_SHOWN} more"] if report.calls[_CALLS_SHOWN:] else []
    if report.crash is not None:
        end = f"crashed: {report.crash[:_ERROR_CHARACTERS]}"
    elif report.error is None:
        end = f"answered {brief(repr(report.text), repr(attempt.trial.conversation.steps[-1].reply.text))}"
    elif ran and last and last.step is None and not last.matched:
        # The error is only our answer to that request, and would read as if the client had noticed something.
        end = "sent a follow-up that the case does not hold"
    else:
        end = f"raised {report.error[:_ERROR_CHARACTERS]}"
    return ", then ".join([*ran, end])


def _rounds(attempt: ClientAttempt) -> tuple[RoundRecord, ...]:
    """The traffic as the server saw it, each retry once. With none, what the client would have been sent."""
    trial = attempt.trial
    seen = [Exchange(visit.request, _as_received(visit, trial.silence)) for visit in attempt.visits]
    seen = seen or [Exchange(trial.sound_request(0), trial.conversation.steps[0].responses[0])]
    distinct = {(each.request.body, each.response.body): each for each in seen}
    kept = [each for bodies, each in distinct.items() if sum(map(len, bodies)) <= _ROUND_BYTES][:_ROUNDS_KEPT]
    return tuple(round_record(each, reading) for each in kept if (reading := read_exchange(each)))


def _as_received(visit: Visit, silence: float) -> HttpResponse:
    """No client waits out a stall, so it sees only what comes before."""
    response = visit.response
    if visit.whole or not response.chunks or response.chunks[-1][1] < silence * 1000:
        return response
    return replace(response, body=response.body[: response.chunks[0][0]], cut=True)
