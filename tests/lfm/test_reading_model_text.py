"""Whole replies, markers included, in the shapes that LFM models are reported to write."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wireproof.model import ToolCall, ToolSpec
from wireproof.wire import TextReader
from wireproof.wire.lfm.prompt import CALL_END, CALL_START, PROMPT_FORMS, format_calls

CITY = {"type": "object", "properties": {"city": {"type": "string"}}}
TOOLS = [ToolSpec("run"), ToolSpec("weather", "", CITY), ToolSpec("Calendar.add"), ToolSpec("resolve-library-id")]
OSLO = [("weather", {"city": "Oslo"})]


def marked(payload):
    return CALL_START + payload + CALL_END


def read(text, tools=TOOLS, truncated=False):
    """Whole and then a character at a time, which must agree and never show markup."""
    readings = []
    for pieces in ([text], text):
        reader, shown = TextReader(tools, native="lfm"), []
        for piece in pieces:
            reader.feed(piece)
            shown += reader.take()
        reply = reader.close(truncated)
        assert "<|" not in "".join(piece.text for piece in shown)
        readings.append((reply.kind, reply.message, [finding.rule for finding in reply.findings]))
    assert readings[0] == readings[1]
    return reply


def calls(reply):
    return [(call.name, call.arguments) for call in reply.tool_calls]


PLAIN = {
    "single quotes": (marked("[weather(city='Oslo')]"), OSLO),
    "space before the end": (marked('[weather(city="Oslo")] '), OSLO),
    "space after the start": (marked(' [weather(city="Oslo")]'), OSLO),
    "no brackets": (marked('weather(city="Oslo")'), OSLO),
    "no end marker": (CALL_START + '[weather(city="Oslo")]', OSLO),
    "JSON list": (marked('[{"name": "weather", "arguments": {"city": "Oslo"}}]'), OSLO),
    "JSON object": (marked('{"name": "weather", "arguments": {"city": "Oslo"}}'), OSLO),
    "dotted name": (marked("[Calendar.add()]"), [("Calendar.add", {})]),
    "hyphenated name": (marked("[resolve-library-id()]"), [("resolve-library-id", {})]),
    "JSON constants": (marked("[run(a=true, b=false, c=null)]"), [("run", {"a": True, "b": False, "c": None})]),
    "Python constants": (marked("[run(a=True, b=False, c=None)]"), [("run", {"a": True, "b": False, "c": None})]),
    "escapes": (marked(r"""[run(a="x\n\"y\"\\", b='it\'s')]"""), [("run", {"a": 'x\n"y"\\', "b": "it's"})]),
    "brackets and commas in a string": (marked("[run(a='f(x[0], y=1)]')]"), [("run", {"a": "f(x[0], y=1)]"})]),
    "quotes in code": (marked("""[run(a='print("hi")')]"""), [("run", {"a": 'print("hi")'})]),
    "tuple and negative": (marked("[run(a=(800, -7.5))]"), [("run", {"a": [800, -7.5]})]),
    "reserved word": (marked("[run(from=1)]"), [("run", {"from": 1})]),
    "large integer": (marked("[run(a=[9007199254740993])]"), [("run", {"a": [2**53 + 1]})]),
    "two blocks": (marked("[run(a=1)]") + marked("[run(a=2)]"), [("run", {"a": 1}), ("run", {"a": 2})]),
    "identical calls": (marked("[run(a=1), run(a=1)]"), [("run", {"a": 1})] * 2),
    "think tags in a string": (marked("[run(a='<think>x</think>')]"), [("run", {"a": "<think>x</think>"})]),
    "lone closing tag in a string": (marked("[run(a='x</think>y')]"), [("run", {"a": "x</think>y"})]),
}
REPAIRED = {
    "underscores for hyphens": (marked("[resolve_library_id()]"), [("resolve-library-id", {})]),
    "raw newline": (marked("[run(a='x\ny')]"), [("run", {"a": "x\ny"})]),
    "nested quotes": (marked("[run(a='sed -n '1,9p' f.py')]"), [("run", {"a": "sed -n '1,9p' f.py"})]),
    "leading zero": (marked("[run(month=07)]"), [("run", {"month": 7})]),
    "positional argument": (marked('[weather("Oslo")]'), OSLO),
    "no markers": ('[weather(city="Oslo")]', OSLO),
    "repeat after the end": (marked('[weather(city="Oslo")]') + '[weather(city="Oslo")]' + CALL_END, OSLO),
    "drift to bare JSON": ('{"name": "weather", "arguments": {"city": "Oslo"}}', OSLO),
    "drift to XML": (
        "<tool_call>\n<function=weather>\n<parameter=city>\nOslo\n</parameter>\n</function>\n</tool_call>",
        OSLO,
    ),
}
REFUSED = {
    "positional argument": marked("[run(1, 2)]"),
    "no single meaning": marked("[run(a='print('x', end='')')]"),
    "not a literal": marked("[run(a=open('f'))]"),
    "XML": marked("<function=weather></function>"),
    "no call": marked("[]"),
    "cut off": CALL_START + "[run(quantity=2",
}


@pytest.mark.parametrize(("text", "expected"), PLAIN.values(), ids=PLAIN)
def test_a_legal_call_is_read_with_no_complaint(text, expected):
    reply = read(text)
    assert (repr(calls(reply)), reply.text) == (repr(expected), "")
    assert [finding for finding in reply.findings if finding.level != "note"] == []


@pytest.mark.parametrize(("text", "expected"), REPAIRED.values(), ids=REPAIRED)
def test_a_call_with_one_meaning_is_read_and_the_fault_is_named(text, expected):
    reply = read(text)
    assert (calls(reply), reply.text) == (expected, "")
    assert reply.findings


@pytest.mark.parametrize(("refusal", "text"), REFUSED.items(), ids=REFUSED)
def test_any_other_call_is_refused_by_name(refusal, text):
    reply = read(text)
    assert (reply.kind, calls(reply)) == ("error", [])
    assert refusal in reply.error.message


def test_a_call_to_an_undeclared_tool_is_named_and_not_run():
    reply = read(marked("[nope(z=1)]"))
    assert calls(reply) == []
    assert "markup-tool-undeclared" in [finding.rule for finding in reply.findings]


def test_prose_on_both_sides_is_kept():
    reply = read("Let me check. " + marked("[weather(city='Oslo')]") + "Checking now.")
    assert (calls(reply), reply.text) == (OSLO, "Let me check. Checking now.")


@pytest.mark.parametrize("opening", ["<think>", ""])
def test_reasoning_is_kept_apart(opening):
    reply = read(f"{opening}Need the tool.</think>" + marked("[weather(city='Oslo')]"))
    assert (calls(reply), reply.reasoning, reply.text) == (OSLO, "Need the tool.", "")


def test_a_bare_call_cut_by_the_token_limit_is_not_run():
    assert read(CALL_START + "run(a='print('x')", truncated=True).kind == "error"


def test_prose_that_only_resembles_a_call_stays_text():
    for text in ("Write [weather(city='Oslo')] to ask.", "[nope(z=1)]"):
        assert (read(text).kind, read(text).text) == ("text", text)


tricky = st.sampled_from([CALL_END, CALL_START, "<|im_end|>", "</think>", "```", "'", '"', "\\", "\n", ")]", "\u2028"])
texts = st.lists(st.text(max_size=4) | tricky, max_size=3).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)
names = st.from_regex(r"[a-z_][\w.-]{0,5}", fullmatch=True) | texts.filter(bool)


@settings(max_examples=200)
@given(
    st.lists(st.tuples(names, st.dictionaries(names, values, max_size=3)), min_size=1, max_size=3),
    st.sampled_from(list(PROMPT_FORMS)),
)
def test_formatting_and_then_parsing_any_call_gives_it_back(made, dialect):
    text = format_calls([ToolCall("", *call) for call in made], dialect)
    assert calls(read(text, [ToolSpec(name) for name, _ in made])) == made
