"""Compares a server's reply with what was meant.

The reply is read as it was sent. Our decoder is kept away from it, since it would repair the very faults on trial.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal

from wireproof.model import Json
from wireproof.parsers.cases import Sample
from wireproof.suite.result.parsers import ParserAttempt, ParserVerdict
from wireproof.wire.jsontext import as_object, as_objects, as_text, loads
from wireproof.wire.text.notations import spaced_json

_SHOWN_CHARACTERS = 400


@dataclass
class Parsed:
    # Each call's name, and the text of its arguments.
    calls: list[tuple[str, str]] = field(default_factory=list)
    text: str = ""
    reasoning: str = ""
    finish: str = ""
    error: str = ""

    def __str__(self) -> str:
        parts = [f"reasoning {spaced_json(self.reasoning)}"] if self.reasoning else []
        parts += [f"text {spaced_json(self.text)}"] if self.text else []
        parts += [f"{name}({_respaced(arguments)})" for name, arguments in self.calls]
        parts += [self.error] if self.error else []
        ending = "" if self.error or self.finish in ("stop", "tool_calls") else f"finish {self.finish or 'missing'}"
        return "; ".join([*(parts or ["no call, no text"]), *filter(None, [ending])])[:_SHOWN_CHARACTERS]


def meant(case: Sample) -> Parsed:
    if case.cut_before:
        return Parsed(finish="length")
    return Parsed([(name, spaced_json(each)) for name, each in case.calls], case.text, case.reasoning, "stop")


def read_reply(status: int, body: bytes) -> Parsed:
    """From OpenAI's chat route, streamed or not."""
    reply, calls = Parsed(), dict[Json, tuple[str, str]]()
    events = [line[5:].strip() for line in body.splitlines() if line.startswith(b"data:")]
    for event in events or [body]:
        try:
            payload = {} if event == b"[DONE]" else as_object(loads(event))
        except ValueError:
            payload = {"error": f"not JSON: {event.decode(errors='replace')}"}
        if status != 200 or payload.get("error"):
            reply.error = f"HTTP {status}: {as_object(payload.get('error')).get('message') or payload.get('error')}"
        for choice in as_objects(payload.get("choices")):
            message = as_object(choice.get("message") or choice.get("delta"))
            reply.text += as_text(message.get("content"))
            reply.reasoning += as_text(message.get("reasoning_content") or message.get("reasoning"))
            reply.finish = as_text(choice.get("finish_reason")) or reply.finish
            for call in as_objects(message.get("tool_calls")):
                place, function = str(call.get("index") if events else len(calls)), as_object(call.get("function"))
                name, arguments = calls.get(place, ("", ""))
                calls[place] = name + as_text(function.get("name")), arguments + as_text(function.get("arguments"))
    reply.calls = list(calls.values())
    return reply


def judge(case: Sample, got: Parsed) -> ParserAttempt:
    verdict = _verdict(case, got)
    return ParserAttempt(verdict=verdict, got="" if verdict == "exact" else str(got))


def _verdict(case: Sample, got: Parsed) -> ParserVerdict:
    wanted = meant(case)
    calls, written = ([(name, _meaning(arguments)) for name, arguments in each.calls] for each in (got, wanted))
    if case.cut_before and got.finish == "length":
        # OpenAI too gives the start of a cut call, which no client can take for a whole one.
        calls = [(name, arguments) for name, arguments in calls if arguments is not None]
    remaining = iter(written)
    if got.error:
        return "error"
    if not all(call in remaining for call in calls):
        return "wrong arguments"
    text, reasoning = got.text.strip(), got.reasoning.strip()
    if text not in wanted.text or (reasoning not in wanted.reasoning and calls == written and text == wanted.text):
        return "leaked as text"
    if (calls, text, reasoning) != (written, wanted.text, wanted.reasoning):
        return "lost"
    if case.cut_before:
        return "exact" if got.finish == "length" else "lost"
    return "exact" if got.finish in ("stop", "tool_calls") else "error"


def _meaning(arguments: str) -> str | None:
    """The same for the same JSON value: key order and 2 against 2.0 make no difference. None if it is not JSON."""
    with suppress(ValueError, ArithmeticError):
        value = json.loads(arguments, parse_int=Decimal, parse_float=Decimal)
        return json.dumps(value, sort_keys=True, default=lambda number: {"": str(number.normalize())})
    return None


def _respaced(arguments: str) -> str:
    try:
        return spaced_json(loads(arguments))
    except ValueError:
        return f"not JSON: {arguments}"
