"""A loopback host whose model gets every standard scenario right, in any protocol and with a profile's habits.

It refuses what the profile's request rules say that the host refuses, reasons only when the protocol has asked for
that, and knows a picture by its bytes.
"""

from importlib.resources import files

from constructed.template import ABOUT_MEDIA, tokens
from stand_in.script import ANSWERS, WHEN_STEERED
from stand_in.script import Answer as Said
from support.loopback import Answer
from wireproof.model import Failure, HttpRequest, Message, Reasoning, Reply, Text, ToolCall, Usage
from wireproof.replay.dialect import habits_of
from wireproof.wire import CODECS, protocol_of, read_request, request_findings
from wireproof.wire.writing import write_reply

KEY = "loopback-key-0123456789"
_SHOWN_IN = {"Green.": "card.png", "The invoice number is 6184.": "invoice.pdf", "Part P-9 is yellow.": "sample.png"}


def refusal(status, message, code=None):
    return Reply("error", Message("assistant"), error=Failure(message, status, code))


def perfect_reply(protocol, request, reasons):
    last = request.messages[-1]
    heard = last.tool_results[0].content if last.tool_results else last.text
    options = request.options
    steered = WHEN_STEERED if options.forced_tool or options.tool_choice in ("none", "required") else {}
    answers = ANSWERS | ABOUT_MEDIA | steered
    said = next((answers[cue] for cue in answers if heard.endswith(cue)), Said("I do not know."))
    if name := _SHOWN_IN.get(said.text):
        wanted = (files("wireproof.suite") / "scenarios" / name).read_bytes()
        said = said if [each.data for each in last.media] == [wanted] else Said("I see nothing.")
    text, finish = said.text, "tool_calls" if said.calls else "stop"
    for stop in options.stop:
        text = text.partition(stop)[0]
    if options.max_tokens and len(tokens(text)) > options.max_tokens:
        text, finish = "".join(tokens(text)[: options.max_tokens]), "length"
    parts = [Reasoning(said.reasoning)] if said.reasoning and reasons else []
    parts += [Text(text)] if text else []
    # Gemini signs its calls, and wants the signature back.
    signed = {"thoughtSignature": "c2lnbmVk"} if protocol == "gemini" else {}
    ids = f"call{len(request.messages):03}"
    parts += [ToolCall(f"{ids}{index:02}", *each, echo=signed) for index, each in enumerate(said.calls)]
    return Reply("tool_call" if said.calls else "text", Message("assistant", tuple(parts)), finish, usage=Usage(12, 7))


class PerfectHost:
    """Give it to `loopback`. A test spoils it by replacing `spoil`, which takes the request and the reply."""

    def __init__(self, profile):
        self.profile, self.habits = profile.for_model(), habits_of(profile)
        # Chat completions have no common way to ask for reasoning.
        self.always_reasons = profile.protocol == "openai-chat"
        self.spoil = lambda request, reply: reply

    def __call__(self, seen):
        protocol = self.profile.protocol
        sent = HttpRequest(seen.method, f"http://127.0.0.1{seen.path}", tuple(seen.headers.items()), seen.body)
        if protocol_of(sent) != protocol:
            return Answer(b"404 page not found", 404, {"content-type": "text/plain"})
        request = read_request(protocol, sent.url, sent.body)
        reply = self.spoil(request, self._reply(sent, request))
        delivery = CODECS[protocol].writer.delivery_for(sent)
        response = write_reply(protocol, reply, request, habits=self.habits, delivery=delivery)
        return Answer(response.body, response.status, dict(response.headers) | {"retry-after": "0"})

    def _reply(self, sent, request):
        profile = self.profile
        if not any(KEY in value for _, value in sent.headers):
            return refusal(401, "The key is not valid.")
        if request.model != profile.model:
            return refusal(404, "There is no such model.")
        for finding in request_findings(profile.protocol, sent.url, sent.body, profile.requests):
            return refusal(profile.requests.rules[finding.rule], finding.message)
        return perfect_reply(profile.protocol, request, request.options.reasoning or self.always_reasons)
