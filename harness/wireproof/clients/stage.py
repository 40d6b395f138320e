"""The server's side of a case: it works out which step a request asks for, answers it, and notes what was amiss."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, zip_longest

from wireproof.cassette.encodings import decode
from wireproof.clients.held import Held, whole_request
from wireproof.clients.outline import brief, outline
from wireproof.clients.trial import ClientTrial, bare_path
from wireproof.model import (
    REPLAYED_HEADER,
    Exchange,
    HttpRequest,
    HttpResponse,
    Json,
    JsonObject,
    Message,
    Request,
    Text,
    ToolCall,
    WireproofError,
    header,
)
from wireproof.replay.errors import error_response
from wireproof.serve.asgi import Outgoing, Receive, Scope, Send, headers_of, read_body, target_of
from wireproof.serve.replay import new_breaches
from wireproof.wire import CODECS, protocol_of
from wireproof.wire.jsontext import as_object, as_objects, loads
from wireproof.wire.protocols.openai_chat.refusals import NEEDS

# More than any client retries. Past it a client is going round in circles, and is stopped.
_MOST_ATTEMPTS = 12
_MOST_VISITS = 1000
_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_NEEDS = {"openai-chat": NEEDS}
_TELLING_KEYWORDS = ("properties", "required", "enum", "type", "description", "minimum", "maximum", "pattern")


@dataclass(frozen=True, slots=True)
class Visit:
    """One request. `step` is the number of the step that it got. With none, `complaint` says why."""

    request: HttpRequest
    response: HttpResponse
    step: int | None = None
    # It got the step's reply, and not one of its failures.
    whole: bool = False
    complaint: str = ""
    # The request was the expected one, and only a rule of the provider's stood in its way.
    matched: bool = False
    # What breaks the protocol itself, though a tolerant reading may still have matched.
    flaw: str = ""
    # Where the history was wrong: its outline, and the expected one.
    sent: tuple[str, ...] = ()
    expected: tuple[str, ...] = ()


class Stage:
    """With `repeats`, the conversation can be held any number of times."""

    def __init__(self, trial: ClientTrial, repeats: bool = False) -> None:
        self.trial, self._repeats = trial, repeats
        self.visits: list[Visit] = []
        self._conversation, self._exact = trial.conversation, trial.meaning is not None
        self._results_before = [0, *accumulate(len(step.results) for step in self._conversation.steps[:-1])]
        self._attempts = Counter[int]()
        self._held: list[Held] = []
        self._first_key = ""

    def answer(self, sent: HttpRequest) -> Visit:
        try:
            visit = self._visit(sent)
        except WireproofError as error:
            visit = _refused(sent, 404, str(error))
        if len(self.visits) < _MOST_VISITS:
            self.visits.append(visit)
        return visit

    def _visit(self, sent: HttpRequest) -> Visit:
        sent, body, written = self._read(sent)
        request = whole_request(written, body, self._held)
        results = sum(len(message.tool_results) for message in request.messages)
        number = self._results_before.index(results) if results in self._results_before else self._next_step
        expected = self._conversation.request(number)
        messages = request.messages if self._exact else _without_preamble(request.messages, expected.messages[0])
        histories = [messages, expected.messages]
        if self.trial.meaning and self.trial.meaning.doubled:
            histories = [tuple(_joined(each)) for each in histories]
        lines = [outline(each, self._exact) for each in histories]
        flaw = next(_flaws(self.trial.protocol, body), "")
        if lines[0] != lines[1]:
            visit = _refused(sent, 404, _first_difference(*lines))
            return replace(visit, flaw=flaw, sent=tuple(lines[0]), expected=tuple(lines[1]))
        if complaint := next(self._other_differences(sent, request, body, expected, number), ""):
            return replace(_refused(sent, 404, complaint), flaw=flaw)
        # The rules read a history that is all there.
        if request is written and (breach := self._by_rule(sent, request, body, number)):
            return replace(breach, flaw=flaw)
        step, attempt = self._conversation.steps[number], self._attempts[number]
        if attempt >= _MOST_ATTEMPTS and not self._repeats:
            raise WireproofError(f"It sent the same request more than {_MOST_ATTEMPTS} times.")
        self._attempts[number] += 1
        answers = step.responses
        response = answers[attempt % len(answers) if self._repeats else min(attempt, len(answers) - 1)]
        if whole := response is step.response:
            self._held.append(Held(request, body, step.reply, response.body))
        marked = replace(response, headers=(*response.headers, (REPLAYED_HEADER, f"case#{number}")))
        return Visit(sent, marked, number, whole, flaw=flaw)

    @property
    def _next_step(self) -> int:
        answered = [visit.step + 1 for visit in self.visits if visit.whole and visit.step is not None]
        return min(answered[-1] if answered else 0, len(self._conversation.steps) - 1)

    def _read(self, sent: HttpRequest) -> tuple[HttpRequest, JsonObject, Request]:
        protocol = self.trial.protocol
        if protocol_of(sent) != protocol:
            raise WireproofError(f"{sent.method} {sent.url} is no {protocol} request.")
        try:
            if sent.body[:1] != b"{":
                sent = HttpRequest(sent.method, sent.url, *decode(sent.headers, sent.body))
            if not isinstance(body := loads(sent.body), dict):
                raise ValueError("it is no JSON object")
        except ValueError as error:
            raise WireproofError(f"The request's body cannot be read: {error}.") from None
        request = CODECS[protocol].read(sent.url, body)
        got, due = bare_path(sent.url), bare_path(self.trial.base_path + CODECS[protocol].path(request))
        if got != due:
            raise WireproofError(f"It asks at {got}, and the base URL leads to {due}.")
        return sent, body, request

    def _other_differences(
        self, sent: HttpRequest, request: Request, body: JsonObject, expected: Request, number: int
    ) -> Iterator[str]:
        if request.stream != expected.stream:
            yield f"It asks for {'a' if request.stream else 'no'} stream, and the task for the opposite."
        names = [sorted(tool.name for tool in each.tools) for each in (request, expected)]
        if names[0] != names[1] and (self._exact or set(names[0]) != set(names[1])):
            got, due = (", ".join(each) or "none" for each in names)
            yield f"It declares the tools {brief(got, due)}, and the task has {brief(due, got)}."
        if not self._exact:
            return
        # Frameworks write a schema again in their own way, but none may lose what the model needs.
        declared = {tool.name: tool for tool in request.tools}
        for tool in expected.tools:
            own = declared[tool.name]
            if tool.description not in own.description:
                yield f"It leaves out the description of {tool.name}."
            if own.parameters != tool.parameters:
                for key, value in sorted({*_schema_facts(tool.parameters)} - {*_schema_facts(own.parameters)}):
                    yield f"The schema of {tool.name} has lost {value!r} from a `{key}`."
                # Strict mode demands that every parameter be required.
                if not own.strict and isinstance(required := own.parameters.get("required"), list):
                    for name in (each for each in required if each not in tool.parameters.get("required", ())):
                        yield f"The schema of {tool.name} requires {name!r}, which is optional."
        for option, needed in _NEEDS.get(self.trial.protocol, {}).items():
            if body.get(option) is not None and not body.get(needed):
                yield f"It sets `{option}` without `{needed}`, which OpenAI refuses."
        reply, options = self._conversation.steps[number].reply, request.options
        if options.tool_choice == "none" and reply.tool_calls:
            yield "It forbids the model to call a tool, and the task does not."
        if (options.tool_choice == "required" or options.forced_tool) and not reply.tool_calls:
            yield "It forces the model to call a tool, so that no answer can come."
        for own, due in zip(*(_calling(each) for each in (request, expected)), strict=False):
            if len({call.id for call in own}) < len({call.id for call in due if not call.made_up_id}):
                yield "It gives several calls of one reply the same id, so their results cannot be told apart."
        if any(result.is_error for message in request.messages for result in message.tool_results):
            yield "It marks a result as an error, though the tool did not fail."
        # A client may keep a streamed thought in pieces.
        thoughts = ["".join(message.reasoning.split()) for message in expected.messages]
        for message in request.messages:
            if (words := "".join(message.reasoning.split())) and not any(words in each for each in thoughts):
                yield f"It sends back reasoning that no reply held: {brief(repr(message.reasoning))}."
        key = header(sent.headers, CODECS[self.trial.protocol].key_header)
        if not self._held:
            self._first_key = key
        elif request.model != self._held[0].request.model:
            yield f"It asks the model {request.model!r}, and at first it asked {self._held[0].request.model!r}."
        elif self._first_key and not key:
            yield "It carries no API key, as the first request did."

    def _by_rule(self, sent: HttpRequest, request: Request, body: JsonObject, number: int) -> Visit | None:
        rules = self.trial.rules
        # Writing the sound request costs time, and is needed only to excuse a breach.
        if not CODECS[self.trial.protocol].refusals.breaches(request, body, rules):
            return None
        for breach in new_breaches(sent, Exchange(self.trial.sound_request(number), HttpResponse(200)), rules):
            complaint = f"The provider refuses this request: {breach.message} (see `wireproof rules {breach.rule}`)."
            return replace(_refused(sent, rules[breach.rule], complaint), matched=True)
        return None


class StageApp:
    """An ASGI app with each stage under its own prefix, such as /7, or one under the empty prefix."""

    def __init__(self, stages: Mapping[str, Stage]) -> None:
        self._stages = stages
        # Requests that named no stage, as when a client drops the path of its base URL.
        self.lost: list[Visit] = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (body := await read_body(scope, receive, send)) is None:
            return
        target = target_of(scope)
        prefix = "" if "" in self._stages else "/" + target[1:].partition("/")[0]
        if stage := self._stages.get(prefix):
            visit = stage.answer(HttpRequest(scope["method"], target[len(prefix) :], headers_of(scope), body))
        else:
            request = HttpRequest(scope["method"], target, headers_of(scope), body)
            visit = _refused(request, 404, f"Nothing is served at {target.partition('?')[0]}. Use the whole base URL.")
            self.lost = [*self.lost[-10:], visit]
        await Outgoing(visit.response).send(receive, send)


def _refused(request: HttpRequest, status: int, complaint: str) -> Visit:
    return Visit(request, error_response(request, status, f"wireproof: {complaint}"), complaint=complaint)


def _without_preamble(messages: tuple[Message, ...], first: Message) -> tuple[Message, ...]:
    """A framework may add words of its own to the system message, for a model that it knows."""
    if messages and messages[0].role == first.role == "system" and first.text in messages[0].text:
        return (first, *messages[1:])
    return messages


def _joined(messages: tuple[Message, ...]) -> Iterator[Message]:
    """Several protocols want one system message, or speakers in turn, and each client joins texts in its own way."""
    for role, run in groupby(messages, key=lambda message: message.role):
        if role in ("system", "user"):
            texts = (part.text for message in run for part in message.parts if isinstance(part, Text))
            yield Message.of(role, " ".join(" ".join(texts).split()))
        else:
            yield from run


def _first_difference(sent: list[str], expected: list[str]) -> str:
    got, due = next(pair for pair in zip_longest(sent, expected, fillvalue="") if pair[0] != pair[1])
    if not got:
        return f"It ends before `{brief(due)}`."
    return f"It has `{brief(got, due)}` where " + (f"`{brief(due, got)}` belongs." if due else "it should end.")


def _calling(request: Request) -> Iterator[tuple[ToolCall, ...]]:
    """The calls of each turn that made several."""
    return (calls for message in request.messages if len(calls := message.tool_calls) > 1)


def _schema_facts(schema: Json) -> Iterator[tuple[str, str]]:
    """What a schema tells the model, at any depth, since a framework may move parts of it into `$defs`."""
    for key, value in as_object(schema).items():
        if key in _TELLING_KEYWORDS:
            for each in value if isinstance(value, dict | list) else [value]:
                # Protobuf gives 9 back as 9.0, and a type in capitals.
                yield key, str(each).lower() if key == "type" else str(each).removesuffix(".0")
        named = key in ("properties", "$defs", "definitions")
        for inner in as_object(value).values() if named else value if isinstance(value, list) else [value]:
            yield from _schema_facts(inner)


def _flaws(protocol: str, body: JsonObject) -> Iterator[str]:
    for message in as_objects(body.get("messages")):
        if not message.get("role"):
            yield "A message has no role."
        elif message["role"] not in _ROLES:
            yield f"A message has the role {brief(repr(message['role']))}."
        elif protocol == "openai-chat" and message["role"] == "tool":
            if not message.get("tool_call_id"):
                yield "A result has no call id."
            if not isinstance(message.get("content"), str | list):
                yield "A result's content is not text."
        for block in as_objects(message.get("content")):
            if block.get("type") == "tool_use" and not isinstance(block.get("input"), dict):
                yield "A call's input is not an object."
