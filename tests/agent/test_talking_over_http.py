import asyncio
import json
import socket
import threading
from itertools import repeat

import httpx
import pytest

from support.loopback import Answer, loopback
from wireproof import AgentBuilder, WireproofError, connect
from wireproof.agent import ChatRequest, HttpChatClient, ReplyError, Retries, Retry, TimedRound, Unreachable
from wireproof.model import Message, RequestStyle, Text
from wireproof.suite.catalog import Catalog

KEY = "sk-test-0123456789abcdef"
SSE = {"content-type": "text/event-stream"}
HELLO = {"choices": [{"index": 0, "message": {"role": "assistant", "content": "Hello"}, "finish_reason": "stop"}]}


def event(text, finish=None):
    chunk = {"choices": [{"index": 0, "delta": {"role": "assistant", "content": text}, "finish_reason": finish}]}
    return f"data: {json.dumps(chunk)}\n\n".encode()


def failure(status, message="no", code=None, **headers):
    body = {"error": {"message": message, "type": "api_error", "code": code}}
    return Answer(body, status, {"content-type": "application/json", **headers})


def chat(url, waits=None, **settings):
    async def sleep(seconds):
        waits.append(seconds)

    async def collect():
        client = HttpChatClient("openai-chat", url, "m", KEY, retries=Retries(sleep=sleep), **settings)
        return [update async for update in client.chat(ChatRequest((Message.of("user", "Hi"),)))]

    waits = [] if waits is None else waits
    return asyncio.run(collect())


def in_turn(*answers):
    remaining = iter(answers)
    return loopback(lambda seen: next(remaining))


def test_text_is_yielded_before_the_reply_ends():
    shown = threading.Event()

    def slowly():
        yield event("Hello there, ")
        yield event("friend." if shown.wait(10) else "too late.", "stop") + b"data: [DONE]\n\n"

    async def watch(url):
        async for update in AgentBuilder(HttpChatClient("openai-chat", url, "m")).build().run("Hi"):
            if isinstance(update, Text):
                shown.set()
        return update

    with in_turn(Answer(slowly(), headers=SSE)) as server:
        result = asyncio.run(watch(server.url))
    assert result.text == "Hello there, friend."
    assert isinstance(result.rounds[0], TimedRound)


@pytest.mark.parametrize(
    ("protocol", "path", "header"),
    [
        ("openai-chat", "/base/chat/completions?v=1", "authorization"),
        ("openai-responses", "/base/responses?v=1", "authorization"),
        ("anthropic", "/base/v1/messages?v=1", "x-api-key"),
        ("gemini", "/base/models/m:streamGenerateContent?alt=sse&v=1", "x-goog-api-key"),
        ("ollama-chat", "/base/api/chat?v=1", "authorization"),
        ("ollama-generate", "/base/api/generate?v=1", "authorization"),
    ],
)
def test_each_protocol_has_its_own_path_and_key_header(protocol, path, header):
    with in_turn(failure(400)) as server, pytest.raises(ReplyError):
        AgentBuilder(HttpChatClient(protocol, f"{server.url}/base/?v=1", "m", f"{KEY}\r\n")).build().run_sync("Hi")
    assert server.seen[0].path == path
    assert server.seen[0].headers[header].endswith(KEY)


def test_retries_respect_retry_after_and_otherwise_back_off():
    waits = []
    with in_turn(failure(429, **{"retry-after": "7"}), failure(503), Answer(HELLO)) as server:
        updates = chat(server.url, waits, stream=False)
    assert waits == [7, 1]
    assert [update.round.reply.error.status for update in updates if isinstance(update, Retry)] == [429, 503]
    assert "".join(update.text for update in updates if isinstance(update, Text)) == updates[-1].reply.text == "Hello"


@pytest.mark.parametrize(
    ("header", "wait"),
    [("Wed, 21 Oct 2015 07:28:00 GMT", 0), ("Fri, 01 Jan 2500 00:00:00 GMT", None), ("soon", 0.5), ("nan", None)],
)
def test_retry_after_may_be_a_date_or_nonsense(header, wait):
    assert Retries().wait(0, header) == wait


@pytest.mark.parametrize(
    ("answer", "requests"),
    [(failure(500), 3), (failure(400), 1), (failure(401), 1), (failure(429, **{"retry-after": "3600"}), 1)],
)
def test_retries_are_bounded(answer, requests):
    with loopback(lambda seen: answer) as server:
        assert chat(server.url)[-1].reply.error.status == answer.status
    assert len(server.seen) == requests


