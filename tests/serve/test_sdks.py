"""The vendors' SDKs over a real connection: to a served script, and to served cassettes."""

import httpx
import pytest

from support import vendor_sdks
from support.serving import CHAT, asking, mounted
from wireproof import use_script
from wireproof.cassette import Cassette, save
from wireproof.cli import main
from wireproof.serve.replay import Settings
from wireproof.serve.sources import path_mounts
from wireproof.suite.catalog import Catalog

PROTOCOLS = [name for name in vendor_sdks.READERS if name != "ollama-generate"]
REPLY = {"text": "Cold in 天津.", "calls": [{"name": "f", "arguments": {"x": [1]}}]}
READ = ("Cold in 天津.", "", [("f", {"x": [1]})])


@pytest.mark.parametrize("protocol", ["bedrock-converse", "cohere-v2"])
def test_a_cassette_is_served_to_its_sdk(protocol, tmp_path):
    with use_script([REPLY] * 2) as session:
        for stream in (False, True):
            vendor_sdks.ask(protocol, stream)
    save(tmp_path / "flow.yaml", Cassette(session.exchanges))
    with mounted(path_mounts([tmp_path], Settings(), Catalog(), None)) as client:
        base = str(client.base_url).rstrip("/")
        assert [vendor_sdks.ask(protocol, stream, base=base) for stream in (True, False)] == [READ] * 2
        path = httpx.URL(session.exchanges[0].request.url).raw_path.decode()
        assert client.post(path, content=session.exchanges[0].request.body.replace(b"Hello", b"Bye")).status_code == 404


def test_one_served_script_answers_every_sdk(serve, tmp_path):
    reply = "- {text: Cold in 天津., calls: [{name: f, arguments: {x: [1]}}]}\n"
    (tmp_path / "script.yaml").write_text(reply * 2 * len(PROTOCOLS), "utf-8")
    server = serve("--script", "script.yaml")
    assert httpx.get(f"{server.url}/v1/models").status_code == 404
    for protocol in PROTOCOLS:
        assert [vendor_sdks.ask(protocol, stream, base=server.url) for stream in (False, True)] == [READ] * 2
    assert server.stop()[0] == 0


def test_a_served_script_has_the_providers_habits_and_says_what_went_unplayed(serve, tmp_path):
    (tmp_path / "script.yaml").write_text("- calls: [{name: f}]\n- Done.\n")
    server = serve("--script", "script.yaml", "--as", "spark", "--fault", "429")
    refused, answered = (httpx.post(server.url + CHAT, json=asking("Hi")) for _ in range(2))
    assert refused.status_code == 429
    assert answered.json()["sid"] and "finish_reason" not in answered.json()["choices"][0]
    status, printed = server.stop()
    assert status == 1 and "reply 2: 'Done.'" in printed and "finish-reason-missing" in printed


def test_a_served_script_that_runs_out_says_so_to_the_client_and_at_the_end(serve, tmp_path):
    (tmp_path / "script.json").write_text("[]")
    server = serve("--script", "script.json")
    answer = httpx.post(server.url + CHAT, json=asking("Hi"))
    assert answer.status_code == 400 and "ran out" in answer.json()["error"]["message"]
    assert server.stop()[0] == 1


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--as", "spark"], "--as goes with --script"),
        (["--script", "absent.yaml"], "Cannot read absent.yaml"),
        (["--script", "script.yaml", "--as", "sprak"], "Did you mean 'spark'"),
        (["--script", "script.yaml", "flow.yaml"], "but not PATH"),
    ],
)
def test_a_mistake_with_a_script_is_named(words, complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "script.yaml").write_text("- Hi\n")
    assert main(["serve", *words]) == 2
    assert complaint in capsys.readouterr().err
