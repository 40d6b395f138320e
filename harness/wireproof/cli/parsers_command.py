"""Prove a local server's tool-call parsers, with no model and no GPU.

Tiny scripted weights make your own server binary say each case in a model family's markup. What its API returns,
streamed and not, is compared with what was meant. The server runs on a loopback port with a private home.

  wireproof parsers --server ollama
  wireproof parsers --server llamacpp --family qwen3 --binary build/bin/llama-server
"""

import argparse
import signal
import sys
from pathlib import Path

from wireproof.cli import outputs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from wireproof.parsers.families import FAMILIES

    add = parser.add_argument
    add("--server", required=True, choices=["ollama", "llamacpp"])
    add("--family", action="append", default=[], metavar="F", help=f"{', '.join(FAMILIES)} (default: all)")
    add("--case", action="append", default=[], metavar="NAME", help="only this case; may be repeated")
    add("--binary", metavar="PATH", help="the server's program (default: ollama or llama-server on PATH)")
    add("--template", type=Path, metavar="PATH", help="a chat template for one family, or a folder of FAMILY.* files")
    outputs.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from contextlib import closing

    from tqdm import tqdm

    from wireproof.model import WireproofError
    from wireproof.parsers.run import ParserPlan, judge_parsers
    from wireproof.report import terminal
    from wireproof.suite.result.file import Result

    cases, stopped = [], None
    judged = judge_parsers(ParserPlan(args.server, args.family, args.case, args.binary, args.template))
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with closing(judged), tqdm(judged, unit=" cases", leave=False, disable=None, file=sys.stderr) as progress:
            for case in progress:
                cases.append(case)
                progress.set_description(case.family)
    except (WireproofError, KeyboardInterrupt) as error:
        if not cases:
            raise
        stopped = error
    finally:
        signal.signal(signal.SIGTERM, previous)
    if not cases:
        raise WireproofError("No chosen family can say a chosen case. Leave --case or --family out.")
    result = Result(parsers=tuple(cases), complete=not stopped)
    # Printed first, so that a file that cannot be written does not cost the run.
    print(terminal.render(result))
    outputs.write_files(args, result)
    if stopped or not any(case.measured for case in cases):
        raise stopped or WireproofError("No case could be measured. The table above says why.")
    return int(any(case.failed for case in cases))
