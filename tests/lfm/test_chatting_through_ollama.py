import pytest

from stand_in import needs, ollama
from support.loopback import Answer, loopback
from wireproof import AgentBuilder, WireproofError
from wireproof.agent import LfmChatClient
from wireproof.model import Options

DONE = {"model": "lfm", "created_at": "2026-01-01T00:00:00Z", "response": "Hi", "done": True, "done_reason": "stop"}


def sent(options=None, **settings):
    with loopback(lambda seen: Answer(DONE)) as server:
        AgentBuilder(LfmChatClient(server.url, "lfm", stream=False, **settings)).build().run_sync("Hi", None, options)
    assert server.seen[0].path == "/api/generate"
    return server.seen[0].json


def test_by_default_it_sends_a_raw_prompt_and_only_the_stop_sequences():
    body = sent()
    assert (body["raw"], body["options"]) == (True, {"stop": ["<|im_end|>", "<|tool_call_end|>"]})
    assert body["prompt"] == "<|startoftext|><|im_start|>user\nHi<|im_end|>\n<|im_start|>assistant\n"


def test_settings_are_sent_and_a_runs_options_go_over_them():
    settings = {"temperature": 0, "num_ctx": 4096, "num_predict": 256, "top_p": 0.9, "top_k": 50, "stop": ["END"]}
    assert sent(**settings)["options"] == settings
    overridden = settings | {"num_predict": 8, "stop": ["END", "."]}
    assert sent(Options(max_tokens=8, stop=(".",)), **settings)["options"] == overridden


def test_one_stop_sequence_may_be_a_string_and_there_may_be_none():
    assert sent(stop="END")["options"] == {"stop": ["END"]}
    assert not sent(stop=()).get("options", {}).get("stop")


def test_a_mistyped_dialect_is_refused_at_once():
    with pytest.raises(WireproofError, match="no LFM dialect"):
        LfmChatClient("http://127.0.0.1", "lfm", dialect="lfm3")


@needs("ollama")
def test_a_tool_gets_the_exact_arguments_through_the_real_ollama():
    saved = []

    def save(text: str, ids: list[int]) -> str:
        saved.append((text, ids))
        return "saved as N-1"

    script = {
        "Save it.": r'<|tool_call_start|>[save(text="a\n\"b\"", ids=[9007199254740993])]<|tool_call_end|>',
        "saved as N-1": "It is N-1.",
    }
    with ollama(script) as server:
        for stream in (True, False):
            client = LfmChatClient(server.url, server.model, temperature=0, stream=stream)
            assert AgentBuilder(client).tools(save).build().run_sync("Save it.").text == "It is N-1."
    assert saved == [('a\n"b"', [2**53 + 1])] * 2
