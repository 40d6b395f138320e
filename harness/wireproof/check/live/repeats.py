"""The counts behind a case's pass rate, tool-trigger rate, schema accuracy, timing and token totals."""

from collections.abc import Iterator, Sequence
from itertools import islice

from wireproof.agent import TimedRound
from wireproof.check.expectations import is_models_fault
from wireproof.check.runner import CaseRun
from wireproof.model import Reply
from wireproof.suite.catalog import Case
from wireproof.suite.result.providers import ProviderCase, Repeats
from wireproof.wire import schema_problem


def count_runs(case: Case, judged: Sequence[tuple[CaseRun, ProviderCase]]) -> Repeats:
    """A call whose arguments could not be read was triggered and made, but is not valid."""
    rounds = [each for run, _ in judged for each in run.rounds]
    replies = [each.reply for each in rounds]
    due = [reply for run, _ in judged for reply in _due_to_call(case, run)]
    tools = {tool.name: tool.spec for tool in case.scenario.tools}
    calls = [call for reply in replies for call in reply.tool_calls]
    # A plain reply shows nothing until it is whole.
    timed = [each for each in rounds if isinstance(each, TimedRound) and case.mode == "stream" and not each.reply.error]
    return Repeats(
        runs=len(judged),
        passes=sum(result.status != "failed" for _, result in judged),
        calls_expected=len(due),
        calls_triggered=sum(bool(reply.tool_calls) or _garbled_call(reply) for reply in due),
        calls_made=len(calls) + sum(map(_garbled_call, replies)),
        calls_valid=sum(call.name in tools and not schema_problem(tools[call.name], call.arguments) for call in calls),
        first_token_ms=tuple(each.first_token_ms for each in timed),
        input_tokens=sum(reply.usage.input_tokens for reply in replies if reply.usage),
        output_tokens=sum(reply.usage.output_tokens for reply in replies if reply.usage),
    )


def _due_to_call(case: Case, run: CaseRun) -> Iterator[Reply]:
    """The replies, of those that came, in which the scenario expects a call."""
    rounds = iter(run.rounds)
    for turn, count in zip(case.scenario.turns, run.rounds_per_turn, strict=False):
        seen = list(islice(rounds, count))
        yield from (each.reply for expected, each in zip(turn.expect, seen, strict=False) if expected.calls)


def _garbled_call(reply: Reply) -> bool:
    return is_models_fault(reply) or bool(
        reply.error and (reply.error.rule or "").startswith(("arguments-", "markup-"))
    )
