import json
from dataclasses import replace
from pathlib import Path

import pytest

from support.chats import JSON, KEY, URL, asking, exchange, prompt
from wireproof.cassette import Cassette, redact
from wireproof.model import Exchange, HttpRequest, HttpResponse, WireproofError
from wireproof.replay.keys import RequestKey, conversation, exact
from wireproof.replay.player import Player, ReplayMiss, Unplayed

# The second round of two parallel calls, as each protocol writes it.
SECOND_ROUNDS = {
    "/v1/chat/completions": """{"model": "m", "temperature": 1.0,
      "tools": [{"function": {"name": "f", "description": "D"}}],
      "messages": [{"role": "user", "content": "PROMPT"}, {"role": "assistant", "content": null, "tool_calls": [
        {"id": "id_a", "type": "function", "function": {"name": "f", "arguments": "{\\"n\\": 1, \\"id\\": \\"x\\"}"}},
        {"id": "id_b", "type": "function", "function": {"name": "f", "arguments": "{}"}}]},
      {"role": "tool", "tool_call_id":  "id_a", "content": "RESULT"},
      {"role": "tool", "tool_call_id":  "id_b", "content": "other"}]}""",
    "/v1/responses": """{"model": "m", "temperature": 1.0,
      "tools": [{"type": "function", "name": "f", "description": "D"}],
      "input": [{"role": "user", "content": "PROMPT"},
      {"type": "function_call", "call_id": "id_a", "name": "f", "arguments": "{\\"n\\": 1, \\"id\\": \\"x\\"}"},
      {"type": "function_call", "call_id": "id_b", "name": "f", "arguments": "{}"},
      {"type": "function_call_output", "call_id":  "id_a", "output": "RESULT"},
      {"type": "function_call_output", "call_id":  "id_b", "output": "other"}]}""",
    "/v1/messages": """{"model": "m", "temperature": 1.0,
      "tools": [{"name": "f", "description": "D", "input_schema": {}}],
      "messages": [{"role": "user", "content": "PROMPT"}, {"role": "assistant", "content": [
        {"type": "tool_use", "id": "id_a", "name": "f", "input": {"n": 1, "id": "x"}},
        {"type": "tool_use", "id": "id_b", "name": "f", "input": {}}]},
      {"role": "user", "content": [{"type": "tool_result", "tool_use_id":  "id_a", "content": "RESULT"},
        {"type": "tool_result", "tool_use_id":  "id_b", "content": "other"}]}]}""",
    "/v1beta/models/m:generateContent": """{"generationConfig": {"temperature": 1.0},
      "tools": [{"functionDeclarations": [{"name": "f", "description": "D"}]}],
      "contents": [{"role": "user", "parts": [{"text": "PROMPT"}]}, {"role": "model", "parts": [
        {"functionCall": {"id": "id_a", "name": "f", "args": {"n": 1, "id": "x"}}},
        {"functionCall": {"id": "id_b", "name": "f", "args": {}}}]},
      {"role": "user", "parts": [{"functionResponse": {"id":  "id_a", "name": "f", "response": {"r": "RESULT"}}},
        {"functionResponse": {"id":  "id_b", "name": "f", "response": {"r": "other"}}}]}]}""",
}
SAME = {
    "key order and spacing": lambda text: json.dumps(json.loads(text), sort_keys=True, indent=1),
    "spacing of arguments": lambda text: text.replace(": 1, ", ":1,"),
    "a float written as an integer": lambda text: text.replace("1.0", "1"),
    "renamed ids": lambda text: text.replace("id_a", "one").replace("id_b", "two"),
}
OTHER_CONVERSATION = {
    "prompt": lambda text: text.replace("PROMPT", "PROMPT!"),
    "result": lambda text: text.replace("RESULT", "result"),
    "argument's type": lambda text: text.replace(": 1, ", ": true, "),
    "argument named id": lambda text: text.replace('"x', '"y'),
    "tool's name": lambda text: text.replace('"f", "description"', '"g", "description"'),
    "unknown result id": lambda text: text.replace(':  "id_a"', ': "id_c"'),
    "swapped result ids": lambda text: text.replace(':  "id_a"', ': "id_b"').replace(':  "id_b"', ': "id_a"'),
}
OTHER_SETTINGS = {
    "option": lambda text: text.replace("1.0", "0.5"),
    "tool's description": lambda text: text.replace('"D"', '"E"'),
}
CHANGES = SAME | OTHER_CONVERSATION | OTHER_SETTINGS


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("path", SECOND_ROUNDS)
def test_what_each_key_lets_through(path, change):
    text = SECOND_ROUNDS[path]
    recorded, sent = (asking(body.encode(), f"http://provider.invalid{path}") for body in (text, CHANGES[change](text)))
    assert recorded != sent
    assert (RequestKey()(recorded) == RequestKey()(sent)) is (change in SAME)
    assert (conversation(recorded) == conversation(sent)) is (change not in OTHER_CONVERSATION)


