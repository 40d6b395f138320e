import gzip
import socket
import threading
from dataclasses import replace

import httpx
import pytest

from support.loopback import Answer, loopback
from support.serving import CHAT, asking
from wireproof.cassette import load, save
from wireproof.cli import main
from wireproof.model import Evidence
from wireproof.replay.journal import journal_path

KEY = "sk-live-0123456789abcdef"
SSE = {"content-type": "text/event-stream"}
EVENT = 'data: {"choices":[{"index":0,"delta":{"content":"晴"}}]}\n\n'.encode()


def prompt_of(seen):
    return seen.json["messages"][0]["content"]


def echo(seen):
    return Answer({"said": prompt_of(seen)})


def test_it_streams_live_passes_errors_on_and_records_what_then_replays(serve, tmp_path):
    first_seen = threading.Event()

    def stream():
        yield EVENT
        assert first_seen.wait(20)
        yield b"data: [DONE]\n\n"

    answers = {
        "stream": Answer(stream(), headers=SSE),
        "cut": Answer(iter([EVENT]), headers=SSE, cut=True),
        "refused": Answer({"error": f"bad key {KEY}"}, 401, {"set-cookie": "session=0123456789secret", "x-why": "key"}),
        "packed": Answer(gzip.compress(b'{"n": 1.10}'), headers={"content-encoding": "gzip"}),
    }
    path = tmp_path / "记 录.yaml"
    with loopback(lambda seen: answers[prompt_of(seen)]) as upstream:
        proxy = serve(path, "--record", "--upstream", f"{upstream.url}/v1")
        with httpx.Client(base_url=proxy.url, headers={"authorization": f"Bearer {KEY}"}) as client:
            with client.stream("POST", CHAT, json=asking("stream")) as response:
                reads = response.iter_raw()
                assert next(reads) == EVENT
                first_seen.set()
                assert list(reads) == [b"data: [DONE]\n\n"]
            with pytest.raises(httpx.RemoteProtocolError):
                client.post(CHAT, json=asking("cut"))
            refused = client.post(CHAT, json=asking("refused"))
            assert client.post("/chat/completions", json=asking("packed")).text == '{"n": 1.10}'
        status, printed = proxy.stop()
    assert (refused.status_code, refused.json(), refused.headers["x-why"]) == (401, {"error": f"bad key {KEY}"}, "key")
    assert {(seen.path, seen.headers["authorization"]) for seen in upstream.seen} == {(CHAT, f"Bearer {KEY}")}
    assert status == 0 and "Saved 4" in printed and "Traceback" not in printed
    assert not any(secret in path.read_text("utf-8") + printed for secret in (KEY, "0123456789secret"))
    streamed, cut, *_ = (each.response for each in load(path).exchanges)
    assert [size for size, _ in streamed.chunks] == [len(EVENT), 14] and cut.cut and not streamed.cut
    assert httpx.post(serve(path).url + CHAT, json=asking("stream")).content == streamed.body


def test_it_forwards_to_its_upstream_only(serve, tmp_path):
    with (
        loopback(lambda seen: Answer({})) as other,
        loopback(lambda seen: Answer({}, 307, {"location": other.url})) as upstream,
    ):
        proxy = httpx.URL(serve("--record", "--upstream", upstream.url).url)
        host = other.url.removeprefix("http://")
        for target in (f"{other.url}/x", f"//{host}/x", f"/@{host}/x", "/x"):
            with socket.create_connection((proxy.host, proxy.port), 10) as link:
                link.sendall(f"GET {target} HTTP/1.1\r\nhost: {host}\r\n\r\n".encode())
                assert link.recv(100).startswith(b"HTTP/1.1 307")
    assert (len(upstream.seen), other.seen) == (4, [])


def test_it_goes_through_the_environments_proxy_unless_the_upstream_is_local(serve, monkeypatch):
    with loopback(echo) as corporate, loopback(echo) as local:
        monkeypatch.setenv("http_proxy", corporate.url)
        monkeypatch.setenv("no_proxy", "")
        for upstream in "http://provider.invalid", local.url:
            proxy = serve("--record", "--upstream", upstream)
            assert httpx.post(proxy.url + CHAT, json=asking("hi"), trust_env=False).json() == {"said": "hi"}
            proxy.stop()
    assert [seen.path for seen in corporate.seen + local.seen] == [f"http://provider.invalid{CHAT}", CHAT]


def test_a_client_that_leaves_ends_the_upstream_stream(serve, tmp_path):
    ended = threading.Event()

    def endless():
        try:
            while not ended.wait(0.01):
                yield EVENT
        finally:
            ended.set()

    with loopback(lambda seen: Answer(endless(), headers=SSE)) as upstream:
        proxy = serve("--record", "--upstream", upstream.url)
        with httpx.stream("POST", proxy.url + CHAT, json=asking("hi", stream=True)) as response:
            next(response.iter_raw())
        assert ended.wait(20)
    proxy.stop()
    (path,) = (tmp_path / "cassettes").iterdir()
    assert load(path).exchanges[0].response.cut


def test_a_kill_loses_nothing_and_recording_again_adds_to_the_cassette(serve, tmp_path, capsys):
    path = tmp_path / "flow.yaml"

    def record(*prompts):
        proxy = serve(path, "--record", "--upstream", upstream.url)
        for prompt in prompts:
            httpx.post(proxy.url + CHAT, json=asking(prompt))
        return proxy

    with loopback(echo) as upstream:
        record("kept", "asked again").stop()
        before = path.read_bytes()
        killed = record("paid for")
        killed.kill()
        killed.wait()
        assert path.read_bytes() == before
        assert main(["serve", str(journal_path(path))]) == 2
        assert "interrupted" in capsys.readouterr().err
        record("asked again").stop()
    said = sorted(each.response.body for each in load(path).exchanges)
    assert said == [b'{"said": "%s"}' % prompt for prompt in (b"asked again", b"kept", b"paid for")]
    assert not journal_path(path).exists()

    save(path, replace(load(path), evidence=Evidence("constructed")))
    assert main(["serve", str(path), "--record", "--upstream", upstream.url]) == 2
    assert "constructed evidence" in capsys.readouterr().err


def test_an_unreachable_upstream_is_a_502_and_records_nothing(serve, tmp_path):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        proxy = serve("--record", "--upstream", f"http://127.0.0.1:{not_listening.getsockname()[1]}")
        answer = httpx.post(proxy.url + CHAT, json=asking("hi"))
    assert answer.status_code == 502 and "Cannot forward" in answer.json()["error"]["message"]
    assert "Nothing was recorded" in proxy.stop()[1]
    assert list(tmp_path.iterdir()) == []
