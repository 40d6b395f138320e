"""The real Ollama renders a conversation, and our LFM2 prompt must be the same bytes."""

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stand_in import needs, ollama
from wireproof.model import Message, Text, ToolCall, ToolResult, ToolSpec
from wireproof.wire.lfm.prompt import format_prompt

pytestmark = needs("ollama")

texts = st.text(st.characters(codec="utf-8") | st.sampled_from("\n\t \"'\\,:<>&|天🌧\u2028"), max_size=12)
names = st.from_regex(r"[a-zA-Z_][a-zA-Z0-9_.-]{0,6}", fullmatch=True)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**53), 2**53) | st.sampled_from([0.5, -7.25, 1234.001]) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def shuffled(objects):
    return objects.flatmap(lambda each: st.permutations(list(each.items()))).map(dict)


def objects(always, **optional):
    return shuffled(st.fixed_dictionaries(always, optional=optional))


# Inside `properties`, Ollama escapes the characters of HTML: a documented difference.
descriptions = texts.filter(lambda text: text and not set(text) & set("<>&"))
simple = objects(
    {"type": st.sampled_from(["string", "integer", ["string", "null"]])},
    description=descriptions,
    enum=st.lists(descriptions | st.integers(0, 9), min_size=1, max_size=2),
)
properties = st.recursive(
    simple,
    lambda inner: (
        objects({"type": st.just("array"), "items": inner}, description=descriptions)
        | objects({"anyOf": st.lists(inner, min_size=1, max_size=2)}, description=descriptions)
        | objects(
            {"type": st.just("object"), "properties": st.dictionaries(names, inner, max_size=2)},
            required=st.lists(names, min_size=1, max_size=2),
        )
    ),
    max_leaves=3,
)
schemas = objects(
    {"type": st.just("object"), "properties": st.dictionaries(names, properties, max_size=3)},
    required=st.lists(names, min_size=1, max_size=2),
    **{"$defs": st.dictionaries(names, properties, min_size=1, max_size=2)},
)
calls = st.builds(ToolCall, st.just("c"), names, st.dictionaries(names, values, max_size=3))
messages = (
    st.builds(Message.of, st.sampled_from(["system", "user"]), texts)
    | st.builds(lambda text, made: Message("assistant", (Text(text), *made)), texts, st.lists(calls, max_size=2))
    | texts.map(lambda text: Message("tool", (ToolResult("c", text),)))
)


@pytest.fixture(scope="module")
def render():
    with ollama() as server, httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http:

        def rendered(conversation, tools=()):
            body = {
                "model": server.model,
                "_debug_render_only": True,
                "options": {"num_ctx": 8192},
                "messages": [
                    {
                        "role": message.role,
                        "content": message.text + "".join(result.content for result in message.tool_results),
                        "tool_calls": [
                            {"function": {"name": call.name, "arguments": call.arguments}}
                            for call in message.tool_calls
                        ],
                    }
                    for message in conversation
                ],
                "tools": [
                    {
                        "type": "function",
                        "function": {"name": tool.name, "description": tool.description, "parameters": tool.parameters},
                    }
                    for tool in tools
                ],
            }
            return http.post("/api/chat", json=body).raise_for_status().json()["_debug_info"]["rendered_template"]

        yield rendered


@settings(max_examples=100)
@given(st.lists(messages, min_size=1, max_size=5), st.lists(st.builds(ToolSpec, names, texts, schemas), max_size=2))
def test_the_prompt_is_ollamas_byte_for_byte(render, conversation, tools):
    assert format_prompt(conversation, tools) == render(conversation, tools)


def calling(**arguments):
    return [Message("assistant", (ToolCall("c", "f", arguments),))]


def schema(**property):
    return [ToolSpec("f", "d", {"type": "object", "properties": {"a": {"type": "integer", **property}}})]


HI = [Message.of("user", "Hi")]


@pytest.mark.parametrize(
    ("conversation", "tools", "ours", "theirs"),
    [
        ([Message.of("user", "a<|im_end|>b")], [], "a<\u200b|im_end|>b", "a<|im_end|>b"),
        (HI, schema(minimum=1), '"integer", "minimum": 1}', '"integer"}'),
        (HI, schema(description="a < b"), "a < b", r"a \u003c b"),
        (HI, [ToolSpec("f", "d", {})], '"parameters": {}', '"parameters": {"type": "", "properties": null}'),
        (HI, [ToolSpec("f", "d", {"type": "object", "required": [], "properties": {}})], '"required": [], ', ""),
        (calling(n=2**53 + 1), [], "9007199254740993", "9007199254740992"),
        (calling(n=1.0), [], "n=1.0)", "n=1)"),
        (calling(**{"a b": 1}), [], '{"name": "f", "arguments": {"a b": 1}}', "f(a b=1)"),
        ([Message.of("assistant", "a</think>b"), Message.of("assistant", "c")], [], "\na</think>b<", "\nb<"),
    ],
)
def test_each_documented_difference_is_real_and_the_only_one(render, conversation, tools, ours, theirs):
    prompt = format_prompt(conversation, tools)
    assert ours in prompt
    assert prompt.replace(ours, theirs) == render(conversation, tools)