def test_a_conversation_is_the_same_however_a_client_spells_it():
    body = json.loads(SECOND_ROUNDS["/v1/chat/completions"])
    recorded = asking(body)
    user, assistant, first, second = body["messages"]
    user["content"] = [{"type": "text", "text": "PROMPT"}]
    assistant |= {"content": "", "reasoning_content": "Hm."}
    body["tools"][0]["function"] |= {"strict": True, "parameters": {"title": "F", "type": "object"}}
    body |= {"messages": [user, assistant, second, first], "stream": False, "n": 1}
    assert conversation(asking(body)) == conversation(recorded) is not None
    assert conversation(asking(body | {"stream": True})) != conversation(recorded)
    assert conversation(HttpRequest("GET", "http://provider.invalid/v1/models")) is None


def test_a_result_id_that_points_into_a_stored_response_is_not_renamed():
    def following(call_id):
        return asking({"previous_response_id": "r", "input": [{"call_id": call_id, "output": "ok"}]})

    assert RequestKey()(following("id_a")) != RequestKey()(following("id_b"))


def multipart(boundary, value):
    return asking(b"--%s\r\nContent-Disposition: form-data\r\n\r\n%s\r\n--%s--\r\n" % (boundary, value, boundary))


def form(body):
    return asking(body, headers=(("Content-Type", "application/x-www-form-urlencoded"),))


@pytest.mark.parametrize(
    ("recorded", "sent", "same"),
    [
        (asking({}, f"{URL}?a=1&b=2&api_key=REDACTED"), asking({}, f"{URL}?b=2&a=1&api_key=x", headers=()), True),
        (asking({}, f"{URL}?a=1"), asking({}, f"{URL}?a=2"), False),
        (asking({}, "http://127.0.0.1:4000/x"), asking({}, "http://localhost:4001/x"), True),
        (asking({}, "https://a.invalid:443/x"), asking({}, "https://A.invalid/x"), True),
        (asking({}, "https://a.invalid/x"), asking({}, "https://b.invalid/x"), False),
        (asking({}), replace(asking({}), method="PUT"), False),
        (multipart(b"aaa111", b"\xff"), multipart(b"bbb222", b"\xff"), True),
        (multipart(b"aaa111", b"\xff"), multipart(b"aaa111", b"\xfe"), False),
        (form(b"a=1&b=2"), form(b"b=2&a=1"), True),
        (form(b"token=apple"), form(b"token=pear"), False),
        (asking(b"[" * 9000), asking(b"[" * 9001), False),
    ],
)
def test_traffic_that_is_not_chat(recorded, sent, same):
    assert (RequestKey()(recorded) == RequestKey()(sent)) is same


def test_volatile_fields_and_patterns_can_be_ignored():
    def request(day, run, words="Today is"):
        body = {"metadata": {"run": run}, "messages": [{"name": run, "content": f"{words} 2026-01-{day}"}]}
        return asking(body, f"{URL}?nonce={run}")

    key = RequestKey(["metadata.run", "messages.*.name", "nonce"], r"\d{4}-\d\d-\d\d")
    assert key(request("01", "a")) == key(request("02", "b")) != key(request("01", "a", "Yesterday was"))
    with pytest.raises(WireproofError, match="no regular expression"):
        RequestKey(ignore_patterns=["("])


def test_a_request_that_quotes_its_own_key_still_matches_its_redacted_recording():
    request = asking(prompt(f"Is {KEY} valid?"), headers=(*JSON, ("x-api-key", KEY)))
    assert Player(Cassette(redact([Exchange(request, HttpResponse(204))]))).play(request).response.status == 204


