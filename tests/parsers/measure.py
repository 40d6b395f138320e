"""Judges both servers on PATH, and writes reports/parsers.json."""

import time
from pathlib import Path

from wireproof.parsers.run import ParserPlan, judge_parsers
from wireproof.parsers.servers import SERVERS
from wireproof.report.parsers import headline
from wireproof.suite.result.file import Result, write_result

cases = []
for server in SERVERS:
    started, own = time.monotonic(), list(judge_parsers(ParserPlan(server)))
    print(f"{headline(own)}, in {time.monotonic() - started:.0f} s")
    cases += own
write_result(Path(__file__).parents[2] / "reports" / "parsers.json", Result(parsers=tuple(cases)))
