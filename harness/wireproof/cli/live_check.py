"""The `--live` half of `wireproof check`: its options, what it says on the way, and what it saves."""

import argparse
import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from wireproof.model import Evidence, WireproofError, printable, suggest

if TYPE_CHECKING:
    from wireproof.suite.catalog import Catalog
    from wireproof.suite.live.session import Session
    from wireproof.suite.result.file import Result
    from wireproof.suite.result.providers import ProviderCase

_UNNAMED = "live"


def add_arguments(group: "argparse._ArgumentGroup") -> None:
    add = group.add_argument
    add("--base-url", metavar="URL", help="default: the profile's; with --model, no profile is needed")
    add("--model", metavar="M", help="default: the profile's")
    add("--api-key-env", metavar="VAR", help="the variable that holds the key for this host")
    add("--protocol", metavar="NAME", help="with no profile; default: find it by trying")
    add("--name", metavar="NAME", help=f"with no profile: what to call the endpoint; default: {_UNNAMED}")
    add("--repeat", type=int, metavar="N", help="run each case N times, and show rates, timing and tokens")
    add("--concurrency", type=int, default=4, metavar="N", help="cases at a time; default: 4")
    add("--timeout", type=float, default=120, metavar="S", help="longest silence; a reply may take 5x; default: 120")
    add("--save-cassettes", action="store_true", help="save the run as cassettes, and a profile if there is none")
    add("--save-profile", action="store_true", help="with no profile: write what was found to providers/NAME.toml")
    add("--stand-in", action="store_true", help="the server is real, but its weights are scripted")
    add("--server", default="", metavar="TEXT", help="its name and version, for the report")


def run(args: argparse.Namespace) -> "Result":
    from wireproof.suite.catalog import Catalog
    from wireproof.suite.result.file import Result, merge_results

    catalog = Catalog(cassettes=args.cassettes)
    _require_sense(args, catalog)
    if args.cassettes and not args.save_cassettes:
        _say(f"Nothing will be written to {args.cassettes}: that takes --save-cassettes.")
    # Every key is looked up before the first request, so that a missing one wastes no other provider's run.
    sessions = [_session(args, catalog, name) for name in dict.fromkeys(args.provider)]
    results: list[Result] = []
    for session in sessions or [_session_with_no_profile(args, catalog)]:
        evidence, interrupted = _drive(args, session)
        if not results and not any(session.runs.values()) and (interrupted or session.gave_up):
            raise KeyboardInterrupt if interrupted else WireproofError(session.gave_up)
        if session.gave_up:
            _say(session.gave_up)
        judged = _conclude(args, catalog, session, evidence)
        results.append(Result(providers=tuple(judged), complete=not (interrupted or session.gave_up)))
        if interrupted:
            break
    return merge_results(results)


def _require_sense(args: argparse.Namespace, catalog: "Catalog") -> None:
    from wireproof.wire import CODECS

    for option in ("repeat", "concurrency", "timeout"):
        if (value := getattr(args, option)) is not None and not value > 0:
            raise WireproofError(f"--{option} must be more than 0.")
    if args.provider:
        if args.protocol or args.name or args.save_profile:
            raise WireproofError("--protocol, --name and --save-profile are for an endpoint with no --provider.")
        if len(set(args.provider)) > 1 and (args.base_url or args.model or args.api_key_env):
            raise WireproofError("--base-url, --model and --api-key-env suit one --provider at a time.")
        return
    if not (args.base_url and args.model):
        raise WireproofError("Say what to check: --provider P, or --base-url URL with --model M.")
    if args.protocol and args.protocol not in CODECS:
        raise WireproofError(f"There is no protocol {args.protocol!r}. {suggest(args.protocol, CODECS)}")
    name = args.name or _UNNAMED
    if not re.fullmatch(r"\w[\w.-]*", name):
        raise WireproofError("--name becomes a file name: use letters, digits, dots, hyphens and underscores.")
    taken = name in catalog.provider_names or _profile_path(catalog, name).exists()
    if taken and (args.save_profile or args.save_cassettes):
        raise WireproofError(f"There is already a profile named {name}. Use --provider {name}, or another --name.")


