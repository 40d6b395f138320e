import asyncio

import pytest

from wireproof import AgentBuilder, WireproofError
from wireproof.agent import ContextProvider, HttpChatClient, ReplyError, RunResult
from wireproof.model import Failure, Message, Options, Reply, Round, Text, ToolCall, ToolResult, Usage


def add(a: int, b: int) -> int:
    return a + b


ADD = [("add", {"a": 1, "b": 2})]


def test_updates_stream_in_order_and_end_with_the_result(scripted):
    agent = AgentBuilder(scripted(ADD, "It is 3.")).tools(add).build()

    async def collect():
        return [update async for update in agent.run("1 + 2?")]

    updates = asyncio.run(collect())
    assert [type(each) for each in updates] == [Round, ToolCall, ToolResult, Text, Text, Text, Round, RunResult]
    result = updates[-1]
    assert (result.text, result.finish, result.usage) == ("It is 3.", "stop", Usage(8, 3))
    assert [call.name for call in result.tool_calls] == ["add"]


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda builder: builder.client(None), "needs a chat client"),
        (lambda builder: builder.client("spark"), "needs a chat client"),
        (lambda builder: builder.max_rounds(0), "1 or more"),
        (lambda builder: builder.tools(add, add), "Two tools"),
    ],
)
def test_the_builder_refuses_what_could_not_work(scripted, spoil, complaint):
    with pytest.raises(WireproofError, match=complaint):
        spoil(AgentBuilder(scripted())).build()


def test_the_next_run_sees_the_last_turn_with_its_calls(scripted):
    client = scripted(ADD, "3", "Yes")
    agent = AgentBuilder(client).instructions("Be brief.").tools(add).build()

    async def twice():
        async for update in agent.run("1 + 2?", "ada"):
            if isinstance(update, RunResult):
                await agent.run("Sure?", "ada")

    asyncio.run(twice())
    sent = client.requests[-1].messages
    assert [message.role for message in sent] == ["system", "user", "assistant", "tool", "assistant", "user"]
    assert sent[2].tool_calls == (ToolCall("c0", "add", {"a": 1, "b": 2}),)
    assert sent[3].tool_results == (ToolResult("c0", "3", "add"),)


def test_sessions_stay_apart_and_can_be_reset(scripted):
    client = scripted(*"abcde")
    agent = AgentBuilder(client).build()
    for session in (None, "ada", "bob", None):
        agent.run_sync("Hi", session)
        assert client.sent() == [("user", "Hi")]
    agent.reset("ada")
    assert list(agent.history.sessions) == ["bob"]
    agent.reset()
    agent.run_sync("Again", "bob")
    assert client.sent() == [("user", "Again")]


def test_a_dropped_stream_is_not_saved(scripted):
    client = scripted("one two three")
    agent = AgentBuilder(client).build()

    async def drop():
        run = agent.run("Count", "ada")
        async for _ in run:
            break
        await run.aclose()
        assert client.open == 0
        with pytest.raises(WireproofError, match="already ended"):
            await run

    asyncio.run(drop())
    assert agent.history.sessions == {}


def test_an_error_reply_raises_and_is_not_saved(scripted):
    agent = AgentBuilder(scripted(ADD, Failure("busy\x1b[2J", 503))).tools(add).build()
    with pytest.raises(ReplyError, match=r"Round 2 failed \(HTTP 503\): busy\\x1b") as caught:
        agent.run_sync("1 + 2?", "ada")
    assert [message.role for message in caught.value.result.messages] == ["assistant", "tool"]
    assert agent.history.sessions == {}


@pytest.mark.parametrize(
    ("kind", "stated", "finish"),
    [("text", "length", "length"), ("text", "content_filter", "content_filter"), ("refusal", "stop", "refusal")],
)
def test_an_abnormal_end_is_not_reported_as_a_stop(scripted, kind, stated, finish):
    agent = AgentBuilder(scripted(Reply(kind, Message.of("assistant", "Well"), stated))).build()
    assert agent.run_sync("Go").finish == finish


def test_providers_add_in_order_and_hooks_run_before_the_save(scripted):
    events = []

    class Notes(ContextProvider):
        def __init__(self, name):
            self.name = name

        async def before_run(self, context):
            context.instructions.append(f"From {self.name}.")
            context.messages.append(Message.of("user", f"Note {self.name}"))
            context.tools.append(add)

        async def after_run(self, context, result):
            events.append((self.name, result.text, len(agent.history.sessions)))

    client = scripted(ADD, "3")
    agent = AgentBuilder(client).instructions("Base.").context(Notes("a"), Notes("b")).build()
    result = agent.run_sync([Message.of("system", "Mine."), "1 + 2?"], "ada")
    assert client.sent(0) == [
        ("system", "Base.\n\nFrom a.\n\nFrom b."),
        ("user", "Note a"),
        ("user", "Note b"),
        ("system", "Mine."),
        ("user", "1 + 2?"),
    ]
    assert result.messages[1].tool_results[0].content == "3"
    assert events == [("a", "3", 0), ("b", "3", 0)]
    assert agent.history.sessions["ada"] == (Message.of("user", "1 + 2?"), *result.messages)


def test_a_hook_can_use_the_client_but_cannot_run_the_agent(scripted):
    client = scripted("Hello")

    class Greedy(ContextProvider):
        async def after_run(self, context, result):
            assert (context.agent.id, context.agent.metadata, context.agent.client) == ("desk", {"team": "a"}, client)
            context.agent.run("Again")

    agent = AgentBuilder(client).identity("desk", team="a").context(Greedy()).build()
    with pytest.raises(WireproofError, match="cannot run its own agent"):
        agent.run_sync("Hi", "ada")
    assert len(agent.history.sessions["ada"]) == 2


def test_decorators_see_every_model_call_and_the_first_is_outermost(scripted):
    seen = []

    def noting(name):
        class Noting:
            def __init__(self, inner):
                self.inner = inner

            def chat(self, request):
                seen.append(name)
                return self.inner.chat(request)

        return Noting

    AgentBuilder(scripted(ADD, "3")).tools(add).use(noting("outer"), noting("inner")).build().run_sync("1 + 2?")
    assert seen == ["outer", "inner"] * 2


def test_a_runs_options_override_only_what_they_set(scripted):
    client = scripted("Hi")
    agent = AgentBuilder(client).options(Options(max_tokens=9, temperature=1, forced_tool="f", extra={"a": 1})).build()
    agent.run_sync("Hi", options=Options(temperature=0, tool_choice="none", extra={"b": 2}))
    assert client.requests[0].options == Options("none", max_tokens=9, temperature=0, extra={"a": 1, "b": 2})


def test_run_sync_inside_an_event_loop_says_what_to_do(scripted):
    async def misuse():
        AgentBuilder(scripted()).build().run_sync("Hi")

    with pytest.raises(WireproofError, match="await agent"):
        asyncio.run(misuse())


@pytest.mark.parametrize(("messages", "options"), [([{"role": "user"}], None), ({"role": "user"}, None), ("Hi", {})])
def test_dicts_in_another_sdks_style_are_refused_by_name(messages, options):
    agent = AgentBuilder(HttpChatClient("openai-chat", "https://llm.test", "m")).build()
    with pytest.raises(WireproofError, match="No dicts"):
        agent.run(messages, options=options)
