"""What `record` and `check --live` share: the options that name an endpoint, and the session made from them."""

import argparse
import sys
from typing import TYPE_CHECKING

from wireproof.model import Evidence, WireproofError, printable

if TYPE_CHECKING:
    from wireproof.check.live.session import Session
    from wireproof.suite.catalog import Catalog


def add_arguments(group: "argparse._ArgumentGroup", timeout: float) -> None:
    add = group.add_argument
    add("--base-url", metavar="URL", help="default: the profile's")
    add("--model", metavar="M", help="default: the profile's")
    add("--api-key-env", metavar="VAR", help="the variable that holds the key for this host")
    add("--timeout", type=float, default=timeout, metavar="S", help=f"the longest silence; default: {timeout}")
    add("--stand-in", action="store_true", help="for the evidence: the server is real, but its weights are scripted")
    add("--server", default="", metavar="TEXT", help="for the evidence: its name and version; default: ask it")
    add("--note", default="", metavar="TEXT", help="kept with the evidence")


def open_session(args: argparse.Namespace, catalog: "Catalog", provider: str) -> "Session":
    """It has made no request yet."""
    from dataclasses import replace

    from wireproof.check.endpoint import endpoint_for
    from wireproof.check.live.detection import candidates
    from wireproof.check.live.session import Session

    for option in ("repeat", "concurrency", "timeout"):
        if (value := vars(args).get(option)) is not None and not value > 0:
            raise WireproofError(f"--{option} must be more than 0.")
    cases = [case for case in catalog.cases([provider], args.scenario) if args.scenario or not case.scenario.imported]
    profile = catalog.profile(provider)
    endpoint = replace(endpoint_for(profile, args.base_url, args.model, args.api_key_env), timeout=args.timeout)
    if args.provider and args.base_url:
        endpoint = replace(endpoint, base_url=candidates(args.base_url, profile.protocol)[0][1])
    if profile.api_key_env and not endpoint.api_key:
        say(f"No key is sent, because {endpoint.host} is not the profile's host. To send one, use --api-key-env.")
    stated = Evidence("stand-in" if args.stand_in else "recorded", server=args.server, note=args.note)
    return Session(cases, endpoint, stated, vars(args).get("repeat") or 1, vars(args).get("concurrency", 1))


def announce(doing: str, session: "Session") -> None:
    endpoint = session.endpoint
    say(
        f"{doing} {endpoint.model} at {endpoint.host} over {session.profile.protocol}: {len(session.planned)} runs, "
        f"about {session.request_count} requests, {session.concurrency} at a time."
    )


def say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
