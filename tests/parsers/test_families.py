"""What each family is made to say, against the chat template that its makers published."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jinja2.sandbox import ImmutableSandboxedEnvironment

from wireproof.model import Request, ToolSpec
from wireproof.parsers import templates
from wireproof.parsers.cases import CASES, TOOLS
from wireproof.parsers.families import FAMILIES
from wireproof.parsers.weights import Weights
from wireproof.wire.text.reading import read_text

REQUEST = Request("", (), tuple(ToolSpec(name, "", schema) for name, schema in TOOLS.items()))
# Templates of families that `wire/text` reads and this command does not drive.
OTHERS = ["deepseekv4_1_flash", "glm4moe", "lfm3", "minicpm5", "mistral_nemo", "olmo3_instruct", "qwen3_5_think"]


@pytest.fixture(scope="module")
def render():
    """What a template writes after the user's words, for an assistant's turn that holds a case."""
    names = [*(family.template for family in FAMILIES.values()), *OTHERS]
    jinja = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"])
    jinja.filters["tojson"] = lambda value, ensure_ascii=False, **rest: json.dumps(value, ensure_ascii=False, **rest)
    # These tags only mark what a trainer should learn from.
    sources = (re.sub(r"(\{%-?\s*(?:end)?)generation", r"\1with", each) for each in templates.published(names))
    compiled = dict(zip(names, map(jinja.from_string, sources), strict=True))
    tools = [{"function": {"name": name, "description": name, "parameters": TOOLS[name]}} for name in TOOLS]

    def rendered(name, case):
        calls = [{"id": "call00001", "function": {"name": tool, "arguments": each}} for tool, each in case.calls]
        turn = {"role": "assistant", "content": case.text}
        turn |= {"tool_calls": [call | {"type": "function"} for call in calls]} if calls else {}
        turn |= dict.fromkeys(["reasoning", "reasoning_content", "thinking"] if case.reasoning else [], case.reasoning)
        given = {"tools": tools, "bos_token": "", "eos_token": "</s>", "strftime_now": str}
        return compiled[name].render(messages=[{"role": "user", "content": "ASKED"}, turn], **given).split("ASKED")[1]

    return rendered


def calls_in(text):
    return json.dumps(read_text(text, REQUEST, None).calls, sort_keys=True)


@pytest.mark.parametrize("name", FAMILIES)
def test_a_family_says_each_case_as_its_published_template_does(render, name):
    family = FAMILIES[name]
    said = {case: text for case in CASES if (text := family.say(case))}
    written = {case: render(family.template, family.case(case)) for case in said}
    unlike = {case for case in said if said[case] not in written[case]}
    if family.template_spelling:
        assert "template-spelling" not in unlike
        assert {case: calls_in(written[case]) for case in unlike} == {case: calls_in(said[case]) for case in unlike}
    else:
        # Of a past turn, DeepSeek's template drops the reasoning, and Gemma's moves the text behind the call.
        assert unlike == {"deepseek": {"reasoning-before-call"}, "gemma": {"text-before-call"}}.get(name, set())


@pytest.mark.parametrize("name", FAMILIES)
def test_each_case_has_one_meaning_in_the_familys_markup(name):
    """Otherwise a server would be blamed for a fair reading."""
    family = FAMILIES[name]
    for case in filter(family.say, CASES):
        text, meant = family.say(case), family.case(case)
        reading = read_text(text, REQUEST, None)
        assert calls_in(text) == json.dumps(meant.calls, sort_keys=True), case
        assert (reading.text, reading.reasoning) == (meant.text, meant.reasoning), case


@pytest.mark.parametrize("name", OTHERS)
def test_what_other_published_templates_write_is_read_exactly(render, name):
    for case in CASES.values():
        assert calls_in(render(name, case)) == json.dumps(case.calls, sort_keys=True)


WORDS = st.sampled_from(['<|"|>', "<|tool_call>", "<turn", "hello", " a", " ", "\n", '"', "天", "🌏", "▁▁▁", "<0x41>"])


@given(st.lists(st.lists(WORDS, max_size=12).map("".join), max_size=6))
def test_the_weights_spell_every_reply_however_much_they_share(replies):
    weights = Weights({f"@{number}@": [reply] for number, reply in enumerate(replies)}, FAMILIES["gemma"].markers)
    assert [b"".join(tokens).decode() for tokens in weights.tokens.values()] == replies
