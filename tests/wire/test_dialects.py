"""Each dialect read back from its own writing, and the ways in which models depart from it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wireproof.model import Request, Text, ToolSpec
from wireproof.wire import TextReader
from wireproof.wire.text.dialects import DIALECTS, MARKUPS
from wireproof.wire.text.reading import read_text
from wireproof.wire.text.values import type_name

STRING, INTEGER = {"type": "string"}, {"type": "integer"}
PROPERTIES = {
    "text": STRING,
    "n": INTEGER,
    "code": {"$ref": "#/$defs/code"},
    "maybe": {"anyOf": [STRING, {"type": "null"}]},
    "tags": {"type": "array", "items": STRING},
    "meta": {"type": "object"},
}
SCHEMA = {"type": "object", "properties": PROPERTIES, "required": ["text"], "$defs": {"code": {"enum": ["1", "2"]}}}
TOOLS = (ToolSpec("save", "", SCHEMA), ToolSpec("ping", "", {}))
WORDS = st.text("ab1 \n\t\\\"'{}[](),:=&;天🌏`", max_size=8) | st.sampled_from(["7", "true", "null", "a < b", "&amp;"])
VALUES = st.recursive(
    WORDS | st.integers() | st.booleans() | st.none() | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "b_2", "from"]), inner),
    max_leaves=5,
)
dialects = pytest.mark.parametrize("dialect", DIALECTS.values(), ids=DIALECTS)


def schema_of(value):
    if isinstance(value, dict):
        return {"type": "object", "properties": {key: schema_of(each) for key, each in value.items()}}
    if isinstance(value, list):
        return {"type": "array", "prefixItems": list(map(schema_of, value))}
    return {"type": type_name(value)}


def read(text, tools=TOOLS, truncated=False):
    """The calls, with their types made visible, or `error`."""
    reading = read_text(text, Request("", (), tools), None, truncated)
    return "error" if any(remark.fatal for remark in reading.remarks) else exactly(reading.calls)


def exactly(calls):
    return json.dumps(calls, sort_keys=True)


def save(**arguments):
    return [("save", arguments)]


def qwen(body):
    return f"<tool_call>\n<function=save>\n{body}\n</function>\n</tool_call>"


@dialects
@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.lists(st.dictionaries(st.sampled_from(["a", "b_2", "from"]), VALUES), min_size=1, max_size=3))
def test_what_a_dialect_writes_is_read_back_exactly(dialect, arguments):
    calls = [(f"get-it.v{number}", each) for number, each in enumerate(arguments)]
    tools = tuple(ToolSpec(name, "", schema_of(each)) for name, each in calls)
    assert read(dialect.write(calls), tools) == exactly(calls)


@dialects
def test_no_markup_is_shown_however_the_text_is_split(dialect):
    calls, prose = [*save(text="x", n=3), ("ping", {})], "Let me see.\n" if dialect.openers else ""
    reader, shown = TextReader(TOOLS), []
    for character in prose + dialect.write(calls):
        reader.feed(character)
        shown += reader.take()
    reply = reader.close()
    assert [(call.name, call.arguments) for call in reply.tool_calls] == calls
    assert "".join(each.text for each in shown + reader.take() if isinstance(each, Text)) == reply.text == prose.strip()


@dialects
def test_a_call_cut_at_any_character_is_whole_or_does_not_run(dialect):
    calls = save(text="x y", n=31)
    text = dialect.write(calls)
    assert {read(text[:end], truncated=True) for end in range(len(text))} <= {"error", "[]", exactly(calls)}


@dialects
def test_a_value_that_holds_any_piece_of_its_own_markup_is_exact_or_refused(dialect):
    example = dialect.write(save(text="x", n=1))
    starts = [at for at, character in enumerate(example) if character == "<"]
    pieces = {example[at : example.index(">", at) + 1] for at in starts} | {example}
    for value in (frame % piece for piece in pieces for frame in ("a %s b", "a\n%s\nb", "%s")):
        calls = save(text=value, n=2)
        assert read(dialect.write(calls)) in ("error", "[]", exactly(calls)), value


@pytest.mark.parametrize("name", ["qwen-xml", "glm", "minimax-m2", "dsml", "kimi-k3", "minicpm"])
def test_a_value_may_show_a_whole_call(name):
    calls = save(text=f"Write this:\n{DIALECTS[name].write([('other', {'k': 'v'})])}\nand wait.", n=2)
    assert read(DIALECTS[name].write(calls)) == exactly(calls)


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        (qwen("<parameter=text>\nx\n<parameter=n>\n3\n</parameter>"), save(text="x", n=3)),
        (qwen("<parameter=n>\n3\n</parameter>\n<parameter=text>\nx"), save(text="x", n=3)),
        (
            qwen("<parameter=text>\nx") + "\n" + qwen("<parameter=text>\ny\n</parameter>"),
            save(text="x") + save(text="y"),
        ),
        (
            qwen("<parameter=text>\nat </parameter> and </function>.\n</parameter>"),
            save(text="at </parameter> and </function>."),
        ),
        (qwen("<parameter=text>\nuse <parameter=n> here\n</parameter>"), save(text="use <parameter=n> here")),
        (qwen("<parameter=text>\n\n  x\n\n</parameter>"), save(text="\n  x\n")),
        (qwen("<parameter=code>\n1\n</parameter>\n<parameter=maybe>\nNone\n</parameter>"), save(code="1", maybe=None)),
        (qwen("<parameter=meta>\n{'a': True}\n</parameter>"), save(meta={"a": True})),
        ("<tool_call><function=save><parameter=text>x</parameter></tool_call>", save(text="x")),
        ('<tool_call><invoke name="save"><parameter name="text">x</parameter></invoke></tool_call>', save(text="x")),
        (
            "<seed:tool_call><function=save><parameter=text>x\n</parameter></function></seed:tool_call>",
            save(text="x\n"),
        ),
        (
            "<tool_call>save<arg_key>text</arg_key><arg_value>x<arg_key>n</arg_key><arg_value>3</tool_call>",
            save(text="x", n=3),
        ),
        ("<tool_call>save<arg_key>text</arg_key>x</arg_value></tool_call>", save(text="x")),
        ("<tool_call>save\n<arg_key>text</arg_key>\n<arg_value> x\n</arg_value>", save(text=" x\n")),
        (
            "<tool_call>save<arg_key>text</arg_key><arg_value>a </arg_value> b</arg_value></tool_call>",
            save(text="a </arg_value> b"),
        ),
        ("<tool_calls>\n<tool_call>ping<tool_sep>\n</tool_call>\n</tool_calls>", [("ping", {})]),
        ('<｜｜DSML｜｜ calls><｜｜DSML｜｜ invoke name="ping"/></｜｜DSML｜｜ calls>', [("ping", {})]),
        ('<|DSML|invoke name="save">{"text": "x"}</|DSML|invoke>', save(text="x")),
        ("<function name='save'><param name='text'>a &amp; b</param></function>", save(text="a & b")),
        (
            '<|tool_call>call:save{meta:{a b:2},tags:[\'x, y\',"z"],text:hi, you<|"|>}<tool_call|>',
            save(meta={"a b": 2}, tags=["x, y", "z"], text="hi, you"),
        ),
        ("<|tool_call_begin|>save<|tool_call_argument_begin|>{}<|tool_call_end|>", save()),
        ('<tool_call>\n```json\n{"name": "ping"}\n```\n</tool_call><|im_end|>', [("ping", {})]),
        ('<tool_call>{"name": "ping", "arguments": {}}}</tool_call>', [("ping", {})]),
        (
            "<|tool_call_start|>[save(text=f'{{x}}', tags={'b', 'a'}, **{'n': +3})]",
            save(text="{x}", tags=["b", "a"], n=3),
        ),
        ('<|python_tag|>save.call(text="x")<|eom_id|>', save(text="x")),
        ("<think>Hm.\n" + qwen("<parameter=text>\nx\n</parameter>"), save(text="x")),
        ('analysisHm.assistantcommentary to=functions.save json{"n": 1}', save(n=1)),
        ('<|channel|>commentary<|constrain|>json to=save<|message|>{"n": 1}<|call|>', save(n=1)),
        ("<minimax:tool_call><invoke name=save><parameter name=text>x</parameter></invoke>", save(text="x")),
        ("<|tool_call_section_begin|><|tool_call_begin|>ping:0<|tool_call_argument_begin|>{}", [("ping", {})]),
        ("<|tool_call>save{n:1}<tool_call|>", save(n=1)),
        ("<seed:tool_call><function=ping></function></seed:tool_call><seed:eos>", [("ping", {})]),
        ("<|channel|>analysis to=functions.ping code<|message|>{}<|end|>", [("ping", {})]),
    ],
)
def test_a_departure_with_one_meaning_is_read(text, calls):
    assert read(text) == exactly(calls)
    assert read_text(text, Request("", (), TOOLS), None).text == ""


@pytest.mark.parametrize(
    "text",
    [
        qwen("<parameter=text>\nx\n</parameter>\n<parameter n\n3\n</parameter>"),
        qwen("<parameter=text>\nx\n<parameter=unknown>\n3\n</parameter>"),
        qwen("<parameter=text>\nx\n</parameter>\n<parameter=text>\ny\n</parameter>"),
        qwen("<parameter=tags>\n[1, 2\n</parameter>"),
        "<tool_call>\n<function=save>\n<parameter=n>\n3\n</parameter>",
        "<tool_call>save<arg_key>text</arg_key><arg_value>x</arg_value>n</arg_key><arg_value>3</arg_value></tool_call>",
        '<tool_call>{"name": "save", "arguments": {"text": "x"}}, "n": 3}</tool_call>',
        '<|tool_call>call:save{text:<|"|>x<|"|>},n:3}<tool_call|>',
        "<|python_start|>[save(text=f'{x}')]<|python_end|>",
        '<｜DSML｜invoke name="save"><｜DSML｜parameter name="n" string="false">three</｜DSML｜parameter>',
    ],
)
def test_a_departure_with_no_one_meaning_is_an_error(text):
    assert read(text) == "error"


@pytest.mark.parametrize(
    ("text", "reasoning", "answer"),
    [
        ("<|START_THINKING|>Hm<|END_THINKING|><|START_RESPONSE|>Yes.<|END_RESPONSE|>", "Hm", "Yes."),
        ("Hm<|close|>think<|sep|><|open|>response<|sep|>Yes.<|close|>response<|sep|>", "Hm", "Yes."),
        ("<|channel>thought\nHm\n<channel|>Yes.", "Hm", "Yes."),
        ("analysisHm.assistantfinalYes.", "", "analysisHm.assistantfinalYes."),
        ("<think>Maybe <tool_call>ping</tool_call>, or not", "Maybe <tool_call>ping</tool_call>, or not", ""),
    ],
)
def test_reasoning_is_parted_from_the_answer(text, reasoning, answer):
    reading = read_text(text, Request("", (), TOOLS), None)
    assert (reading.reasoning, reading.text, reading.calls) == (reasoning, answer, [])


@pytest.mark.parametrize(
    "text",
    [
        "analysis of {x} shows that functools[0] is commentary to=functions.save here.",
        'The XML has <function name="main"> and <invoke name="run"> elements.',
        "[save(1) is how the notes write it]",
    ],
)
def test_prose_that_resembles_markup_raises_nothing(text):
    reading = read_text(text, Request("", (), TOOLS), None)
    assert (reading.text, reading.calls, reading.remarks) == (text, [], [])


def test_no_opener_is_longer_than_what_a_live_reader_looks_at():
    assert max(map(len, MARKUPS)) <= 40
