"""Spark's shapes through the reference agent, including those that no bundled scenario reaches."""

import json
from dataclasses import replace

import pytest

import wireproof
from constructed import TEMPLATES, spark
from constructed.template import KEY, body, speech_for, stream
from constructed.writing import transport
from support.loopback import loopback
from wireproof.agent import ReplyError, Retries
from wireproof.cassette import load
from wireproof.check.offline import check
from wireproof.cli import main
from wireproof.model import Options
from wireproof.suite.catalog import Catalog, bundled

ROUTES = ["spark", "spark-v1", "spark-v2", "spark-maas"]
TIANJIN, FRANCE = "今天天津的天气怎么样？", "In one sentence, name the capital of France."
ENVELOPE = {"code": 0, "message": "Success", "sid": "cha000a0001@dx19b76daa800b000001"}
both_modes = pytest.mark.parametrize("streamed", [True, False], ids=["stream", "plain"])


def get_current_weather(location: str) -> str:
    return f"{location}：晴天，20-28°C，北风2级"


def get_temperature(city: str) -> str:
    return f"20 degrees Celsius in {city}"


def run(provider, question, streamed, respond=None, options=None, sent=None):
    """`respond(request body) -> Answer` takes the place of the provider's template. `sent` collects the requests."""
    sent = [] if sent is None else sent

    def answer(request, authorization):
        sent.append(request)
        return respond(request) if respond else TEMPLATES[provider].respond(request, authorization)

    settings = {"stream": streamed, "transport": transport(answer), "retries": Retries(first_wait=0)}
    client = wireproof.connect(provider, api_key=KEY, **settings)
    agent = wireproof.AgentBuilder(client).tools(get_current_weather, get_temperature).build()
    return agent.run_sync(question, options=options)


def rules(reply):
    return {finding.rule for finding in reply.findings}


def bundled_reply(provider, name):
    return load(bundled("cassettes") / provider / f"{name}.yaml").exchanges[0].response.body


@pytest.mark.parametrize("provider", ["spark", "spark-v1", "spark-v2"])
def test_the_tianjin_call_has_no_finish_reason_and_the_report_names_that(provider):
    for case in check(Catalog(), [provider], ["tianjin-weather"]).providers:
        first = case.rounds[0]
        assert "finish_reason" not in first.response_body
        assert (first.reply.kind, case.status) == ("tool_call", "known")
        assert "finish-reason-missing" in {finding.rule for finding in first.findings if finding.known}


@both_modes
def test_a_call_object_with_no_id_goes_back_as_a_list_with_a_made_up_id(streamed):
    sent = []
    result = run("spark-v1", TIANJIN, streamed, sent=sent)
    assert {"tool-calls-object", "id-missing"} <= rules(result.rounds[0].reply)
    _, assistant, tool = sent[1]["messages"]
    assert [call["id"] for call in assistant["tool_calls"]] == [tool["tool_call_id"]] != [""]
    assert result.text == "今天天津是晴天，气温20-28°C，北风2级。"


@both_modes
def test_a_profile_that_turns_the_switch_on_gets_a_list_and_so_parallel_calls(streamed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "providers").mkdir()
    profile = 'extends = "spark-v1"\n[requests]\nextra_with_tools = { tool_calls_switch = true }\n'
    (tmp_path / "providers" / "spark-v1.toml").write_text(profile, "utf-8")
    result = run("spark-v1", "Look both up at the same time.", streamed)
    assert [call.arguments for call in result.tool_calls] == [{"city": "Oslo"}, {"city": "Cairo"}]
    assert not {"tool-calls-object", "id-missing"} & rules(result.rounds[0].reply)


@pytest.mark.parametrize(
    ("provider", "choice"),
    [
        ("spark", {"type": "function", "name": "get_current_weather"}),
        ("spark-v2", {"type": "function", "name": "get_current_weather"}),
        ("spark-v1", {"type": "function", "function": {"name": "get_current_weather"}}),
    ],
)
def test_a_forced_choice_is_flat_or_nested_as_the_route_wants(provider, choice):
    sent = []
    run(provider, TIANJIN, True, options=Options(forced_tool="get_current_weather"), sent=sent)
    assert sent[0]["tool_choice"] == choice


@pytest.mark.parametrize(
    ("provider", "fields"),
    [
        ("spark", {"thinking"}),
        ("spark-v2", {"thinking", "keep_alive"}),
        ("spark-v1", set()),
        ("spark-maas", {"stream_options"}),
    ],
)
def test_each_route_is_sent_only_the_fields_that_it_documents(provider, fields):
    sent = []
    run(provider, FRANCE, True, sent=sent)
    assert sent[0].keys() - {"model", "messages", "tools", "stream"} == fields


@both_modes
@pytest.mark.parametrize("provider", ["spark", "spark-v2", "spark-maas"])
def test_reasoning_stays_out_of_the_text(provider, streamed):
    reply = run(provider, "They are in the cold store", streamed, options=Options(reasoning=True)).reply
    assert (reply.reasoning, reply.text) == ("The tool counted 86, so I can answer.", "There are 86 units of J-12.")


