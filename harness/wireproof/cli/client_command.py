"""Run an SDK or framework through providers' traffic and generated conversations, and say what it gets wrong.

A driver connects a library to this command by JSON lines. Name a bundled one, or give the command that starts yours.
The run fails on a wrong answer or request, on a legal reply that was not read, and on a crash on any provider's
everyday traffic.

bundled drivers: reference, openai, anthropic, google-genai, ollama, litellm, langchain, pydantic-ai, agent-framework,
ai-sdk

examples:
  wireproof client openai
  wireproof client litellm --provider spark
  wireproof client langchain --case 'quirks/*' --python other-venv/bin/python
  wireproof client --generate 500 --seed 7 -- php driver.php
  wireproof client --known-failures known.txt --update -- php driver.php
  wireproof client --known-failures known.txt --junit junit.xml -- php driver.php
"""

import argparse
import json
import sys
from pathlib import Path

from wireproof.cli import outputs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] NAME\n       %(prog)s [options] -- COMMAND ..."
    add = parser.add_argument
    add("driver", nargs="*", metavar="NAME | -- COMMAND", help="a bundled driver, or the command that starts yours")
    add("--case", action="append", default=[], metavar="GLOB", help="only these, such as 'spark/*'; repeatable")
    add("--provider", action="append", default=[], metavar="NAME", help="only this provider's traffic; repeatable")
    add("--generate", type=int, default=0, metavar="N", help="add N drawn cases in each of the driver's protocols")
    add("--seed", type=int, default=0, metavar="S", help="what --generate draws from (default: 0)")
    add(
        "--failures",
        type=Path,
        default=Path("wireproof-failures"),
        metavar="DIR",
        help="where shrunk failures are saved (default: %(default)s)",
    )
    add("--no-shrink", action="store_true", help="neither shrink nor save generated cases that fail")
    add("--known-failures", type=Path, metavar="FILE", help="cases that are excused for as long as they fail")
    add("--update", action="store_true", help="write this run's failures to the known-failures file")
    add("--timeout", type=float, default=30, metavar="SECONDS", help="for one case (default: 30)")
    add("--python", default=sys.executable, metavar="PATH", help="the interpreter for a bundled Python driver")
    outputs.add_arguments(parser)
    add("--list", action="store_true", help="print the cases")
    add("--schema", action="store_true", help="print the driver protocol's JSON Schema")


def run(args: argparse.Namespace) -> int:
    from wireproof.clients.cases import CaseSelection
    from wireproof.clients.protocol import json_schema
    from wireproof.clients.run import ClientPlan, judge_client, list_cases
    from wireproof.report import clients_text
    from wireproof.suite.catalog import Catalog

    if args.schema:
        print(json.dumps(json_schema(), indent=2))
        return 0
    selection = CaseSelection(args.case, args.provider, args.generate, args.seed)
    if args.list:
        for line in list_cases(Catalog(), selection):
            print(line)
        return 0
    options = (args.python, args.timeout, args.known_failures, args.update, args.failures, not args.no_shrink)
    result, stopped = judge_client(Catalog(), ClientPlan(args.driver, selection, *options))
    # Printed first, so that a file that cannot be written does not cost the run.
    print(clients_text.render(result))
    outputs.write_files(args, result)
    if stopped:
        raise stopped
    return int(any(case.failed for case in result.clients))
