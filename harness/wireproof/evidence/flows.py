"""Takes the reference agent through a recorded tool flow, and compares each request that it builds with the real one.

The agent starts from the first recorded request, gets the recorded replies, and its tools answer as the real client's
did. What a client may do in its own way, such as renaming ids or leaving its text out of the history, is not compared.
"""

import asyncio
import json
import re
from collections.abc import AsyncGenerator, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from wireproof.agent import AgentBuilder, ChatRequest, ReplyError, Tool, ToolError
from wireproof.agent.chat import Update
from wireproof.check.diff import compare_values
from wireproof.model import (
    Exchange,
    Json,
    JsonObject,
    Media,
    Message,
    Reply,
    Request,
    RequestStyle,
    Round,
    ToolResult,
    ToolSpec,
    WireproofError,
)
from wireproof.suite.result.providers import Difference
from wireproof.wire import CODECS, read_request, request_findings, write_request

# What a provider hands out to have it sent back untouched, and the JSON type that it takes arguments in.
_SEALED = re.compile(rb'"(?:signature|thought_?[sS]ignature|encrypted_content|redactedContent)": ?("[^"]{8,}")')
_ARGUMENTS = re.compile(rb'"(arguments|args)": ?(["{])')
_NO_PARAMETERS: JsonObject = {"type": "object", "properties": {}}
_OPTIONS = ("tool_choice", "forced_tool", "max_tokens", "temperature", "top_p", "stop", "json_output")


class Step(NamedTuple):
    exchange: Exchange
    round: Round


def drive(steps: Sequence[Step], style: RequestStyle) -> list[Difference]:
    """Each difference has the number of its step, counted from 1."""
    # The recorded request has its own switches, such as the one for thinking.
    style = replace(style, extra={}, extra_with_tools={}, extra_with_reasoning={})
    client = _RecordedClient(steps, style)
    try:
        asyncio.run(_run(steps, client))
    except WireproofError as error:
        return [_fault(len(client.sent) + 1, f"the agent could not go on: {error}")]
    if len(client.sent) < len(steps):
        return [_fault(len(client.sent) + 1, "the agent never sent this follow-up")]
    protocol, first = steps[0].round.protocol, steps[0].round.request
    url = CODECS[protocol].path(first)
    earlier = first
    for number, (step, body) in enumerate(zip(steps, client.sent, strict=True), 1):
        try:
            ours = read_request(protocol, url, body)
        except WireproofError as error:
            return [_fault(number, str(error))]
        found = _in_follow_up(steps[number - 2], step, earlier, ours, body) if number > 1 else _in_opening(first, ours)
        differences = [each.model_copy(update={"round": number}) for each in found]
        if number > 1:
            # A rule that the real request breaks too is not one that this model is held to.
            real = step.exchange.request
            if broken := request_findings(protocol, url, body, style):
                excused = {each.rule for each in request_findings(protocol, real.url, real.body, style)}
                differences += [
                    _fault(number, f"{each.rule}: {each.message}") for each in broken if each.rule not in excused
                ]
        if differences:
            # Every later request repeats the fault.
            return differences
        earlier = ours
    return []


def answer_to(reply: Reply, follow_up: Request) -> tuple[list[Message], list[ToolResult]]:
    """The end of a follow-up: the client's echo of `reply`, and the results in the order of the calls."""
    messages = follow_up.messages
    end = max((place + 1 for place, each in enumerate(messages) if each.tool_results), default=0)
    start, wanted = end, len(reply.tool_calls)
    while start and wanted > 0 and messages[start - 1].role != "system":
        start -= 1
        wanted -= len(messages[start].tool_calls)
    echo = [each for each in messages[start:end] if each.role == "assistant"]
    results = [result for each in messages[start:end] for result in each.tool_results]
    ids = [call.id for each in echo for call in each.tool_calls]
    if sorted(ids) == sorted(each.call_id for each in results):
        results.sort(key=lambda each: ids.index(each.call_id))
    return echo, results


@dataclass
class _RecordedClient:
    """Writes each request as the HTTP client would, and answers it with the recorded reply."""

    steps: Sequence[Step]
    style: RequestStyle
    sent: list[bytes] = field(default_factory=list)

    async def chat(self, request: ChatRequest) -> AsyncGenerator[Update, None]:
        first, tools = self.steps[0].round, tuple(tool.spec for tool in request.tools)
        asked = replace(first.request, messages=request.messages, tools=tools, options=request.options)
        self.sent.append(write_request(first.protocol, asked, self.style))
        yield Round(first.protocol, asked, self.steps[len(self.sent) - 1].round.reply)


