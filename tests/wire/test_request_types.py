"""Written requests, judged by the vendors' own types and not by our readers."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from support.request_fixtures import changed
from support.request_types import bedrock_shape, misfit
from support.request_uses import PLAIN, QUESTION, USES, asking, saying
from wireproof.model import Media, Message, NotCarried, Opaque, Reasoning, RequestStyle, ToolCall
from wireproof.wire import CODECS, read_request, write_request

# Written by hand, with what only a reply can put into a request: signatures, item ids, built-in calls.
NATIVE = json.loads((Path(__file__).parents[1] / "support/native_requests.json").read_text("utf-8"))


def written(protocol, request, style=None):
    return json.loads(write_request(protocol, request, style))


@pytest.mark.parametrize("protocol", CODECS)
def test_every_part_and_option_is_written_as_the_vendor_types_it(protocol):
    found = {}
    others = {"auto": asking(tool_choice="auto"), "reasoning": asking(reasoning=True)}
    others["adaptive"] = replace(others["reasoning"], model="claude-opus-4-7")
    for use, request in {**USES, **others, "stream": replace(PLAIN, stream=True)}.items():
        with suppress(NotCarried):
            found[use] = misfit(protocol, written(protocol, request))
    assert len(found) > 6
    assert {use: wrong for use, wrong in found.items() if wrong} == {}


@pytest.mark.parametrize("protocol", NATIVE)
def test_a_body_that_the_vendors_types_accept_is_written_again_as_it_was(protocol):
    body = NATIVE[protocol]
    assert misfit(protocol, body) == ""
    request = read_request(protocol, "", json.dumps(body).encode())
    assert written(protocol, request) == body
    # What is carried unread would come back the same under any name.
    assert not request.options.extra
    assert not [part for message in request.messages[1:] for part in message.parts if isinstance(part, Opaque)]


def paths(value, above=""):
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        if isinstance(key, str):
            yield f"{above}{key}", item
        yield from paths(item, f"{above}{key}.")


@pytest.mark.parametrize("protocol", CODECS)
def test_the_types_refuse_each_misspelt_key(protocol):
    body = written(protocol, replace(asking(max_tokens=9), messages=(QUESTION,), tools=()))
    misspelt = {path: changed(body, {path: ..., path + "x": value}) for path, value in paths(body)}
    assert [path for path, each in misspelt.items() if not misfit(protocol, each)] == []


@pytest.mark.parametrize(
    "fields",
    [
        {"2.reasoning_content": "Hm"},
        {"2.reasoning_details": [{"type": "reasoning.encrypted", "data": "d"}]},
        {"2.tool_calls.0.extra_content": {"google": {"thought_signature": "s"}}},
        {"2.tool_calls.0.thought_signature": "s"},
        {"1.content.+": {"type": "file", "file": {"file_data": "https://example.com/a.pdf"}}},
    ],
)
def test_what_other_hosts_add_to_openais_types_goes_back_under_their_names(fields):
    fields = {"2.reasoning_content": ""} | fields
    body = changed(NATIVE["openai-chat"], {f"messages.{path}": value for path, value in fields.items()})
    style = RequestStyle({"request-reasoning-missing": 400})
    assert written("openai-chat", read_request("openai-chat", "", json.dumps(body).encode()), style) == body


@pytest.mark.parametrize(
    ("model", "fields"),
    [
        ("anthropic.claude-haiku-4-5", {"thinking": {"type": "enabled", "budget_tokens": 1024}}),
        ("amazon.nova-2-lite-v1:0", {"reasoningConfig": {"type": "enabled", "maxReasoningEffort": "low"}}),
    ],
)
def test_bedrock_asks_each_family_to_reason_in_its_own_words(model, fields):
    body = written("bedrock-converse", replace(asking(reasoning=True), model=model))
    assert body["additionalModelRequestFields"] == fields


@pytest.mark.parametrize("kind", ["image", "document"])
def test_bedrock_is_sent_each_format_that_it_names(kind):
    def sent(name):
        body = {"messages": [{"content": [{"text": "What?"}, {kind: {"format": name, "source": {"bytes": "AA=="}}}]}]}
        (media,) = read_request("bedrock-converse", "", json.dumps(body).encode()).messages[0].media
        request = saying(Message.of("user", "What?", Media(kind, media.media_type, b"0")))
        return written("bedrock-converse", request)["messages"][0]["content"][1][kind]["format"]

    names = bedrock_shape(f"{kind.title()}Format").enum
    assert list(map(sent, names)) == names


@pytest.mark.parametrize(
    ("protocol", "part", "word"),
    [
        ("bedrock-converse", Reasoning("", {"data": "ZA=="}), b"redactedContent"),
        ("openai-chat", ToolCall("a", "run", {"input": "ls"}, echo={"freeform": True}), b'"custom"'),
        ("openai-responses", ToolCall("a", "run", {"input": "ls"}, echo={"freeform": True}), b"custom_tool_call"),
        ("openai-responses", ToolCall("a", "find", {}, echo={"item_id": "fc_1"}), b"fc_1"),
    ],
)
def test_what_a_reader_keeps_for_the_provider_goes_back(protocol, part, word):
    assert word in write_request(protocol, saying(QUESTION, Message("assistant", (part,))))


def test_a_host_may_want_a_forced_tools_name_beside_its_type():
    body = written("openai-chat", asking(forced_tool="find"), RequestStyle(forced_choice="flat"))
    assert body["tool_choice"] == {"type": "function", "name": "find"}


def test_built_in_calls_and_their_screenshots_are_read_for_what_they_are():
    messages = read_request("openai-responses", "", json.dumps(NATIVE["openai-responses"]).encode()).messages
    assert ("apply_patch", "a") in [(call.name, call.arguments.get("path")) for call in messages[2].tool_calls]
    assert [media.kind for message in messages[3:] for media in message.media] == ["image", "image"]
