"""Run the scenarios against a provider's cassettes, or with --live against its endpoint.

examples:
  wireproof check                                  every provider that has cassettes
  wireproof check --provider spark --strict        known deviations fail too
  wireproof check --provider ollama --scenario parallel-calls
  wireproof check --json result.json --junit junit.xml
  wireproof check --provider mine --update         accept a new reading, and show the diff
  wireproof check --live --base-url http://127.0.0.1:8000/v1 --model my-model

exit status: 0 all passed, 1 something failed, 2 it could not run or had nothing to check
"""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from wireproof.cli import live_check, outputs
from wireproof.model import WireproofError, printable

if TYPE_CHECKING:
    from wireproof.suite.result.file import Result


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--provider", action="append", default=[], metavar="P", help="repeatable; default: all")
    parser.add_argument("--scenario", action="append", default=[], metavar="S", help="repeatable; default: all")
    parser.add_argument("--cassettes", type=Path, metavar="DIR", help="use this folder of cassettes and no other")
    parser.add_argument("--strict", action="store_true", help="fail on known deviations too")
    outputs.add_arguments(parser)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--update", action="store_true", help="rewrite the expected transcripts and show the diff")
    source.add_argument("--live", action="store_true", help="send real requests in place of replaying")
    live = parser.add_argument_group("with --live")
    live_check.add_arguments(live)
    parser.set_defaults(live_options=live._group_actions)


def run(args: argparse.Namespace) -> int:
    from wireproof.check.offline import exit_status
    from wireproof.report import terminal

    result = live_check.run(args) if args.live else _replay(args)
    try:
        print(terminal.render(result))
    finally:
        outputs.write_files(args, result)
    status = exit_status(result, required=args.provider)
    for line in _gaps(result, args.provider) if status else ():
        print(f"wireproof: {printable(line)}", file=sys.stderr)
    return status


def _replay(args: argparse.Namespace) -> "Result":
    from wireproof.check.expected import update_expected
    from wireproof.check.offline import check
    from wireproof.suite.catalog import Catalog

    for option in args.live_options:
        if getattr(args, option.dest) != option.default:
            raise WireproofError(f"{option.option_strings[0]} needs --live. Without it, cassettes are replayed.")
    if args.cassettes and not args.cassettes.is_dir():
        raise WireproofError(f"{args.cassettes} is not a folder. Record into it with `wireproof record --cassettes`.")
    catalog = Catalog(cassettes=args.cassettes)
    for case in catalog.cases(args.provider, args.scenario) if args.update else ():
        if case.cassette.exists() and not case.skip_reason and (change := update_expected(case, catalog.cassettes)):
            print(printable(change), end="\n\n")
    return check(catalog, args.provider, args.scenario, args.strict)


def _gaps(result: "Result", required: list[str]) -> list[str]:
    """What could not be checked for want of a cassette, and how to record it."""
    from wireproof.check.offline import command
    from wireproof.suite.catalog import written_name

    lines = []
    for provider in dict.fromkeys(map(written_name, required)):
        own = [case for case in result.providers if case.provider == provider and case.status != "skipped"]
        if missing := list(dict.fromkeys(case.scenario for case in own if case.status == "missing")):
            some = any(case.status != "missing" for case in own) or len(missing) == 1
            record = command("record", provider, *(missing if some else ()))
            lines.append(f"{provider} has no cassette for {len(missing)} of these scenarios. Record with: {record}")
    if all(case.status in ("skipped", "missing") for case in result.providers):
        lines.append("Nothing was checked.")
    return lines