def test_a_providers_code_outranks_the_status():
    codes = Catalog().profile("spark").error_codes
    too_fast = Answer(b'data: {"code":11202,"message":"AppIdQpsOverFlow","sid":"S"}\n\n', headers=SSE)
    with in_turn(too_fast, failure(500, "AppIdNoAuthError", "11200")) as server:
        retry, last = chat(server.url, error_codes=codes)
    assert codes["11202"].meaning in retry.reason
    assert codes["11200"].meaning in last.reply.error.message


def test_nothing_is_retried_once_text_was_shown():
    codes = Catalog().profile("spark").error_codes
    body = [event("Half an answer. "), b'data: {"code":11202,"message":"busy","sid":"S"}\n\n']
    with loopback(lambda seen: Answer(iter(body), headers=SSE)) as server:
        assert chat(server.url, error_codes=codes)[-1].reply.kind == "error"
    assert len(server.seen) == 1


def test_a_redirect_is_not_followed():
    with in_turn() as elsewhere, in_turn(Answer(b"", 307, {"location": elsewhere.url})) as server:
        assert "redirects are not followed" in chat(server.url)[-1].reply.error.message
    assert elsewhere.seen == []


def test_the_key_shows_in_no_message():
    with in_turn(failure(401, f"Incorrect key: {KEY}")) as server:
        updates = chat(server.url)
    assert "Incorrect key" in updates[-1].reply.error.message
    assert KEY not in repr([updates, HttpChatClient("gemini", f"http://127.0.0.1/?key={KEY}", "m", KEY)])
    with pytest.raises(WireproofError, match="line break") as caught:
        HttpChatClient("openai-chat", "http://127.0.0.1", "m", f"{KEY}\nmore")
    assert KEY not in str(caught.value)


def test_a_closed_port_is_named_without_the_secrets_in_the_url():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{held.getsockname()[1]}"
        with pytest.raises(Unreachable, match=f"No reply from http://{address}/v1:") as caught:
            chat(f"http://user:hunter2@{address}/v1?key=hunter2")
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    "url", ["localhost:8000", "ftp://127.0.0.1", "http://", "http://[::1", "http://127.0.0.1:99999"]
)
def test_a_bad_base_url_is_refused(url):
    with pytest.raises(WireproofError, match="base URL must look like"):
        HttpChatClient("openai-chat", url, "m")


def test_a_cut_connection_is_an_error():
    with in_turn(Answer(iter([event("Half")]), headers=SSE, cut=True)) as server:
        assert chat(server.url)[-1].reply.kind == "error"


async def stalling():
    yield event("Half")
    await asyncio.Event().wait()


async def endless():
    for chunk in repeat(b": ping\n\n"):
        yield chunk


@pytest.mark.parametrize(
    ("body", "settings", "said"),
    [(stalling, {"timeout": 0.05}, "0.05 s of silence"), (endless, {"deadline": 0.05}, "unfinished after 0.05 s")],
)
def test_a_stalled_or_endless_stream_ends(body, settings, said):
    transport = httpx.MockTransport(lambda request: httpx.Response(200, content=body()))
    assert said in chat("http://127.0.0.1", transport=transport, **settings)[-1].reply.error.message


def test_a_server_that_never_answers_is_not_asked_again():
    asked = []

    async def silent(request):
        asked.append(request)
        await asyncio.Event().wait()

    with pytest.raises(Unreachable, match="silence"):
        chat("http://127.0.0.1", transport=httpx.MockTransport(silent), timeout=0.05)
    assert len(asked) == 1


@pytest.mark.parametrize(
    ("protocol", "name", "value"), [("openai-chat", "api-key", KEY), ("gemini", "Authorization", f"Bearer {KEY}")]
)
def test_the_key_goes_only_in_the_header_that_the_profile_names(protocol, name, value):
    seen = []
    transport = httpx.MockTransport(lambda request: seen.append(request) or httpx.Response(401, text=f"Bad {KEY}"))
    client = HttpChatClient(protocol, "http://localhost", "m", KEY, RequestStyle(key_header=name), transport)
    with pytest.raises(ReplyError) as raised:
        AgentBuilder(client).build().run_sync("Hi")
    assert {key: each for key, each in seen[0].headers.items() if KEY in each} == {name.lower(): value}
    assert KEY not in str(raised.value)


@pytest.mark.parametrize(("model", "is_strict"), [("mistral-small-2409", True), (None, False)])
def test_connect_gives_the_rules_of_the_model_that_is_asked(model, is_strict):
    assert ("request-id-format" in connect("mistral", model=model, api_key="k").style.rules) == is_strict
