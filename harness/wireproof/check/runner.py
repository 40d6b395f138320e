"""Takes the reference agent through one case. Replay, recording and live checks differ only in the transport."""

from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

import httpx

from wireproof.agent import (
    AgentBuilder,
    ChatClient,
    ContextProvider,
    HttpChatClient,
    InMemoryHistory,
    ReplyError,
    Retry,
    RunContext,
    SlidingWindow,
    Tool,
    ToolError,
    estimate_tokens,
)
from wireproof.cassette.secrets import REDACTED
from wireproof.check.endpoint import Endpoint
from wireproof.check.expectations import includes
from wireproof.check.rounds import clean_round_record
from wireproof.model import Exchange, JsonObject, Media, Round, WireproofError
from wireproof.network import Network
from wireproof.replay.transports import RecordingTransport
from wireproof.suite.catalog import Case
from wireproof.suite.result.records import RoundRecord
from wireproof.suite.scenario import Scenario, ScenarioTool
from wireproof.wire import read_exchange, read_request

Decorator: TypeAlias = Callable[[ChatClient], ChatClient]


# With no repr, since asyncio.run would build one of each result and throw it away.
@dataclass(frozen=True, repr=False)
class CaseRun:
    """One exchange for each round, without secrets. Attempts that were retried are left out.

    A round holds the request as read back from the wire, and the reply as the agent took it.
    `error` says why the run broke off with a request unanswered.
    """

    exchanges: tuple[Exchange, ...]
    rounds: tuple[Round, ...]
    rounds_per_turn: tuple[int, ...]
    error: str | None = None

    @cached_property
    def records(self) -> tuple[RoundRecord, ...]:
        return tuple(map(clean_round_record, self.exchanges, self.rounds))


async def run_scenario(
    case: Case,
    endpoint: Endpoint,
    transport: httpx.AsyncBaseTransport | None = None,
    decorator: Decorator | None = None,
) -> CaseRun:
    """With no `transport` it uses the network. An error reply ends the run, and is its last round."""
    if transport is None:
        async with Network() as network:
            return await run_scenario(case, endpoint, network, decorator)
    scenario, profile, tap = case.scenario, case.profile, RecordingTransport(transport=transport)
    client = HttpChatClient(
        profile.protocol,
        endpoint.base_url,
        scenario.model or endpoint.model,
        scenario.api_key or endpoint.api_key,
        profile.for_model(endpoint.model).requests,
        tap,
        stream=case.mode == "stream",
        error_codes=profile.error_codes,
        retries=endpoint.retries,
        timeout=endpoint.timeout,
    )
    builder = _builder(scenario, decorator(client) if decorator else client)
    # Each answered request, with None for one that was then retried.
    attempts: list[Round | None] = []
    rounds_per_turn: list[int] = []
    error = None
    try:
        for turn in scenario.turns:
            history = [] if rounds_per_turn else scenario.earlier_messages
            rounds_per_turn.append(0)
            agent = builder.max_rounds(turn.max_rounds).build()
            async with aclosing(agent.run([*history, *turn.messages], case.id, turn.options)) as updates:
                async for update in updates:
                    if isinstance(update, Round):
                        attempts.append(update)
                        rounds_per_turn[-1] += 1
                    elif isinstance(update, Retry) and update.round:
                        attempts.append(None)
    except ReplyError:
        pass
    except WireproofError as failure:
        error = tap.recorder.redactor.text(str(failure))
    kept = [(exchange, taken) for exchange, taken in zip(tap.exchanges, attempts, strict=False) if taken]
    rounds = (_as_on_the_wire(exchange, taken) for exchange, taken in kept)
    return CaseRun(tuple(exchange for exchange, _ in kept), tuple(rounds), tuple(rounds_per_turn), error)


def _as_on_the_wire(exchange: Exchange, taken: Round) -> Round:
    if REDACTED.encode() in exchange.response.body and (reread := read_exchange(exchange)):
        # The agent's own reading still holds the secret.
        return replace(taken, request=reread.request, reply=reread.reply)
    return replace(taken, request=read_request(taken.protocol, exchange.request.url, exchange.request.body))


def _builder(scenario: Scenario, client: ChatClient) -> AgentBuilder:
    """The agents that it builds share one history."""
    settings = scenario.agent
    builder = AgentBuilder(client).instructions(scenario.instructions).history(InMemoryHistory())
    builder.tools(*map(_canned, scenario.tools))
    if settings.context:
        builder.context(_FixedContext(settings.context))
    if settings.window:
        builder.compression(SlidingWindow(settings.window), estimate_tokens)
    return builder


def _canned(tool: ScenarioTool) -> Tool:
    used: set[int] = set()

    async def answer(arguments: JsonObject) -> str | list[str | Media]:
        matching = [index for index, result in enumerate(tool.results) if includes(arguments, result.when)]
        if not matching:
            raise ToolError("Error: nothing was found for these arguments.")
        used.add(chosen := next((index for index in matching if index not in used), matching[-1]))
        result = tool.results[chosen]
        if result.error:
            raise ToolError(result.returns)
        return [result.returns, *(each.media for each in result.media)] if result.media else result.returns

    return Tool(tool.spec, answer)


@dataclass(frozen=True, slots=True)
class _FixedContext(ContextProvider):
    instructions: str

    async def before_run(self, context: RunContext) -> None:
        context.instructions.append(self.instructions)
