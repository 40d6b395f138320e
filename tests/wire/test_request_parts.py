"""Every part and option reaches the wire and reads back, or else is refused by name."""

import json
import re
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.request_uses import PDF, PLAIN, PNG, QUESTION, SCHEMA, USES, asking, returning, saying
from wireproof.model import (
    HttpRequest,
    Message,
    NotCarried,
    Opaque,
    RequestStyle,
    WireproofError,
)
from wireproof.wire import CODECS, protocol_of, read_request, write_request
from wireproof.wire.codecs import request_path


def again(protocol, request, style=None):
    return read_request(protocol, CODECS[protocol].path(request), write_request(protocol, request, style))


def meaning(request):
    said = [(m.role, m.name, m.text, [(each.kind, each.digest) for each in m.media]) for m in request.messages]
    return said, request.tools, request.options


# A pattern for the uses that each protocol has no way to say.
REFUSED = {
    "openai-chat": "document address|image id|a result|a system|assistant",
    "openai-responses": "assistant|speaker|stop",
    "anthropic": "a system|assistant|speaker",
    "gemini": "a system|speaker|strict",
    "bedrock-converse": "address| id|a system|assistant|speaker|none|json",
    "cohere-v2": "document| id|a result|a system|assistant|speaker|forced",
    "ollama-chat": "document|address| id|speaker|strict|none|required|forced",
    "ollama-generate": "image|document|speaker|strict|none|required|forced",
}


@pytest.mark.parametrize("protocol", CODECS)
@pytest.mark.parametrize("use", USES)
def test_nothing_is_dropped_in_silence(protocol, use):
    if re.search(REFUSED[protocol], use):
        with pytest.raises(NotCarried, match=protocol):
            write_request(protocol, USES[use])
    else:
        assert meaning(again(protocol, USES[use])) == meaning(USES[use])


@pytest.mark.parametrize("protocol", ["openai-responses", "anthropic", "gemini", "bedrock-converse"])
@settings(max_examples=25, deadline=None)
@given(st.lists(st.tuples(st.sampled_from([PNG, PDF]), st.binary(max_size=20)), min_size=1, max_size=3))
def test_any_bytes_survive_in_a_message_and_in_a_result(protocol, files):
    media = [replace(each, data=each.data + tail) for each, tail in files]
    for request in (saying(Message.of("user", "What?", *media)), returning(*media)):
        assert [each.data for each in again(protocol, request).messages[-1].media] == [each.data for each in media]


@pytest.mark.parametrize("protocol", CODECS)
@pytest.mark.parametrize("role", ["system", "user", "assistant"])
def test_another_protocols_own_part_is_refused(protocol, role):
    with pytest.raises(NotCarried):
        write_request(protocol, saying(QUESTION, Message(role, (Opaque("other", {"type": "audio"}),))))


def test_a_profile_says_that_its_host_takes_an_image_in_a_tool_message():
    with pytest.raises(NotCarried, match="tool's result"):
        write_request("openai-chat", returning(PNG))
    assert again("openai-chat", returning(PNG), RequestStyle(media_in_results=True)).messages[-1].media == (PNG,)


def written(protocol, request, style=None):
    return json.loads(write_request(protocol, request, style))


def test_reasoning_is_asked_for_with_no_profile():
    request = asking(reasoning=True)
    assert written("anthropic", request)["thinking"] == {"type": "enabled", "budget_tokens": 1024}
    assert written("anthropic", replace(request, model="claude-opus-4-7"))["thinking"]["type"] == "adaptive"
    assert written("gemini", request)["generationConfig"] == {"thinkingConfig": {"includeThoughts": True}}
    assert written("openai-responses", request)["reasoning"] == {"summary": "auto"}
    for protocol in ("anthropic", "gemini", "openai-responses", "ollama-chat"):
        assert again(protocol, request).options == request.options


@pytest.mark.parametrize("clash", [{"max_tokens": 1024}, {"temperature": 0}, {"tool_choice": "required"}])
def test_options_that_anthropic_refuses_beside_a_thinking_budget_are_not_sent(clash):
    with pytest.raises(NotCarried, match="reasoning together with"):
        write_request("anthropic", asking(reasoning=True, **clash))


def test_a_demand_for_a_call_needs_a_tool():
    with pytest.raises(WireproofError, match="offers no tool"):
        write_request("openai-chat", replace(asking(tool_choice="required"), tools=()))


@pytest.mark.parametrize(
    ("protocol", "fields"),
    [
        ("openai-chat", {"n": 2}),
        (
            "openai-chat",
            {
                "response_format": {
                    "type": "json_schema",
                    "json_schema": {"name": "a", "strict": True, "schema": SCHEMA},
                }
            },
        ),
        ("openai-responses", {"tools": [{"type": "web_search"}], "tool_choice": {"type": "web_search"}}),
        ("openai-responses", {"text": {"verbosity": "low", "format": {"type": "json_object"}}}),
        (
            "anthropic",
            {
                "tools": [{"type": "web_search_20250305", "name": "web_search", "max_uses": 1}],
                "tool_choice": {"type": "any", "disable_parallel_tool_use": True},
            },
        ),
        ("gemini", {"tools": [{"googleSearch": {}}], "generationConfig": {"responseMimeType": "text/x.enum"}}),
    ],
)
def test_what_has_no_neutral_name_is_still_kept(protocol, fields):
    assert fields.items() <= written(protocol, read_request(protocol, "", json.dumps(fields).encode())).items()


def test_googles_alphabet_is_read_and_damaged_base64_is_kept_as_it_is():
    def part(data):
        body = {"contents": [{"parts": [{"inline_data": {"mime_type": "image/png", "data": data}}]}]}
        return read_request("gemini", "", json.dumps(body).encode()).messages[0].parts[0]

    assert part(urlsafe_b64encode(PNG.data).decode().rstrip("=")) == PNG
    assert isinstance(part("<removed>"), Opaque)


@pytest.mark.parametrize("stream", [False, True])
def test_anthropic_on_bedrock_has_its_model_and_streaming_in_the_url(stream):
    style = RequestStyle(
        path="/model/{model}/invoke",
        stream_path="/model/{model}/invoke-with-response-stream",
        omit=("model", "stream"),
        extra={"anthropic_version": "bedrock-2023-05-31"},
    )
    request = replace(PLAIN, model="arn:aws:bedrock:profile/abc", stream=stream)
    url, body = request_path("anthropic", request, style), write_request("anthropic", request, style)
    assert json.loads(body).keys().isdisjoint(["model", "stream"])
    assert read_request(protocol_of(HttpRequest("POST", url, (), body)), url, body) == request
    assert protocol_of(HttpRequest("POST", url, (), b'{"inputText": "Hi"}')) is None


@pytest.mark.parametrize(("body", "protocol"), [(b'{"anthropic_version": "v"}', "anthropic"), (b"{}", None)])
def test_vertexs_path_behind_a_gateway_is_told_by_its_body(body, protocol):
    assert protocol_of(HttpRequest("POST", "http://localhost/models/m:rawPredict", (), body)) == protocol
