"""The `--live` half of `wireproof check`: its options."""

import argparse
from typing import TYPE_CHECKING

from wireproof.cli import endpoint_options
from wireproof.cli.endpoint_options import say
from wireproof.model import WireproofError

if TYPE_CHECKING:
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
    from wireproof.check.live.workflows import LiveCheck, check_live
    from wireproof.suite.catalog import Catalog

    _require_sense(args)
    asked = LiveCheck(
        args.provider,
        args.scenario,
        name=args.name or _UNNAMED,
        protocol=args.protocol,
        strict=args.strict,
        repeat=args.repeat,
        concurrency=args.concurrency,
        save_cassettes=args.save_cassettes,
        save_profile=args.save_profile,
    )
    return check_live(Catalog(cassettes=args.cassettes), asked, endpoint_options.target(args), say)


def _require_sense(args: argparse.Namespace) -> None:
    if not args.provider and not (args.base_url and args.model):
        raise WireproofError("Say what to check: --provider P, or --base-url URL with --model M.")
    if args.provider and (args.protocol or args.name or args.save_profile):
        raise WireproofError("--protocol, --name and --save-profile are for an endpoint with no --provider.")
    if len(set(args.provider)) > 1 and (args.base_url or args.model or args.api_key_env):
        raise WireproofError("--base-url, --model and --api-key-env suit one --provider at a time.")
    if args.cassettes and not args.save_cassettes:
        say(f"Nothing will be written to {args.cassettes}: that takes --save-cassettes.")
