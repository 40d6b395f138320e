"""Small cassettes, and a replay server for them in this process."""

import json
from contextlib import contextmanager

import httpx

from wireproof.cassette import Cassette
from wireproof.model import Exchange, HttpRequest, HttpResponse
from wireproof.serve.app import ReplayApp
from wireproof.serve.replay import Replay, Settings, Source
from wireproof.serve.server import Server

CHAT = "/v1/chat/completions"


def asking(prompt, **fields):
    return {"model": "m", "messages": [{"role": "user", "content": prompt}], **fields}


def exchange(body, answer, status=200, path=CHAT, headers=(), **response):
    request = HttpRequest("POST", f"https://provider.invalid{path}", (), json.dumps(body).encode())
    return Exchange(request, HttpResponse(status, headers, answer.encode(), **response))


def source(*exchanges, name="flow", rules=None):
    return Source(name, Cassette(exchanges), rules or {})


@contextmanager
def mounted(mounts):
    with (
        Server(ReplayApp(mounts)).in_background() as url,
        httpx.Client(base_url=url, trust_env=False, timeout=30) as client,
    ):
        yield client


def serving(*sources, **settings):
    """An httpx client whose base URL is the server's."""
    return mounted({"": Replay(sources, Settings(**settings))})