async def _run(steps: Sequence[Step], client: _RecordedClient) -> None:
    first = steps[0].round.request
    waiting: list[tuple[str, JsonObject, ToolResult]] = [
        (call.name, call.arguments, result)
        for asked, answered in pairwise(steps)
        for call, result in zip(
            asked.round.reply.tool_calls, answer_to(asked.round.reply, answered.round.request)[1], strict=False
        )
    ]

    def tool(spec: ToolSpec) -> Tool:
        async def answer(arguments: JsonObject) -> str | list[str | Media]:
            for place, (name, given, result) in enumerate(waiting):
                if (name, given) == (spec.name, arguments):
                    del waiting[place]
                    if result.is_error:
                        raise ToolError(result.content)
                    return [result.content, *result.media] if result.media else result.content
            raise ToolError("Error: the recording ends before this call is answered.")

        return Tool(spec, answer)

    specs = {spec.name: spec for spec in first.tools}.values()
    agent = AgentBuilder(client).identity("flow").tools(*map(tool, specs)).max_rounds(len(steps)).build()
    try:
        await agent.run(first.messages, options=first.options)
    except ReplyError:
        return


def _in_opening(theirs: Request, ours: Request) -> Iterator[Difference]:
    def gist(request: Request) -> JsonObject:
        return {
            "messages": _conversation(request.messages),
            "tools": {each.name: [each.description, _NO_PARAMETERS | each.parameters] for each in request.tools},
            "stream": request.stream,
            "options": {name: getattr(request.options, name) for name in _OPTIONS},
        }

    return _compared(gist(theirs), gist(ours))


def _in_follow_up(before: Step, step: Step, earlier: Request, ours: Request, body: bytes) -> Iterator[Difference]:
    reply, recorded = before.round.reply, step.exchange.request.body
    history = _conversation(earlier.messages)
    yield from _compared(history, _conversation(ours.messages)[: len(history)], "messages")
    # A tool's result can bring further tools.
    offered = {each.name for each in earlier.tools}
    yield from _compared(sorted(offered), sorted(offered & {each.name for each in ours.tools}), "tools")
    wanted, got = (_answer(reply, request) for request in (step.round.request, ours))
    if wanted["text"] != _words(reply.text):
        del wanted["text"], got["text"]
    if wanted["ids"] != [call.id for call in reply.tool_calls if not call.made_up_id]:
        del wanted["ids"], got["ids"]
    yield from _compared(wanted, got, "follow-up")
    # They are counted, since a stream may seal one thing several times over.
    given = _sealed(before.exchange.response.body)
    if given and len(given & _sealed(body)) < len(given & _sealed(recorded)):
        yield _fault(None, "a signature or encrypted reasoning that the real client sent back is missing or changed")
    if not set(_ARGUMENTS.findall(body)) <= set(_ARGUMENTS.findall(recorded)):
        yield _fault(None, "arguments are sent in another JSON type than the real client's")


def _answer(reply: Reply, follow_up: Request) -> JsonObject:
    echo, results = answer_to(reply, follow_up)
    calls = [call for message in echo for call in message.tool_calls]
    ids = [call.id for call in calls]
    return {
        "text": _words("".join(message.text for message in echo)),
        "calls": [{"name": call.name, "arguments": call.arguments} for call in calls],
        "ids": ids,
        "results": [_result(each) | {"answers_a_call": each.call_id in ids} for each in results],
    }


def _conversation(messages: Sequence[Message]) -> list[JsonObject]:
    """Neighbours of one role count as one message, since protocols and clients split and join them freely."""
    merged: list[JsonObject] = []
    for message in messages:
        if not (message.text.strip() or message.tool_calls or message.tool_results or message.media):
            continue
        if not merged or merged[-1]["role"] != message.role:
            merged.append({"role": message.role, "text": "", "calls": [], "results": [], "media": []})
        merged[-1]["text"] += _words(message.text)
        merged[-1]["calls"] += [{"name": call.name, "arguments": call.arguments} for call in message.tool_calls]
        merged[-1]["results"] += map(_result, message.tool_results)
        merged[-1]["media"] += [each.digest for each in message.media]
    return merged


def _result(result: ToolResult) -> JsonObject:
    return {"content": result.content, "error": result.is_error, "media": [each.digest for each in result.media]}


def _words(text: str) -> str:
    return "".join(text.split())


def _sealed(body: bytes) -> set[str]:
    """One SDK sends base64 back in its URL-safe alphabet."""
    return {json.loads(each).replace("-", "+").replace("_", "/") for each in _SEALED.findall(body)}


def _compared(expected: Json, got: Json, *place: str) -> Iterator[Difference]:
    return compare_values("flow", expected, got, "sent", *place)


def _fault(number: int | None, message: str) -> Difference:
    return Difference(aspect="flow", round=number, message=message)
