"""Rounds as a panel shows them: the conversation, the findings, the marked bytes and a curl command."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wireproof.model import printable
from wireproof.report import curl
from wireproof.report.outcomes import GRAVITY
from wireproof.report.page.elements import Element, Node, Panels, h
from wireproof.report.page.widgets import LEVEL_TONES, chip, code, copyable, source
from wireproof.report.tables import shortened
from wireproof.suite.result.records import CallRecord, FindingRecord, MessageRecord, RoundRecord
from wireproof.wire import RULES

# The page shows this much of a message, of the bytes between two marks, and of a request. The result file has it all.
_MESSAGE_CHARACTERS = 4_000
_STRETCH_BYTES = 6_000
_REQUEST_CHARACTERS = 50_000
# Rounds and providers repeat the same headers, messages and tools. Cut here, each is stored once.
_REPEATED_PART = re.compile(r'(?=--data-raw|"messages":|"tools":|"stream":)')


def rounds(records: Sequence[RoundRecord], key_variable: str | None, panels: Panels) -> Iterator[Node]:
    earlier: Sequence[MessageRecord] = ()
    for number, record in enumerate(records, 1):
        yield h("h3", f"Round {number}" if len(records) > 1 else "Exchange")
        repeated = len(earlier) if record.sent[: len(earlier)] == earlier else 0
        yield _conversation(record, repeated)
        yield _response(record, panels)
        yield _reproduction(record, key_variable, panels)
        earlier = record.sent


def rule_advice(name: str) -> Element | None:
    """None for a rule that another version of wireproof wrote into the result."""
    rule = RULES.get(name)
    if rule is None:
        return None
    return h(
        "div", h("p", h("b", "Hint: "), rule.hint), h("p", h("b", "Source: "), source(rule.source)), class_="advice"
    )


def _conversation(record: RoundRecord, repeated: int) -> Element:
    """Leaves out the first `repeated` messages, which the round before has shown."""
    sent = (
        _turn(each.role, each.call_id, _text(each.text), *map(_call, each.tool_calls))
        for each in record.sent[repeated:]
    )
    reply = record.reply
    answer = _turn(
        "reply",
        f"{reply.kind}, finish: {reply.finish or 'not stated'}",
        _text(reply.reasoning, "reasoning"),
        _text(reply.text),
        *map(_call, reply.tool_calls),
        _text(reply.error or "", "failure"),
    )
    return h("ol", *sent, answer, class_="conversation")


def _turn(role: str, note: str | None, *content: Element | None) -> Element:
    return h("li", h("b", role), h("div", h("small", note) if note else None, *content), class_=role)


def _text(text: str, kind: str | None = None) -> Element | None:
    return h("p", shortened(text, _MESSAGE_CHARACTERS), class_=kind) if text else None


def _call(call: CallRecord) -> Element:
    arguments = shortened(json.dumps(call.arguments, ensure_ascii=False), _MESSAGE_CHARACTERS)
    return h("p", h("code", h("b", call.name), f"({arguments})"), h("small", call.id))


def _response(record: RoundRecord, panels: Panels) -> Element:
    body = record.response_body.encode(errors="replace")
    title = f"Raw response: HTTP {record.status}, {record.content_type or 'no content type'}, {len(body):,} bytes"
    raw = h("details", h("summary", title), code(*marked(body, record.findings)), open="" if record.findings else None)
    findings = sorted(record.findings, key=lambda each: GRAVITY.index(each.level))
    return h("div", raw, *(finding(each, panels) for each in findings))


def finding(found: FindingRecord, panels: Panels) -> Element:
    where = f"bytes {found.start:,} to {found.end:,}" if found.end > found.start else ""
    known = h("p", h("b", "Known deviation: "), found.known) if found.known else None
    times = f"{found.count:,} times" if found.count > 1 else ""
    return h(
        "div",
        h(
            "p",
            chip(found.level, LEVEL_TONES[found.level]),
            h("code", found.rule),
            h("small", ", ".join(filter(None, (where, times)))),
        ),
        panels.share(h("div", h("p", found.message), known, rule_advice(found.rule))),
        class_=f"callout {LEVEL_TONES[found.level]}",
    )


def marked(body: bytes, findings: Sequence[FindingRecord]) -> Iterator[Node]:
    """The body in stretches. One that a finding points at is a `mark`, labelled with the rules that start there."""
    spans = [(_character_start(body, f.start), _character_start(body, f.end), f.rule) for f in findings]
    edges = sorted({0, len(body), *(edge for start, end, _ in spans for edge in (start, end))})
    for start, end in pairwise(edges):
        covering = [(first, rule) for first, last, rule in spans if first <= start < last]
        starting = ", ".join(rule for first, rule in covering if first == start)
        stretch = _stretch(body[start:end])
        if covering:
            yield h("mark", *stretch, data_rules=starting or None, class_="inner" if covering[1:] else None)
        else:
            yield from stretch


def _character_start(body: bytes, offset: int) -> int:
    offset = max(0, min(offset, len(body)))
    while 0 < offset < len(body) and body[offset] & 0xC0 == 0x80:
        offset -= 1
    return offset


def _stretch(data: bytes) -> list[Node]:
    if len(data) <= _STRETCH_BYTES:
        return [data.decode()]
    head, tail = _character_start(data, _STRETCH_BYTES // 3), _character_start(data, len(data) - _STRETCH_BYTES // 3)
    gap = h("span", f"{tail - head:,} bytes left out here are in result.json", class_="gap")
    return [data[:head].decode(), gap, data[tail:].decode()]


def _reproduction(record: RoundRecord, key_variable: str | None, panels: Panels) -> Element:
    if len(record.request_body) > _REQUEST_CHARACTERS:
        content = h("p", f"The request has {len(record.request_body):,} characters. It is in result.json.")
    else:
        pieces = _REPEATED_PART.split(printable(curl.command(record, key_variable)))
        content = copyable(*map(panels.share, pieces))
    return h("details", h("summary", "Reproduce with curl"), content)
