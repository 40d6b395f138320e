"""Records a case's cassette and its expected transcript. A run that fails leaves both as they were."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

import httpx

from wireproof.cassette import Cassette, save
from wireproof.model import Evidence, Exchange, WireproofError, header
from wireproof.suite.catalog import Case
from wireproof.suite.endpoint import Endpoint, is_own_host
from wireproof.suite.expected import write_expected
from wireproof.suite.profile import Profile
from wireproof.suite.runner import Run, run_scenario

_VERSION_SECONDS = 10
# These say that the key or the account is at fault, which is no evidence about a scenario.
_ACCOUNT_STATUSES = (401, 402, 403)
# Nor is a busy server.
_BUSY_STATUSES = (408, 429, 502, 503, 504, 529)


class NotRecorded(WireproofError):
    """`hopeless` when the next case would fail in the same way."""

    def __init__(self, message: str, hopeless: bool = False) -> None:
        super().__init__(message)
        self.hopeless = hopeless


async def record_case(
    case: Case,
    endpoint: Endpoint,
    folder: Path,
    evidence: Evidence,
    transport: httpx.AsyncBaseTransport | None = None,
) -> str:
    """Runs the case and saves it under `folder`. Gives the change to its expected transcript, as a unified diff."""
    run = await run_scenario(case, endpoint, transport)
    return save_run(case, run, folder, evidence_of(case.profile, endpoint, run, evidence))


def save_run(case: Case, run: Run, folder: Path, evidence: Evidence) -> str:
    """Raises NotRecorded for a run that failed. A model that missed the scenario is evidence, and is saved."""
    _require_answers(case, run)
    case, exchanges = replace(case, folder=folder), run.exchanges
    if evidence.grade == "constructed":
        exchanges = tuple(Exchange(each.request, replace(each.response, chunks=())) for each in exchanges)
    save(case.cassette, Cassette(exchanges, evidence))
    return write_expected(case.expected, run.records)


def evidence_of(profile: Profile, endpoint: Endpoint, run: Run, stated: Evidence) -> Evidence:
    """What the caller stated, with the blanks filled from what happened. Constructed traffic has no day or server."""
    evidence = replace(stated, host=stated.host or endpoint.host, model=stated.model or endpoint.model)
    if stated.grade == "constructed":
        return evidence
    if any(header(each.response.headers, "x-wireproof-exchange") for each in run.exchanges):
        # Whatever the played cassette was, no provider answered now.
        return replace(evidence, grade="constructed", note=f"Replayed by `wireproof serve`. {stated.note}".strip())
    server = header(run.exchanges[0].response.headers, "server") if run.exchanges else ""
    note = stated.note
    if stated.grade == "recorded" and not is_own_host(profile, endpoint.base_url):
        note = f"Answered by {endpoint.host}, which is not the profile's host. {note}".strip()
    return replace(evidence, date=stated.date or date.today().isoformat(), server=stated.server or server, note=note)


async def server_version(profile: Profile, endpoint: Endpoint, transport: httpx.AsyncBaseTransport) -> str:
    """Such as "Ollama 0.24.0", or "" when the profile does not say where to ask or the server does not tell."""
    if asking := profile.server_version:
        url = httpx.URL(endpoint.base_url).join(asking.path)
        with suppress(httpx.HTTPError, TimeoutError, ValueError, LookupError, TypeError):
            async with asyncio.timeout(_VERSION_SECONDS):
                response = await httpx.AsyncClient(transport=transport).get(url)
            return f"{asking.name} {response.raise_for_status().json()[asking.key]}"
    return ""


def _require_answers(case: Case, run: Run) -> None:
    if run.error:
        raise NotRecorded(run.error, hopeless=not run.rounds)
    failure = run.rounds[-1].reply.error
    if failure is None:
        return
    turn, index = case.scenario.turns[len(run.rounds_per_turn) - 1], run.rounds_per_turn[-1] - 1
    expected = index < len(turn.expect) and turn.expect[index].error
    message = f"Round {len(run.rounds)} failed (HTTP {failure.status}): {failure.message}"
    if failure.status in _BUSY_STATUSES:
        raise NotRecorded(message)
    # Some providers answer 403 for a model that they do not have.
    provoked = case.scenario.api_key or (case.scenario.model and failure.status == 403)
    if failure.status in _ACCOUNT_STATUSES and not provoked:
        raise NotRecorded(message, hopeless=True)
    if not expected and not any(each.rule in (None, failure.rule) for each in case.deviations):
        raise NotRecorded(f"{message}\nIf the provider always does this, list it in the profile as a known deviation.")
