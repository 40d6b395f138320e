"""Turns the conversations in another tool's cassette into scenarios that the reference agent can replay."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from wireproof.cassette import Cassette, redact
from wireproof.model import Exchange, Message, Opaque, Round, ToolResult, WireproofError
from wireproof.suite.scenario import (
    CannedResult,
    EarlierMessage,
    ExpectedCall,
    ExpectedReply,
    Scenario,
    ScenarioTool,
    Turn,
)
from wireproof.wire import read_exchange


class Conversation(NamedTuple):
    exchanges: list[Exchange]
    rounds: list[Round]


def conversations(cassette: Cassette) -> list[Conversation]:
    """Its chat exchanges without their secrets, each joined to the latest conversation that it carries on."""
    found: list[Conversation] = []
    by_opening: dict[tuple[str, str], Conversation] = {}
    for exchange in redact(cassette.exchanges):
        if (taken := read_exchange(exchange)) is None:
            continue
        messages = taken.request.messages
        opening = next((message for message in messages if message.role != "system"), Message("user"))
        # A request that opens with a result leaves the history to the server.
        earlier = found[-1] if found and opening.role == "tool" else by_opening.get((taken.protocol, opening.text))
        if earlier is None or (opening.role != "tool" and len(messages) <= len(earlier.rounds[-1].request.messages)):
            found.append(earlier := Conversation([], []))
            by_opening[taken.protocol, opening.text] = earlier
        earlier.exchanges.append(exchange)
        earlier.rounds.append(taken)
    return found


def scenario_of(rounds: Sequence[Round], title: str) -> Scenario:
    """Raises WireproofError for a conversation that a scenario has no words for."""
    first = rounds[0].request
    if not all(taken.request.messages for taken in rounds):
        raise WireproofError("a request holds no message")
    if any(taken.request.stream != first.stream for taken in rounds):
        raise WireproofError("some of its rounds are streamed and some are not")
    asked = (message for message in rounds[-1].request.messages if message.role in ("system", "user"))
    if any(isinstance(part, Opaque) for message in asked for part in message.parts):
        raise WireproofError("a message holds an image or a file, and scenarios hold text")
    turns: list[list[Round]] = []
    for taken in rounds:
        if not turns or taken.request.messages[-1].role == "user":
            turns.append([])
        turns[-1].append(taken)
    history = list(first.messages[:-1] if first.messages[-1].role == "user" else first.messages)
    instructions = history.pop(0).text if history and history[0].role == "system" else ""
    results = _results(rounds)
    return Scenario(
        title=title,
        imported=True,
        modes=("stream" if first.stream else "plain",),
        instructions=instructions,
        history=tuple(map(EarlierMessage.of, history)),
        tools=tuple(
            ScenarioTool(
                name=tool.name,
                description=tool.description,
                parameters=tool.parameters,
                results=tuple(results.get(tool.name, ())),
            )
            for tool in first.tools
        ),
        turns=tuple(map(_turn, turns)),
    )


def _turn(rounds: Sequence[Round]) -> Turn:
    request = rounds[0].request
    expect = (
        ExpectedReply(
            calls=tuple(ExpectedCall(name=call.name) for call in reply.tool_calls),
            kind=reply.kind if reply.kind in ("refusal", "empty") else "text",
            error=reply.kind == "error",
            finish="length" if reply.finish == "length" else None,
        )
        for reply in (taken.reply for taken in rounds)
    )
    return Turn(
        user=request.messages[-1].text if request.messages[-1].role == "user" else None,
        options=replace(request.options, extra={}),
        # A client may stop at a call, as one does that takes its answer from the arguments.
        max_rounds=len(rounds),
        expect=tuple(expect),
    )


def _results(rounds: Sequence[Round]) -> dict[str, list[CannedResult]]:
    """What the real client answered to each call: found by id, or by position where the protocol has no ids."""
    canned: dict[str, list[CannedResult]] = {}
    for taken, following in pairwise(rounds):
        answers = _sent_results(following)[len(_sent_results(taken)) :]
        by_id = {answer.call_id: answer for answer in answers}
        for call, positional in zip(taken.reply.tool_calls, answers, strict=False):
            answer = by_id.get(call.id, positional) if len(by_id) == len(answers) else positional
            result = CannedResult(when=call.arguments, returns=answer.content, error=answer.is_error)
            canned.setdefault(call.name, []).append(result)
    return canned


def _sent_results(taken: Round) -> list[ToolResult]:
    return [result for message in taken.request.messages for result in message.tool_results]
