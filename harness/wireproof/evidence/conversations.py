"""Turns the conversations in another tool's cassette into scenarios that the reference agent can replay."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pydantic import ValidationError

from wireproof.cassette import Cassette, redact
from wireproof.model import Exchange, Message, Opaque, Round, Text, ToolResult, WireproofError
from wireproof.suite.attachment import Attachment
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

    def part(self, start: int, end: int | None = None) -> "Conversation":
        return Conversation(self.exchanges[start:end], self.rounds[start:end])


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


def parts_of(conversation: Conversation) -> list[Conversation]:
    """Cut wherever the client did what no agent does within one session, such as changing its tools or its history."""
    cuts = [place for place, pair in enumerate(pairwise(conversation.rounds), 1) if not _carries_on(*pair)]
    return [conversation.part(start, end) for start, end in pairwise([0, *cuts, len(conversation.rounds)])]


def _carries_on(earlier: Round, later: Round) -> bool:
    before, after = earlier.request, later.request
    if (before.model, before.stream, before.tools) != (after.model, after.stream, after.tools) or earlier.reply.error:
        return False
    asked = [[each.text for each in side.messages if each.role in ("system", "user")] for side in (before, after)]
    return len(before.messages) < len(after.messages) and asked[0] == asked[1][: len(asked[0])]


def scenario_of(rounds: Sequence[Round], title: str) -> Scenario:
    """Raises WireproofError for a conversation that a scenario has no words for."""
    if not all(taken.request.messages for taken in rounds):
        raise WireproofError("a request holds no message")
    try:
        return _scenario(rounds, title)
    except ValidationError as error:
        problem = error.errors()[0]
        raise WireproofError(f"a scenario cannot hold it ({error.title}: {problem['msg']})") from None


def _scenario(rounds: Sequence[Round], title: str) -> Scenario:
    first = rounds[0].request
    turns: list[list[Round]] = []
    for taken in rounds:
        if not turns or taken.request.messages[-1].role == "user":
            turns.append([])
        turns[-1].append(taken)
    history = list(first.messages[:-1] if first.messages[-1].role == "user" else first.messages)
    instructs = len(first.messages) > 1 and history[0].role == "system" and _is_text(history[0])
    instructions = history.pop(0).text if instructs else ""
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
                strict=tool.strict,
                built_in=tool.built_in,
                legacy=tool.legacy,
                results=tuple(results.get(tool.name, ())),
            )
            # A tool that a search loads is declared a second time.
            for tool in {tool.name: tool for tool in first.tools}.values()
        ),
        turns=tuple(map(_turn, turns)),
    )


def _is_text(message: Message) -> bool:
    return all(isinstance(part, Text) for part in message.parts)


def _turn(rounds: Sequence[Round]) -> Turn:
    request = rounds[0].request
    said = request.messages[-1] if request.messages[-1].role == "user" else None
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
        user=said.text if said else None,
        media=tuple(map(Attachment.of, said.media if said else ())),
        opaque=tuple(part for part in (said.parts if said else ()) if isinstance(part, Opaque)),
        options=request.options,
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
            media = tuple(map(Attachment.of, answer.media))
            result = CannedResult(when=call.arguments, returns=answer.content, media=media, error=answer.is_error)
            canned.setdefault(call.name, []).append(result)
    return canned


def _sent_results(taken: Round) -> list[ToolResult]:
    return [result for message in taken.request.messages for result in message.tool_results]
