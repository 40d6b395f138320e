"""One run: context providers, then the client with its decorators, then the after-run hooks and the save."""

import asyncio
from collections.abc import AsyncGenerator, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, fields, replace
from itertools import groupby
from typing import Any, TypeAlias

from wireproof.agent.chat import ChatClient, ChatRequest, Update
from wireproof.agent.context import AgentView, ContextProvider, RunContext
from wireproof.agent.results import ReplyError, RunResult
from wireproof.agent.tools import Tool, ToolRegistry
from wireproof.model import Media, Message, Options, Round, ToolResult, WireproofError

Input: TypeAlias = str | Media | Message | Sequence[str | Media | Message]


class Run:
    """Iterate it for each `Update` and then the `RunResult`, or await it for the result alone."""

    def __init__(self, updates: AsyncGenerator[Update | RunResult, None]) -> None:
        self._updates = updates

    def __aiter__(self) -> AsyncGenerator[Update | RunResult, None]:
        return self._updates

    def __await__(self) -> Generator[Any, None, RunResult]:
        return self.result().__await__()

    async def result(self) -> RunResult:
        async with aclosing(self._updates) as updates:
            async for update in updates:
                if isinstance(update, RunResult):
                    return update
        raise WireproofError("This run has already ended. Call agent.run again.")

    async def aclose(self) -> None:
        """Drops the run at once: its connection closes, no further tool starts, and nothing is saved."""
        await self._updates.aclose()


@dataclass(frozen=True, eq=False, kw_only=True)
class ChatClientAgent:
    """Made by `AgentBuilder`. Runs may overlap, in tasks or in threads."""

    id: str
    metadata: Mapping[str, Any]
    instructions: str
    # The leaf client inside the user's decorators, and the same inside compression and the tool loop.
    client: ChatClient
    pipeline: ChatClient
    tools: ToolRegistry
    history: ContextProvider
    providers: tuple[ContextProvider, ...]
    options: Options

    def run(self, messages: Input, session: str | None = None, options: Options | None = None) -> Run:
        """Runs with the same `session` share a history. What `options` sets overrides the agent's own.

        An error reply is yielded as a `Round` and then raised as `ReplyError`.
        """
        given = (
            [messages]
            if isinstance(messages, str | bytes | Mapping) or not isinstance(messages, Iterable)
            else list(messages)
        )
        if not all(isinstance(each, str | Media | Message) for each in given) or not isinstance(
            options, Options | None
        ):
            raise WireproofError("run takes strings or wireproof.model's Message, Media and Options. No dicts.")
        context = RunContext(
            AgentView(self.id, self.metadata, self.instructions, self.client),
            session,
            tuple(_messages(given)),
            instructions=[self.instructions],
        )
        return Run(self._run(context, _overlay(self.options, options) if options else self.options))

    def run_sync(self, messages: Input, session: str | None = None, options: Options | None = None) -> RunResult:
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            pass
        else:
            raise WireproofError("run_sync cannot be used inside an event loop. Use `await agent.run(...)`.")
        return asyncio.run(self.run(messages, session, options).result())

    def reset(self, session: str | None = None) -> None:
        """Forgets one session, or all of them."""
        for provider in (self.history, *self.providers):
            provider.reset(session)

    async def _run(self, context: RunContext, options: Options) -> AsyncGenerator[Update | RunResult, None]:
        for provider in (self.history, *self.providers):
            await provider.before_run(context)
        steps: list[Round | ToolResult] = []
        async with aclosing(self.pipeline.chat(self._request(context, options))) as updates:
            async for update in updates:
                if isinstance(update, Round | ToolResult):
                    steps.append(update)
                yield update
        result = RunResult.of(steps)
        if result.finish == "error":
            raise ReplyError(result)
        try:
            for provider in self.providers:
                await provider.after_run(context, result)
        finally:
            # Before the result is handed over, so that the next run cannot miss this turn.
            await self.history.after_run(context, result)
        yield result

    def _request(self, context: RunContext, options: Options) -> ChatRequest:
        tools = {tool.spec.name: tool for tool in self.tools}
        for tool in map(Tool.of, context.tools):
            tools.setdefault(tool.spec.name, tool)
        instructions = "\n\n".join(filter(None, context.instructions))
        system = [Message.of("system", instructions)] if instructions else []
        return ChatRequest((*system, *context.messages, *context.input), tuple(tools.values()), options)


def _messages(given: Iterable[Any]) -> Iterator[Message]:
    """Each string is a user's message, except that strings and Media in a row make one message together."""
    for are_messages, run in groupby(given, lambda each: isinstance(each, Message)):
        items = list(run)
        if are_messages:
            yield from items
        elif any(isinstance(each, Media) for each in items):
            yield Message.of("user", *items)
        else:
            yield from (Message.of("user", text) for text in items)


def _overlay(base: Options, over: Options) -> Options:
    unset = Options()
    names = (each.name for each in fields(Options))
    changes = {name: getattr(over, name) for name in names if getattr(over, name) != getattr(unset, name)}
    if over.tool_choice or over.forced_tool:
        changes |= {"tool_choice": over.tool_choice, "forced_tool": over.forced_tool}
    changes["extra"] = {**base.extra, **over.extra}
    return replace(base, **changes)
