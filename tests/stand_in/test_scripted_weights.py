import httpx

from stand_in import llama_server, needs, ollama
from stand_in.script import ANSWERS, SCENARIO_SCRIPT, WHEN_STEERED, can_answer
from wireproof.suite.catalog import Catalog

TOOL = {"type": "function", "function": {"name": "get_stock", "description": "", "parameters": {"type": "object"}}}
CHOICES = ["none", "required", {"type": "function", "function": {"name": "get_stock"}}]


def post(server, path, **body):
    return httpx.post(server.url + path, json={"model": server.model, **body}, trust_env=False, timeout=60).json()


def test_each_user_turn_of_the_bundled_scenarios_has_exactly_one_answer():
    for scenario in filter(can_answer, Catalog().scenarios.values()):
        for turn in scenario.turns:
            cues = [cue for cue in ANSWERS if turn.user.endswith(cue)]
            assert len(cues) == 1, turn.user
            assert (cues[0] in WHEN_STEERED) == bool(turn.options.tool_choice or turn.options.forced_tool)


@needs("ollama", "llama-server")
def test_both_servers_get_the_scripts_text_byte_for_byte():
    with ollama() as first, llama_server() as second:
        for cue, (text, *_) in SCENARIO_SCRIPT.items():
            assert [server.complete(f"user: {cue}\n", 400) for server in (first, second)] == [text, text]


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
def test_the_model_obeys_a_server_that_enforces_a_choice():
    tool = TOOL | {"function": {"name": "log_message", "parameters": {"properties": {"message": {"type": "string"}}}}}
    request = {"messages": [{"role": "user", "content": "I hope you are well."}], "tools": [tool]}
    with llama_server() as server:
        free = post(server, "/v1/chat/completions", **request)
        forced = post(server, "/v1/chat/completions", **request, tool_choice="required")
    assert [reply["choices"][0]["finish_reason"] for reply in (free, forced)] == ["stop", "tool_calls"]
