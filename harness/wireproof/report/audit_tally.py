"""An audit in the terminal: a line for each finding as it comes, and totals by host, model and rule."""

from collections import Counter, defaultdict

from wireproof.evidence.audit import Reading
from wireproof.model import Finding, one_line
from wireproof.report.outcomes import GRAVITY
from wireproof.report.tables import Table, counted
from wireproof.report.terminal import paragraphs, table
from wireproof.wire import RULES

_KINDS = ("text", "tool_call", "refusal", "empty", "error")


def finding_line(reading: Reading, finding: Finding) -> str:
    place = "request" if RULES[finding.rule].subject == "client" else f"bytes {finding.start}-{finding.end}"
    return one_line(f"{reading.file} #{reading.number} {place}: {finding.level} {finding.rule}: {finding.message}")


class Tally:
    def __init__(self) -> None:
        self._by_model: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._by_rule: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, reading: Reading) -> None:
        host, reply = reading.host or "(no host)", reading.round.reply
        self._by_model[host, reading.model].update([reply.kind, *(f"{f.level} finding" for f in reply.findings)])
        for finding in reply.findings:
            self._by_rule[finding.rule][host] += 1

    def render(self) -> str:
        columns = [*_KINDS, "error finding", "warning finding"]
        models = [
            [*key, *(str(counts[each] or "") for each in columns)] for key, counts in sorted(self._by_model.items())
        ]
        rules = [
            [rule, RULES[rule].level, str(hosts.total()), _commonest(hosts)]
            for rule, hosts in sorted(self._by_rule.items(), key=lambda e: (GRAVITY.index(RULES[e[0]].level), e[0]))
        ]
        return paragraphs(
            table(Table(["host", "model", "text", "call", "refusal", "empty", "failed", "errors", "warnings"], models)),
            table(Table(["rule", "level", "exchanges", "hosts"], rules)) if rules else "No findings.",
            "`wireproof rules ID` explains a rule." if rules else "",
        )


def _commonest(hosts: Counter[str]) -> str:
    named = ", ".join(f"{host} ({count})" for host, count in hosts.most_common(3))
    return f"{named} and {counted(len(hosts) - 3, 'other')}" if len(hosts) > 3 else named