def _session(args: argparse.Namespace, catalog: "Catalog", name: str) -> "Session":
    from wireproof.suite.endpoint import endpoint_for
    from wireproof.suite.live.session import Session

    profile = catalog.profile(name)
    endpoint = endpoint_for(profile, args.base_url, args.model, args.api_key_env)
    if profile.api_key_env and not endpoint.api_key:
        _say(f"No key is sent, because {endpoint.host} is not the profile's host. To send one, use --api-key-env.")
    cases = [case for case in catalog.cases([name], args.scenario) if args.scenario or not case.scenario.imported]
    session = Session(cases, replace(endpoint, timeout=args.timeout), args.repeat or 1, args.concurrency)
    session.amend_profile(api_key_env=endpoint.api_key_env)
    return session


def _session_with_no_profile(args: argparse.Namespace, catalog: "Catalog") -> "Session":
    import asyncio

    from wireproof.suite.live import detection, discovery
    from wireproof.suite.live.session import in_running_order
    from wireproof.suite.profile import Profile

    name = args.name or _UNNAMED
    catalog.define(name, Profile(base_url=args.base_url, model=args.model))
    session = _session(args, catalog, name)
    choices = detection.candidates(args.base_url, args.protocol)
    protocol, base_url = choices[0]
    if len(choices) > 1:
        _say(f"Finding the protocol of {session.endpoint.host}, with up to {len(choices)} requests.")
        plainest = in_running_order(catalog.cases([name]))[0]
        protocol, base_url = asyncio.run(detection.detect(plainest, session.endpoint, choices))
    session.endpoint = replace(session.endpoint, base_url=base_url)
    session.amend_profile(protocol=protocol, base_url=base_url)
    session.amend_profile(lacks=discovery.beyond_protocol(session.cases))
    return session


def _drive(args: argparse.Namespace, session: "Session") -> tuple[Evidence, bool]:
    """Makes the session's requests. Gives what is known of the server, and whether Ctrl-C cut it short."""
    import asyncio

    from tqdm import tqdm

    from wireproof.suite.endpoint import Network
    from wireproof.suite.record import server_version

    evidence = Evidence("stand-in" if args.stand_in else "recorded", server=args.server)
    profile, endpoint = session.profile, session.endpoint
    _say(
        f"Checking {endpoint.model} at {endpoint.host} over {profile.protocol}: {len(session.planned)} runs, about "
        f"{session.request_count} requests, {args.concurrency} at a time."
    )

    async def drive() -> None:
        nonlocal evidence
        interval = 0.1 if sys.stderr.isatty() else 15
        with tqdm(total=len(session.planned), unit="run", leave=False, mininterval=interval, delay=0.5) as bar:
            async with Network() as network:
                evidence = replace(evidence, server=args.server or await server_version(profile, endpoint, network))
                await session.run(network, bar.update)

    try:
        asyncio.run(drive())
    except KeyboardInterrupt:
        return evidence, True
    return evidence, False


def _conclude(
    args: argparse.Namespace, catalog: "Catalog", session: "Session", evidence: Evidence
) -> list["ProviderCase"]:
    from wireproof.cassette import write_atomically
    from wireproof.suite.live import discovery
    from wireproof.suite.live.verdicts import judge_session, worst_runs

    if not args.provider and not args.strict:
        session.amend_profile(lacks={**session.profile.lacks, **discovery.found_lacking(session)})
    judged = judge_session(session, evidence, args.strict, counted=args.repeat is not None)
    if not args.provider and (args.save_profile or args.save_cassettes):
        session.amend_profile(deviations=discovery.found_deviations(worst_runs(session, evidence), evidence))
        path = _profile_path(catalog, session.cases[0].provider)
        write_atomically(path, discovery.profile_text(session.profile).encode())
        _say(f"Wrote {path}. Use it with --provider {path.stem}.")
    if args.save_cassettes:
        _save_cassettes(session, catalog.cassettes, evidence)
    return judged


def _save_cassettes(session: "Session", folder: Path, evidence: Evidence) -> None:
    from wireproof.suite.live.verdicts import worst_runs
    from wireproof.suite.record import NotRecorded, evidence_of, save_run

    saved = 0
    for case, run in worst_runs(session, evidence):
        replaces = replace(case, folder=folder).expected.exists()
        try:
            change = save_run(case, run, folder, evidence_of(case.profile, session.endpoint, run, evidence))
        except NotRecorded as error:
            _say(f"{case.id} was not saved, and any old cassette is kept. {error}")
        else:
            saved += 1
            if change and replaces:
                _say(change)
    _say(f"Saved {saved} cassettes in {folder / session.cases[0].provider}.")


def _profile_path(catalog: "Catalog", name: str) -> Path:
    return catalog.project / "providers" / f"{name}.toml"


def _say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
