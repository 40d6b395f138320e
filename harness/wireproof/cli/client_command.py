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
import shutil
import sys
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wireproof.clients.cases import Case
    from wireproof.clients.process import Driver
    from wireproof.suite.result.clients import ClientCase


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] NAME\n       %(prog)s [options] -- COMMAND ..."
    add = parser.add_argument
    add("driver", nargs="*", metavar="NAME | -- COMMAND", help="a bundled driver, or the command that starts yours")
    add("--case", action="append", default=[], metavar="GLOB", help="only these, such as 'spark/*'; repeatable")
    add("--known-failures", type=Path, metavar="FILE", help="cases that are excused for as long as they fail")
    add("--update", action="store_true", help="write this run's failures to the known-failures file")
    add("--timeout", type=float, default=30, metavar="SECONDS", help="for one case (default: 30)")
    add("--python", default=sys.executable, metavar="PATH", help="the interpreter for a bundled Python driver")
    add("--json", type=Path, metavar="FILE", help="write the result file")
    add("--junit", type=Path, metavar="FILE", help="write JUnit XML")
    add("--list", action="store_true", help="print the cases")
    add("--schema", action="store_true", help="print the driver protocol's JSON Schema")


def run(args: argparse.Namespace) -> int:
    from wireproof.cassette import write_atomically
    from wireproof.clients.cases import all_cases
    from wireproof.clients.known import excuse, read_known, update_known
    from wireproof.clients.protocol import json_schema
    from wireproof.model import WireproofError, printable
    from wireproof.report import junit, terminal
    from wireproof.suite.catalog import Catalog
    from wireproof.suite.result.file import Result, write_result

    if args.schema:
        print(json.dumps(json_schema(), indent=2))
        return 0
    if args.update and not args.known_failures:
        raise WireproofError("--update needs --known-failures FILE.")
    cases = all_cases(Catalog())
    ids, cases = {case.id for case in cases}, _selected(cases, args.case)
    if args.list:
        print(
            printable(
                "\n".join(f"{each.id}\t{each.protocol}\t{'legal' if each.legal else 'deviant'}" for each in cases)
            )
        )
        return 0
    known = read_known(args.known_failures, ids) if args.known_failures and not args.update else {}
    judged, complete = _judged(_driver(args), cases)
    if args.update and complete:
        known = update_known(args.known_failures, judged, ids)
    result = Result(complete=complete, clients=tuple(excuse(case, known) for case in judged))
    if args.json:
        write_result(args.json, result)
    if args.junit:
        write_atomically(args.junit, junit.render(result).encode())
    print(terminal.render(result))
    return int(any(case.failed for case in result.clients)) if complete else 2


def _selected(cases: Sequence["Case"], patterns: Sequence[str]) -> list["Case"]:
    from wireproof.model import WireproofError

    def matches(case: "Case", pattern: str) -> bool:
        return fnmatchcase(case.id, pattern) or case.id.startswith(f"{pattern.rstrip('/')}/")

    for pattern in patterns:
        if not any(matches(case, pattern) for case in cases):
            raise WireproofError(f"No case matches {pattern!r}. `wireproof client --list` prints them.")
    return [case for case in cases if not patterns or any(matches(case, pattern) for pattern in patterns)]


def _driver(args: argparse.Namespace) -> "Driver":
    from wireproof.clients.bundled import DRIVERS, bundled_driver
    from wireproof.clients.process import Driver
    from wireproof.model import WireproofError

    if not 0 < args.timeout <= 86400:
        raise WireproofError("--timeout takes a number of seconds above 0, up to a day.")
    if not args.driver:
        raise WireproofError(f"Name a driver ({', '.join(DRIVERS)}), or give your own: wireproof client -- COMMAND")
    # Several bundled names are also programs, such as `ollama`, and must not be run as one.
    if not set(args.driver) <= DRIVERS.keys() and (len(args.driver) > 1 or shutil.which(args.driver[0])):
        return Driver(args.driver, args.timeout)
    if len(args.driver) > 1:
        raise WireproofError("Name one driver. To compare several, give each one's --json file to `wireproof report`.")
    command, install = bundled_driver(args.driver[0], args.python)
    return Driver(command, args.timeout, install)


def _judged(driver: "Driver", cases: Sequence["Case"]) -> tuple[list["ClientCase"], bool]:
    """The results, and whether they are all there: Ctrl-C keeps those so far."""
    from tqdm import tqdm

    from wireproof.clients.run import run_cases
    from wireproof.model import WireproofError, suggest

    judged: list[ClientCase] = []
    with driver:
        spoken = [case for case in cases if case.protocol in driver.hello.protocols]
        if not spoken:
            offered = suggest("".join(driver.hello.protocols[:1]), {case.protocol for case in cases})
            raise WireproofError(
                f"No case is in a protocol that the driver speaks, {driver.hello.protocols}. {offered}"
            )
        try:
            for case in tqdm(run_cases(driver, spoken), total=len(spoken), unit="case", leave=False, disable=None):
                judged.append(case)
        except KeyboardInterrupt:
            return judged, False
    return judged, True
