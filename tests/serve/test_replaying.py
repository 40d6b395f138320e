import gzip
import json
import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import uvicorn
from uvicorn.importer import ImportFromStringError

from support.serving import CHAT, asking, exchange, mounted, serving, source
from wireproof.cassette import Cassette, NotACassette, find_cassettes, load, save
from wireproof.cli import main
from wireproof.model import limits
from wireproof.serve.replay import Replay, Settings
from wireproof.serve.sources import path_mounts
from wireproof.suite.catalog import Catalog, bundled

TOOL = {"type": "function", "function": {"name": "look", "description": "Looks.", "parameters": {"type": "object"}}}


def follow_up(prompt="hi", call_id="call_1", result_id="call_1", result="seen", **assistant):
    call = {"id": call_id, "type": "function", "function": {"name": "look", "arguments": "{}"}}
    body = asking(prompt, tools=[TOOL])
    body["messages"] += [
        {"role": "assistant", "tool_calls": [call], **assistant},
        {"role": "tool", "tool_call_id": result_id, "content": result},
    ]
    return body


def test_a_request_is_answered_as_often_as_it_is_asked_however_it_is_spelled():
    respelled = follow_up(call_id="x", result_id="x", content=None) | {"stream": False}
    respelled["messages"][0]["content"] = [{"type": "text", "text": "hi"}]
    with serving(source(exchange(follow_up(), '{"n": 1.10, "t": "天"}'))) as client:
        answers = [client.post(CHAT, json=body) for body in (follow_up(), follow_up(), respelled, respelled)]
        packed = gzip.compress(json.dumps(follow_up()).encode())
        answers.append(client.post(CHAT, content=packed, headers={"content-encoding": "gzip"}))
    assert {answer.text for answer in answers} == {'{"n": 1.10, "t": "天"}'}
    assert answers[0].headers["x-wireproof-exchange"] == "flow#0"


def test_any_change_of_meaning_misses_and_only_the_conversation_counts_when_loose():
    retooled = [{"type": "function", "function": {**TOOL["function"], "description": "Stares."}}]
    spoken = [
        follow_up("bye"),
        follow_up(result="unseen"),
        follow_up(result_id="other"),
        follow_up() | {"stream": True},
    ]
    settings = [follow_up() | change for change in ({"model": "n"}, {"tools": retooled}, {"seed": 1})]
    for loose, expected in ((False, [404] * 7), (True, [404] * 4 + [200] * 3)):
        with serving(source(exchange(follow_up(), "ok")), loose=loose) as client:
            assert [client.post(CHAT, json=body).status_code for body in spoken + settings] == expected


def test_a_volatile_field_or_pattern_can_be_ignored():
    recorded = source(exchange(asking("Today is 2020-01-01.", user="a"), "ok"))
    with serving(recorded, ignore_fields=("user",), ignore_patterns=(r"\d{4}-\d\d-\d\d",)) as client:
        assert client.post(CHAT, json=asking("Today is 2031-05-06.", user="b")).text == "ok"
        assert client.post(CHAT, json=asking("Tomorrow is 2031-05-06.", user="b")).status_code == 404


def test_a_miss_has_the_protocols_shape_the_nearest_request_and_no_key():
    paths = (CHAT, "/v1/messages", "/api/chat")
    near = source(*(exchange(asking("Where is B-7?"), "ok", path=path) for path in paths), name="near")
    key = "sk-live-0123456789abcdef"
    with serving(source(exchange(asking("Something else"), "ok")), near) as client:
        openai, anthropic, ollama = (
            client.post(path, json=asking(f"Where is B-8? {key}"), headers={"x-api-key": key}).json() for path in paths
        )
    assert anthropic["type"] == "error"
    for message in (openai["error"]["message"], anthropic["error"]["message"], ollama["error"]):
        assert "of near" in message and "Where is B-7?" in message and "Where is B-8?" in message
        assert key not in message


def test_bodies_that_are_no_request_get_an_error_and_leave_the_server_working():
    with serving(source(exchange(asking("hi"), "ok"), rules={"request-orphan-result": 400})) as client:
        for body in (b"", b"\xff", b"[1]", b'{"messages": 3}', b'{"messages":[{"role":[]}]}', b'{"a":' * 50_000):
            assert client.post(CHAT, content=body).status_code == 404
        assert client.post(CHAT, content=b"\x1f\x8b\xff", headers={"content-encoding": "gzip"}).status_code == 400
        assert client.post(CHAT, json=asking("hi")).text == "ok"


def test_a_request_that_is_equally_like_two_recordings_is_refused():
    cold, warm = (source(exchange(asking("hi", temperature=t), f"at {t}"), name=f"t{t}") for t in (0, 1))
    with serving(cold, warm, loose=True) as client:
        assert client.post(CHAT, json=asking("hi", temperature=1)).text == "at 1"
        refused = client.post(CHAT, json=asking("hi"))
    assert refused.status_code == 400
    assert "exchange 0 of t0, exchange 0 of t1" in refused.text


