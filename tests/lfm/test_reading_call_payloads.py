import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wireproof.model import ToolSpec
from wireproof.wire.lfm.calls import read_calls

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=200)
@given(values, st.sampled_from([repr, ascii, json.dumps]))
def test_python_and_json_literals_mean_what_their_own_languages_say(value, write):
    [(_, arguments)], repairs = read_calls(f"f(a={write(value)})")
    assert (repr(arguments), repairs) == (repr({"a": value}), [])


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("(1)", 1),
        ("(1,)", [1]),
        ("()", []),
        ("[1, 2,]", [1, 2]),
        ("-.5e1", -5.0),
        (r"'\d+\/'", r"\d+\/"),
        (r'"a\/b"', "a/b"),
        (r"r'C:\new'", r"C:\new"),
        ('"""say "hi"\n"""', 'say "hi"\n'),
        ("'f(x=1), g(]'", "f(x=1), g(]"),
    ],
)
def test_a_legal_literal_needs_no_repair(written, value):
    assert read_calls(f"[f(a={written})]") == ([("f", {"a": value})], [])


@pytest.mark.parametrize(
    ("payload", "refusal"),
    [
        ("[f(a=__import__('os').getcwd())]", "not a literal"),
        ("[f(a=1+1)]", "neither a comma"),
        ("[f(a='x' + 'y')]", "an expression"),
        ("[f(a='it''s')]", "an expression"),
        ("[f(a='x' b='y')]", "no single meaning"),
        ("[f(a='x'; b='y')]", "no single meaning"),
        ("[f(a='print('x', end='')')]", "no single meaning"),
        ("[f(a=1, a=2)]", "repeated argument"),
        ("[f(a={'k': 1, 'k': 2})]", "repeated key"),
        ("[f(a={1: 2})]", "string keys"),
        ("[f(a=NaN)]", "not a literal"),
        ("[f(a=1e999)]", "out of range"),
        (r"[f(a='C:\users')]", "unreadable escape"),
        ("[f(a=1)] and more", "text after the calls"),
        ("[]", "no call"),
        (" ", "no call"),
        ('{"name": "f", "city": "Oslo"}', "a name and its arguments"),
        ('{"name": "f", "arguments": [1]}', "not an object"),
        (f"[f(a={'[' * 100_000})]", "nested more than"),
    ],
    ids=lambda each: each[:32],
)
def test_what_has_no_single_meaning_is_refused_by_name(payload, refusal):
    with pytest.raises(ValueError, match=refusal):
        read_calls(payload)


@pytest.mark.parametrize("payload", ["[order(sku='B-7', quantity=250, tags=['a'])]", '{"name": "f", "arguments": {}}'])
def test_no_beginning_of_a_call_passes_as_a_call(payload):
    for size in range(1, len(payload)):
        with pytest.raises(ValueError, match=r"cut off|not a call|positional"):
            read_calls(payload[:size])


def test_an_underscored_name_is_mapped_only_when_one_tool_fits():
    def name(*declared):
        return read_calls("a_b_c()", [ToolSpec(each) for each in declared])[0][0][0]

    assert name("a-b-c") == "a-b-c"
    assert name("a-b-c", "a_b_c") == name("a-b-c", "a_b-c") == "a_b_c"


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*"[](){}'\"\\,=: f1", "f(a=", "True", '{"name":', '"function":', "\\u"])).map("".join))
def test_any_text_gives_calls_or_a_refusal(payload):
    with suppress(ValueError):
        calls, _ = read_calls(payload)
        assert calls
        assert all(name and isinstance(arguments, dict) for name, arguments in calls)
