"""Context providers: hooks that add to a run before it starts and see its result."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NoReturn

from wireproof.agent.chat import ChatClient
from wireproof.agent.results import RunResult
from wireproof.agent.tools import Tool
from wireproof.model import Message, WireproofError


@dataclass(frozen=True, slots=True)
class AgentView:
    """The agent as hooks see it. `client` has no tool loop, so a hook can ask the model for a summary."""

    id: str
    metadata: Mapping[str, Any]
    instructions: str
    client: ChatClient

    def run(self, *args: object, **kwargs: object) -> NoReturn:
        raise WireproofError("A hook cannot run its own agent, which would call the hook again. Use agent.client.")

    run_sync = run


@dataclass(slots=True)
class RunContext:
    """The request is one system message from `instructions`, then `messages`, then `input`."""

    agent: AgentView
    session: str | None
    input: tuple[Message, ...]
    instructions: list[str] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    tools: list[Tool | Callable[..., Any]] = field(default_factory=list)


class ContextProvider:
    """Override what you need. An exception in a hook ends the run."""

    async def before_run(self, context: RunContext) -> None:
        """Add to `context.instructions`, `context.messages` or `context.tools`."""

    async def after_run(self, context: RunContext, result: RunResult) -> None:
        """Called for a run that finished, never for one that failed or was dropped."""

    def reset(self, session: str | None) -> None:
        """Forget this session, or all of them if it is None."""


class InMemoryHistory(ContextProvider):
    """Keeps each session's turns, calls and results included. A run with no session leaves nothing."""

    def __init__(self) -> None:
        self.sessions: dict[str, tuple[Message, ...]] = {}
        self._writing = threading.Lock()

    async def before_run(self, context: RunContext) -> None:
        if context.session is not None:
            context.messages.extend(self.sessions.get(context.session, ()))

    async def after_run(self, context: RunContext, result: RunResult) -> None:
        if context.session is not None:
            asked = (message for message in context.input if message.role != "system")
            with self._writing:
                self.sessions[context.session] = (*self.sessions.get(context.session, ()), *asked, *result.messages)

    def reset(self, session: str | None) -> None:
        with self._writing:
            if session is None:
                self.sessions.clear()
            else:
                self.sessions.pop(session, None)
