import asyncio
import gzip
import json
import pickle
import time

import httpx
import httpx2
import pytest

from support.chats import KEY, SSE, URL, asking, echo, events, exchange, on_disk, prompt
from support.loopback import Answer, loopback
from wireproof import RecordingTransport, ReplayTransport
from wireproof.cassette import Cassette, load
from wireproof.model import Exchange, HttpResponse
from wireproof.replay.journal import journal_path
from wireproof.replay.player import ReplayMiss, Unplayed

PIECES = events("1", "2", "3", "4", "天")


def chunks_from(library, is_async, transport, url=URL, **request):
    """What a client reads, piece by piece, and last the name of the error that stopped it."""
    pieces = []

    async def read():
        async with library.AsyncClient(transport=transport) as client, client.stream("POST", url, **request) as answer:
            try:
                async for piece in answer.aiter_bytes():
                    pieces.append(piece)
            except library.TransportError as error:
                pieces.append(type(error).__name__)

    if is_async:
        asyncio.run(read())
        return pieces
    with library.Client(transport=transport) as client, client.stream("POST", url, **request) as answer:
        try:
            pieces.extend(answer.iter_bytes())
        except library.TransportError as error:
            pieces.append(type(error).__name__)
    return pieces


@pytest.mark.parametrize("cut", [False, True], ids=["whole", "cut"])
@pytest.mark.parametrize("is_async", [False, True], ids=["sync", "async"])
@pytest.mark.parametrize("library", [httpx, httpx2], ids=["httpx", "httpx2"])
def test_eight_chunks_and_a_cut_replay_as_they_came(library, is_async, cut, tmp_path):
    with loopback(lambda _: Answer(iter(PIECES), headers=SSE, cut=cut)) as server:
        live = chunks_from(library, is_async, RecordingTransport(tmp_path / "a.yaml"), server.url)
    assert live == PIECES + ["RemoteProtocolError"] * cut
    assert chunks_from(library, is_async, ReplayTransport(tmp_path / "a.yaml"), server.url) == live


def test_timing_is_kept_and_replayed_only_on_request(tmp_path, monkeypatch):
    now = [0.0]

    def sleep(seconds):
        now[0] += seconds

    def slowly():
        for piece in PIECES:
            sleep(0.25)
            yield piece

    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    monkeypatch.setattr(time, "sleep", sleep)
    upstream = httpx.MockTransport(lambda _: httpx.Response(200, content=slowly()))
    chunks_from(httpx, False, RecordingTransport(tmp_path / "a.yaml", upstream))
    assert [at for _, at in load(tmp_path / "a.yaml").exchanges[0].response.chunks] == list(range(250, 2001, 250))
    for pace, seconds in ((0, 0), (1, 2), (0.5, 1)):
        now[0] = 0
        httpx.Client(transport=ReplayTransport(tmp_path / "a.yaml", pace=pace)).post(URL)
        assert now[0] == seconds


def test_reply_bytes_are_kept_and_a_compressed_echo_of_the_key_is_not(tmp_path):
    body = b'{"price":  1.10, "big": 9007199254740993, "key": "%s"}'
    answer = Answer(gzip.compress(body % KEY.encode()), 401, {"content-encoding": "gzip"})
    with (
        loopback(lambda _: answer) as server,
        httpx.Client(transport=RecordingTransport(tmp_path / "a.yaml")) as client,
    ):
        assert client.get(server.url, params={"key": KEY}).content == body % KEY.encode()
        assert KEY.encode() not in on_disk(tmp_path)
    assert KEY.encode() not in on_disk(tmp_path)
    replayed = httpx.Client(transport=ReplayTransport(tmp_path / "a.yaml")).get(server.url, params={"key": "other"})
    assert (replayed.status_code, replayed.content) == (401, body % b"REDACTED")
    assert pickle.loads(pickle.dumps(replayed)).content == replayed.content


@pytest.mark.parametrize(("pieces_read", "cut"), [(3, True), (len(PIECES), False)])
def test_a_stream_that_the_client_leaves_is_cut_unless_it_had_ended(pieces_read, cut):
    upstream = httpx.MockTransport(lambda _: httpx.Response(200, headers=SSE, content=iter(PIECES)))
    transport = RecordingTransport(None, upstream)
    with httpx.Client(transport=transport).stream("POST", URL, json=prompt("a") | {"stream": True}) as answer:
        read = [piece for _, piece in zip(range(pieces_read), answer.iter_bytes(), strict=False)]
    (kept,) = transport.exchanges
    assert (kept.response.body, kept.response.cut) == (b"".join(read), cut)


def test_a_client_block_that_raises_leaves_only_the_journal(tmp_path):
    transport = RecordingTransport(tmp_path / "a.yaml")
    with loopback(echo) as server, pytest.raises(KeyError), httpx.Client(transport=transport) as client:
        client.post(server.url, json=prompt("paid for"))
        raise KeyError
    assert list(tmp_path.iterdir()) == [journal_path(tmp_path / "a.yaml")]


def test_the_transport_tells_what_was_seen_left_and_missed():
    cassette = Cassette((exchange("a"), exchange("b")))
    transport = ReplayTransport(cassette)
    client = httpx.Client(transport=transport)
    client.post(URL, json=prompt("b"))
    assert [json.loads(each.request.body) for each in transport.exchanges] == [prompt("b")]
    assert transport.unplayed == cassette.exchanges[:1]
    with pytest.raises(Unplayed):
        transport.verify()
    with pytest.raises(ReplayMiss):
        client.post(URL, json=prompt("c"))
    client.post(URL, json=prompt("a"))
    with pytest.raises(ReplayMiss):
        transport.verify()


def test_a_recording_with_no_host_answers_any():
    cassette = Cassette((Exchange(asking({}, "/v1/x"), HttpResponse(204)),))
    assert httpx.Client(transport=ReplayTransport(cassette)).post("https://a.invalid/v1/x", json={}).status_code == 204
