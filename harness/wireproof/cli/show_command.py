"""Print recordings as conversations, with their findings. It reads any tool's layout, and prints no secret.

examples:
  wireproof show tests/cassettes/test_chat/test_weather.yaml
  wireproof show tests/cassettes
  git config diff.wireproof.textconv "wireproof show"    so that `git diff` shows what a re-recording changed

exit status: 0 everything was shown, 2 a file could not be read"""

import argparse
import sys
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a cassette, or a folder of them")


def run(args: argparse.Namespace) -> int:
    from wireproof.cassette import NotACassette, find_cassettes, load
    from wireproof.model import WireproofError, one_line, printable
    from wireproof.report.conversation import show

    shown, status = 0, 0
    for path in find_cassettes(args.paths):
        try:
            text = show(load(path))
        except WireproofError as error:
            if path in args.paths or not isinstance(error, NotACassette):
                print(f"wireproof: {printable(str(error))}", file=sys.stderr)
                status = 2
            continue
        # git passes a lone file under a temporary name, which must not show as a change.
        print(text if args.paths == [path] else f"=== {one_line(str(path))}\n{text}\n")
        shown += 1
    if not shown and not status:
        raise WireproofError("There is no cassette in those folders. Name a cassette, or a folder that holds some.")
    return status
