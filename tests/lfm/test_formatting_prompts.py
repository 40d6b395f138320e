import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from wireproof.model import Message, Reasoning, Text, ToolCall, ToolResult, ToolSpec, WireproofError
from wireproof.wire.lfm.prompt import PROMPT_FORMS, format_prompt, read_prompt

TOOL = ToolSpec("find", "Finds.", {"type": "object", "properties": {"q": {"type": "string"}}})
LISTED = '[{"name": "find", "description": "Finds.", "parameters": {"type": "object", "properties": {"q": {"type": "string"}}}}]'  # noqa: E501
COMPACT = LISTED.replace(": ", ":").replace(", ", ",")
CONVERSATION = (
    Message.of("system", "Be brief."),
    Message.of("user", "天津?"),
    Message("assistant", (Reasoning("Hmm."), Text("Looking."), ToolCall("c", "find", {"q": "天津", "all": True}))),
    Message("tool", (ToolResult("c", "晴天"),)),
)


@pytest.mark.parametrize(
    ("dialect", "tools", "assistant", "result"),
    [
        (
            "lfm2",
            f"List of tools: <|tool_list_start|>{LISTED}<|tool_list_end|>",
            '<|tool_call_start|>[find(all=true,q="天津")]<|tool_call_end|>\nLooking.',
            "<|tool_response_start|>晴天<|tool_response_end|>",
        ),
        (
            "lfm2.5",
            f"List of tools: {LISTED}",
            '<think>Hmm.</think><|tool_call_start|>[find(q="天津", all=true)]<|tool_call_end|>Looking.',
            "晴天",
        ),
        (
            "lfm2.5-json",
            f"\nOutput function calls as JSON.\nList of tools: {COMPACT}",
            '<think>Hmm.</think><|tool_call_start|>[{"name": "find", "arguments": {"q": "天津", "all": true}}]'
            "<|tool_call_end|>Looking.",
            "晴天",
        ),
    ],
)
def test_each_dialect_writes_tools_past_calls_and_results(dialect, tools, assistant, result):
    assert format_prompt(CONVERSATION, [TOOL], dialect) == (
        f"<|startoftext|><|im_start|>system\nBe brief.\n{tools}<|im_end|>\n<|im_start|>user\n天津?<|im_end|>\n"
        f"<|im_start|>assistant\n{assistant}<|im_end|>\n<|im_start|>tool\n{result}<|im_end|>\n<|im_start|>assistant\n"
    )


@pytest.mark.parametrize("dialect", PROMPT_FORMS)
@pytest.mark.parametrize("system_messages", [0, 1, 3])
def test_tools_are_listed_once_however_many_system_messages_there_are(dialect, system_messages):
    messages = [*[Message.of("system", "Rule.")] * system_messages, Message.of("user", "Hi")]
    assert format_prompt(messages, [TOOL], dialect).count("List of tools: ") == 1


def test_reasoning_from_before_the_last_user_turn_is_left_out():
    assert "Hmm." not in format_prompt([*CONVERSATION, Message.of("user", "More")], dialect="lfm2.5")


def test_a_final_assistant_message_stays_open():
    assert format_prompt([Message.of("user", "Hi"), Message.of("assistant", "Dear")]).endswith("assistant\nDear")


def test_a_mistyped_dialect_names_the_nearest():
    with pytest.raises(WireproofError, match=r"Did you mean 'lfm2\.5'"):
        format_prompt([], dialect="lfm25")


@pytest.mark.parametrize("prompt", ["Why is the sky blue?", "", "<|im_start|>narrator\nOnce<|im_end|>"])
def test_other_text_reads_as_one_user_message(prompt):
    assert read_prompt(prompt) == ((Message.of("user", prompt),), ())


PIECES = ["<|im_end|>", "<|im_start|>", "system\n", "<|tool_call_start|>", "<|tool_call_end|>", "<|tool_list_end|>"]
PIECES += ["<|tool_response_end|>", "<", "\u200b", "|im_end|>", "\n", "List of tools: ", '"', "\\", "天", " "]
tricky = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join)


def conversation(system, user, said, name, argument, result):
    call = ToolCall("call_1", name, {"value": argument})
    messages = (
        Message.of("system", system),
        Message.of("user", user),
        Message("assistant", (Text(said), call)),
        Message("tool", (ToolResult("call_1", result, name),)),
    )
    return messages, (ToolSpec(name, argument, {"type": "object", "properties": {user: {"description": said}}}),)


@example(("a", "b", "\nc", "d", "e", "f"), "lfm2.5")
@given(st.tuples(*[tricky] * 6), st.sampled_from(list(PROMPT_FORMS)))
def test_marker_text_opens_nothing_and_reads_back_unchanged(texts, dialect):
    prompt = format_prompt(*conversation(*texts), dialect)
    harmless = format_prompt(*conversation(*"abcdef"), dialect)
    assert re.findall(r"<\|\w+\|>", prompt) == re.findall(r"<\|\w+\|>", harmless)
    assert read_prompt(prompt) == conversation(*texts)


@given(st.lists(st.sampled_from([*PIECES, "<|im_start|>assistant\n", "<|im_start|>tool\n", "[f(", "[1]"])).map("".join))
def test_any_prompt_can_be_read(text):
    messages, _ = read_prompt(f"<|im_start|>system\nA{text}")
    assert messages[0].role in ("system", "user")
