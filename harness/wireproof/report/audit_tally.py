"""An audit in the terminal: the worst findings with one example of each, the hosts by harm, and what was not read."""

from collections import Counter
from collections.abc import Sequence

from wireproof.evidence.totals import RuleTotal, SenderTotal, Totals
from wireproof.model import Finding, one_line
from wireproof.report.outcomes import GRAVITY
from wireproof.report.plain import paragraphs, table
from wireproof.report.tables import Table, counted, shortened
from wireproof.wire import RULES

_ROWS_SHOWN = 10
_PATHS_SHOWN = 50
_MESSAGE_CHARACTERS = 200


def finding_line(file: str, exchange: int, finding: Finding) -> str:
    place = "request" if RULES[finding.rule].subject == "client" else f"bytes {finding.start}-{finding.end}"
    return one_line(f"{file} #{exchange} {place}: {finding.level} {finding.rule}: {finding.message}")


def render(totals: Totals, notes: bool = False, everything: bool = False) -> str:
    """Unless `everything` is asked for, long lists are cut to their worst rows."""
    most = None if everything else _ROWS_SHOWN
    rules = sorted(totals.rules.values(), key=lambda each: (GRAVITY.index(each.example.level), -each.senders.total()))
    shown = [each for each in rules if notes or each.example.level != "note"]
    hidden = ", ".join(each.example.rule for each in rules[len(shown) :])
    return paragraphs(
        *(map(_rule, shown) if shown else ["No errors or warnings." if totals.answered else ""]),
        f"Notes, which are legal but trip some clients: {hidden}. --notes shows them." if hidden else "",
        _senders(totals, most),
        _refusals(totals, most),
        unread(totals, None if everything else _PATHS_SHOWN),
        f"Read {counted(totals.exchanges, 'chat exchange')}."
        + (" --all lists every finding, and `wireproof rules ID` explains a rule." if shown else ""),
    )


def unread(totals: Totals, most: int | None = None) -> str:
    rows = [f"{count:>5}  {each.host}{each.path}: {each.cause}" for each, count in totals.unread.most_common()]
    others = f"Not read: {counted(totals.other_files, 'file')} in no layout of a recording, such as "
    return paragraphs(
        _listed(f"Not read: {counted(totals.unread.total(), 'exchange')}.", rows, most) if rows else "",
        one_line(others + totals.other_file) if totals.other_files else "",
    )


def _rule(total: RuleTotal) -> str:
    example, exchanges = total.example, counted(total.senders.total(), "exchange")
    heading = f"{example.level} {example.rule}: {exchanges}, from {_commonest(total.senders)}"
    return f"{one_line(heading)}\n  {finding_line(total.file, total.exchange, example)}"


def _senders(totals: Totals, most: int | None) -> str:
    def harm(total: SenderTotal) -> tuple[int, ...]:
        return total.levels["error"], total.levels["warning"], total.statuses.total()

    ranked = sorted(sorted(totals.senders.items()), key=lambda entry: harm(entry[1]), reverse=True)
    rows = [
        [
            sender,
            str(total.exchanges),
            *(str(total.levels[level] or "") for level in ("error", "warning")),
            ", ".join(f"{status} ({count})" for status, count in sorted(total.statuses.items())),
        ]
        for sender, total in ranked[:most]
    ]
    rest = ranked[len(rows) :]
    harmed = sum(any(harm(total)[:2]) for _, total in rest)
    more = f"\nand {len(rest)} more, {harmed or 'none'} of them with an error or a warning. --all lists them."
    return table(
        Table(["host, or else model", "exchanges", "with errors", "with warnings", "refused, by status"], rows)
    ) + (more if rest else "")


def _refusals(totals: Totals, most: int | None) -> str:
    rows = []
    for (sender, status), first in totals.failures.items():
        count, causes = totals.senders[sender].statuses[status], "".join(f" [{rule}]" for rule in first.causes)
        told = f"{first.file} #{first.exchange}: {shortened(first.message, _MESSAGE_CHARACTERS)}{causes}"
        rows.append((-count, f"{count:>5}  {status} from {sender}, such as {told}"))
    refused = f"Refused: {counted(-sum(count for count, _ in rows), 'request')}."
    examples = _listed(refused, [row for _, row in sorted(rows)], most) if rows else ""
    heading = f"Every request was refused for its key in {counted(len(totals.keyless), 'file')}."
    keyless = _listed(heading, [f"  {name}" for name in totals.keyless], most and 3) if totals.keyless else ""
    nothing = "No request got an answer, so these recordings show nothing about a provider. Record them again."
    return paragraphs(examples, keyless, nothing if totals.exchanges and not totals.answered else "")


def _listed(heading: str, rows: Sequence[str], most: int | None) -> str:
    shown = list(map(one_line, rows[:most]))
    return "\n".join(
        [heading, *shown, *([f"  and {left} more. --all lists them."] if (left := len(rows) - len(shown)) else [])]
    )


def _commonest(senders: Counter[str]) -> str:
    named = ", ".join(f"{sender} ({count})" for sender, count in senders.most_common(3))
    return f"{named} and {counted(len(senders) - 3, 'other')}" if len(senders) > 3 else named
