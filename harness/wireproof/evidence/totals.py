"""What a whole audit comes to: each rule with one example, each host with its harm, and what was not read."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from wireproof.check.rounds import round_record
from wireproof.evidence.audit import Found, OtherFile, Reading, Unread, Unreadable
from wireproof.model import Finding
from wireproof.suite.result.audit import AuditedExchange, UnreadableFile, UnreadTraffic
from wireproof.suite.result.file import Result


@dataclass(slots=True)
class RuleTotal:
    """The first exchange that met a rule, and how many did from each sender."""

    file: str
    exchange: int
    example: Finding
    senders: Counter[str] = field(default_factory=Counter)


@dataclass(slots=True)
class SenderTotal:
    """`levels` counts exchanges by their gravest finding, and `statuses` those that were refused."""

    exchanges: int = 0
    levels: Counter[str] = field(default_factory=Counter)
    statuses: Counter[int] = field(default_factory=Counter)


@dataclass(slots=True)
class FailureTotal:
    """The first request that a sender refused with one status, with its words and the request rules that it broke."""

    file: str
    exchange: int
    message: str
    causes: list[str]


class Totals:
    """With `keep`, every exchange is held for the result file, and memory grows with the input."""

    def __init__(self, keep: bool = False) -> None:
        self.rules: dict[str, RuleTotal] = {}
        self.senders: defaultdict[str, SenderTotal] = defaultdict(SenderTotal)
        self.unread: Counter[Unread] = Counter()
        self.unreadable: list[UnreadableFile] = []
        self.failures: dict[tuple[str, int], FailureTotal] = {}
        self.other_files, self.other_file = 0, ""
        self.exchanges = self.answered = 0
        # Files in which every request was refused for its key.
        self.keyless: list[str] = []
        self._kept: list[AuditedExchange] | None = [] if keep else None

    def add(self, path: Path, found: list[Found]) -> None:
        """All that one file gave."""
        readings = [each for each in found if isinstance(each, Reading)]
        self.unread.update(each for each in found if isinstance(each, Unread))
        for each in found:
            if isinstance(each, Unreadable):
                self.unreadable.append(UnreadableFile(file=each.file, cause=each.cause.replace(str(path), each.file)))
            elif isinstance(each, OtherFile):
                self.other_files, self.other_file = self.other_files + 1, self.other_file or each.file
        if readings and all(each.exchange.response.status in (401, 403) for each in readings):
            self.keyless.append(readings[0].file)
        for reading in readings:
            self._count(reading)
            if self._kept is not None:
                self._kept.append(_record(reading))

    def failed(self, strict: bool) -> bool:
        """Recordings in which no request got an answer show nothing about a provider, and that is never a pass."""
        levels = {each.example.level for each in self.rules.values()}
        return "error" in levels or (strict and "warning" in levels) or not self.answered

    def result(self) -> Result:
        unread = (
            UnreadTraffic(host=each.host, path=each.path, cause=each.cause, exchanges=count)
            for each, count in self.unread.most_common()
        )
        return Result(audit=tuple(self._kept or ()), unreadable=tuple(self.unreadable), unread=tuple(unread))

    def _count(self, reading: Reading) -> None:
        reply, status = reading.round.reply, reading.exchange.response.status
        # Some recorders keep no host.
        sender = reading.host or f"model {reading.model or 'unnamed'}"
        total = self.senders[sender]
        self.exchanges += 1
        self.answered += reply.kind != "error"
        total.exchanges += 1
        levels = {finding.level for finding in reply.findings}
        total.levels.update([level for level in ("error", "warning") if level in levels][:1])
        if status >= 400:
            total.statuses[status] += 1
            causes = [each.rule for each in reply.findings if each.rule.startswith("request-")]
            failure = FailureTotal(reading.file, reading.number, reply.error.message if reply.error else "", causes)
            self.failures.setdefault((sender, status), failure)
        for finding in reply.findings:
            self.rules.setdefault(finding.rule, RuleTotal(reading.file, reading.number, finding)).senders[sender] += 1


def _record(reading: Reading) -> AuditedExchange:
    return AuditedExchange(
        file=reading.file,
        exchange=reading.number,
        host=reading.host,
        model=reading.model,
        stream=reading.round.request.stream,
        evidence=reading.evidence,
        round=round_record(reading.exchange, reading.round),
    )
