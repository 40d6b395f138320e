"""Reads recordings made by any tool, and says what each provider did. It needs no key and opens no connection.

examples:
  wireproof audit tests/cassettes
  wireproof audit tests/cassettes --jsonl > readings.jsonl
  wireproof audit tests/cassettes --json audit.json && wireproof report audit.json

exit status: 1 on an error-level finding, 2 if a cassette cannot be read or there is no chat traffic
"""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wireproof.evidence.audit import Reading
    from wireproof.suite.result.audit import AuditedExchange


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a cassette, or a folder to search")
    parser.add_argument("--jsonl", action="store_true", help="print one JSON object for each chat exchange")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the result file that `report` reads")
    parser.add_argument("--provider", metavar="P", help="hold requests to this provider's rules, whatever their host")
    parser.add_argument("--notes", action="store_true", help="list each note too, not only errors and warnings")
    parser.add_argument("--strict", action="store_true", help="exit 1 on a warning too")


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from wireproof.evidence.audit import Auditor, Unreadable, recordings
    from wireproof.model import WireproofError, printable
    from wireproof.report.audit_tally import Tally, finding_line
    from wireproof.report.tables import counted
    from wireproof.suite.catalog import Catalog
    from wireproof.suite.result.audit import UnreadableFile
    from wireproof.suite.result.file import Result, write_result

    catalog = Catalog()
    auditor = Auditor(map(catalog.profile, catalog.default_providers), args.provider and catalog.profile(args.provider))
    tally, exchanges, levels = Tally(), 0, set[str]()
    kept: list[AuditedExchange] = []
    unreadable: list[UnreadableFile] = []
    total = sum(1 for _ in recordings(args.paths)) if sys.stderr.isatty() else None
    for name, path in tqdm(recordings(args.paths), total=total, unit="file", delay=1, leave=False, disable=None):
        lines = []
        for each in auditor.read(name, path):
            if isinstance(each, Unreadable):
                unreadable.append(UnreadableFile(file=name, cause=each.cause.replace(str(path), name)))
                tqdm.write(f"wireproof: {printable(each.cause)}", file=sys.stderr)
                continue
            findings = each.round.reply.findings
            exchanges += 1
            levels.update(finding.level for finding in findings)
            if args.jsonl:
                lines.append(json.dumps(each.as_json()))
            else:
                tally.add(each)
                lines += [finding_line(each, finding) for finding in findings if args.notes or finding.level != "note"]
            if args.json:
                kept.append(_record(each))
        if lines:
            tqdm.write("\n".join(lines))
    if not exchanges and not unreadable:
        raise WireproofError(
            f"No chat traffic in {', '.join(map(str, args.paths))}. Name a cassette or a folder that holds some."
        )
    if args.json:
        write_result(args.json, Result(audit=tuple(kept), unreadable=tuple(unreadable)))
    if exchanges and not args.jsonl:
        print(f"\n{tally.render()}\n\nRead {counted(exchanges, 'chat exchange')}.")
    if unreadable:
        raise WireproofError(f"{counted(len(unreadable), 'cassette')} could not be read: see above.")
    return int("error" in levels or (args.strict and "warning" in levels))


def _record(reading: "Reading") -> "AuditedExchange":
    from wireproof.check.rounds import round_record
    from wireproof.suite.result.audit import AuditedExchange

    return AuditedExchange(
        file=reading.file,
        exchange=reading.number,
        host=reading.host,
        model=reading.model,
        stream=reading.round.request.stream,
        evidence=reading.evidence,
        round=round_record(reading.exchange, reading.round),
    )
