"""Cases made from cassettes. Each is one user turn: the cassette gives the task, and its reading what should happen."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from wireproof.cassette import Cassette
from wireproof.clients.conversation import ServedConversation, ServedStep
from wireproof.clients.generated.writing import MODEL
from wireproof.clients.trial import ClientTrial, bare_path
from wireproof.model import Exchange, HttpResponse, Message, Reply, Request, Round, Text
from wireproof.replay.faults import Fault, attempts
from wireproof.serve.sources import base_path
from wireproof.wire import CODECS, read_exchange
from wireproof.wire.writing import write_reply

STALL_SILENCE_SECONDS = 0.5
_HARMLESS_FAULTS = ("split", "regroup")
_FATAL_FAULTS = ("cut", "error", "stall")
_STREAM_FAULTS = ("regroup", "stall")
# Clients may rightly run such a call or refuse it, so there is no one thing to expect.
_UNDECIDED_RULES = ("tool-undeclared", "arguments-break-schema")
# These are the model's doing, and leave the bytes as legal as any others.
_MODEL_RULES = ("tool-choice-ignored",)
# Others could send a client to the real provider, or make it wait.
_SERVED_HEADERS = ("content-type", "x-amzn-errortype")
_CLOSING = Reply("text", Message.of("assistant", "That is done."))

Pair = tuple[Exchange, Round]


def scenario_trial(
    case_id: str, cassette: Cassette, provider: str = "", rules: Mapping[str, int] | None = None, paced: bool = False
) -> ClientTrial | None:
    """The last turn that starts from text alone, if it ends without a call. `paced` keeps the recorded reads."""
    turn = _last_turn(cassette)
    if not turn or turn[-1][1].reply.tool_calls:
        return None
    return _trial(case_id, cassette, turn, provider, rules or {}, paced)


def public_trial(case_id: str, cassette: Cassette, provider: str) -> ClientTrial | None:
    """Another project's recording. Many end on a call, and those get a closing answer of our writing."""
    turn = _last_turn(cassette)
    if not turn or not _is_ordinary(turn):
        return None
    trial = _trial(case_id, cassette, turn, provider, {}, paced=False)
    # As on a generated case, a client may stop with an error where it got no answer.
    return trial and replace(trial, legal=trial.legal and turn[-1][1].reply.kind != "empty")


def with_fault(trial: ClientTrial, name: str) -> ClientTrial | None:
    """None where the fault has nothing to show."""
    conversation = trial.conversation
    # Every stall is waited out, so it is laid over the tool flow alone.
    if (name in _STREAM_FAULTS and not conversation.opening.stream) or (name == "stall" and not conversation.steps[1:]):
        return None
    steps = []
    for step, recorded in zip(conversation.steps, trial.recorded, strict=True):
        assert step.response
        *failures, last = attempts(Exchange(recorded.request, step.response), [Fault(name)])
        if name in _FATAL_FAULTS:
            steps.append(replace(step, response=None, failures=(last,)))
            break
        steps.append(replace(step, response=last, failures=tuple(failures)))
    return replace(
        trial,
        id=f"faults/{name}/{trial.id}",
        conversation=replace(conversation, steps=tuple(steps)),
        legal=trial.legal and name in _HARMLESS_FAULTS,
        everyday=name not in _FATAL_FAULTS,
        silence=STALL_SILENCE_SECONDS if name == "stall" else trial.silence,
    )


def _last_turn(cassette: Cassette) -> list[Pair]:
    pairs = [(each, reading) for each in cassette.exchanges if (reading := read_exchange(each))]
    for start in reversed(range(len(pairs))):
        messages = pairs[start][1].request.messages
        if messages and not any(message.tool_calls or message.tool_results for message in messages):
            end = next((at for at in range(start, len(pairs)) if not pairs[at][1].reply.tool_calls), len(pairs))
            return pairs[start : end + 1]
    return []


