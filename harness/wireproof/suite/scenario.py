"""A scenario: a conversation, canned tool results, and expectations that survive re-recording.

It names no provider. The file's stem is its name.
"""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from wireproof.model import (
    Finish,
    Message,
    Opaque,
    Options,
    Part,
    Reasoning,
    Role,
    Text,
    ToolCall,
    ToolResult,
    ToolSpec,
    suggest,
)
from wireproof.suite.attachment import Attachment
from wireproof.suite.result.providers import Mode
from wireproof.suite.result.records import CallRecord
from wireproof.suite.strict import Strict


class CannedResult(Strict):
    """Answers a call whose arguments include `when`. Each is used once, in order, and the last match repeats."""

    when: dict[str, Any] = Field(default_factory=dict)
    returns: str
    media: tuple[Attachment, ...] = ()
    error: bool = False


class ScenarioTool(Strict):
    name: str
    description: str = ""
    parameters: dict[str, Any] = Field(default_factory=lambda: {"type": "object", "properties": {}})
    strict: bool = False
    # The declaration of a tool that the provider defines, such as its web search, and the protocol that it is in.
    built_in: Opaque | None = None
    # Recorded under OpenAI's older `functions`, so a call in the older form is no deviation. `import` writes it.
    legacy: bool = False
    results: tuple[CannedResult, ...] = ()

    @property
    def spec(self) -> ToolSpec:
        return ToolSpec(self.name, self.description, self.parameters, self.strict, self.built_in, self.legacy)


class ExpectedCall(Strict):
    """Arguments that are not named here may be anything."""

    name: str
    arguments: dict[str, Any] = Field(default_factory=dict)
    arguments_contain: dict[str, str] = Field(default_factory=dict)


class ExpectedReply(Strict):
    """One round. With no `calls`, `kind` or `error`, the reply must be text."""

    # These judge the model. Calls may come in any order, and text is compared without regard to case.
    calls: tuple[ExpectedCall, ...] = ()
    # `no_call` takes any of the other three.
    kind: Literal["text", "refusal", "empty", "no_call"] = "text"
    contains: tuple[str, ...] = ()
    json_keys: tuple[str, ...] = ()
    reasoning: bool = False
    # These judge the provider.
    finish: Finish | None = None
    usage: bool = False
    error: bool = False
    # These judge the agent, by the text of the request that drew the reply.
    request_contains: tuple[str, ...] = ()
    request_omits: tuple[str, ...] = ()


class Turn(Strict):
    """One run of the agent. All the turns of a scenario share a session."""

    # None when `history` already ends with what the model is to answer, such as a tool's result.
    user: str | None
    media: tuple[Attachment, ...] = ()
    # Parts that only their own protocol can carry, such as audio.
    opaque: tuple[Opaque, ...] = ()
    options: Options = Field(default_factory=Options)
    max_rounds: int = Field(default=10, ge=1)
    expect: tuple[ExpectedReply, ...] = Field(min_length=1)

    @property
    def messages(self) -> list[Message]:
        if self.user is None and not self.media:
            return []
        said = [Text(self.user or "")] if self.user or not (self.media or self.opaque) else []
        return [Message("user", (*said, *(each.media for each in self.media), *self.opaque))]


class EarlierMessage(Strict, from_attributes=True):
    """A message of the history. `call_id` names the call that a tool message answers."""

    role: Role
    text: str = ""
    tool_calls: tuple[CallRecord, ...] = ()
    call_id: str | None = None
    media: tuple[Attachment, ...] = ()
    opaque: tuple[Opaque, ...] = ()
    # What a provider wants back with the calls: the reasoning, and each call's signature by its id.
    reasoning: tuple[Reasoning, ...] = ()
    echoes: dict[str, dict[str, Any]] = Field(default_factory=dict)

    @classmethod
    def of(cls, message: Message) -> "EarlierMessage":
        media = tuple(map(Attachment.of, message.media))
        if results := message.tool_results:
            return cls(role=message.role, text=results[0].content, call_id=results[0].call_id, media=media)
        calls = tuple(CallRecord(id=call.id, name=call.name, arguments=call.arguments) for call in message.tool_calls)
        return cls(
            role=message.role,
            text=message.text,
            tool_calls=calls,
            media=media,
            opaque=tuple(part for part in message.parts if isinstance(part, Opaque)),
            reasoning=tuple(part for part in message.parts if isinstance(part, Reasoning)),
            echoes={call.id: dict(call.echo) for call in message.tool_calls if call.echo},
        )


class AgentSettings(Strict):
    # Instructions that a context provider adds to every run.
    context: str | None = None
    # Compresses the conversation to a sliding window of this many messages.
    window: int | None = Field(default=None, ge=1)


class Scenario(Strict):
    version: Literal[1] = 1
    title: str = ""
    # Capabilities. A provider whose profile lacks one skips the scenario.
    needs: tuple[str, ...] = ()
    # Many models lack the last of `needs`. Unless a cassette shows that it once worked, a live miss is a skip.
    optional: bool = False
    modes: tuple[Mode, ...] = Field(default=("stream", "plain"), min_length=1)
    # Made from another tool's recording, so it runs only where it has a cassette.
    imported: bool = False
    # Sent in place of the real ones.
    api_key: str | None = None
    model: str | None = None
    agent: AgentSettings = Field(default_factory=AgentSettings)
    instructions: str = ""
    # Messages that come before the first turn.
    history: tuple[EarlierMessage, ...] = ()
    tools: tuple[ScenarioTool, ...] = ()
    turns: tuple[Turn, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _uses_its_own_tools(self) -> Self:
        names = [tool.name for tool in self.tools]
        if len(set(names)) < len(names):
            raise ValueError("tools: two have the same name")
        used = [call.name for turn in self.turns for reply in turn.expect for call in reply.calls]
        used += [turn.options.forced_tool for turn in self.turns if turn.options.forced_tool]
        # A recorded model may have called a tool that it was not given.
        if not self.imported and (unknown := next((name for name in used if name not in names), None)):
            raise ValueError(f"turns: `tools` has none named {unknown!r}. {suggest(unknown, names) if names else ''}")
        return self

    @property
    def earlier_messages(self) -> list[Message]:
        tool_names = {call.id: call.name for each in self.history for call in each.tool_calls}

        def parts(earlier: EarlierMessage) -> tuple[Part, ...]:
            media = tuple(each.media for each in earlier.media)
            if earlier.call_id is not None:
                return (ToolResult(earlier.call_id, earlier.text, tool_names.get(earlier.call_id, ""), media=media),)
            calls = (
                ToolCall(call.id, call.name, call.arguments, echo=earlier.echoes.get(call.id, {}))
                for call in earlier.tool_calls
            )
            said = [Text(earlier.text)] if earlier.text else []
            return (*earlier.reasoning, *said, *media, *earlier.opaque, *calls)

        return [Message(each.role, parts(each)) for each in self.history]

    @property
    def expects_an_error(self) -> bool:
        return any(reply.error for turn in self.turns for reply in turn.expect)
