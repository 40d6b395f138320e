"""What `record` and `check --live` share: the options that name an endpoint."""

import argparse
import sys
from typing import TYPE_CHECKING

from wireproof.model import Evidence, WireproofError, printable

if TYPE_CHECKING:
    from wireproof.check.live.workflows import Target


def add_arguments(group: "argparse._ArgumentGroup", timeout: float) -> None:
    add = group.add_argument
    add("--base-url", metavar="URL", help="default: the profile's")
    add("--model", metavar="M", help="default: the profile's")
    add("--api-key-env", metavar="VAR", help="the variable that holds the key for this host")
    add("--timeout", type=float, default=timeout, metavar="S", help=f"the longest silence; default: {timeout}")
    add("--stand-in", action="store_true", help="for the evidence: the server is real, but its weights are scripted")
    add("--server", default="", metavar="TEXT", help="for the evidence: its name and version; default: ask it")
    add("--note", default="", metavar="TEXT", help="kept with the evidence")


def target(args: argparse.Namespace) -> "Target":
    from wireproof.check.live.workflows import Target

    for option in ("repeat", "concurrency", "timeout"):
        if (value := vars(args).get(option)) is not None and not value > 0:
            raise WireproofError(f"--{option} must be more than 0.")
    stated = Evidence("stand-in" if args.stand_in else "recorded", server=args.server, note=args.note)
    return Target(stated, args.timeout, args.base_url, args.model, args.api_key_env)


def say(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)
