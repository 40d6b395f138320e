"""Reads a reply's whole text: parts the answer from reasoning and from calls, and remarks on each thing it moved."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from wireproof.model import Request
from wireproof.wire.jsontext import values_in
from wireproof.wire.lfm.calls import Call, read_calls
from wireproof.wire.rules.findings import Log, Place
from wireproof.wire.text.dialects import MARKUPS, Markup, Tools, json_calls
from wireproof.wire.text.quoting import Scanner, in_a_sentence, in_quotation_marks

THINK_TAGS = {"<think>": "</think>", "[THINK]": "[/THINK]", "◁think▷": "◁/think▷", "<seed:think>": "</seed:think>"}
_OPENER = "|".join(map(re.escape, MARKUPS))
_THINK_TAG = "|".join(map(re.escape, [*THINK_TAGS, *THINK_TAGS.values()]))
_CONTROL_TOKEN = r"<[|｜][\w▁]{1,40}[|｜]>|<(?:end|start)_of_turn>|</tool_call>|\[/?INST\]|</s>\s*\Z"
_TRAILING_TOKEN = re.compile(rf"(?:{_CONTROL_TOKEN})\Z")
# Text that resembles markup can make each attempt read to the end, so attempts are counted.
_ATTEMPTS = 16


class Remark(NamedTuple):
    rule: str
    detail: str
    span: tuple[int, int]
    fatal: bool = False


@dataclass(slots=True)
class TextReading:
    text: str
    reasoning: str = ""
    calls: list[Call] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)


def mend_surrogates(text: str, log: Log, place: Place) -> str:
    """Joins the halves of a character that arrived in two deltas."""
    try:
        text.encode()
    except UnicodeEncodeError:
        log.add("surrogate-split", place=place)
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text


def read_text(text: str, request: Request, native: str | None) -> TextReading:
    reading = TextReading(text)
    if separator := next((character for character in "\u2028\u2029\x85" if character in text), None):
        at = text.index(separator)
        reading.remarks.append(Remark("unicode-line-separator", f"U+{ord(separator):04X}", (at, at)))
    if any(character in text for character in "<[{◁"):
        tools = {tool.name: tool for tool in request.tools}
        for _ in range(_ATTEMPTS):
            if not _read_reasoning(reading, len(text) - len(reading.text), native):
                break
        start = len(text) - len(reading.text)
        # JSON that was asked for is the answer, however much it resembles a call.
        if request.options.json_output or not _read_bare_call(reading, text, start, tools):
            _read_markup(reading, text, start, tools, native)
    return reading


def _read_reasoning(reading: TextReading, offset: int, native: str | None) -> bool:
    """Takes one leading block of reasoning out, and says whether to look for another."""
    text = reading.text
    scanner = Scanner(f"{_THINK_TAG}|{_OPENER}", text)
    for found in scanner:
        tag = found[0]
        if tag in THINK_TAGS and not text[: found.start()].strip():
            reasoning, closer, rest = text[found.end() :].partition(THINK_TAGS[tag])
        elif in_quotation_marks(text, 0, *found.span()) or (
            tag not in THINK_TAGS and in_a_sentence(text, *found.span())
        ):
            continue
        elif tag in THINK_TAGS.values():
            reasoning, closer, rest = text[: found.start()], tag, text[found.end() :]
        else:
            break
        reading.reasoning, reading.text = reading.reasoning + reasoning.strip(), rest.lstrip()
        if not native:
            reading.remarks.append(
                Remark("reasoning-in-text", closer or tag, (offset, offset + len(text) - len(rest) - 1))
            )
        return reading.text.startswith((*THINK_TAGS, *THINK_TAGS.values()))
    return False


def _read_bare_call(reading: TextReading, text: str, start: int, tools: Tools) -> bool:
    """A reply that is nothing but calls, their markers having been stripped."""
    body, calls, dialect = _TRAILING_TOKEN.sub("", text[start:].strip()), [], "bare JSON"
    if not tools or not body.startswith(("{", "[")) or not any(name in body for name in tools):
        return False
    with suppress(ValueError):
        if re.match(r"\[\s*[\w.-]+\(", body):
            calls, dialect = list(read_calls(body, tuple(tools.values()))[0]), "a bare call list"
        elif '"arguments"' in body or '"parameters"' in body:
            calls = [call for value in values_in(body) for call in json_calls(value)]
    if not calls or any(name not in tools for name, _ in calls):
        return False
    reading.text, reading.calls = "", calls
    reading.remarks.append(Remark("call-in-text", dialect, (start, len(text) - 1)))
    return True


def _read_markup(reading: TextReading, text: str, start: int, tools: Tools, native: str | None) -> None:
    kept, failures, has_channels = [], 0, False
    scanner = Scanner(f"{_OPENER}|{_CONTROL_TOKEN}", text)
    scanner.position = taken = start
    for found in scanner:
        dialect, parser = MARKUPS.get(found[0], ("", None))
        markup, problem = Markup(found.end()), ""
        if parser:
            try:
                markup = parser(text, found.end(), tools)
            except ValueError as error:
                problem, failures = str(error), failures + 1
        span = (found.start(), markup.end - 1)
        scanner.position = markup.end
        if in_quotation_marks(text, taken, found.start(), markup.end):
            pass
        elif problem and (dialect == native or _announces_call(text, found.end(), tools)):
            reading.remarks.append(Remark("markup-unreadable", f"{dialect}: {problem}", span, fatal=True))
            kept.append(text[taken : found.start()])
            taken = len(text)
            break
        elif has_channels and found[0] in ("<|end|>", "<|return|>"):
            kept.append(text[taken : found.start()])
            taken = markup.end
        elif problem or not parser:
            if re.fullmatch(_CONTROL_TOKEN, found[0]) and not in_a_sentence(text, *found.span()):
                reading.remarks.append(Remark("control-token-leaked", found[0].strip(), span))
        elif undeclared := [name for name, _ in markup.calls if name not in tools]:
            if tools:
                reading.remarks.append(Remark("markup-tool-undeclared", undeclared[0], span))
        else:
            kept.append(text[taken : found.start()])
            taken, has_channels = markup.end, has_channels or dialect == "Harmony"
            _accept(reading, markup, dialect, dialect == native, span)
        if failures > _ATTEMPTS:
            break
    if kept:
        reading.text = "".join([*kept, text[taken:]]).strip()


def _announces_call(text: str, start: int, tools: Tools) -> bool:
    """Whether what follows an opener is the start of a call to a declared tool, rather than prose about the tag."""
    following = text[start : start + 200].lstrip()
    if not following:
        return bool(tools)
    if following[0] in "{[<" or following.startswith(("commentary", "to=", "call:")):
        return any(name in following for name in tools) or (bool(tools) and len(text) - start < 40)
    return following.startswith(tuple(tools))


def _accept(reading: TextReading, markup: Markup, dialect: str, native: bool, span: tuple[int, int]) -> None:
    reading.calls += markup.calls
    reading.reasoning += markup.reasoning
    if markup.calls:
        rule = "call-in-raw-text" if native else "call-in-text"
    else:
        rule = "reasoning-in-text" if markup.reasoning else "control-token-leaked"
    reading.remarks.append(Remark(rule, "" if native else f"{dialect.replace('lfm', 'LFM')} markup", span))
    reading.remarks += [Remark("markup-repaired", repair, span) for repair in markup.repairs]
