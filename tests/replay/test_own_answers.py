"""What wireproof itself answered is never saved as a provider's."""

import httpx
import pytest

from support.serving import CHAT, asking, exchange, serving, source
from support.vendor_sdks import BASE
from wireproof import RecordingTransport, use_cassette, use_script
from wireproof.cassette import Cassette, load, save
from wireproof.model import Evidence, Exchange, HttpRequest, HttpResponse
from wireproof.replay.script_session import say_again


def recorded_grade(path, transport=None, **options):
    with httpx.Client(transport=RecordingTransport(path, transport or httpx.HTTPTransport(), **options)) as client:
        client.post(BASE + CHAT, json=asking("Hi"))
    return load(path).evidence.grade


def test_anothers_answer_is_recorded(tmp_path):
    other = httpx.MockTransport(lambda _: httpx.Response(200, json={}))
    assert recorded_grade(tmp_path / "new.yaml", other) == "recorded"


@pytest.mark.parametrize("stated", [None, Evidence("recorded")])
def test_a_scripted_reply_is_constructed(tmp_path, stated):
    with use_script(["Hello."]):
        assert recorded_grade(tmp_path / "new.yaml", evidence=stated) == "constructed"


def test_a_recording_under_a_fault_is_constructed(tmp_path):
    sent = HttpRequest("POST", BASE + CHAT, (), exchange(asking("Hi"), "").request.body)
    save(tmp_path / "old.yaml", Cassette((Exchange(sent, HttpResponse(200, (), b"{}")),)))
    with say_again(tmp_path / "old.yaml", fault="error"):
        assert recorded_grade(tmp_path / "new.yaml") == "constructed"


def test_a_served_answer_is_constructed(tmp_path):
    with serving(source(exchange(asking("Hi"), "{}"))) as client, use_cassette(tmp_path / "new.yaml", record="all"):
        assert client.post(CHAT, json=asking("Hi")).status_code == 200
    assert load(tmp_path / "new.yaml").evidence.grade == "constructed"
