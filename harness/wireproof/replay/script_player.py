"""Answers each chat request with a script's next reply, once the provider's request rules have let it through."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from wireproof.cassette.redaction import redact
from wireproof.model import (
    Exchange,
    HttpRequest,
    HttpResponse,
    Message,
    Reply,
    Request,
    RequestStyle,
    ToolCall,
    Usage,
    WireproofError,
    one_line,
)
from wireproof.replay.dialect import Imitation
from wireproof.replay.errors import DEFAULT_PROTOCOL, RETRY, error_response
from wireproof.replay.player import ReplayMiss, Unplayed
from wireproof.replay.script_retries import Attempts, Say
from wireproof.wire import CODECS, RULES, protocol_of, read_request, request_findings

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True

_BYTES_PER_TOKEN = 4
_SHOWN = 80
# Base64, which is what the SDKs take a signature for.
_SIGNATURE = "d2lyZXByb29m"


class ScriptPlayer:
    """Has the members of a Player that a session uses. Any thread may call it."""

    def __init__(
        self, script: Sequence[Reply], imitation: Imitation, retries: Attempts, secrets: Sequence[str] = ()
    ) -> None:
        self._script, self._imitation, self._retries, self._secrets = script, imitation, retries, secrets
        self._lock = threading.Lock()
        self._played = 0
        self._last_asked: tuple[Message, ...] = ()
        self._complaints: dict[HttpRequest, str] = {}
        self.seen: list[Exchange] = []
        self.missed: list[HttpRequest] = []
        self.refusals: list[str] = []

    def play(self, request: HttpRequest) -> Exchange:
        """Raises ReplayMiss, which `verify` raises again in case a client swallows it."""
        with self._lock:
            try:
                exchange = Exchange(request, self._answer(request))
            except WireproofError as error:
                self.missed.append(request)
                self._complaints[request] = str(error)
                raise ReplayMiss(str(error)) from None
            self.seen.append(exchange)
            return exchange

    def explain(self, request: HttpRequest) -> str:
        return self._complaints[request]

    def verify(self, *, allow_unplayed: bool = False) -> None:
        """Raises the first miss, or else Unplayed. To give up after a fault is no reason for that."""
        if self.missed:
            raise ReplayMiss(self.explain(self.missed[0]))
        if (left := self._script[self._played :]) and not (allow_unplayed or self._retries.gave_up):
            raise Unplayed(
                f"{len(left)} of the script's {len(self._script)} replies went unplayed. "
                f"The next was reply {self._played + 1}: {_described(left[0])}.\n"
                "The application stopped early, or the script is too long."
            )

    def _answer(self, sent: HttpRequest) -> HttpResponse:
        if (protocol := protocol_of(sent)) is None:
            shown = self._without_secrets(sent)
            raise WireproofError(
                f"A script answers only chat requests, and {shown.method} {one_line(shown.url)} is none. "
                "To let other traffic through, name its host in ignore_hosts."
            )
        request = read_request(protocol, sent.url, sent.body)
        habits, rules = self._imitation.habits(protocol), self._imitation.rules(protocol, request.model)
        if not self._dropped_reasoning(request):
            rules.pop("request-reasoning-missing", None)
        for breach in request_findings(protocol, sent.url, sent.body, RequestStyle(rules)) if rules else ():
            complaint = f"The provider refuses this request: {breach.message} ({breach.rule})."
            self.refusals.append(f"{complaint}\n    Hint: {RULES[breach.rule].hint}")
            return error_response(sent, rules[breach.rule], f"wireproof: {complaint}", habits=habits)
        return self._retries.answer(sent, repr(request.messages), partial(self._take, sent, request), habits)

    def _dropped_reasoning(self, request: Request) -> bool:
        """A client can only be blamed for reasoning that the script gave it."""
        owed = {call.id for reply in self._script[: self._played] if reply.reasoning for call in reply.tool_calls}
        return any(call.id in owed for turn in request.messages if not turn.reasoning for call in turn.tool_calls)

    def _take(self, sent: HttpRequest, request: Request) -> Say:
        if self._played < len(self._script):
            self._played += 1
        # A script that ends in a failure goes on failing for as long as the SDK tries again.
        elif not (self._script and self._script[-1].error and request.messages == self._last_asked):
            count = f"{len(self._script)} {'reply' if len(self._script) == 1 else 'replies'}"
            raise WireproofError(
                f"The script ran out: it has {count}, and one more was asked for. "
                f"{_last_words(self._without_secrets(sent))}Add a reply, or find out why the application did not stop."
            )
        self._last_asked = request.messages
        return partial(self._say, self._script[self._played - 1])

    def _say(self, reply: Reply, sent: HttpRequest) -> HttpResponse:
        protocol = protocol_of(sent) or ""
        request = read_request(protocol, sent.url, sent.body)
        if reply.tool_calls and "thoughtSignature" in CODECS[protocol].writer.signatures:
            reply = _signed(reply)
        made = len(reply.text) + len(reply.reasoning) + sum(len(str(call.arguments)) for call in reply.tool_calls)
        usage = Usage(len(sent.body) // _BYTES_PER_TOKEN + 1, made // _BYTES_PER_TOKEN + 1)
        response = self._imitation.say(protocol, replace(reply, usage=usage), request, sent)
        return replace(response, headers=response.headers + RETRY) if reply.error else response

    def _without_secrets(self, request: HttpRequest) -> HttpRequest:
        return redact([Exchange(request, HttpResponse(200))], self._secrets)[0].request


def _signed(reply: Reply) -> Reply:
    """A model that signs its thinking signs the first call of each reply, and wants that back."""
    first = reply.tool_calls[0]
    signed: ToolCall = replace(first, echo={"thoughtSignature": _SIGNATURE})
    return replace(reply, message=Message("assistant", tuple(signed if p is first else p for p in reply.message.parts)))


def _last_words(sent: HttpRequest) -> str:
    for last in read_request(protocol_of(sent) or DEFAULT_PROTOCOL, sent.url, sent.body).messages[-1:]:
        words = last.text or "".join(result.content for result in last.tool_results)
        return f"That request ends with the {last.role} message {words[:_SHOWN]!r}. "
    return ""


def _described(reply: Reply) -> str:
    if reply.error:
        return f"status {reply.error.status}"
    names = ", ".join(call.name for call in reply.tool_calls)
    return f"a call of {one_line(names)}" if names else repr(reply.text[:_SHOWN])
