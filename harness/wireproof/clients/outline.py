"""A history as lines, the same however a client spells it. Two histories are compared, and shown, by these."""

import json
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from wireproof.clients.protocol import ReportedCall
from wireproof.model import Json, Message, Reasoning, ToolCall

_SHOWN_CHARACTERS = 200
_URL_SAFE = str.maketrans("+/", "-_", "=")


@dataclass(slots=True)
class _Turn:
    role: str
    text: str = ""
    # Its signatures and calls in order, each call with a place for its result.
    lines: list[str] = field(default_factory=list)
    results: dict[int, str | None] = field(default_factory=dict)
    # The places still open under each id, since a provider may give two calls the same one.
    waiting: dict[str, list[int]] = field(default_factory=dict)
    answered: bool = False


def outline(messages: Iterable[Message], exact: bool) -> list[str]:
    """Ids only pair results with calls. Unless `exact`, signatures, outer white space and text beside calls go too."""
    turns: list[_Turn] = []
    for message in messages:
        last = turns[-1] if turns else _Turn("")
        for result in message.tool_results:
            if places := last.waiting.get(result.call_id):
                last.results[places.pop(0)], last.answered = result.content, True
            else:
                last.lines.append(f"result {result.call_id}, which answers no call: {result.content!r}")
                turns = turns or [last]
        if message.role == "tool" or not (message.parts and (exact or message.tool_calls or message.text.strip())):
            continue
        # Protocols differ on whether one turn's text and calls are one message or several.
        joins = last.role == message.role == "assistant" and not last.answered
        if not (joins and (exact or last.results or message.tool_calls)):
            turns.append(last := _Turn(message.role))
        last.text += message.text
        for part in message.parts:
            if exact and isinstance(part, Reasoning | ToolCall):
                last.lines += _signatures(part)
            if isinstance(part, ToolCall):
                last.waiting.setdefault(part.id, []).append(len(last.results))
                last.results[len(last.results)] = None
                last.lines.append(f"call: {call_text(part)}")
    return [line for turn in turns for line in _lines(turn, exact)]


def _lines(turn: _Turn, exact: bool) -> Iterator[str]:
    text = turn.text if exact else "" if turn.results else turn.text.strip()
    if turn.role:
        yield f"{turn.role}: {text!r}" if text else f"{turn.role}:"
    yield from turn.lines
    for place, result in turn.results.items():
        yield f"result of call {place + 1}: {'none' if result is None else _result_text(result)}"


def _signatures(part: Reasoning | ToolCall) -> Iterator[str]:
    """What a provider checks when it comes back. Google's SDKs respell a signature in the other base64 alphabet."""
    echo = part.echo
    if isinstance(part, Reasoning) and "signature" in echo:
        yield f"reasoning: {part.text!r}"
    if isinstance(part, Reasoning) and "item" in echo:
        yield f"reasoning item: {echo['item'].get('id')}"
    for key in ("signature", "data", "thoughtSignature"):
        if key in echo:
            yield f"signature: {str(echo[key]).translate(_URL_SAFE)}"


def _result_text(result: str) -> str:
    """Gemini takes a result as an object, so JSON may come back respelled."""
    with suppress(ValueError, RecursionError):
        if result.lstrip()[:1] == "{":
            value = json.loads(result)
            # As Google's own REST example wraps one.
            if value.keys() == {"name", "content"}:
                value = value["content"]
            return _result_text(value) if isinstance(value, str) else _canonical(value)
    return repr(result)


def call_text(call: ReportedCall | ToolCall) -> str:
    """The same text for the same call."""
    return f"{call.name}({_canonical(call.arguments)})"


def _canonical(value: Json) -> str:
    return json.dumps(_plain_numbers(value), ensure_ascii=False, sort_keys=True)


def _plain_numbers(value: Json) -> Json:
    """1.0 is written as 1, since not every language tells them apart."""
    if isinstance(value, dict):
        return {key: _plain_numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_plain_numbers, value))
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def brief(text: str, other: str = "") -> str:
    """A long text is cut down to its start and the place where it first differs from `other`."""
    if len(text) <= _SHOWN_CHARACTERS:
        return text
    half = _SHOWN_CHARACTERS // 2
    # By halves, since a loop over a megabyte of characters is slow.
    same = bisect_left(range(len(other)), True, key=lambda at: not text.startswith(other[: at + 1]))
    start = min(same - half // 2, len(text) - half)
    if start <= half:
        return f"{text[:_SHOWN_CHARACTERS]}... ({len(text):,} characters)"
    return f"{text[: half // 2]}...{text[start : start + half]}... ({len(text):,} characters)"
