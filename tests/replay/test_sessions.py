"""use_cassette: its modes, the other HTTP libraries, and what is left when a recording goes wrong."""

import asyncio
import gzip
import http.client
import io
import json
import signal
import subprocess
import sys
import threading
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import httpx
import pytest
import requests
import vcr

from support.chats import KEY, URL, echo, exchange, on_disk, prompt
from support.loopback import Answer, loopback
from wireproof import WireproofError, use_cassette
from wireproof.cassette import Cassette, load, save
from wireproof.replay.journal import journal_path
from wireproof.replay.player import ReplayMiss

NETWORK = httpx.HTTPTransport()
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "录音 1" / "flow.yaml"


@pytest.fixture
def server():
    with loopback(echo) as server:
        yield server


def ask(url, text, **headers):
    reply = httpx.Client(transport=NETWORK).post(url, json=prompt(text), headers=headers)
    return reply.json()["choices"][0]["message"]["content"]


def prompts_in(path):
    return [json.loads(each.request.body)["messages"][0]["content"] for each in load(path).exchanges]


def test_only_once_with_no_cassette_and_all_go_live(path, server):
    with pytest.raises(ReplayMiss, match="does not exist"), use_cassette(path):
        ask(server.url, "a")
    with use_cassette(path, record="once"):
        ask(server.url, "a")
    with pytest.raises(ReplayMiss), use_cassette(path, record="once"):
        ask(server.url, "b")
    with use_cassette(path, record="all"):
        ask(server.url, "c")
    assert [seen.json for seen in server.seen] == [prompt("a"), prompt("c")]
    assert prompts_in(path) == ["c"]
    assert list(path.parent.iterdir()) == [path]
    assert (load(path).evidence.grade, load(path).evidence.host) == ("recorded", "127.0.0.1")
    with pytest.raises(WireproofError, match="Did you mean 'once'"):
        use_cassette(path, record="onse")


def test_a_damaged_cassette_is_neither_replaced_nor_a_reason_to_go_live(tmp_path):
    (tmp_path / "a.yaml").write_text("interactions: [")
    with pytest.raises(WireproofError, match="Cannot read"), use_cassette(tmp_path / "a.yaml", record="once"):
        pytest.fail("entered")


def with_requests(url, body):
    return requests.post(url, json=body, headers={"x-api-key": KEY}).content


def with_urllib(url, body):
    return urllib.request.urlopen(urllib.request.Request(url, json.dumps(body).encode(), {"x-api-key": KEY})).read()


def with_aiohttp(url, body):
    async def post():
        async with aiohttp.ClientSession(headers={"x-api-key": KEY}) as session, session.post(url, json=body) as answer:
            return await answer.read()

    return asyncio.run(post())


def with_a_mock_transport(url, body):
    upstream = httpx.MockTransport(lambda _: httpx.Response(200, content=b"\xff" + KEY.encode()))
    return httpx.Client(transport=upstream).post(url, json=body, headers={"x-api-key": KEY}).content


@pytest.mark.parametrize("post", [with_requests, with_urllib, with_aiohttp, with_a_mock_transport])
def test_other_libraries_record_replay_and_miss_through_redirects_and_gzip(post, path):
    def respond(seen):
        if seen.path == "/":
            return Answer(b"", 303, {"location": "/file"})
        return Answer(gzip.compress(b"\xff" + KEY.encode()), headers={"content-encoding": "gzip"})

    with loopback(respond) as server:
        with use_cassette(path, record="once"):
            assert post(server.url, {"a": 1, "b": "天"}) == b"\xff" + KEY.encode()
        server.seen.clear()
        assert KEY not in repr(load(path))
        with use_cassette(path):
            assert post(server.url, {"b": "天", "a": 1}) == b"\xffREDACTED"
        with pytest.raises(ReplayMiss, match=r"body\.a"), use_cassette(path):
            post(server.url, {"a": 2, "b": "天"})
        assert not server.seen


