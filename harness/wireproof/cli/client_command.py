"""Run an SDK or framework through the provider scenarios, the quirks and the faults, and say what it gets wrong.

A driver connects a library to this command by JSON lines. Name a bundled one, or give the command that starts yours.
The run fails on a silently wrong or unobserved case, and on a legal reply that was not read.

bundled drivers: reference, openai, litellm, langchain, pydantic-ai, agent-framework, ollama, ai-sdk

examples:
  wireproof client openai
  wireproof client langchain --case 'quirks/*' --python other-venv/bin/python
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
    add("--known-failures", type=Path, metavar="FILE", help="cases that are excused for as long as they fail")
    add("--update", action="store_true", help="write this run's failures to the known-failures file")
    add("--timeout", type=float, default=30, metavar="SECONDS", help="for one case (default: 30)")
    add("--python", default=sys.executable, metavar="PATH", help="the interpreter for a bundled Python driver")
    outputs.add_arguments(parser)
    add("--list", action="store_true", help="print the cases")
    add("--schema", action="store_true", help="print the driver protocol's JSON Schema")


def run(args: argparse.Namespace) -> int:
    from wireproof.clients.bundled import driver_command
    from wireproof.clients.cases import find_cases
    from wireproof.clients.known import excuse, read_known, update_known
    from wireproof.clients.process import Driver
    from wireproof.clients.protocol import json_schema
    from wireproof.clients.run import run_driver
    from wireproof.model import WireproofError, printable
    from wireproof.report import terminal
    from wireproof.suite.catalog import Catalog
    from wireproof.suite.result.file import Result

    if args.schema:
        print(json.dumps(json_schema(), indent=2))
        return 0
    if args.update and not args.known_failures:
        raise WireproofError("--update needs --known-failures FILE.")
    if not 0 < args.timeout <= 86400:
        raise WireproofError("--timeout takes a number of seconds above 0, up to a day.")
    catalog = Catalog()
    cases = find_cases(catalog, args.case)
    if args.list:
        for case in cases:
            print(printable(f"{case.id}\t{case.protocol}\t{'legal' if case.legal else 'deviant'}"))
        return 0
    driver = Driver(*driver_command(args.driver, args.python), args.timeout)
    # The known failures may name any case, chosen or not.
    ids = {case.id for case in (find_cases(catalog) if args.known_failures and args.case else cases)}
    known = read_known(args.known_failures, ids) if args.known_failures and not args.update else {}
    judged, stopped = run_driver(driver, cases)
    if args.update and not stopped:
        known = update_known(args.known_failures, judged, ids)
    result = Result(complete=not stopped, clients=tuple(excuse(case, known) for case in judged))
    # Printed first, so that a file that cannot be written does not cost the run.
    print(terminal.render(result))
    outputs.write_files(args, result)
    if stopped:
        raise stopped
    return int(any(case.failed for case in result.clients))
