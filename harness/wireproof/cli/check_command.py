"""Run the scenarios against a provider's cassettes, or with --live against its endpoint.

examples:
  wireproof check                                  every provider that has cassettes
  wireproof check --provider spark --strict        known deviations fail too
  wireproof check --provider ollama --scenario parallel-calls
  wireproof check --scenario real                  only the public recordings that were fetched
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
    from wireproof.check.offline import exit_status, gaps
    from wireproof.report import plain, terminal

    result, advice = (live_check.run(args), "") if args.live else _replay(args)
    try:
        print(plain.paragraphs(terminal.render(result), advice))
    finally:
        outputs.write_files(args, result)
    status = exit_status(result, required=args.provider)
    for line in gaps(result, args.provider) if status else ():
        print(f"wireproof: {printable(line)}", file=sys.stderr)
    return status


def _replay(args: argparse.Namespace) -> tuple["Result", str]:
    """With a line on the public recordings that are not fetched."""
    from wireproof.check.expected import update_transcripts
    from wireproof.evidence.checking import Selection
    from wireproof.suite.catalog import Case, Catalog

    for option in args.live_options:
        if getattr(args, option.dest) != option.default:
            raise WireproofError(f"{option.option_strings[0]} needs --live. Without it, cassettes are replayed.")
    if args.cassettes and not args.cassettes.is_dir():
        raise WireproofError(f"{args.cassettes} is not a folder. Record into it with `wireproof record --cassettes`.")
    catalog = Catalog(cassettes=args.cassettes)
    selection = Selection(catalog, args.provider, args.scenario, args.strict, public=not args.cassettes)
    scenario_cases = (case for case in selection.cases if isinstance(case, Case))
    for change in update_transcripts(scenario_cases, catalog.cassettes) if args.update else ():
        print(printable(change), end="\n\n")
    return selection.result(), selection.fetch_advice
