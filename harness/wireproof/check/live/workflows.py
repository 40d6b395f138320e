"""`wireproof record` and `wireproof check --live`, each as one call. `say` is told how things go on the way."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wireproof.check.endpoint import endpoint_for
from wireproof.check.live import detection, discovery
from wireproof.check.live.saving import Saver
from wireproof.check.live.session import LiveSession
from wireproof.check.live.verdicts import judge_session, worst_runs
from wireproof.check.offline import Checker
from wireproof.model import Evidence, WireproofError
from wireproof.suite.catalog import Catalog
from wireproof.suite.result.file import Result, merge_results
from wireproof.suite.result.providers import ProviderCase

Say = Callable[[str], object]


@dataclass(frozen=True)
class Target:
    """The endpoint, where it is not as its profile has it, and what the user states of the evidence."""

    stated: Evidence
    timeout: float
    base_url: str | None = None
    model: str | None = None
    api_key_env: str | None = None


@dataclass(frozen=True)
class LiveCheck:
    """With no `providers`, the target has no profile, and `name` and `protocol` are its own."""

    providers: Sequence[str]
    scenarios: Sequence[str]
    name: str
    protocol: str | None = None
    strict: bool = False
    repeat: int | None = None
    concurrency: int = 1
    save_cassettes: bool = False
    save_profile: bool = False


@dataclass(frozen=True)
class Recorded:
    """`cases` is the replay check of each cassette that was written, out of `wanted`."""

    cases: list[ProviderCase]
    wanted: int
    gave_up: str


def record(catalog: Catalog, provider: str, scenarios: Sequence[str], target: Target, say: Say) -> Recorded:
    session = _open(catalog, provider, scenarios, target, say)
    if not session.planned:
        raise WireproofError(f"There is nothing to record for {provider}. {session.cases[0].skip_reason}")
    _announce("Recording", session, say)
    saver = Saver(session, catalog.cassettes, say)
    asyncio.run(session.run(saver.save))
    saver.finish()
    if not saver.saved:
        raise WireproofError(f"{session.gave_up}\nNothing was recorded, and no cassette was changed.".strip())
    saved, checker = {case.id for case in saver.saved}, Checker(catalog)
    judged = [checker.check(case) for case in catalog.cases([provider], scenarios) if case.id in saved]
    return Recorded(judged, len(session.planned) - len(saver.lacking), session.gave_up)


def check_live(catalog: Catalog, asked: LiveCheck, target: Target, say: Say) -> Result:
    # Every key is looked up before the first request, so that a missing one wastes no other provider's run.
    sessions = [_open(catalog, name, asked.scenarios, target, say) for name in dict.fromkeys(asked.providers)]
    results: list[Result] = []
    for session in sessions or [_open_with_no_profile(catalog, asked, target, say)]:
        session.repeat, session.concurrency = asked.repeat or 1, asked.concurrency
        session.amend_profile(api_key_env=session.endpoint.api_key_env)
        interrupted = _drive(session, say)
        if not results and not any(session.runs.values()) and (interrupted or session.gave_up):
            raise KeyboardInterrupt if interrupted else WireproofError(session.gave_up)
        if session.gave_up:
            say(session.gave_up)
        discovery.learn_what_is_lacking(session)
        session.unsure = frozenset()
        judged = judge_session(session, asked.strict, counted=asked.repeat is not None)
        saved = _save(catalog, asked, session, say)
        results.append(Result(providers=tuple(judged), complete=saved and not (interrupted or session.gave_up)))
        if interrupted:
            break
    return merge_results(results)


def _open(catalog: Catalog, provider: str, scenarios: Sequence[str], target: Target, say: Say) -> LiveSession:
    """It has made no request yet."""
    session = _session(catalog, provider, scenarios, target)
    profile, endpoint = session.profile, session.endpoint
    if target.base_url:
        session.endpoint = replace(endpoint, base_url=detection.candidates(target.base_url, profile.protocol)[0][1])
    if profile.api_key_env and not endpoint.api_key:
        say(f"No key is sent, because {endpoint.host} is not the profile's host. To send one, use --api-key-env.")
    # What the profile says of its own model need not hold for another.
    same_model = endpoint.model == profile.model
    proven = {need for case in session.cases if same_model and case.is_recorded for need in case.scenario.needs}
    varying = () if same_model else (need for facts in profile.models for need in facts.lacks)
    session.unsure = frozenset({*_optional(session), *varying} - proven)
    fitted = profile.for_model(endpoint.model)
    session.amend_profile(lacks=fitted.lacks, requests=fitted.requests, models=())
    discovery.learn_what_is_beyond_protocol(session)
    return session


def _open_with_no_profile(catalog: Catalog, asked: LiveCheck, target: Target, say: Say) -> LiveSession:
    to_save = asked.save_profile or asked.save_cassettes
    discovery.define(catalog, asked.name, target.base_url or "", target.model or "", to_save)
    session = _session(catalog, asked.name, asked.scenarios, target)
    detection.find_protocol(session, catalog.cases([asked.name]), asked.protocol, say)
    discovery.learn_what_is_beyond_protocol(session)
    needs = (need for case in session.cases for need in case.scenario.needs)
    session.unsure = frozenset(_optional(session) if asked.strict else needs)
    return session


def _session(catalog: Catalog, provider: str, scenarios: Sequence[str], target: Target) -> LiveSession:
    cases = [case for case in catalog.cases([provider], scenarios) if scenarios or not case.scenario.imported]
    endpoint = endpoint_for(catalog.profile(provider), target.base_url, target.model, target.api_key_env)
    return LiveSession(cases, replace(endpoint, timeout=target.timeout), target.stated)


def _optional(session: LiveSession) -> set[str]:
    return {need for case in session.cases if case.scenario.optional for need in case.scenario.needs[-1:]}


def _announce(doing: str, session: LiveSession, say: Say) -> None:
    endpoint = session.endpoint
    say(
        f"{doing} {endpoint.model} at {endpoint.host} over {session.profile.protocol}: {len(session.planned)} runs, "
        f"about {session.request_count} requests, {session.concurrency} at a time."
    )


def _drive(session: LiveSession, say: Say) -> bool:
    """Makes the session's requests, and tells whether Ctrl-C cut it short."""
    from tqdm import tqdm

    _announce("Checking", session, say)
    interval = 0.1 if sys.stderr.isatty() else 15
    try:
        with tqdm(total=len(session.planned), unit="run", leave=False, mininterval=interval, delay=0.5) as bar:
            asyncio.run(session.run(lambda *_: bar.update()))
            asyncio.run(session.recheck())
    except KeyboardInterrupt:
        return True
    return False


def _save(catalog: Catalog, asked: LiveCheck, session: LiveSession, say: Say) -> bool:
    """Tells whether it could. The results were paid for, so a folder that cannot be written must not lose them."""
    try:
        if not asked.providers and (asked.save_profile or asked.save_cassettes):
            path = discovery.save_profile(session, catalog)
            say(f"Wrote {path}. Use it with --provider {path.stem}. It waives none of the faults that were seen.")
        if asked.save_cassettes:
            saver = Saver(session, catalog.cassettes, say, keeps_failures=not asked.providers)
            for case, run in worst_runs(session):
                saver.save(case, run)
            saver.finish()
            say(f"Saved {len(saver.saved)} cassettes in {catalog.cassettes / session.cases[0].provider}.")
    except WireproofError as error:
        say(str(error))
        return False
    return True
