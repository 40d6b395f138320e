import asyncio
import functools
import threading
from dataclasses import replace
from datetime import date
from itertools import repeat
from typing import Annotated

import pytest
from pydantic import BaseModel, Field

from wireproof import AgentBuilder, WireproofError
from wireproof.agent import Tool, ToolError, ToolRegistry
from wireproof.model import Options, ToolCall, ToolSpec


def divide(a: int, b: int = 1) -> float:
    """Divides a by b."""
    return a / b


def results(run):
    return [(result.content, result.is_error) for message in run.messages for result in message.tool_results]


def test_calls_run_together_and_answer_in_call_order(scripted):
    second_done = asyncio.Event()
    both_threads = threading.Barrier(2, timeout=10)

    async def first():
        await asyncio.wait_for(second_done.wait(), 10)
        return "first"

    async def second():
        second_done.set()
        return "second"

    def blocking():
        both_threads.wait()
        return "blocking"

    names = ["first", "blocking", "second", "blocking"]
    agent = AgentBuilder(scripted([(name, {}) for name in names], "Done")).tools(first, second, blocking).build()
    assert results(agent.run_sync("Go")) == [(name, False) for name in names]


def refuse(arguments):
    raise ToolError("Out of stock.")


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (("nope", {}), "no tool named 'nope'. Tools: divide, order."),
        (("divide", {"a": "many"}), "bad arguments for divide: a: Input should be a valid integer"),
        (("divide", {"a": 1, "c": 2}), "bad arguments for divide: c:"),
        (("divide", {"a": 1, "b": 0}), "ZeroDivisionError: division by zero"),
        (("order", {"items": [1, "x"]}), 'bad arguments for order: "x" is not of type'),
        (("order", {"items": [1]}), "Out of stock."),
    ],
)
def test_a_tool_failure_goes_back_to_the_model(scripted, call, told):
    schema = {"type": "object", "properties": {"items": {"type": "array", "items": {"type": "integer"}}}}
    client = scripted([call], "Sorry")
    run = AgentBuilder(client).tools(divide, Tool.from_schema("order", "", schema, refuse)).build().run_sync("Go")
    [result] = client.requests[1].messages[-1].tool_results
    assert told in result.content
    assert result.is_error
    assert run.text == "Sorry"


def test_a_call_with_no_id_is_run(scripted):
    agent = AgentBuilder(scripted([ToolCall("", "divide", {"a": 4})], "4")).tools(divide).build()
    assert results(agent.run_sync("Go")) == [("4.0", False)]


def test_the_round_limit_is_ten_and_leaves_no_call_unanswered(scripted):
    client = scripted(*repeat([("divide", {"a": 1})], 11))
    run = AgentBuilder(client).tools(divide).build().run_sync("Go")
    assert (run.finish, len(client.requests), len(results(run))) == ("max_rounds", 10, 10)


def test_a_cut_off_reply_runs_no_tool(scripted):
    ran = []
    cut_off = replace(scripted.reply([("order", {"quantity": 2})]), finish="length")
    run = AgentBuilder(scripted(cut_off)).tools(Tool(ToolSpec("order"), ran.append)).build().run_sync("Go")
    assert (ran, run.finish, run.messages) == ([], "length", ())


def test_a_forced_choice_holds_for_the_first_round_only(scripted):
    client = scripted([("divide", {"a": 1})], "1")
    AgentBuilder(client).tools(divide).build().run_sync("Go", options=Options(forced_tool="divide", max_tokens=5))
    assert [request.options for request in client.requests] == [
        Options(forced_tool="divide", max_tokens=5),
        Options(max_tokens=5),
    ]


def test_a_call_made_against_tool_choice_none_is_not_run(scripted):
    ran = []
    agent = AgentBuilder(scripted([("order", {})], "Fine")).tools(Tool(ToolSpec("order"), ran.append)).build()
    [(_, is_error)] = results(agent.run_sync("Go", options=Options(tool_choice="none")))
    assert (ran, is_error) == ([], True)


def test_a_tool_cannot_change_the_history(scripted):
    tool = Tool(ToolSpec("f"), lambda arguments: arguments["items"].clear())
    run = AgentBuilder(scripted([("f", {"items": [1]})], "Done")).tools(tool).build().run_sync("Go")
    assert run.tool_calls[0].arguments == {"items": [1]}


def test_a_run_keeps_the_tools_that_it_began_with(scripted):
    def swap():
        agent.tools.remove("swap")
        agent.tools.add(divide)

    client = scripted([("swap", {})], "Done", "Next")
    agent = AgentBuilder(client).tools(swap).build()
    agent.run_sync("Go")
    agent.run_sync("Go")
    assert [[tool.spec.name for tool in each.tools] for each in client.requests] == [["swap"], ["swap"], ["divide"]]


def test_the_registry_can_change_while_it_is_read():
    registry = ToolRegistry([divide, refuse])
    for tool in registry:
        registry.add(Tool(ToolSpec(f"{tool.spec.name}_2"), print))
    assert len(registry) == 4
    assert registry.get("divide_2").handler is print


class Stop(BaseModel):
    city: str
    day: date


def test_a_typed_function_gives_the_schema_and_gets_typed_values():
    class Planner:
        async def plan(self, stop: "Stop", nights: Annotated[int, Field(description="How long", ge=1)] = 1):
            """Plans a stay."""
            return {"城市": stop.city, "weekday": stop.day.weekday(), "day": stop.day}

    tool = Tool.from_function(Planner().plan)
    assert (tool.spec.name, tool.spec.description, tool.spec.parameters["required"]) == (
        "plan",
        "Plans a stay.",
        ["stop"],
    )
    nights = {"type": "integer", "description": "How long", "minimum": 1, "default": 1}
    assert tool.spec.parameters["properties"]["nights"] == nights
    answer = asyncio.run(tool.invoke({"stop": {"city": "天津", "day": "2026-01-05"}}))
    assert answer == '{"城市":"天津","weekday":0,"day":"2026-01-05"}'


def by_position(a: int, /): ...


def takes_a_thread(thread: threading.Thread): ...


@pytest.mark.parametrize(
    ("function", "complaint"), [(lambda: 1, "no name"), (by_position, "by keyword"), (takes_a_thread, "no JSON schema")]
)
def test_a_function_that_cannot_be_a_tool_is_refused(function, complaint):
    with pytest.raises(WireproofError, match=complaint):
        Tool.from_function(function)


def test_a_partial_and_a_callable_object_are_tools_too():
    def scale(factor: int, size: int) -> int:
        """Scales."""
        return factor * size

    class Doubler:
        """Scales."""

        async def __call__(self, size: int) -> int:
            return 2 * size

    for function in (functools.partial(scale, 2), functools.partial(scale, factor=2), Doubler()):
        tool = Tool.from_function(function, name="double")
        assert (tool.spec.description, asyncio.run(tool.invoke({"size": "4"}))) == ("Scales.", "8")
        assert list(tool.spec.parameters["properties"]) == ["size"]
