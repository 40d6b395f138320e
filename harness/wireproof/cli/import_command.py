"""Turn another tool's recordings into scenarios, cassettes and expected transcripts in this project.

Each conversation becomes a scenario, which `pytest --provider P` then runs. Where the recorded client changed its tools
or its history on the way, a further scenario starts. Secrets are removed, and nothing is overwritten.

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
    from wireproof.evidence.importing import Importer, Refused
    from wireproof.suite.catalog import Catalog

    catalog = Catalog()
    imported, failing, refused = 0, 0, 0
    for each in Importer(catalog, args.provider, args.source, args.licence).run(args.paths):
        if isinstance(each, Refused):
            refused += 1
            print(f"wireproof: {printable(each.problem)}", file=sys.stderr)
            continue
        imported += 1
        failing += sum(case.failed for case in each.cases)
        if each.cases[1:]:
            parts = f"{len(each.cases)} scenarios, since its client changed its tools, history or mode on the way"
            print(printable(f"A conversation in {each.path} became {parts}."))
        for case in each.cases:
            faults = "".join(f"\n  {fault.where}: {fault.message}" for fault in case.differences)
            note = f" {case.evidence.note}" if case.evidence and case.evidence.note else ""
            print(printable(f"{case.id}: {len(case.rounds)} round(s) from {each.path}, {case.status}.{note}{faults}"))
    if not imported:
        raise WireproofError("Nothing was imported." if refused else "There is no chat traffic there to import.")
    print(printable(f"Imported {imported}. Run them with `pytest --provider {args.provider}`."))
    if failing:
        profile = catalog.own_profile(args.provider)
        print(printable(f"{failing} will fail until the faults above are listed as known deviations in {profile}."))
    return 1 if refused else 0
