"""Show what changed between two cassettes, or between two result files.

Cassettes are compared by meaning: ids, times and chunking make no difference.

Results are compared for regressions, fixes, and findings that came or went. They can be from two dates, two
versions or two providers. Where each holds one provider, or one client, those two are compared whatever their names.

examples:
  wireproof diff old/test_chat.yaml new/test_chat.yaml
  wireproof diff yesterday.json today.json
  wireproof diff result.json result.json --old-provider ollama --new-provider ollama-openai
  wireproof diff baseline.json live.json --markdown >> "$GITHUB_STEP_SUMMARY"

exit status: 0 no regression, 1 a regression or a cassette whose meaning changed,
2 nothing could be compared or the new run was interrupted"""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from wireproof.cassette import Cassette, NotACassette, load
from wireproof.model import WireproofError, suggest

if TYPE_CHECKING:
    from wireproof.suite.result.file import Result


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", type=Path, metavar="OLD")
    parser.add_argument("new", type=Path, metavar="NEW")
    parser.add_argument("--old-provider", metavar="P", help="take only this provider from the old result")
    parser.add_argument("--new-provider", metavar="P", help="take only this provider from the new result")
    parser.add_argument("--markdown", action="store_true", help="print Markdown, as for a job summary")


def run(args: argparse.Namespace) -> int:
    old, new = _cassette(args.old), _cassette(args.new)
    if old and new:
        return _compare_cassettes(old, new, args)
    if old or new:
        one, other = (args.old, args.new) if old else (args.new, args.old)
        raise WireproofError(f"{one} is a cassette and {other} is not. Give two cassettes, or two result files.")
    return _compare_results(args)


def _cassette(path: Path) -> Cassette | None:
    try:
        return load(path)
    except NotACassette:
        return None


def _compare_cassettes(old: Cassette, new: Cassette, args: argparse.Namespace) -> int:
    from wireproof.report.conversation import difference

    if args.old_provider or args.new_provider or args.markdown:
        raise WireproofError("--old-provider, --new-provider and --markdown are for result files, not for cassettes.")
    changes = difference(old, new)
    print(changes or "The two cassettes mean the same.")
    return 1 if changes else 0


def _compare_results(args: argparse.Namespace) -> int:
    from wireproof.report import drift
    from wireproof.report.changes import compare

    old, new = _read(args.old, args.old_provider), _read(args.new, args.new_provider)
    comparison = compare(old, new)
    if not comparison.compared:
        raise WireproofError(
            f"{args.old} and {args.new} have no checked case in common, so nothing was compared. "
            "To compare two providers, name them with --old-provider and --new-provider."
        )
    if args.markdown:
        # A job summary is UTF-8 whatever the locale.
        sys.stdout.buffer.write(f"{drift.as_markdown(old, new, comparison)}\n".encode())
    else:
        print(drift.for_terminal(old, new, comparison))
    if comparison.going("regression"):
        return 1
    return 0 if new.complete else 2


def _read(path: Path, provider: str | None) -> "Result":
    from wireproof.report.outcomes import by_provider
    from wireproof.suite.result.file import Result, read_result

    result = read_result(path)
    if provider is None:
        return result
    providers = by_provider(result.providers)
    if provider not in providers:
        raise WireproofError(f"{path} has no provider {provider!r}. {suggest(provider, providers)}")
    return Result(complete=result.complete, providers=tuple(providers[provider]))