def test_a_request_recorded_twice_in_one_cassette_gets_its_answers_in_turn():
    with serving(source(exchange(asking("hi"), "busy", 429), exchange(asking("hi"), "ok"))) as client:
        assert [client.post(CHAT, json=asking("hi")).text for _ in range(4)] == ["busy", "ok"] * 2


def test_the_same_request_in_two_cassettes_is_named_and_each_has_its_own_address(tmp_path, caplog):
    for name in ("a", "天 气/b"):
        save(tmp_path / f"{name}.yaml", Cassette((exchange(asking("hi"), name),)))
    (tmp_path / "damaged.yaml").write_text("interactions:\n- request: {}\n")
    with mounted(path_mounts([tmp_path], Settings(), Catalog(tmp_path), None)) as client:
        answers = [client.post(prefix + CHAT, json=asking("hi")).text for prefix in ("", "", "/@天 气/b")]
    assert answers == ["a", "a", "天 气/b"]
    assert "different answers: exchange 0 of a, exchange 0 of 天 气/b" in caplog.text
    assert "Not served" in caplog.text and "damaged.yaml" in caplog.text


def test_a_follow_up_gets_the_answer_of_the_cassette_whose_call_id_it_holds():
    sources = (source(exchange(follow_up(call_id=name, result_id=name), name), name=name) for name in "ab")
    with serving(*sources) as client:
        respelled = (json.dumps(follow_up(call_id=name, result_id=name), indent=1, sort_keys=True) for name in "ba")
        assert [client.post(CHAT, content=body).text for body in respelled] == ["b", "a"]


def test_cassettes_with_one_name_each_keep_an_address(tmp_path):
    paths = [tmp_path / folder / "flow.yaml" for folder in "abc"]
    for path in paths:
        save(path, Cassette((exchange(asking("hi"), path.parent.name),)))
    with mounted(path_mounts(paths, Settings(), Catalog(tmp_path), None)) as client:
        answers = [client.post(f"/@{name}{CHAT}", json=asking("hi")) for name in ("flow", "flow.yaml", "flow.yaml-2")]
    assert [answer.text for answer in answers] == ["a", "b", "c"]


def test_a_chinese_name_is_an_address_under_any_locale(serve, tmp_path, ascii_locale):
    save(tmp_path / "天 气.yaml", Cassette((exchange(asking("hi"), "ok"),)))
    url = f"{serve('.').url}/@天 气{CHAT}"
    assert httpx.post(url, json=asking("hi")).text == "ok"
    assert httpx.post(url, json=asking("bye")).headers["x-wireproof-exchange"] == "none"


def test_a_server_that_cannot_load_fails_at_once_and_leaves_no_client_waiting(monkeypatch):
    monkeypatch.setitem(uvicorn.config.LIFESPAN, "off", "absent_module:Lifespan")
    with pytest.raises(ImportFromStringError), serving(source()):
        pass


def test_the_providers_request_rules_are_enforced_with_its_status():
    rules = {"request-reasoning-refused": 422, "request-orphan-result": 400}
    with serving(source(exchange(follow_up(), "ok"), rules=rules)) as client:
        echoing = client.post(CHAT, json=follow_up(reasoning_content="hm"))
        orphan = client.post(CHAT, json=follow_up(result_id="other"))
    assert (echoing.status_code, orphan.status_code) == (422, 400)
    assert "request-reasoning-refused" in echoing.json()["error"]["message"]
    with serving(source(exchange(follow_up(reasoning_content="hm"), "accepted"), rules=rules)) as client:
        assert client.post(CHAT, json=follow_up(reasoning_content="hm")).text == "accepted"


def test_the_provider_of_a_users_cassette_is_known_by_its_address(tmp_path):
    cassette = load(bundled("cassettes") / "deepseek" / "reasoning-before-call.plain.yaml")
    save(tmp_path / "mine.yaml", cassette)
    body = json.loads(cassette.exchanges[1].request.body)
    with mounted(path_mounts([tmp_path], Settings(), Catalog(tmp_path), None)) as client:
        assert client.post("/chat/completions", json=body).status_code == 200
        del body["messages"][-2]["reasoning_content"]
        assert "request-reasoning-missing" in client.post("/chat/completions", json=body).text


def test_recorded_headers_cannot_break_the_reply_or_lead_to_the_provider():
    headers = (("Location", "https://provider.invalid/next?a=1"), ("x-note", "a\r\nx-injected: 天"), (":bad", "x"))
    stale = (("content-length", "999"), ("content-encoding", "gzip"), ("transfer-encoding", "chunked"))
    with serving(source(exchange(asking("hi"), "moved", 307, headers=headers + stale))) as client:
        answer = client.post(CHAT, json=asking("hi"))
    assert (answer.text, answer.headers["location"]) == ("moved", "/next?a=1")
    assert "x-injected" not in answer.headers


