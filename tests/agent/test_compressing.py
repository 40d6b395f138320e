import pytest
from hypothesis import given
from hypothesis import strategies as st

from wireproof import AgentBuilder, WireproofError
from wireproof.agent import ChatRequest, Pipeline, SlidingWindow, TokenBudget, Tool, count_tokens, estimate_tokens
from wireproof.model import Message, ToolCall, ToolResult, ToolSpec

SYSTEM = Message.of("system", "Be brief.")
QUESTION = Message.of("user", "And now?")


def turn(number, results=()):
    calls = tuple(ToolCall(f"c{number}-{index}", "f", {}) for index, _ in enumerate(results))
    answers = [Message("tool", (ToolResult(call.id, text),)) for call, text in zip(calls, results, strict=True)]
    middle = [Message("assistant", calls), *answers] if calls else []
    return [Message.of("user", f"Question {number}"), *middle, Message.of("assistant", f"Answer {number}")]


def compress(strategy, *messages, tools=()):
    return list(strategy.compress(ChatRequest(messages, tools), estimate_tokens).messages)


def test_the_estimate_counts_utf8_bytes():
    assert [estimate_tokens(text) for text in ("", "abcd", "abcde", "天津天气")] == [0, 1, 2, 3]


def test_a_window_drops_a_turn_whole_rather_than_part_a_call_from_its_result():
    messages = [SYSTEM, *turn(1, ["x"]), *turn(2), QUESTION]
    assert compress(SlidingWindow(7), *messages) == messages
    assert compress(SlidingWindow(5), *messages) == [SYSTEM, *turn(2), QUESTION]


def test_a_budget_stubs_old_results_before_it_drops_turns():
    messages = [SYSTEM, *turn(1, ["x" * 400]), *turn(2, ["y" * 400]), QUESTION]
    stubbed = [SYSTEM, *turn(1, ["[result omitted]"]), *turn(2, ["y" * 400]), QUESTION]
    assert compress(TokenBudget(200), *messages) == stubbed
    assert compress(TokenBudget(50), *messages) == [SYSTEM, *turn(2, ["[result omitted]"]), QUESTION]


def test_tool_definitions_count_towards_the_budget():
    messages = [*turn(1), QUESTION]
    assert compress(TokenBudget(50), *messages) == messages
    assert compress(TokenBudget(50), *messages, tools=(Tool(ToolSpec("f", "x" * 200), print),)) == [QUESTION]


@given(
    st.lists(st.lists(st.integers(0, 300).map(lambda size: "x" * size), max_size=3), min_size=1, max_size=6),
    st.integers(0, 20),
    st.integers(0, 400),
)
def test_a_compressed_conversation_is_sound_and_fits_if_it_can(results, window, budget):
    turns = [turn(number, each) for number, each in enumerate(results)]
    messages = [SYSTEM, *(message for each in turns for message in each)]
    kept = compress(Pipeline(SlidingWindow(window), TokenBudget(budget)), *messages)
    calls = [call.id for message in kept for call in message.tool_calls]
    assert calls == [result.call_id for message in kept for result in message.tool_results]
    assert (kept[0], kept[1].role, kept[-len(turns[-1]) :]) == (SYSTEM, "user", turns[-1])
    fits = len(kept) - 1 <= window and count_tokens(ChatRequest(tuple(kept))) <= budget
    assert fits or kept == [SYSTEM, *turns[-1]]


def test_compression_shortens_each_request_and_never_the_history(scripted):
    client = scripted("One", [("f", {})], "Two")
    builder = AgentBuilder(client).tools(Tool(ToolSpec("f"), str))
    agent = builder.compression(SlidingWindow(3), estimate_tokens).build()
    agent.run_sync("First", "ada")
    agent.run_sync("Second", "ada")
    assert [client.sent(index)[0][1] for index in range(3)] == ["First", "First", "Second"]
    assert len(agent.history.sessions["ada"]) == 6


def test_a_strategy_with_no_counter_is_refused_when_building(scripted):
    with pytest.raises(WireproofError, match="needs a token counter"):
        AgentBuilder(scripted()).compression(TokenBudget(100)).build()
