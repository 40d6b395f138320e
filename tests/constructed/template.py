"""What every template shares: what to say in answer to a request, and what a cassette says of its own basis."""

import hashlib
import json
import re
import string
from collections.abc import Callable
from dataclasses import dataclass, field

from stand_in.script import ANSWERS, WHEN_STEERED, call
from stand_in.script import Answer as Said
from support.loopback import Answer

CREATED = 1798848000
KEY = "constructed-key-0123456789"
JSON, SSE = "application/json", "text/event-stream"
# The stand-in weights cannot see, so their script has no answers for the scenarios with a picture or a file.
ABOUT_MEDIA = {
    "what colour is this card?": Said("Green."),
    "the number of this invoice?": Said("The invoice number is 6184."),
    "tell me its colour.": call("photograph_part", sku="P-9"),
    "photograph of P-9 is attached": Said("Part P-9 is yellow."),
}


def tokens(text):
    return re.findall(r" ?[A-Za-z0-9]+|.{1,2}", text, re.DOTALL)


def compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def body(value, status=200, content_type=JSON):
    return Answer(compact(value).encode(), status, {"content-type": content_type})


def stream(events, content_type=SSE):
    lines = [*map(compact, events), "[DONE]"]
    return Answer("".join(f"data: {line}\n\n" for line in lines).encode(), 200, {"content-type": content_type})


@dataclass(frozen=True)
class Speech:
    """The meaning of one reply. `calls` holds (name, arguments) pairs."""

    request: dict
    text: str
    reasoning: str
    calls: tuple
    finish: str

    def made_up(self, purpose, length, alphabet=string.ascii_letters + string.digits):
        """Characters for an id. They follow from the conversation, so regenerating changes nothing."""
        digest = hashlib.shake_128(compact([purpose, self.request]).encode()).digest(length)
        return "".join(alphabet[byte % len(alphabet)] for byte in digest)

    @property
    def usage(self):
        prompt = len(compact([self.request["messages"], self.request.get("tools")])) // 4
        completion = len(tokens(self.reasoning + self.text + "".join(map(compact, self.calls))))
        return {"prompt_tokens": prompt, "completion_tokens": completion, "total_tokens": prompt + completion}


def speech_for(request):
    """The script's answer from a service that honours tool_choice, stop sequences and the token limit."""
    last = request["messages"][-1]["content"]
    if isinstance(last, list):
        last = "".join(part.get("text", "") for part in last)
    answers = ANSWERS | ABOUT_MEDIA
    cue = next((cue for cue in answers if last.endswith(cue)), None)
    if cue is None:
        raise LookupError(f"stand_in/script.py has no answer to {last!r}")
    steered = request.get("tool_choice", "auto") != "auto" and cue in WHEN_STEERED
    answer = (WHEN_STEERED if steered else answers)[cue]
    text, finish = answer.text, "tool_calls" if answer.calls else "stop"
    for stop in request.get("stop", ()):
        text = text.partition(stop)[0]
    limit = request.get("max_completion_tokens") or request.get("max_tokens")
    if limit and len(tokens(text)) > limit:
        text, finish = "".join(tokens(text)[:limit]), "length"
    return Speech(request, text, answer.reasoning, answer.calls, finish)


@dataclass(frozen=True)
class Basis:
    """Where one part of a shape comes from, and what in it is only inferred."""

    sources: tuple = ()
    inferred: str = ""


@dataclass(frozen=True)
class Template:
    """`bases` is keyed by "always", a mode, or a capability that a scenario needs."""

    models: tuple
    plain: Callable[[Speech], Answer]
    streamed: Callable[[Speech], Answer]
    bad_key: Callable[[Speech], Answer]
    unknown_model: Callable[[Speech], Answer]
    bases: dict = field(default_factory=dict)

    def respond(self, request, authorization, key=KEY):
        speech = speech_for(request)
        if authorization != f"Bearer {key}":
            return self.bad_key(speech)
        if request["model"] not in self.models:
            return self.unknown_model(speech)
        return (self.streamed if request.get("stream") else self.plain)(speech)

    def basis(self, mode, needs):
        """The sources and the note for one cassette. An error reply rests on its own basis alone."""
        errors = [need for need in needs if need in ("auth", "model-names")]
        bases = [self.bases[part] for part in errors or ("always", mode, *needs) if part in self.bases]
        notes = ["Not captured: the words, ids and token counts are made up."]
        notes += [f"Inferred: {basis.inferred}" for basis in bases if basis.inferred]
        return tuple(dict.fromkeys(source for basis in bases for source in basis.sources)), " ".join(notes)
