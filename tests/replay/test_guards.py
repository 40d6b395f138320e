"""No recording is lost or mixed with another, and no replay goes live."""

import asyncio
import json
import threading
import urllib.request
from contextlib import suppress
from http.client import HTTPConnection
from itertools import count

import httpx
import httpx2
import pytest

from support.chats import KEY, completion, echo, on_disk, prompt
from support.loopback import Answer, loopback
from wireproof import RecordingTransport, WireproofError, use_cassette
from wireproof.cassette import load
from wireproof.serve.proxy import RecordingProxy

NETWORK = httpx.HTTPTransport()
CHAT = "/v1/chat/completions"
FAILURES = {
    "an expired key": lambda _: Answer({"error": {"message": "Expired."}}, 401),
    "a retired model": lambda _: Answer({"error": {"message": "No such model."}}, 404),
    "an error inside a 200": lambda _: Answer({"error": {"message": "Overloaded."}}),
    "a redirect to a login page": lambda _: Answer(b"", 302),
    "a cut": lambda _: Answer(b'{"choi', cut=True),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "flow.yaml"


@pytest.fixture
def server():
    with loopback(echo) as server:
        yield server


def ask(server, text, transport=NETWORK, **headers):
    return httpx.Client(transport=transport).post(server.url + CHAT, json=prompt(text), headers=headers)


def said(response):
    return response.json()["choices"][0]["message"]["content"]


def answers_in(path):
    return [json.loads(each.response.body)["choices"][0]["message"]["content"] for each in load(path).exchanges]


def through_a_block(server, path, text):
    with use_cassette(path, record="all"), suppress(httpx.HTTPError):
        ask(server, text)


def through_a_transport(server, path, text):
    transport = RecordingTransport(path)
    with suppress(httpx.HTTPError):
        ask(server, text, transport)
    transport.close()


def through_the_proxy(server, path, text):
    proxy = RecordingProxy(server.url, path)
    with suppress(httpx.HTTPError):
        ask(server, text, proxy._transport)
    proxy.save()
    return proxy.path


@pytest.mark.parametrize("failure", FAILURES)
@pytest.mark.parametrize("record", [through_a_block, through_a_transport, through_the_proxy])
def test_a_failed_attempt_does_not_replace_a_good_answer(record, failure, server, path):
    record(server, path, "one")
    server.respond = FAILURES[failure]
    with suppress(WireproofError):
        record(server, path, "one")
    assert answers_in(path) == ["one"]

    server.respond = lambda _: Answer(completion("newer"))
    record(server, path, "one")
    assert answers_in(path) == ["newer"]


def test_closing_a_client_while_an_exception_passes_keeps_the_old_cassette(server, path):
    through_a_transport(server, path, "old")
    transport = RecordingTransport(path)
    with suppress(ZeroDivisionError):
        try:
            ask(server, "new", transport)
            raise ZeroDivisionError
        finally:
            transport.close()
    assert answers_in(path) == ["old"]


def test_proxies_in_one_folder_get_a_file_each_and_one_file_is_refused_to_a_second(server, tmp_path):
    files = [through_the_proxy(server, tmp_path, text) for text in "abc"]
    assert list(map(answers_in, files)) == [["a"], ["b"], ["c"]]
    first = RecordingProxy(server.url, files[0])
    with pytest.raises(WireproofError, match="another recording is writing it"):
        RecordingProxy(server.url, files[0])
    first.save()


def test_a_resumed_recording_fetches_its_token_again(server, path):
    server.respond = lambda seen: Answer({"access_token": KEY}) if seen.path == "/token" else echo(seen)

    def flow(*texts):
        token = httpx.Client(transport=NETWORK).post(f"{server.url}/token").json()["access_token"]
        return [said(ask(server, text, authorization=f"Bearer {token}")) for text in texts]

    with suppress(ZeroDivisionError), use_cassette(path, record="once"):
        flow("one")
        raise ZeroDivisionError
    server.seen.clear()
    with use_cassette(path, record="once"):
        assert flow("one", "two") == ["one", "two"]
    assert [seen.headers.get("authorization") for seen in server.seen] == [None, f"Bearer {KEY}"]

    with pytest.raises(WireproofError, match="was not sent"), use_cassette(path, record="missed"):
        flow("three")
    assert len(server.seen) == 2


def test_each_of_many_rotating_tokens_stays_off_the_disk(server, tmp_path, path):
    tokens = [f"{KEY}-{number:04x}q" for number in range(50)]
    with use_cassette(path, record="once"):
        for token, earlier in zip(tokens, ["none", *tokens], strict=False):
            ask(server, f"Before it was {earlier}.", authorization=f"Bearer {token}")
    assert KEY.encode() not in on_disk(tmp_path)
    assert answers_in(path)[1:] == ["Before it was REDACTED."] * 49


def test_only_what_misses_is_asked_for_again(server, path):
    with use_cassette(path, record="once"):
        ask(server, "kept"), ask(server, "dropped")
    with use_cassette(path, record="missed"):
        ask(server, "kept"), ask(server, "new")
    assert (answers_in(path), len(server.seen)) == (["kept", "new"], 3)


async def ask_async(server, text):
    async with httpx.AsyncClient(verify=False) as client:
        return said(await client.post(server.url + CHAT, json=prompt(text)))


def test_equal_requests_keep_their_answers_when_the_first_is_answered_last(server, path):
    arrivals, arrived, overtaken = count(), threading.Event(), threading.Event()

    def respond(_):
        if (number := next(arrivals)) == 0:
            arrived.set()
            overtaken.wait(30)
        return Answer(completion(f"draft {number}"))

    async def second():
        await asyncio.to_thread(arrived.wait, 30)
        answer = await ask_async(server, "Draft it.")
        overtaken.set()
        return answer

    async def both(record):
        with use_cassette(path, record=record):
            return await asyncio.gather(ask_async(server, "Draft it."), second())

    server.respond = respond
    assert asyncio.run(both("once")) == asyncio.run(both("none")) == ["draft 0", "draft 1"]


def test_tasks_with_a_cassette_each_do_not_mix(server, tmp_path):
    async def task(city, together):
        with use_cassette(tmp_path / f"{city}.yaml", record="once"):
            await together.wait()
            await ask_async(server, city)
            await together.wait()

    async def both():
        together = asyncio.Barrier(2)
        await asyncio.gather(task("Oslo", together), task("Rome", together))

    asyncio.run(both())
    assert [answers_in(tmp_path / f"{city}.yaml") for city in ("Oslo", "Rome")] == [["Oslo"], ["Rome"]]


class OwnConnection(HTTPConnection):
    def connect(self):
        super().connect()


@pytest.mark.parametrize("kind", ["imported", "subclassed", "connected", "opener"])
def test_a_client_that_was_imported_or_built_early_does_not_go_live(kind, server, path):
    connection = (OwnConnection if kind == "subclassed" else HTTPConnection)(*server.server_address)
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    body = json.dumps(prompt("Hi")).encode()
    if kind == "connected":
        connection.connect()
    with use_cassette(path, record="once"):
        expected = ask(server, "Hi").content
    with use_cassette(path):
        if kind == "opener":
            assert opener.open(server.url + CHAT, body).read() == expected
        else:
            connection.request("POST", CHAT, body)
            assert connection.getresponse().read() == expected
    connection.close()
    assert len(server.seen) == 1


class Traced:
    """As a tracer wraps one client: it takes the transport's methods as they are at that time."""

    def __init__(self, library):
        self.handle_request = library.HTTPTransport().handle_request
        self.handle_async_request = library.AsyncHTTPTransport().handle_async_request


@pytest.mark.parametrize("library", [httpx, httpx2])
def test_a_transport_whose_methods_were_bound_early_records_and_replays(library, server, path):
    traced = Traced(library)
    for record in ("once", "none"):
        with use_cassette(path, record=record):
            assert "sync" in said(library.Client(transport=traced).post(server.url + CHAT, json=prompt("sync")))
            later = library.AsyncClient(transport=traced).post(server.url + CHAT, json=prompt("later"))
            assert "later" in said(asyncio.run(later))
    assert len(server.seen) == len(answers_in(path)) == 2


def test_a_redirect_that_leads_to_a_reply_is_no_failure(server, path):
    through_a_block(server, path, "Hi")
    moved = httpx.Response(307, headers={"location": "/new" + CHAT})
    hops = iter([moved, httpx.Response(200, json=completion("Moved."))])
    with use_cassette(path, record="all"):
        client = httpx.Client(transport=httpx.MockTransport(lambda _: next(hops)), follow_redirects=True)
        client.post(server.url + CHAT, json=prompt("Hi"))
    assert [each.response.status for each in load(path).exchanges] == [307, 200]


def test_only_the_first_of_many_swallowed_misses_are_compared_with_the_cassette(server, path):
    through_a_block(server, path, "Hi")
    misses = []
    with pytest.raises(WireproofError, match="question 0"), use_cassette(path):
        for number in range(12):
            with pytest.raises(WireproofError) as miss:
                ask(server, f"question {number}")
            misses.append(str(miss.value))
    assert "question 1" in misses[1]
    assert "misses too" in misses[11]
