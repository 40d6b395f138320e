"""A conversation to hold with a client: what it asks first, and what each of its requests is answered with."""

from dataclasses import dataclass, replace

from wireproof.model import HttpResponse, Message, Reply, Request, ToolResult


@dataclass(frozen=True, slots=True)
class ServedStep:
    """One request's answer. Its first attempts get `failures`, and later ones `response`, or else the last failure."""

    reply: Reply
    results: tuple[str, ...]
    response: HttpResponse | None
    failures: tuple[HttpResponse, ...] = ()

    @property
    def responses(self) -> tuple[HttpResponse, ...]:
        return (*self.failures, self.response) if self.response else self.failures

    @property
    def messages(self) -> tuple[Message, ...]:
        """What it adds to the history."""
        pairs = zip(self.reply.tool_calls, self.results, strict=True)
        results = (Message("tool", (ToolResult(call.id, result, call.name),)) for call, result in pairs)
        return (self.reply.message, *results)


@dataclass(frozen=True, slots=True)
class ServedConversation:
    protocol: str
    opening: Request
    steps: tuple[ServedStep, ...]

    def request(self, number: int) -> Request:
        """What asks for the step of this number."""
        later = (message for step in self.steps[:number] for message in step.messages)
        return replace(self.opening, messages=(*self.opening.messages, *later))
