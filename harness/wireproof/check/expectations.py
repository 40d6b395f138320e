"""Whether the rounds of one turn meet the scenario's expectations. It does no I/O."""

from collections.abc import Iterator, Sequence

from wireproof.model import Json, JsonObject, Reasoning, Reply, Round, ToolCall
from wireproof.suite.result.providers import Aspect, Difference
from wireproof.suite.scenario import ExpectedCall, ExpectedReply, Turn
from wireproof.wire import RULES, jsontext
from wireproof.wire.jsontext import canonical
from wireproof.wire.protocols.cohere.request import PLAN


def unmet(turn: Turn, rounds: Sequence[Round]) -> Iterator[tuple[int, Difference]]:
    """Each with the index of its round. Once the conversation has left its course, later rounds are not judged."""
    for index, (expected, seen) in enumerate(zip(turn.expect, rounds, strict=False)):
        yield from ((index, each) for each in _in_request(expected, seen))
        if _stopped_while_reasoning(seen.reply, turn):
            return
        if astray := _wrong_kind(expected, seen.reply):
            yield index, astray
            return
        yield from ((index, each) for each in _in_reply(expected, seen.reply, turn))
    if len(rounds) > len(turn.expect):
        yield len(turn.expect), _miss("flow", ("rounds",), "the agent went on", len(turn.expect), len(rounds))


def is_models_fault(reply: Reply) -> bool:
    """The reply is an error because the model wrote a call that cannot be used."""
    return bool(reply.error and reply.error.rule and RULES[reply.error.rule].subject == "model")


def includes(arguments: JsonObject, wanted: JsonObject) -> bool:
    return all(key in arguments and canonical(arguments[key]) == canonical(value) for key, value in wanted.items())


def _in_request(expected: ExpectedReply, seen: Round) -> Iterator[Difference]:
    sent = "\n".join(
        message.text + "".join(result.content for result in message.tool_results) for message in seen.request.messages
    )
    for text in expected.request_contains:
        if text not in sent:
            yield _miss("flow", ("sent",), "the request lacks this text", text, sent)
    for text in expected.request_omits:
        if text in sent:
            yield _miss("flow", ("sent",), "the request still holds this text", None, text)


def _stopped_while_reasoning(reply: Reply, turn: Turn) -> bool:
    """Some servers apply a stop sequence to reasoning too, and the model then never comes to its answer."""
    stops, reasoning = turn.options.stop, reply.reasoning
    ended = reply.kind == "empty" and reply.finish in ("stop", None)
    return bool(stops and reasoning and ended) and not any(stop in reasoning for stop in stops)


def _wrong_kind(expected: ExpectedReply, reply: Reply) -> Difference | None:
    kind = "error" if expected.error else "tool_call" if expected.calls else expected.kind
    # A model that reasons can spend the whole token limit before it writes any text.
    if reply.kind == kind or (reply.kind == "empty" and expected.finish == "length"):
        return None
    if kind == "no_call" and reply.kind not in ("tool_call", "error"):
        return None
    if reply.error:
        aspect: Aspect = "model" if is_models_fault(reply) else "wire"
        return _miss(aspect, ("reply", "kind"), f"the reply is an error: {reply.error.message}", kind, reply.kind)
    if expected.error:
        return _miss("wire", ("reply", "kind"), "the request should have been refused", kind, reply.kind)
    return _miss("model", ("reply", "kind"), "the reply is of another kind", kind, reply.kind)


def _in_reply(expected: ExpectedReply, reply: Reply, turn: Turn) -> Iterator[Difference]:
    if not _pair_off(expected.calls, reply.tool_calls):
        wanted = [call.model_dump(exclude_defaults=True) for call in expected.calls]
        made = [{"name": call.name, "arguments": call.arguments} for call in reply.tool_calls]
        yield _miss("model", ("reply", "tool_calls"), "these are not the calls that were asked for", wanted, made)
    # One protocol has no text beside a call: what the model says there comes as the call's plan.
    plan = "".join(part.text for part in reply.message.parts if isinstance(part, Reasoning) and part.echo == PLAN)
    for text in expected.contains:
        if text.casefold() not in (plan + reply.text).casefold():
            yield _miss("model", ("reply", "text"), "the reply lacks this text", text, reply.text)
    if expected.json_keys and not set(expected.json_keys) <= set(_json_object(reply.text)):
        message = "the reply is not a JSON object with these keys"
        yield _miss("model", ("reply", "text"), message, list(expected.json_keys), reply.text)
    if expected.reasoning and not reply.reasoning:
        yield _miss("model", ("reply", "reasoning"), "the reply has no reasoning")
    if expected.finish == "length" and _ended_by_itself(reply, turn.options.max_tokens):
        yield _miss("model", ("reply", "finish"), "the model stopped short of the token limit", "length", reply.finish)
    elif expected.finish and reply.finish != expected.finish:
        message = "the finish reason does not say what happened"
        yield _miss("wire", ("reply", "finish"), message, expected.finish, reply.finish)
    if expected.usage and not (reply.usage and reply.usage.input_tokens and reply.usage.output_tokens):
        yield _miss("wire", ("reply", "usage"), "the reply does not count its input and output tokens")
    for stop in turn.options.stop:
        if stop in reply.text:
            yield _miss("wire", ("reply", "text"), f"the text holds the stop sequence {stop!r}", None, reply.text)


def _ended_by_itself(reply: Reply, limit: int | None) -> bool:
    """A server that hides a cut may also miscount, so the text too must be short, and a whole sentence."""
    if reply.finish != "stop" or not (limit and reply.usage) or reply.reasoning:
        return False
    count = max(reply.usage.output_tokens, len(reply.text.split()))
    return count < limit and reply.text.rstrip().endswith(tuple(".!?。！？"))


def _pair_off(expected: Sequence[ExpectedCall], calls: Sequence[ToolCall]) -> bool:
    """Whether each expected call can have a call of its own, with none left over (augmenting paths)."""
    owners: dict[int, ExpectedCall] = {}

    def place(wanted: ExpectedCall, tried: set[int]) -> bool:
        for index, call in enumerate(calls):
            if index not in tried and _fits(wanted, call):
                tried.add(index)
                if index not in owners or place(owners[index], tried):
                    owners[index] = wanted
                    return True
        return False

    return len(expected) == len(calls) and all(place(wanted, set()) for wanted in expected)


def _fits(expected: ExpectedCall, call: ToolCall) -> bool:
    texts = {key: value for key, value in call.arguments.items() if isinstance(value, str)}
    return (
        call.name == expected.name
        and includes(call.arguments, expected.arguments)
        and all(key in texts and text in texts[key] for key, text in expected.arguments_contain.items())
    )


def _json_object(text: str) -> JsonObject:
    try:
        value = jsontext.loads(text)
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def _miss(aspect: Aspect, path: tuple[str, ...], message: str, expected: Json = None, got: Json = None) -> Difference:
    return Difference(aspect=aspect, path=path, message=message, expected=expected, got=got)