@pytest.mark.parametrize("post", [with_requests, with_aiohttp])
def test_stock_vcrpy_and_we_replay_each_others_cassettes(post, path, server):
    ours_first = use_cassette(path, record="all"), vcr.use_cassette(str(path), record_mode="none")
    theirs_first = vcr.use_cassette(f"{path}.yaml"), use_cassette(f"{path}.yaml")
    for recorder, player in ours_first, theirs_first:
        with recorder:
            live = post(server.url, prompt("天津"))
        with player:
            assert post(server.url, prompt("天津")) == live
    assert len(server.seen) == 2


@pytest.mark.parametrize(
    ("post", "error"),
    [
        (with_requests, requests.exceptions.ChunkedEncodingError),
        (with_urllib, http.client.IncompleteRead),
        (with_aiohttp, aiohttp.ClientPayloadError),
    ],
)
def test_a_cut_answer_fails_again_on_replay_and_the_retry_follows_it(post, error, path):
    def slowly():
        yield b"half"
        time.sleep(0.2)

    answers = iter([Answer(slowly(), cut=True), Answer(b"whole")])
    with loopback(lambda _: next(answers)) as server:
        for mode in "once", "none":
            with use_cassette(path, record=mode):
                with pytest.raises(error):
                    post(server.url, {})
                assert post(server.url, {}) == b"whole"
    responses = [each.response for each in load(path).exchanges]
    assert [(each.body, each.cut) for each in responses] == [(b"half", True), (b"whole", False)]


@pytest.mark.parametrize("post", [ask, with_requests])
def test_nothing_is_paid_for_when_the_cassette_cannot_be_written(post, tmp_path, server):
    (tmp_path / "file").touch()
    with pytest.raises(WireproofError, match="Cannot record"), use_cassette(tmp_path / "file/a.yaml", record="once"):
        post(server.url, "a")
    assert not server.seen


def test_a_header_that_is_not_ascii_replays_byte_for_byte(path):
    with loopback(lambda _: Answer(b"", headers={"x-name": "caf\xe9"})) as server:
        for mode in "once", "none":
            with use_cassette(path, record=mode):
                assert (b"x-name", b"caf\xe9") in httpx.Client(transport=NETWORK).get(server.url).headers.raw


def upload_with_requests(url, content):
    requests.post(url, files={"file": io.BytesIO(content)})


def upload_with_aiohttp(url, content):
    async def post():
        async with aiohttp.ClientSession() as session:
            await session.post(url, data=aiohttp.FormData({"file": io.BytesIO(content)}))

    asyncio.run(post())


@pytest.mark.parametrize("upload", [upload_with_requests, upload_with_aiohttp])
def test_an_uploaded_file_is_sent_whole_and_compared(upload, path):
    with loopback(lambda _: Answer(b"")) as server, use_cassette(path, record="once"):
        upload(server.url, b"\xffone")
    assert b"\xffone" in server.seen[0].body
    with use_cassette(path):
        upload(server.url, b"\xffone")
    with pytest.raises(ReplayMiss), use_cassette(path):
        upload(server.url, b"\xfftwo")


def test_an_exception_keeps_the_old_cassette_and_the_finished_exchanges(path, server):
    save(path, Cassette((exchange("old"),)))
    with pytest.raises(KeyboardInterrupt) as caught, use_cassette(path, record="all"):
        ask(server.url, "paid for")
        raise KeyboardInterrupt
    assert (prompts_in(path), prompts_in(journal_path(path))) == (["old"], ["paid for"])
    assert str(journal_path(path)) in caught.value.__notes__[0]
    with pytest.raises(WireproofError, match="interrupted"), use_cassette(journal_path(path)):
        pytest.fail("entered")


RECORDING = """
import os, resource, signal, sys, httpx, wireproof
path, url, fate = sys.argv[1:]
try:
    with wireproof.use_cassette(path, record="all"), httpx.Client() as client:
        for text in ("one", "two", "x" * 9000, "never asked"):
            if fate == "kill" and len(text) > 3:
                os.kill(os.getpid(), signal.SIGKILL)
            if fate == "full disk":
                resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))
            client.post(url, json={"model": "m", "messages": [{"role": "user", "content": text}]})
except wireproof.WireproofError as error:
    sys.exit(str(error))
"""


