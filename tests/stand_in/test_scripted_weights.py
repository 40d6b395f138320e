import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stand_in import llama_server, needs, ollama
from stand_in.recording import parser_script
from stand_in.script import ANSWERS, SCENARIO_SCRIPT, WHEN_STEERED
from stand_in.weights import END, EOS, START, TURN_ENDINGS, Preference, next_tokens
from wireproof.suite.catalog import Catalog

WORDS = st.sampled_from([f"{START}[", f"]{END}", "<think>", "a", " a", " ", "\n", '"', "天", "🌏", "f(x=1)"])
TOOL = {"type": "function", "function": {"name": "get_stock", "description": "", "parameters": {"type": "object"}}}
CHOICES = ["none", "required", {"type": "function", "function": {"name": "get_stock"}}]


def post(server, path, **body):
    return httpx.post(server.url + path, json={"model": server.model, **body}, trust_env=False, timeout=60).json()


def spoken(successors, cue):
    token, text = successors[cue + TURN_ENDINGS[0]][0], ""
    while token != EOS:
        text, token = text + token, successors[token][0]
    return text


@given(st.lists(st.lists(WORDS, max_size=12).map(lambda words: "".join(words).rstrip()), max_size=8))
def test_the_table_spells_every_reply_however_much_they_share(replies):
    script = {f"cue {number}": reply for number, reply in enumerate(replies)}
    successors = next_tokens(script)
    assert {cue: spoken(successors, cue) for cue in script} == script


def test_a_reply_that_cannot_be_spelled_is_refused():
    with pytest.raises(ValueError, match="cannot be told apart"):
        next_tokens({"cue": START})


def test_each_user_turn_of_the_bundled_scenarios_has_exactly_one_answer():
    for scenario in Catalog().scenarios.values():
        for turn in scenario.turns:
            cues = [cue for cue in ANSWERS if turn.user.endswith(cue)]
            assert len(cues) == 1, turn.user
            assert (cues[0] in WHEN_STEERED) == bool(turn.options.tool_choice or turn.options.forced_tool)


@needs("ollama", "llama-server")
@pytest.mark.parametrize("script", [SCENARIO_SCRIPT, parser_script()], ids=["scenarios", "parser-texts"])
def test_both_servers_get_the_scripts_text_byte_for_byte(script):
    with ollama(script) as first, llama_server(script, grammar=False) as second:
        for cue, reply in script.items():
            prompt, text = f"user\n{cue}{TURN_ENDINGS[0]}", reply.first if isinstance(reply, Preference) else reply
            assert post(first, "/api/generate", prompt=prompt, raw=True, stream=False)["response"] == text
            assert post(second, "/completion", prompt=prompt)["content"] == text


@needs("ollama", "llama-server")
def test_no_server_steers_by_the_prompt_which_the_weights_could_not_see():
    """If one did, blaming it for an ignored tool_choice would be unfair."""
    request = {"messages": [{"role": "user", "content": "Hello."}], "tools": [TOOL]}
    with ollama() as first, llama_server() as second:

        def prompts(**choice):
            rendered = post(first, "/v1/chat/completions", _debug_render_only=True, **request, **choice)
            applied = post(second, "/apply-template", **request, **choice)
            return rendered["_debug_info"]["rendered_template"], applied["prompt"]

        assert all("get_stock" in prompt for prompt in prompts())
        assert [prompts(tool_choice=choice) for choice in CHOICES] == [prompts()] * len(CHOICES)


@needs("llama-server")
def test_the_model_obeys_a_server_that_enforces_a_choice_and_the_server_stops_afterwards():
    request = {"messages": [{"role": "user", "content": "Hello."}], "tools": [TOOL]}
    with llama_server({"Hello.": Preference("Hi.", f"{START}[get_stock()]{END}")}) as server:
        free = post(server, "/v1/chat/completions", **request)
        forced = post(server, "/v1/chat/completions", **request, tool_choice="required")
    assert [reply["choices"][0]["finish_reason"] for reply in (free, forced)] == ["stop", "tool_calls"]
    with pytest.raises(httpx.ConnectError):
        post(server, "/v1/chat/completions", **request)
