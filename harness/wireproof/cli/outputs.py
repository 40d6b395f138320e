"""What `check` and `client` share: the files that a result can go to, besides the terminal."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wireproof.suite.result.file import Result


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the result file")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write JUnit XML")


def write_files(args: argparse.Namespace, result: "Result") -> None:
    from wireproof.cassette import write_atomically
    from wireproof.suite.result.file import write_result

    if args.json:
        write_result(args.json, result)
    if args.junit:
        from wireproof.report import junit

        write_atomically(args.junit, junit.render(result).encode())
