import json

import pytest

from wireproof.model import Exchange, HttpRequest, HttpResponse
from wireproof.wire import protocol_of, read_exchange, read_request, write_request
from wireproof.wire.codecs import request_of

CHAT = {"model": "m", "messages": [{"role": "user", "content": "Hi"}], "max_tokens": 9}


def exchange(url, body, reply, status=200, headers=()):
    return Exchange(HttpRequest("POST", url, headers, json.dumps(body).encode()), HttpResponse(status, (), reply))


@pytest.mark.parametrize("ending", ["#stream", "?a=1#stream", "/#x?y"])
def test_a_fragment_is_no_part_of_the_path(ending):
    assert protocol_of(HttpRequest("POST", "http://localhost/v1/chat/completions" + ending)) == "openai-chat"
    assert protocol_of(HttpRequest("POST", "http://localhost/v1/files#/chat/completions")) is None


def test_a_stored_prompt_is_part_of_the_conversation():
    body = {"prompt": {"id": "pmpt_1", "version": "1"}}
    assert read_exchange(exchange("/v1/responses", body, b'{"output": []}')).protocol == "openai-responses"
    request = read_request("openai-responses", "", json.dumps(body).encode())
    assert json.loads(write_request("openai-responses", request)) == body | {"stream": False}


@pytest.mark.parametrize("url", ["**REDACTED**", "<URL>", "http://localhost/[FILTERED]"])
@pytest.mark.parametrize(
    ("body", "reply", "protocol"),
    [
        (CHAT, b'{"choices": []}', "openai-chat"),
        (CHAT, b'event: message_start\ndata: {"type":"message_start"}', "anthropic"),
        (CHAT, b'{"message": {}, "done": true}', "ollama-chat"),
        (CHAT, b'{"input_tokens": 4}', None),
        ({"contents": [{"parts": [{"text": "Hi"}]}]}, b'{"candidates": []}', "gemini"),
        ({"model": "m", "input": "Hi"}, b'{"object": "response"}', "openai-responses"),
        ({"model": "m", "input": "Hi"}, b'{"object": "list", "data": []}', None),
    ],
)
def test_the_bodies_name_the_protocol_of_a_redacted_url(url, body, reply, protocol):
    assert (request_of(exchange(url, body, reply)) or [None])[0] == protocol


def test_a_refused_request_to_a_redacted_url_is_known_by_its_headers():
    headers = (("anthropic-version", "**REDACTED**"),)
    assert request_of(exchange("**REDACTED**", CHAT, b"{}", 400, headers))[0] == "anthropic"


def test_a_url_that_names_another_api_is_believed():
    assert request_of(exchange("http://localhost/v1/rerank", CHAT, b'{"choices": []}')) is None