def interrupted(path, url, fate):
    return subprocess.run([sys.executable, "-B", "-c", RECORDING, path, url, fate], capture_output=True, text=True)


@posix_only
def test_a_kill_keeps_the_finished_exchanges_and_once_does_not_pay_for_them_again(path, server):
    assert interrupted(path, server.url, "kill").returncode == -signal.SIGKILL
    assert prompts_in(journal_path(path)) == ["one", "two"]
    with pytest.raises(ReplayMiss, match="interrupted"), use_cassette(path):
        ask(server.url, "one")
    with use_cassette(path, record="once"):
        assert [ask(server.url, text) for text in ("one", "two", "three")] == ["one", "two", "three"]
    assert len(server.seen) == 3
    assert prompts_in(path) == ["one", "two", "three"]
    assert list(path.parent.iterdir()) == [path]


@posix_only
def test_a_full_disk_keeps_the_old_cassette_and_stops_the_spending(path, server):
    save(path, Cassette((exchange("old"),)))
    assert interrupted(path, server.url, "full disk").stderr.startswith("Cannot write")
    assert (prompts_in(path), prompts_in(journal_path(path))) == (["old"], ["one", "two"])
    assert len(server.seen) == 3
    assert len(list(path.parent.iterdir())) == 2


def test_a_save_that_fails_keeps_the_old_cassette(path, server, monkeypatch):
    def refuse(_):
        raise OSError(28, "No space left on device")

    save(path, Cassette((exchange("old"),)))
    with pytest.raises(WireproofError, match="No space left"), use_cassette(path, record="all"):
        ask(server.url, "new")
        monkeypatch.setattr("os.fsync", refuse)
    assert (prompts_in(path), prompts_in(journal_path(path))) == (["old"], ["new"])


def test_a_value_leaves_the_journal_once_it_proves_to_be_a_credential(path, server):
    with use_cassette(path, record="all"):
        ask(server.url, KEY)
        ask(server.url, "signed in", authorization=f"Bearer {KEY}")
        assert KEY.encode() not in on_disk(path.parent)


def test_ignored_hosts_go_live_and_are_not_recorded(path, server):
    with use_cassette(path, ignore_hosts=["127.0.0.1"]):
        assert ask(server.url, "a") == "a"
        assert b'"b"' in with_requests(server.url, prompt("b"))
    with use_cassette(path, record="all", ignore_hosts=["127.0.0.1"]):
        with_aiohttp(server.url, prompt("c"))
    assert not path.parent.exists()


def test_an_application_in_this_process_runs_and_its_own_calls_replay(path):
    def application(environ, start_response):
        start_response("200 OK", [])
        return [ask(URL, "a").upper().encode()]

    save(path, Cassette((exchange("a", "inner"),)))
    with use_cassette(path):
        assert httpx.Client(transport=httpx.WSGITransport(application)).get("http://app.invalid/").text == "INNER"


def test_a_decorated_function_coroutine_or_generator_runs_inside_the_cassette(path):
    save(path, Cassette((exchange("a", "replayed"),)))
    cassette = use_cassette(path)

    async def coroutine():
        return ask(URL, "a")

    def generator():
        yield ask(URL, "a")

    answers = [cassette(ask)(URL, "a"), asyncio.run(cassette(coroutine)()), *cassette(generator)()]
    assert answers == ["replayed"] * 3


def test_threads_with_a_cassette_each_do_not_mix(tmp_path):
    together = threading.Barrier(4)

    def run(name):
        save(tmp_path / name, Cassette((exchange("same", name),)))
        with use_cassette(tmp_path / name):
            together.wait(20)
            answer = ask(URL, "same")
            together.wait(20)
        return answer

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(run, "abcd")) == list("abcd")
