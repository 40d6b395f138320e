"""Written requests, judged by the vendors' own types and not by our readers."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from support.request_fixtures import changed
from support.request_types import misfit
from support.request_uses import PLAIN, QUESTION, USES, asking
from wireproof.model import NotCarried, RequestStyle
from wireproof.wire import CODECS, read_request, write_request

# Written by hand, with what only a reply can put into a request: signatures, item ids, built-in calls.
NATIVE = json.loads((Path(__file__).parents[1] / "support/native_requests.json").read_text("utf-8"))


def written(protocol, request, style=None):
    return json.loads(write_request(protocol, request, style))


@pytest.mark.parametrize("protocol", CODECS)
def test_every_part_and_option_is_written_as_the_vendor_types_it(protocol):
    found = {}
    others = {"auto": asking(tool_choice="auto"), "reasoning": asking(reasoning=True)}
    for use, request in {**USES, **others, "stream": replace(PLAIN, stream=True)}.items():
        with suppress(NotCarried):
            found[use] = misfit(protocol, written(protocol, request))
    assert len(found) > 6
    assert {use: wrong for use, wrong in found.items() if wrong} == {}


@pytest.mark.parametrize("protocol", NATIVE)
def test_a_body_that_the_vendors_types_accept_is_written_again_as_it_was(protocol):
    body = NATIVE[protocol]
    assert misfit(protocol, body) == ""
    assert written(protocol, read_request(protocol, "", json.dumps(body).encode())) == body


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
