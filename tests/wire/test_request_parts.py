"""Every part and option reaches the wire and reads back, or else is refused by name."""

import json
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wireproof.model import (
    HttpRequest,
    Media,
    Message,
    NotCarried,
    Opaque,
    Options,
    Request,
    RequestStyle,
    ToolCall,
    ToolResult,
    ToolSpec,
    WireproofError,
)
from wireproof.wire import CODECS, protocol_of, read_request, write_request
from wireproof.wire.codecs import request_path

PNG, PDF = Media.of(b"\x89PNG\r\n\x1a\n\xfb\xff"), Media.of(b"%PDF-1.4", "plan.pdf")
SCHEMA = {"type": "object", "properties": {"bin": {"type": "integer"}}, "required": ["bin"]}
TOOL = ToolSpec("find", "Finds.", SCHEMA)
QUESTION = Message.of("user", "Where?")
PLAIN = Request("m", (QUESTION,), (TOOL,))


def saying(*messages):
    return replace(PLAIN, messages=messages)


def returning(*media):
    call = Message("assistant", (ToolCall("a", "find", {}),))
    return saying(QUESTION, call, Message("tool", (ToolResult("a", "Here.", media=media),)))


def asking(**options):
    return replace(PLAIN, options=Options(**options))


def again(protocol, request, style=None):
    return read_request(protocol, CODECS[protocol].path(request), write_request(protocol, request, style))


def meaning(request):
    said = [(m.role, m.name, m.text, [(each.kind, each.digest) for each in m.media]) for m in request.messages]
    return said, request.tools, request.options


USES = {
    "image": saying(Message.of("user", "What?", PNG)),
    "document": saying(Message.of("user", "What?", PDF)),
    "image address": saying(Message.of("user", "What?", Media("image", url="https://example.com/a.png"))),
    "document address": saying(Message.of("user", "What?", Media("document", url="https://example.com/a.pdf"))),
    "image id": saying(Message.of("user", "What?", Media("image", "image/png", url="file-1"))),
    "document id": saying(Message.of("user", "What?", Media("document", "application/pdf", url="file-1"))),
    "image in a result": returning(PNG),
    "document in a result": returning(PDF),
    "image in a system message": saying(Message.of("system", "Look.", PNG), QUESTION),
    "image from the assistant": saying(QUESTION, Message.of("assistant", "This.", PNG), QUESTION),
    "speaker": saying(replace(QUESTION, name="ada")),
    "strict": replace(PLAIN, tools=(replace(TOOL, strict=True),)),
    "none": asking(tool_choice="none"),
    "required": asking(tool_choice="required"),
    "forced": asking(forced_tool="find"),
    "limit": asking(max_tokens=9),
    "temperature": asking(temperature=0),
    "top_p": asking(top_p=0.5),
    "stop": asking(stop=("end",)),
    "json": asking(json_output=True),
    "schema": asking(json_output=True, output_schema=SCHEMA),
}


@pytest.mark.parametrize("protocol", CODECS)
@pytest.mark.parametrize("use", USES)
def test_nothing_is_dropped_in_silence(protocol, use):
    try:
        read = again(protocol, USES[use])
    except NotCarried as refused:
        assert protocol in str(refused)
    else:
        assert meaning(read) == meaning(USES[use])


@pytest.mark.parametrize("protocol", ["openai-responses", "anthropic", "gemini"])
@given(st.lists(st.tuples(st.sampled_from([PNG, PDF]), st.binary(max_size=20)), min_size=1, max_size=3))
def test_any_bytes_survive_in_a_message_and_in_a_result(protocol, files):
    media = [replace(each, data=each.data + tail) for each, tail in files]
    for request in (saying(Message.of("user", *media)), returning(*media)):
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
