"""Reads a reply's whole text: parts the answer from reasoning and from calls, and remarks on each thing it moved."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from wireproof.model import Request
from wireproof.wire.lfm.calls import Call, read_calls
from wireproof.wire.rules.findings import Log, Place
from wireproof.wire.text.dialects import DIALECTS, MARKUPS, OPENER, read_markup
from wireproof.wire.text.layout import Cursor
from wireproof.wire.text.quoting import Scanner, in_a_sentence, in_quotation_marks

THINK_TAGS = {
    "<think>": "</think>",
    "<thought>": "</thought>",
    "[THINK]": "[/THINK]",
    "◁think▷": "◁/think▷",
    "<seed:think>": "</seed:think>",
    "<mm:think>": "</mm:think>",
    "<|START_THINKING|>": "<|END_THINKING|>",
    "<|channel>thought": "<channel|>",
    "<|open|>think<|sep|>": "<|close|>think<|sep|>",
    "<|inner_prefix|>": "<|inner_suffix|>",
}
# What Cohere and Kimi put around the answer.
WRAPPERS = (
    *(f"<|{edge}_{kind}|>" for edge in ("START", "END") for kind in ("RESPONSE", "TEXT")),
    "<|open|>response<|sep|>",
    "<|close|>response<|sep|>",
    "<|close|>message<|sep|>",
)
# Harmony's reasoning, when a server has stripped its special tokens.
STRIPPED_CHANNEL = "analysis"
_STRIPPED_END = re.compile(r"assistantfinal|(?=assistant(?:commentary|analysis) to=)")
_CHANNEL = re.compile(r"(?P<head>(?:[^<]|<\|(?:channel|constrain)\|>){0,200}?)<\|message\|>")
_CHANNEL_END = re.compile(r"<\|(?:end|return|call)\|>|(?=<\|start\|>)|\Z")
_THINK_TAG = "|".join(map(re.escape, [*THINK_TAGS, *THINK_TAGS.values()]))
_WRAPPER = "|".join(map(re.escape, WRAPPERS))
_CONTROL_TOKEN = r"<[|｜][\w▁]{1,40}[|｜]>|<(?:end|start)_of_turn>|<turn\|>|</tool_call>|\[/?INST\]|</s>\s*\Z"
_MORE_MARKUP = re.compile(r"""[{\[<|｜‖]|["']\w|commentary|to=|call:|functions?\b|name=|tool=""")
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
        if not text.isascii():
            text.encode()
    except UnicodeEncodeError:
        log.add("surrogate-split", place=place)
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text


def read_text(text: str, request: Request, native: str | None, truncated: bool = False) -> TextReading:
    """`native` names the dialect that the protocol carries calls in. `truncated`: the token limit ended the text."""
    reading = TextReading(text)
    if separator := next((character for character in "\u2028\u2029\x85" if character in text), None):
        at = text.index(separator)
        reading.remarks.append(Remark("unicode-line-separator", f"U+{ord(separator):04X}", (at, at)))
    if text.startswith(STRIPPED_CHANNEL) and text[8:9].isalnum() and (end := _STRIPPED_END.search(text)):
        # With no tags, only a call proves that these words were markup. An answer is left as it came.
        if not end[0]:
            reading.reasoning, reading.text = text[len(STRIPPED_CHANNEL) : end.start()].strip(), text[end.end() :]
        reading.remarks.append(Remark("reasoning-in-text", "Harmony markup", (0, end.end() - 1)))
    if any(character in text for character in "<[{◁"):
        cursor = Cursor(text, 0, {tool.name: tool for tool in request.tools}, truncated)
        for _ in range(_ATTEMPTS):
            if not _read_reasoning(reading, cursor, native):
                break
        cursor.at = len(text) - len(reading.text)
        # JSON that was asked for is the answer, however much it resembles a call.
        if request.options.json_output or not _read_bare_call(reading, cursor):
            _read_markup(reading, cursor, native)
    return reading


def _read_reasoning(reading: TextReading, cursor: Cursor, native: str | None) -> bool:
    """Takes one leading block of reasoning out, and says whether to look for another."""
    text, offset = reading.text, len(cursor.text) - len(reading.text)
    scanner = Scanner(f"{_THINK_TAG}|{OPENER}", text)
    for found in scanner:
        tag = found[0]
        if tag in THINK_TAGS and not text[: found.start()].strip():
            reasoning, closer, rest = text[found.end() :].partition(THINK_TAGS[tag])
            if not closer:
                end = _closing_calls(cursor, offset + found.end()) - offset
                reasoning, rest = text[found.end() : end], text[end:]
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


def _closing_calls(cursor: Cursor, start: int) -> int:
    """Where the calls begin that end a think tag left open. A call with more thought after it was only considered."""
    text = cursor.text
    scanner, begin, failures = Scanner(OPENER, text), len(text), 0
    scanner.position = end = start
    for found in scanner:
        trial = Cursor(text, found.start(), cursor.tools, cursor.truncated)
        try:
            calls = read_markup(trial, found[0])[1]
        except ValueError:
            failures += 1
            if failures > _ATTEMPTS:
                return len(text)
            continue
        if begin == len(text) or text[end : found.start()].strip():
            begin = found.start()
        if any(name not in cursor.tools for name, _ in calls):
            begin = len(text)
        scanner.position = end = trial.at
    return len(text) if text[end:].strip() else begin


def _read_bare_call(reading: TextReading, whole: Cursor) -> bool:
    """A reply that is nothing but calls, their markers having been stripped."""
    text, start, tools = whole.text, whole.at, whole.tools
    body, calls, dialect = _TRAILING_TOKEN.sub("", text[start:].strip()), [], "bare JSON"
    if not tools or not body.startswith(("{", "[")) or not any(name in body for name in tools):
        return False
    with suppress(ValueError):
        if re.match(r"\[\s*[\w.-]+\(", body):
            calls, dialect = list(read_calls(body, tuple(tools.values()))[0]), "a bare call list"
        elif '"arguments"' in body or '"parameters"' in body:
            cursor = Cursor(body, 0, tools)
            calls = DIALECTS["llama-3"].read(cursor)
            calls = calls if cursor.sees(r"\Z") else []
    if not calls or any(name not in tools for name, _ in calls):
        return False
    reading.text, reading.calls = "", calls
    reading.remarks.append(Remark("call-in-text", dialect, (start, len(text) - 1), fatal=whole.truncated))
    return True


@dataclass(slots=True)
class _Markup:
    """What stands at one marker. With no label, it is a control token or a marker that leads nowhere."""

    end: int
    label: str = ""
    calls: list[Call] = field(default_factory=list)
    reasoning: str = ""
    problem: str = ""


def _read_markup(reading: TextReading, cursor: Cursor, native: str | None) -> None:
    text, tools = cursor.text, cursor.tools
    kept, failures, has_channels = [], 0, False
    scanner = Scanner(f"{OPENER}|{_WRAPPER}|{_CONTROL_TOKEN}", text)
    scanner.position = taken = cursor.at
    for found in scanner:
        markup = _markup_at(cursor, found)
        is_native = native in DIALECTS and found[0] in DIALECTS[native].openers
        span, failures = (found.start(), markup.end - 1), failures + bool(markup.problem)
        scanner.position = markup.end
        if in_quotation_marks(text, taken, found.start(), markup.end):
            pass
        elif markup.problem and (
            is_native or _announces_call(cursor, found) or (failures > _ATTEMPTS and reading.calls)
        ):
            detail = f"{MARKUPS[found[0]][0].label}: {markup.problem}"
            reading.remarks.append(Remark("markup-unreadable", detail, span, fatal=True))
            kept.append(text[taken : found.start()])
            taken = len(text)
            break
        elif has_channels and found[0] in ("<|end|>", "<|return|>"):
            kept.append(text[taken : found.start()])
            taken = markup.end
        elif not markup.label:
            if re.fullmatch(_CONTROL_TOKEN, found[0]) and not in_a_sentence(text, *found.span()):
                reading.remarks.append(Remark("control-token-leaked", found[0].strip(), span))
        elif undeclared := [name for name, _ in markup.calls if name not in tools]:
            if tools:
                reading.remarks.append(Remark("markup-tool-undeclared", undeclared[0], span))
        else:
            kept.append(text[taken : found.start()])
            taken, has_channels = markup.end, has_channels or markup.label == "Harmony"
            _accept(reading, markup, is_native, span)
            # A repair may have closed what the limit cut.
            cut = cursor.truncated and not text[markup.end :].strip()
            reading.remarks += [Remark("markup-repaired", repair, span, cut) for repair in cursor.repairs]
        if failures > _ATTEMPTS:
            break
    if kept:
        reading.text = "".join([*kept, text[taken:]]).strip()


def _markup_at(cursor: Cursor, found: re.Match[str]) -> _Markup:
    text, marker = cursor.text, found[0]
    cursor.at, cursor.name, cursor.repairs = found.start(), "", []
    if marker not in MARKUPS:
        wraps = marker in WRAPPERS and not in_a_sentence(text, *found.span())
        return _Markup(found.end(), "answer" if wraps else "")
    channel = _CHANNEL.match(text, found.end()) if marker in ("<|start|>assistant", "<|channel|>") else None
    if channel and not re.search(r"to=|functions\.", channel["head"]):
        if "analysis" not in channel["head"]:
            return _Markup(channel.end(), "Harmony")
        closer = next(_CHANNEL_END.finditer(text, channel.end()))
        return _Markup(closer.end(), "Harmony", reasoning=text[channel.end() : closer.start()])
    try:
        dialect, calls = read_markup(cursor, marker)
    except ValueError as error:
        return _Markup(found.end(), problem=str(error))
    return _Markup(cursor.at, dialect.label, calls)


def _announces_call(cursor: Cursor, opener: re.Match[str]) -> bool:
    """Whether what follows an opener is the start of a call to a declared tool, rather than prose about the tag."""
    tools, following = cursor.tools, cursor.text[opener.end() : opener.end() + 200].lstrip()
    if cursor.name in tools or (tools and not following):
        return True
    if opener[0][0].isalpha() and not following.startswith("{"):
        return False
    if _MORE_MARKUP.match(following):
        ends_before_the_name = len(following) < 40 and not cursor.name and not re.search(r">\s*\w", following)
        return any(name in following for name in tools) or (bool(tools) and ends_before_the_name)
    return following.startswith(tuple(tools)) or (
        cursor.truncated and any(name.startswith(following) for name in tools)
    )


def _accept(reading: TextReading, markup: _Markup, native: bool, span: tuple[int, int]) -> None:
    reading.calls += markup.calls
    reading.reasoning += markup.reasoning
    if markup.calls:
        rule = "call-in-raw-text" if native else "call-in-text"
    else:
        rule = "reasoning-in-text" if markup.reasoning else "control-token-leaked"
    reading.remarks.append(Remark(rule, "" if native else f"{markup.label} markup", span))
