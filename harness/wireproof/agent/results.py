"""How a run ended."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from wireproof.model import Message, Reply, Round, ToolCall, ToolResult, Transcript, Usage, WireproofError, printable

RunFinish: TypeAlias = Literal["stop", "length", "content_filter", "refusal", "max_rounds", "tool_calls", "error"]


@dataclass(frozen=True, slots=True)
class RunResult:
    """`messages` is what the run added to the conversation: assistant turns and tool results."""

    finish: RunFinish
    messages: tuple[Message, ...]
    rounds: Transcript

    @classmethod
    def of(cls, steps: Sequence[Round | ToolResult]) -> "RunResult":
        rounds = tuple(step for step in steps if isinstance(step, Round))
        if not rounds:
            raise WireproofError("The chat client ended with no reply. Its chat() must yield a Round last.")
        messages = (_message(step) for step in steps)
        finish = _finish(steps[-1].reply) if isinstance(steps[-1], Round) else "max_rounds"
        return cls(finish, tuple(message for message in messages if message.parts), rounds)

    @property
    def reply(self) -> Reply:
        return self.rounds[-1].reply

    @property
    def text(self) -> str:
        """The last reply's text."""
        return self.reply.text

    @property
    def tool_calls(self) -> tuple[ToolCall, ...]:
        return tuple(call for message in self.messages for call in message.tool_calls)

    @property
    def usage(self) -> Usage:
        counts = [each.reply.usage for each in self.rounds if each.reply.usage]
        return Usage(sum(usage.input_tokens for usage in counts), sum(usage.output_tokens for usage in counts))


class ReplyError(WireproofError):
    """The model's reply was an error. `result` holds the run so far, and `failure` the status and provider's code."""

    def __init__(self, result: RunResult) -> None:
        self.result = result
        self.failure = failure = result.reply.error
        detail = f" (HTTP {failure.status}): {printable(failure.message)}" if failure else ""
        super().__init__(f"Round {len(result.rounds)} failed{detail}")


def _message(step: Round | ToolResult) -> Message:
    if isinstance(step, ToolResult):
        return Message("tool", (step,))
    parts = () if step.reply.kind == "error" else step.reply.message.parts
    # The calls of a cut-off reply were not run, and providers refuse a history with unanswered calls.
    cut_off = step.reply.finish == "length"
    return Message("assistant", tuple(part for part in parts if not (cut_off and isinstance(part, ToolCall))))


def _finish(reply: Reply) -> RunFinish:
    if reply.kind == "error" or reply.kind == "refusal":
        return reply.kind
    if reply.finish == "length" or reply.finish == "content_filter":
        return reply.finish
    return "tool_calls" if reply.tool_calls else "stop"
