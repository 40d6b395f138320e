"""Turn another tool's recordings into scenarios, cassettes and expected transcripts in this project.

Each conversation becomes one scenario, which `pytest --provider P` then runs. Secrets are removed, and nothing is
overwritten.

examples:
  wireproof import tests/cassettes/test_weather.yaml --provider openai
  wireproof import ../their-sdk/fixtures --provider anthropic --source https://example.com/their-sdk --licence MIT

exit status: 0 all were imported, 1 some were not, 2 none were
"""

import argparse
import sys
from pathlib import Path

from wireproof.model import WireproofError, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a cassette, or a folder of them")
    parser.add_argument("--provider", required=True, metavar="P", help="the provider that answered")
    parser.add_argument("--source", metavar="URL", help="where the recording came from; default: its file name")
    parser.add_argument("--licence", "--license", metavar="TEXT", help="default: from the nearest LICENSE file")


def run(args: argparse.Namespace) -> int:
    from wireproof.cassette import NotACassette, find_cassettes, load
    from wireproof.check.offline import check_case
    from wireproof.evidence.conversations import conversations
    from wireproof.evidence.importing import import_conversation, origin
    from wireproof.suite.catalog import Catalog

    catalog = Catalog()
    catalog.profile(args.provider)
    imported, failing, refusals = 0, 0, []

    def refuse(problem: str) -> None:
        refusals.append(problem)
        print(f"wireproof: {printable(problem)}", file=sys.stderr)

    # Listed first, since the folder being read may be the one being written.
    for path in list(find_cassettes(args.paths)):
        try:
            cassette = load(path)
        except WireproofError as error:
            if path in args.paths or not isinstance(error, NotACassette):
                refuse(str(error))
            continue
        evidence = origin(path, cassette, args.source, args.licence)
        for conversation in conversations(cassette):
            try:
                case = import_conversation(catalog, args.provider, conversation, path, evidence)
            except WireproofError as error:
                refuse(f"A conversation in {path} was not imported: {error}.")
                continue
            imported += 1
            judged = check_case(case)
            failing += judged.status == "failed"
            faults = "".join(f"\n  {each.where}: {each.message}" for each in judged.differences)
            note = f" {judged.evidence.note}" if judged.evidence and judged.evidence.note else ""
            print(printable(f"{case.id}: {len(judged.rounds)} round(s) from {path}, {judged.status}.{note}{faults}"))
    if not imported:
        raise WireproofError("Nothing was imported." if refusals else "There is no chat traffic there to import.")
    print(printable(f"Imported {imported}. Run them with `pytest --provider {args.provider}`."))
    if failing:
        profile = catalog.own_profile(args.provider)
        print(printable(f"{failing} will fail until the faults above are listed as known deviations in {profile}."))
    return 1 if refusals else 0