def test_pace_keeps_the_recorded_chunks_and_a_cut_stays_a_cut():
    paced = exchange(asking("hi"), "abcdef", chunks=((1, 0), (2, 5), (3, 10)))
    slow = exchange(asking("slow"), "abc", chunks=((1, 0), (2, 3_600_000)))
    with serving(source(paced, slow), pace=1) as client:
        with client.stream("POST", CHAT, json=asking("hi")) as response:
            assert list(response.iter_raw()) == [b"a", b"bc", b"def"]
        with pytest.raises(httpx.ReadTimeout):
            client.post(CHAT, json=asking("slow"), timeout=0.1)
    with serving(source(slow, exchange(asking("cut"), "ab", cut=True))) as client:
        assert client.post(CHAT, json=asking("slow")).text == "abc"
        with pytest.raises(httpx.RemoteProtocolError):
            client.post(CHAT, json=asking("cut"))


def test_a_request_past_the_size_limit_is_refused_without_being_read(monkeypatch):
    monkeypatch.setattr(limits, "SERVER_REQUEST_BYTES", 2 * limits.MIB)
    large = asking("x" * limits.MIB)
    with serving(source(exchange(large, "ok"))) as client:
        assert client.post(CHAT, json=large).text == "ok"
        assert client.post(CHAT, content=iter([b"x" * limits.MIB] * 3)).status_code == 413
        with socket.create_connection(("127.0.0.1", client.base_url.port), 10) as link:
            link.sendall(b"POST /v1/messages HTTP/1.1\r\nhost: x\r\ncontent-length: 99999999999\r\n\r\n{")
            assert link.recv(100).startswith(b"HTTP/1.1 413")


def test_200_concurrent_conversations_each_get_their_own_answers():
    def rounds(n):
        return [asking(f"q{n}", tools=[TOOL]), follow_up(f"q{n}", result=f"r{n}")]

    def converse(n):
        answers = []
        # Threads that share one pool can close each other's connections.
        with httpx.Client(base_url=client.base_url, trust_env=False, verify=False, timeout=30) as own:
            for body in rounds(n):
                together.wait(60)
                answers.append(own.post(CHAT, json=body).text)
        return answers

    timing, together = ((2, 0), (2, 20)), threading.Barrier(200)
    recorded = [exchange(body, f"{n:03}{at}", chunks=timing) for n in range(200) for at, body in enumerate(rounds(n))]
    with serving(source(*recorded), pace=1) as client, ThreadPoolExecutor(200) as pool:
        assert list(pool.map(converse, range(200))) == [[f"{n:03}0", f"{n:03}1"] for n in range(200)]


def test_every_public_recording_answers_its_own_requests(shared):
    served = {}
    for path in find_cassettes([shared / "recordings"]):
        try:
            served[f"/{len(served)}"] = source(*load(path).exchanges)
        except NotACassette:
            continue
    served = {prefix: each for prefix, each in served.items() if each.cassette.exchanges}
    assert len(served) > 400
    with mounted({prefix: Replay([each], Settings()) for prefix, each in served.items()}) as client:
        for prefix, each in served.items():
            for recorded in each.cassette.exchanges:
                request = recorded.request
                target = httpx.URL(re.sub("^(%3C|<)\\w+(%3E|>)", "", request.url)).raw_path.decode()
                answer = client.request(request.method, prefix + target, content=request.body)
                assert (answer.status_code, answer.content) == (recorded.response.status, recorded.response.body), (
                    target
                )


def test_with_no_path_any_sdk_can_use_the_bundled_providers(serve):
    openai = pytest.importorskip("openai")
    server = serve()
    parameters = {"type": "object", "properties": {"location": {"type": "string"}}}
    tools = [{"type": "function", "function": {"name": "get_current_weather", "parameters": parameters}}]
    messages = [{"role": "user", "content": "今天天津的天气怎么样？"}]
    with openai.OpenAI(base_url=f"{server.url}/spark/x2", api_key="any") as sdk:
        choice = sdk.chat.completions.create(model="any", messages=messages, tools=tools).choices[0]
    assert "天津市" in choice.message.tool_calls[0].function.arguments
    recorded = load(bundled("cassettes") / "spark" / "one-call.stream.yaml").exchanges[0]
    at_its_path = httpx.post(server.url + httpx.URL(recorded.request.url).path, content=recorded.request.body)
    assert at_its_path.content == recorded.response.body
    assert httpx.post(f"{server.url}/nobody{CHAT}", json={}).status_code == 404
    status, printed = server.stop()
    assert status == 0
    assert all(f"{server.url}{base}" in printed for base in ("/spark/x2", "/ollama ", "/quirks/NAME/v1"))


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["absent.yaml"], "does not exist"),
        (["."], "no recorded exchange"),
        (["--fault", "splt"], "Did you mean 'split'"),
        (["--fault", "cut:x"], "Cannot read the fault"),
        (["--provider", "sprak"], "Did you mean 'spark'"),
        (["--provider", "groq"], "has no cassettes"),
        (["--provider", "spark", "--port", "70000"], "Cannot listen"),
        (["--case", "nothing"], "No case matches 'nothing'"),
        (["--case", "quirks/id-*"], "Name one"),
        (["--record"], "go together"),
        (["--record", "--upstream", "localhost:1"], "must look like"),
        (["--record", "--upstream", "http://127.0.0.1:1", "--pace"], "not --pace"),
    ],
)
def test_a_mistake_on_the_command_line_is_named(words, complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["serve", *words]) == 2
    assert complaint in capsys.readouterr().err
