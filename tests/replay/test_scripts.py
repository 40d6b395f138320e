"""`use_script`, through unchanged SDKs."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import anthropic
import httpx
import openai
import pytest
import requests

from support import vendor_sdks
from support.vendor_sdks import BASE
from wireproof import ReplayMiss, Unplayed, WireproofError, use_script
from wireproof.replay.faults import FAULT_NAMES

CHAT = f"{BASE}/v1/chat/completions"
DIRECT = {"base_url": BASE, "max_retries": 0}
WEATHER = [{"calls": [{"name": "get_weather", "arguments": {"city": "Oslo"}}]}, "It is cold."]
HARD_TEXT = ' data: [DONE]\n\n\r\nevent: error\u2028\x85 "天津" \\ 😀 <think>\0 $id $text '
HARD_ARGUMENTS = {"a\nb": HARD_TEXT, "big": 2**53 + 1, "deep": [{"x": [None, True, 1.5, {}]}], "snake_case": ""}
CHAT_PROTOCOLS = [name for name in vendor_sdks.READERS if name != "ollama-generate"]
# boto3 has no async client.
CLIENTS = [(name, False) for name in CHAT_PROTOCOLS] + [(n, True) for n in CHAT_PROTOCOLS if n != "bedrock-converse"]


def ask_weather(trusts_finish_reason=False, echo=lambda message: message.model_dump(exclude_none=True)):
    """A hand-rolled tool loop."""
    messages = [{"role": "user", "content": "Weather in Oslo?"}]
    while True:
        choice = vendor_sdks.client("openai-chat").chat.completions.create(model="m", messages=messages).choices[0]
        if not (choice.finish_reason == "tool_calls" if trusts_finish_reason else choice.message.tool_calls):
            return choice.message.content
        messages.append(echo(choice.message))
        messages += [{"role": "tool", "tool_call_id": c.id, "content": "-3"} for c in choice.message.tool_calls]


def post(prompt="Hello?", **fields):
    return httpx.post(CHAT, json={"model": "m", "messages": [{"role": "user", "content": prompt}], **fields})


@pytest.mark.parametrize(("protocol", "is_async"), CLIENTS)
@pytest.mark.parametrize("stream", [False, True])
def test_hard_text_and_arguments_come_through_each_sdk_exactly(protocol, stream, is_async):
    calls = [{"name": "f", "arguments": HARD_ARGUMENTS}, {"name": "g"}]
    with use_script([{"text": HARD_TEXT, "reasoning": HARD_TEXT, "calls": calls}, HARD_TEXT]) as session:
        first, second = (vendor_sdks.ask(protocol, stream, is_async) for _ in range(2))
    assert first == (HARD_TEXT, HARD_TEXT, [("f", HARD_ARGUMENTS), ("g", {})]) and second == (HARD_TEXT, "", [])
    assert [(each.protocol, each.request.stream) for each in session.transcript] == [(protocol, stream)] * 2


def test_the_test_can_assert_on_what_was_sent_and_sees_no_key():
    with use_script(WEATHER) as session:
        assert ask_weather() == "It is cold."
    assert session.transcript[1].request.messages[-1].tool_results[0].content == "-3"
    assert "Bearer k" not in str(session.exchanges)


@pytest.mark.parametrize("provider", ["openai", "spark", "deepseek", "mistral", "groq", "openrouter", "ollama"])
def test_a_sound_loop_works_on_every_provider(provider):
    with use_script(WEATHER, as_provider=provider):
        assert ask_weather() == "It is cold."


def test_a_loop_that_trusts_the_finish_reason_fails_as_spark_and_is_told_why():
    with use_script(WEATHER, as_provider="openai"):
        assert ask_weather(trusts_finish_reason=True) == "It is cold."
    why = r"(?s)answered as spark.*finish-reason-missing: Spark sends no finish_reason.*Hint: "
    with pytest.raises(AssertionError, match=why), use_script(WEATHER, as_provider="spark"):
        assert ask_weather(trusts_finish_reason=True) == "It is cold."
    with pytest.raises(Unplayed) as raised, use_script(WEATHER, as_provider="spark"):
        ask_weather(trusts_finish_reason=True)
    assert "reply 2: 'It is cold.'" in str(raised.value) and "finish-reason-missing" in str(raised.value)


def test_a_script_that_runs_out_fails_whether_the_error_is_wrapped_or_swallowed():
    with pytest.raises(ReplayMiss, match=r"ran out: it has 1 reply.*tool message '-3'"), use_script(WEATHER[:1]):
        ask_weather()
    with pytest.raises(ReplayMiss, match="ran out"), use_script([]), suppress(Exception):
        post()


def test_other_traffic_and_another_protocol_are_refused_by_name():
    with pytest.raises(ReplayMiss, match=r"GET .*/v1/models") as raised, use_script([]):
        httpx.get(f"{BASE}/v1/models?api_key=sk-abcdefghijklmnop")
    assert "abcdefgh" not in str(raised.value)
    with pytest.raises(ReplayMiss, match="spark speaks openai-chat"), use_script(["Hi"], as_provider="spark"):
        vendor_sdks.ask("anthropic", False)
    with use_script(["Hi", "Ho"], as_provider="openai"):
        assert [vendor_sdks.ask(name, False)[0] for name in ("openai-responses", "openai-chat")] == ["Hi", "Ho"]


def without_reasoning(message):
    return message.model_dump(include={"role", "content", "tool_calls"})


def test_request_rules_refuse_what_the_provider_would_and_only_that():
    thinking = [{"reasoning": "I need the weather.", **WEATHER[0]}, WEATHER[1]]
    for script, echo in ((WEATHER, without_reasoning), (thinking, lambda message: message.model_dump())):
        with use_script(script, as_provider="deepseek"):
            assert ask_weather(echo=echo) == "It is cold."
    refused = pytest.raises(openai.BadRequestError, match=r"(?s)request-reasoning-missing.*Hint")
    with refused, use_script(thinking, as_provider="deepseek"):
        ask_weather(echo=without_reasoning)
    with use_script(["Hi"]):
        assert post(messages=[{"role": "tool", "tool_call_id": "nobody", "content": "1"}]).status_code == 400
        assert post().status_code == 200


def test_geminis_own_tool_loop_gets_a_signature_to_send_back():
    def get_weather(city: str) -> str:
        return f"-3 in {city}"

    with use_script(WEATHER, as_provider="gemini") as session:
        models = vendor_sdks.client("gemini").models
        answer = models.generate_content(model="gemini-3-flash", contents="Oslo?", config={"tools": [get_weather]})
    assert answer.text == "It is cold."
    assert session.transcript[1].request.messages[-1].tool_results[0].content == "-3 in Oslo"


def test_usage_gets_a_chunk_of_its_own_only_when_it_is_asked_for():
    with use_script(["Hi", "Hi"]):
        assert '"choices":[]' not in post(stream=True).text
        assert '"choices":[]' in post(stream=True, stream_options={"include_usage": True}).text


def test_a_scripted_failure_is_retried_by_the_sdk_at_once_and_the_last_one_stays():
    client = vendor_sdks.client("openai-chat").with_options(max_retries=2)
    with use_script([{"status": 429}, "Hi", {"status": 503, "message": "down"}]) as session:
        assert client.chat.completions.create(model="m", messages=vendor_sdks.ASK).choices[0].message.content == "Hi"
        with pytest.raises(openai.InternalServerError, match="down"):
            client.chat.completions.create(model="m", messages=vendor_sdks.ASK)
    assert [each.response.status for each in session.exchanges] == [429, 200, 503, 503, 503]


@pytest.mark.parametrize("protocol", CHAT_PROTOCOLS)
@pytest.mark.parametrize("fault", FAULT_NAMES)
def test_each_fault_spoils_the_first_attempt_and_a_retry_gets_through(protocol, fault, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: pytest.fail("it waited"))
    text = "It is cold in 天津, and it will stay so."
    with use_script([text], fault=fault):
        if fault not in ("split", "regroup"):
            with pytest.raises(Exception, match=r"wireproof fault|peer closed|[Tt]ime|Connection|prematurely"):
                vendor_sdks.ask(protocol, True)
        assert vendor_sdks.ask(protocol, fault != "cut")[0] == text


def test_an_application_may_give_up_after_a_fault_and_a_crash_names_it():
    with use_script(WEATHER, fault="429"), pytest.raises(openai.RateLimitError):
        ask_weather()
    with pytest.raises(openai.APIConnectionError, match="the fault cut"), use_script(WEATHER, fault="cut"):
        ask_weather()
    with pytest.raises(Unplayed), use_script(WEATHER, fault="split"):
        post()


def test_faults_take_the_providers_own_shape():
    with use_script(["It is cold, and it will stay so."], as_provider="spark", fault=["429", "error"]):
        assert post(stream=True).json()["error"]["code"] == "11202"
        last = json.loads(post(stream=True).text.split("data: ")[-1])
    assert last.keys() == {"code", "message", "sid"} and last["code"] == 10012


def test_requests_and_many_threads_each_get_one_reply():
    def ask(number):
        body = {"model": "m", "messages": [{"role": "user", "content": str(number)}]}
        return requests.post(CHAT, json=body).json()["choices"][0]["message"]["content"]

    with use_script([str(number) for number in range(20)]), ThreadPoolExecutor(4) as pool:
        assert sorted(map(int, pool.map(ask, range(20)))) == list(range(20))


def test_a_decorated_function_gets_the_whole_script_each_time():
    loop = use_script(WEATHER)(ask_weather)
    assert loop() == loop() == "It is cold."


@pytest.mark.parametrize("head", ["", "version: 1\nreplies:\n"])
def test_a_file_holds_the_same_list(tmp_path, head):
    path = tmp_path / "script.yaml"
    lines = "- calls:\n  - {name: get_weather, arguments: {city: NO, day: 2026-01-02}}\n- It is cold.\n"
    path.write_bytes(b"\xef\xbb\xbf" + (head + lines).replace("\n", "\r\n").encode())
    with use_script(str(path)) as session:
        assert ask_weather() == "It is cold."
    assert session.transcript[0].reply.tool_calls[0].arguments == {"city": "NO", "day": "2026-01-02"}


def test_a_key_that_is_left_blank_is_left_out():
    with use_script([{"text": None, "calls": [{"name": "f", "arguments": None}]}]):
        assert vendor_sdks.ask("openai-chat", False) == ("", "", [("f", {})])


@pytest.mark.parametrize(
    ("script", "options", "complaint"),
    [
        ("Hello.", {}, "a list of replies"),
        ({"text": "Hello."}, {}, "a list of replies"),
        ("absent.yaml", {}, "Cannot read absent.yaml"),
        ({"version": 2, "replies": []}, {}, "format version 2"),
        (["Hi", 42], {}, r"replies\[1\].*Put a text in quotes"),
        ([{"txt": "Hi"}], {}, "Did you mean 'text'"),
        ([{"calls": [{"name": "f", "args": {}}]}], {}, r"replies\[0\].calls\[0\].args"),
        ([{"calls": [{"name": "f", "arguments": "{}"}]}], {}, r"calls\[0\].arguments"),
        ([{"calls": [{"name": "f", "arguments": {"x": float("nan")}}]}], {}, "NaN"),
        ([{"message": "Hi"}], {}, "needs a `status`"),
        ([{"status": 429, "text": "Hi"}], {}, "takes only a `message`"),
        ([{"finish": "done"}], {}, "'length'"),
        ([], {"as_provider": "sprak"}, "Did you mean 'spark'"),
        ([], {"as_provider": ["spark"]}, "one profile's name"),
        ([], {"fault": "cutt"}, "Did you mean 'cut'"),
    ],
)
def test_a_mistake_is_named_before_the_block_runs(script, options, complaint):
    with pytest.raises(WireproofError, match=complaint):
        use_script(script, **options)


CLOUDS = {
    "bedrock": lambda: anthropic.AnthropicBedrock(aws_access_key="id", aws_secret_key="k", aws_region="r", **DIRECT),
    "vertex": lambda: anthropic.AnthropicVertex(access_token="k", project_id="p", region="r", **DIRECT),
}


@pytest.mark.parametrize("cloud", CLOUDS)
def test_anthropics_sdk_gets_the_script_through_a_clouds_address_and_framing(cloud):
    messages, asked = CLOUDS[cloud]().messages, {"model": "m", "messages": vendor_sdks.ASK, "max_tokens": 9}
    reply = {"text": HARD_TEXT, "calls": [{"name": "f", "arguments": HARD_ARGUMENTS}]}
    with use_script([reply] * 2) as session, messages.stream(**asked) as events:
        answers = [events.get_final_message(), messages.create(**asked)]
    assert [(each.content[0].text, each.content[1].input) for each in answers] == [(HARD_TEXT, HARD_ARGUMENTS)] * 2
    assert [each.reply.text for each in session.transcript] == [HARD_TEXT] * 2
    with use_script([reply], fault="error"), pytest.raises(Exception, match="wireproof fault"):
        list(messages.create(**asked, stream=True))


@pytest.mark.parametrize("protocol", CHAT_PROTOCOLS)
def test_regroup_moves_the_deltas_of_every_protocol(protocol):
    bodies = set()
    for seed in range(3):
        with use_script([HARD_TEXT], fault="regroup", seed=seed) as session:
            assert vendor_sdks.ask(protocol, True)[0] == HARD_TEXT
        bodies.add(session.exchanges[0].response.body)
    assert len(bodies) == 3
