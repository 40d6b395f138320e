"""One case, ready to run: its conversation, and how strictly a client is held to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote

from wireproof.clients.conversation import ServedConversation
from wireproof.clients.generated.meaning import Meaning
from wireproof.clients.protocol import Task, TaskMessage, TaskResult, TaskTool
from wireproof.model import Evidence, Exchange, HttpRequest, RequestStyle
from wireproof.wire import CODECS, write_request

SILENCE_SECONDS = 10


def bare_path(url: str) -> str:
    return unquote(url.partition("?")[0].partition("#")[0]).rstrip("/")


@dataclass(frozen=True, slots=True)
class ClientTrial:
    id: str
    conversation: ServedConversation
    # Its replies keep the protocol, and so must be read, not refused.
    legal: bool
    # Its provider sends such replies as a matter of course, and so no client may crash on them, legal or not.
    everyday: bool = False
    provider: str = ""
    # The provider's request rules, each with its status.
    rules: Mapping[str, int] = field(default_factory=dict)
    base_path: str = ""
    evidence: Evidence | None = None
    # The exchange behind each step of a recorded case.
    recorded: tuple[Exchange, ...] = ()
    # What a generated case was written from. Such a case is judged to the letter.
    meaning: Meaning | None = None
    silence: float = SILENCE_SECONDS

    @property
    def protocol(self) -> str:
        return self.conversation.protocol

    def sound_request(self, number: int) -> HttpRequest:
        """What a sound client sends for the step of this number: the recorded request, or else one of our writing."""
        if number < len(self.recorded):
            return self.recorded[number].request
        request = self.conversation.request(number)
        body = write_request(self.protocol, request, RequestStyle(self.rules))
        path = self.base_path + CODECS[self.protocol].path(request)
        return HttpRequest("POST", path, (("content-type", "application/json"),), body)

    def task(self, server_url: str) -> Task:
        opening = self.conversation.opening
        return Task(
            id=self.id,
            protocol=self.protocol,
            provider=self.provider,
            base_url=server_url + self.base_path,
            api_key="not-a-real-key",
            model=opening.model,
            stream=opening.stream,
            timeout=self.silence,
            messages=tuple(
                TaskMessage(role=each.role, content=each.text) for each in opening.messages if each.role != "tool"
            ),
            tools=tuple(
                TaskTool(name=tool.name, description=tool.description, parameters=tool.parameters)
                for tool in opening.tools
            ),
            results=tuple(
                TaskResult(name=call.name, arguments=call.arguments, content=result)
                for step in self.conversation.steps
                for call, result in zip(step.reply.tool_calls, step.results, strict=True)
            ),
        )