def test_text_on_the_usage_chunk_is_kept():
    last = json.loads(bundled_reply("spark-v1", "plain-text.stream").split(b"data: ")[-2])
    assert (last["choices"][0]["delta"]["content"], "usage" in last) == (".", True)
    reply = run("spark-v1", FRANCE, True).reply
    assert (reply.text, reply.usage.output_tokens) == ("The capital of France is Paris.", 7)


def test_keep_alive_blank_lines_are_read_past():
    assert bundled_reply("spark-v2", "plain-text.plain").startswith(b"\n\n")
    reply = run("spark-v2", FRANCE, False).reply
    assert (reply.text, "leading-blank-lines" in rules(reply)) == ("The capital of France is Paris.", True)


@both_modes
@pytest.mark.parametrize(
    "found",
    # The vendor's demo shows the role and the list, and not what the list holds.
    [
        {
            "type": "web_search",
            "web_search": {"outputs": [{"index": 1, "url": "https://example.com", "title": "天津"}]},
        },
        {"type": "function", "function": {"name": "get_current_weather", "arguments": '{"location":"天津市"}'}},
    ],
    ids=["sources", "like-a-call"],
)
def test_search_results_are_not_calls_to_run(streamed, found):
    messages = [{"role": "tool", "tool_calls": [found]}, {"role": "assistant", "content": "晴天。"}]
    if streamed:
        answer = stream([ENVELOPE | {"choices": [{"delta": message, "index": 0}]} for message in messages])
    else:
        answer = body(ENVELOPE | {"choices": [{"message": message, "index": 0} for message in messages]})
    result = run("spark-v1", TIANJIN, streamed, lambda request: answer)
    assert (result.text, result.tool_calls, len(result.rounds)) == ("晴天。", (), 1)
    assert "server-tool-message" in rules(result.reply)


@pytest.mark.parametrize("provider", ROUTES)
@pytest.mark.parametrize(
    ("streamed", "error", "status", "words"),
    [
        (False, spark.gateway_error, 401, "HMAC signature cannot be verified"),
        (False, spark.unlicensed, 500, "11200: the app is not licensed for this model"),
        (True, spark.unlicensed, 200, "11200: the app is not licensed for this model"),
        (False, lambda speech: body(ENVELOPE | {"code": 10013, "message": "no"}), 200, "blocked the input"),
    ],
    ids=["gateway", "error-object", "code-in-a-stream", "code-in-a-plain-200"],
)
def test_every_error_shape_gives_its_meaning_and_is_not_retried(provider, streamed, error, status, words):
    sent = []
    with pytest.raises(ReplyError, match=words) as raised:
        run(provider, FRANCE, streamed, lambda request: error(speech_for(request)), sent=sent)
    assert (raised.value.failure.status, len(sent)) == (status, 1)


@both_modes
def test_the_same_status_with_a_passing_code_is_retried(streamed):
    def busy_once(request):
        if len(sent) == 1:
            return spark.coded_error(speech_for(request), 500, "api_error", 10110, "busy")
        return spark.X2.respond(request, f"Bearer {KEY}")

    sent = []
    assert run("spark", FRANCE, streamed, busy_once, sent=sent).text == "The capital of France is Paris."
    assert len(sent) == 2


def test_a_code_after_some_text_fails_the_reply():
    text = ENVELOPE | {"choices": [{"delta": {"role": "assistant", "content": "The"}, "index": 0}]}
    with pytest.raises(ReplyError, match="blocked the output part-way"):
        run("spark", FRANCE, True, lambda request: stream([text, ENVELOPE | {"code": 10014, "message": "no"}]))


def test_a_stream_that_ends_early_is_not_taken_for_one_that_merely_lacks_a_finish_reason():
    def cut(request):
        answer = spark.streamed(speech_for(request))
        return replace(answer, body=b"\n\n".join(answer.body.split(b"\n\n")[:3]) + b"\n\n")

    with pytest.raises(ReplyError) as raised:
        run("spark", FRANCE, True, cut)
    assert raised.value.failure.rule == "stream-cut"


def test_recording_with_a_key_replaces_every_constructed_cassette_and_keeps_the_key_out(tmp_path, monkeypatch):
    key = "a-real-looking-password-4f9d2c"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPARK_API_PASSWORD", key)

    def grades():
        return {case.evidence.grade for case in check(Catalog(), ["spark"]).providers if case.status != "skipped"}

    assert grades() == {"constructed"}
    with loopback(lambda seen: spark.X2.respond(seen.json, seen.headers.get("authorization"), key)) as server:
        address = ["--base-url", f"{server.url}/x2", "--api-key-env", "SPARK_API_PASSWORD"]
        assert main(["record", "--provider", "spark", *address]) == 0
    assert server.seen[0].headers["authorization"] == f"Bearer {key}"
    assert grades() == {"recorded"}
    assert main(["check", "--provider", "spark"]) == 0
    assert not [path for path in tmp_path.rglob("*.*") if key in path.read_text("utf-8")]
