"""The `--live` half of `wireproof check`: its options, and what it says on the way."""

import argparse
import sys
from typing import TYPE_CHECKING

from wireproof.cli import endpoint_options
from wireproof.cli.endpoint_options import announce, open_session, say
from wireproof.model import WireproofError

if TYPE_CHECKING:
    from wireproof.check.live.session import Session
    from wireproof.suite.catalog import Catalog
    from wireproof.suite.result.file import Result

_UNNAMED = "live"


def add_arguments(group: "argparse._ArgumentGroup") -> None:
    endpoint_options.add_arguments(group, timeout=120)
    add = group.add_argument
    add("--protocol", metavar="NAME", help="with no profile; default: find it by trying")
    add("--name", metavar="NAME", help=f"with no profile: what to call the endpoint; default: {_UNNAMED}")
    add("--repeat", type=int, metavar="N", help="run each case N times, and show rates, timing and tokens")
    add("--concurrency", type=int, default=4, metavar="N", help="cases at a time; default: 4")
    add("--save-cassettes", action="store_true", help="save the run as cassettes, and a profile if there is none")
    add("--save-profile", action="store_true", help="with no profile: write what was found to providers/NAME.toml")


def run(args: argparse.Namespace) -> "Result":
    from wireproof.check.live import discovery
    from wireproof.check.live.verdicts import judge_session
    from wireproof.suite.catalog import Catalog
    from wireproof.suite.result.file import Result, merge_results

    _require_sense(args)
    catalog = Catalog(cassettes=args.cassettes)
    # Every key is looked up before the first request, so that a missing one wastes no other provider's run.
    sessions = [open_session(args, catalog, name) for name in dict.fromkeys(args.provider)]
    results: list[Result] = []
    for session in sessions or [_session_with_no_profile(args, catalog)]:
        session.amend_profile(api_key_env=session.endpoint.api_key_env)
        interrupted = _drive(session)
        if not results and not any(session.runs.values()) and (interrupted or session.gave_up):
            raise KeyboardInterrupt if interrupted else WireproofError(session.gave_up)
        if session.gave_up:
            say(session.gave_up)
        if not args.provider and not args.strict:
            discovery.learn_what_is_lacking(session)
        judged = judge_session(session, args.strict, counted=args.repeat is not None)
        saved = _save(args, catalog, session)
        results.append(Result(providers=tuple(judged), complete=saved and not (interrupted or session.gave_up)))
        if interrupted:
            break
    return merge_results(results)


def _require_sense(args: argparse.Namespace) -> None:
    if not args.provider and not (args.base_url and args.model):
        raise WireproofError("Say what to check: --provider P, or --base-url URL with --model M.")
    if args.provider and (args.protocol or args.name or args.save_profile):
        raise WireproofError("--protocol, --name and --save-profile are for an endpoint with no --provider.")
    if len(set(args.provider)) > 1 and (args.base_url or args.model or args.api_key_env):
        raise WireproofError("--base-url, --model and --api-key-env suit one --provider at a time.")
    if args.cassettes and not args.save_cassettes:
        say(f"Nothing will be written to {args.cassettes}: that takes --save-cassettes.")


def _session_with_no_profile(args: argparse.Namespace, catalog: "Catalog") -> "Session":
    from wireproof.check.live import detection, discovery

    name = args.name or _UNNAMED
    discovery.define(catalog, name, args.base_url, args.model, to_save=args.save_profile or args.save_cassettes)
    session = open_session(args, catalog, name)
    detection.find_protocol(session, catalog.cases([name]), args.protocol, say)
    discovery.learn_what_is_beyond_protocol(session)
    return session


def _drive(session: "Session") -> bool:
    """Makes the session's requests, and tells whether Ctrl-C cut it short."""
    import asyncio

    from tqdm import tqdm

    announce("Checking", session)
    interval = 0.1 if sys.stderr.isatty() else 15
    try:
        with tqdm(total=len(session.planned), unit="run", leave=False, mininterval=interval, delay=0.5) as bar:
            asyncio.run(session.run(lambda *_: bar.update()))
            asyncio.run(session.recheck())
    except KeyboardInterrupt:
        return True
    return False


def _save(args: argparse.Namespace, catalog: "Catalog", session: "Session") -> bool:
    """Tells whether it could. The results were paid for, so a folder that cannot be written must not lose them."""
    from wireproof.check.live import discovery
    from wireproof.check.live.saving import Saver
    from wireproof.check.live.verdicts import worst_runs

    try:
        if not args.provider and (args.save_profile or args.save_cassettes):
            path = discovery.save_profile(session, catalog)
            say(f"Wrote {path}. Use it with --provider {path.stem}.")
        if args.save_cassettes:
            saver = Saver(session, catalog.cassettes, say)
            for case, run in worst_runs(session):
                saver.save(case, run)
            say(f"Saved {len(saver.saved)} cassettes in {catalog.cassettes / session.cases[0].provider}.")
    except WireproofError as error:
        say(str(error))
        return False
    return True
