"""Reads recordings made by any tool, and says what each provider did. It needs no key and opens no connection.

examples:
  wireproof audit tests/cassettes
  wireproof audit tests/cassettes --jsonl > readings.jsonl
  wireproof audit tests/cassettes --json audit.json && wireproof report audit.json

exit status: 1 on an error-level finding or if no request got an answer,
             2 if a cassette cannot be read or there is no chat traffic
"""

import argparse
import json
import sys
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a cassette, or a folder to search")
    parser.add_argument("--jsonl", action="store_true", help="print one JSON object for each chat exchange")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the result file that `report` reads")
    parser.add_argument("--provider", metavar="P", help="hold requests to this provider's rules, whatever their host")
    parser.add_argument("--all", action="store_true", help="list every finding and host, not one example of each rule")
    parser.add_argument("--notes", action="store_true", help="show notes too, not only errors and warnings")
    parser.add_argument("--strict", action="store_true", help="exit 1 on a warning too")


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from wireproof.evidence.audit import Auditor, Reading, Unreadable, recordings
    from wireproof.evidence.totals import Totals
    from wireproof.model import WireproofError, printable
    from wireproof.report import audit_tally
    from wireproof.report.tables import counted
    from wireproof.suite.catalog import Catalog
    from wireproof.suite.result.file import write_result

    catalog = Catalog()
    auditor = Auditor(map(catalog.profile, catalog.default_providers), args.provider and catalog.profile(args.provider))
    totals = Totals(keep=bool(args.json))
    count = sum(1 for _ in recordings(args.paths)) if sys.stderr.isatty() else None
    for name, path in tqdm(recordings(args.paths), total=count, unit="file", delay=1, leave=False, disable=None):
        totals.add(path, found := list(auditor.read(name, path)))
        for each in found:
            if isinstance(each, Unreadable):
                tqdm.write(f"wireproof: {printable(each.cause)}", file=sys.stderr)
            elif isinstance(each, Reading) and args.jsonl:
                tqdm.write(json.dumps(each.as_json()))
            elif isinstance(each, Reading) and args.all:
                for finding in (one for one in each.round.reply.findings if args.notes or one.level != "note"):
                    tqdm.write(audit_tally.finding_line(name, each.number, finding))
    if totals.exchanges and not args.jsonl:
        print("\n" * args.all + audit_tally.render(totals, args.notes, args.all))
    elif unread := audit_tally.unread(totals):
        print(unread, file=sys.stderr)
    if not totals.exchanges and not totals.unreadable:
        places = ", ".join(map(str, args.paths))
        raise WireproofError(f"No chat traffic in {places}: name a cassette or a folder that holds some.")
    if args.json:
        write_result(args.json, totals.result())
    if totals.unreadable:
        raise WireproofError(f"{counted(len(totals.unreadable), 'cassette')} could not be read: see above.")
    return int(totals.failed(args.strict))