def _is_ordinary(turn: Sequence[Pair]) -> bool:
    """Whether a task can say all that the replies answer: plain text in turns, and tools that the client runs."""
    (first, reading), *_ = turn
    request, route = reading.request, CODECS[reading.protocol].path(reading.request)
    roles = [message.role for message in request.messages]
    schemas = {tool.name: tool.parameters for tool in request.tools}
    calls = [call for _, each in turn for call in each.reply.tool_calls]
    return (
        roles[-1] == "user"
        # A cloud may serve the protocol on a route and in a framing of its own. Some recorders blank the URL.
        and ("://" not in first.request.url or bare_path(first.request.url).endswith(bare_path(route)))
        # No task asks for speech.
        and b'"modalities"' not in first.request.body
        and len(schemas) == len(request.tools)
        and "system" not in roles[1:]
        and all(earlier != later for earlier, later in pairwise(roles))
        and all(message.text.strip() for message in request.messages)
        and all(isinstance(part, Text) for each in request.messages if each.role == "user" for part in each.parts)
        and all(schemas.get(call.name) and not call.echo.keys() & {"item", "freeform"} for call in calls)
        and all(each.protocol == reading.protocol and each.request.stream == request.stream for _, each in turn)
        # Clients may rightly run a whole call that came at the token limit, or hold it back.
        and not any(each.reply.tool_calls and each.reply.finish == "length" for _, each in turn)
        # Anthropic's way to ask for the same request again.
        and turn[-1][1].reply.raw_finish != "pause_turn"
    )


def _trial(
    case_id: str, cassette: Cassette, turn: Sequence[Pair], provider: str, rules: Mapping[str, int], paced: bool
) -> ClientTrial | None:
    exchanges, rounds = zip(*turn, strict=True)
    findings = [finding for each in rounds for finding in each.reply.findings]
    if any(finding.rule in _UNDECIDED_RULES for finding in findings):
        return None
    protocol, opening, steps = rounds[0].protocol, rounds[0].request, []
    # A deployment's request names no model, and an SDK may refuse to send an odd name.
    if not re.fullmatch(r"[\w./:@-]+", opening.model):
        opening = replace(opening, model=MODEL)
    for (exchange, reading), following in zip(turn, (*rounds[1:], None), strict=True):
        results = _results(reading.reply, following.request if following else None)
        if len(results) != len(reading.reply.tool_calls):
            return None
        steps.append(ServedStep(reading.reply, results, _served(exchange.response, paced)))
    if steps[-1].results:
        steps.append(ServedStep(_CLOSING, (), _served(write_reply(protocol, _CLOSING, opening), paced)))
    return ClientTrial(
        case_id,
        ServedConversation(protocol, opening, tuple(steps)),
        legal=all(finding.level == "note" or finding.rule in _MODEL_RULES for finding in findings),
        everyday=bool(provider),
        provider=provider,
        rules=rules,
        base_path=base_path(cassette),
        evidence=cassette.evidence,
        recorded=exchanges,
    )


def _results(reply: Reply, following: Request | None) -> tuple[str, ...]:
    """What the next request answers to the reply's calls: by their ids where those tell them apart, else in order."""
    calls = reply.tool_calls
    if following is None:
        return ("done",) * len(calls)
    results = [result for message in following.messages for result in message.tool_results][-len(calls) :]
    by_id = {result.call_id: result for result in results}
    if len(by_id) == len(calls) and all(call.id in by_id for call in calls):
        results = [by_id[call.id] for call in calls]
    # Twins may run in any order, so they share a result.
    asked = [(call.name, call.arguments) for call in calls]
    return tuple(results[asked.index(each)].content for each in asked[: len(results)])


def _served(response: HttpResponse, paced: bool) -> HttpResponse:
    return replace(
        response,
        status=response.status if 200 <= response.status < 600 else 502,
        headers=tuple(each for each in response.headers if each[0].lower() in _SERVED_HEADERS),
        chunks=response.chunks if paced else (),
    )