def test_equal_requests_get_their_answers_in_order_and_once():
    cassette = Cassette((exchange("a", "first"), exchange("b"), exchange("a", "second")))
    player, respelt = Player(cassette), asking(b" " + cassette.exchanges[0].request.body)
    assert player.play(respelt) is cassette.exchanges[0]
    assert player.play(asking(prompt("a"))) is cassette.exchanges[2]
    with pytest.raises(Unplayed, match=r"1 of the 3 .*\n  exchange 1: POST"):
        player.verify()
    with pytest.raises(ReplayMiss, match="already played"):
        player.play(respelt)


def test_a_repeating_player_stays_on_the_last_answer():
    cassette = Cassette((exchange("a", "first"), exchange("a", "second")))
    player = Player(cassette, keys=(exact, RequestKey(), conversation), repeat=True, any_host=True)
    request = asking(prompt("a") | {"n": 1}, "/v1/chat/completions")
    assert [cassette.exchanges.index(player.play(request)) for _ in range(3)] == [0, 1, 1]


def test_a_miss_names_its_own_round_shows_the_change_and_hides_the_key():
    rounds = [prompt("Be kind. " * 50 + "Weather in Oslo?"), json.loads(SECOND_ROUNDS["/v1/chat/completions"])]
    rounds[1]["messages"][0] = rounds[0]["messages"][0]
    player = Player(Cassette(tuple(map(exchange, rounds))))
    for number, body in enumerate(rounds):
        changed = json.dumps(body).replace("Oslo", f"天津\\u001b {KEY}").encode()
        message = player.explain(asking(changed, f"{URL}?key={KEY}"))
        assert f"nearest is exchange {number}" in message
        assert all(part in message for part in ("messages[0].content", "in Oslo?", "in 天津", 'record="all"'))
        assert KEY not in message
        assert "\x1b" not in message


def turns(*texts):
    return [{"role": ("user", "assistant")[number % 2], "content": text} for number, text in enumerate(texts)]


CHAT = turns("I am Ada.", "Noted.", "I live in Oslo.", "Noted.", "Who am I?")


@pytest.mark.parametrize(
    ("number", "messages"), [(1, CHAT[2:3]), (2, CHAT[2:]), (0, turns("I am Bob.", "Noted.", "I am Ada."))]
)
def test_a_round_with_another_history_is_compared_with_its_own_recording(number, messages):
    player = Player(Cassette(tuple(exchange({"model": "m", "messages": CHAT[:end]}) for end in (1, 3, 5))))
    for each in player.cassette.exchanges[:number]:
        player.play(each.request)
    with pytest.raises(ReplayMiss, match=f"nearest is exchange {number}"):
        player.play(asking({"model": "m", "messages": messages}))


@pytest.mark.parametrize(
    ("path", "text", "headers", "settings"),
    [
        ("/items?project=apollo-backend", "Issues of apollo-backend?", {}, {}),
        ("/settings?key=dark-mode&org=acme", "Hi", {}, {}),
        ("/a", "Open the lmstudio settings", {"authorization": "Bearer lmstudio"}, {}),
        ("/b", "Which key opens the local settings?", {"authorization": "Bearer local"}, {}),
        ("/c", "It runs in us-east-1", {"cookie": "region=us-east-1"}, {}),
        ("/d", f"Is {KEY} valid?", {"x-api-key": KEY}, {"api_key": KEY}),
        ("/e", "Hi", {}, {"tools": [{"type": "mcp", "authorization": "test"}]}),
        ("/f", "Hi", {}, {"password": "open sesame"}),
        ("/g", "About acme-corp", {"openai-organization": "acme-corp"}, {}),
    ],
)
def test_a_cassette_that_version_0_1_redacted_replays_and_still_notices_a_change(path, text, headers, settings):
    def sent(text):
        return asking(prompt(text) | settings, f"http://provider.invalid{path}", tuple(headers.items()))

    player = Player(Path(__file__).with_name("written_by_0.1.yaml"))
    assert not player.find(sent(text + " Be brief."))
    assert player.play(sent(text)).response.body == b"fine"


@pytest.mark.parametrize(("sent", "same"), [(f"?key={KEY}", True), ("?key=test", True), ("?key=test&a=1", False)])
@pytest.mark.parametrize("recorded", ["", "?key=REDACTED", "?key=DUMMY"])
def test_a_key_that_any_recorder_filtered_out_matches(recorded, sent, same):
    url = "http://provider.invalid/v1beta/models/m:generateContent"
    player = Player(Cassette((Exchange(asking({}, url + recorded), HttpResponse(200)),)))
    assert bool(player.find(asking({}, url + sent))) is same
