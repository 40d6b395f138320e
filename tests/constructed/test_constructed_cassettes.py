import json

import pytest

from constructed import TEMPLATES
from constructed.template import speech_for
from constructed.writing import constructed_cases, write
from wireproof.cassette import find_cassettes, load

each_provider = pytest.mark.parametrize("provider", TEMPLATES)


def payloads(exchange):
    text = exchange.response.body.decode()
    if text.lstrip().startswith("{"):
        return [json.loads(text)]
    return [json.loads(line[6:]) for line in text.split("\n") if line.startswith("data: {")]


def made_from(transcript):
    """All but the release that wrote it, and what its profile waived then."""
    written = json.loads(transcript.read_bytes())
    return written["rounds"], written["basis"]["scenario"], written["basis"]["digest"]


def answered(provider):
    exchanges = (exchange for case in constructed_cases(provider) for exchange in load(case.cassette).exchanges)
    return [exchange for exchange in exchanges if exchange.response.status == 200]


def fields(value, path=""):
    """Every place in a JSON value, with the type found there."""
    if isinstance(value, dict):
        return frozenset().union(*(fields(item, f"{path}.{key}") for key, item in value.items()), [(path, dict)])
    if isinstance(value, list):
        return frozenset().union(*(fields(item, f"{path}[]") for item in value), [(path, list)])
    return frozenset([(path, type(value))])


@each_provider
def test_the_committed_cassettes_are_what_the_templates_write(provider, tmp_path):
    write(provider, tmp_path)
    for case in constructed_cases(provider):
        fresh = tmp_path / provider / case.cassette.name
        assert fresh.read_bytes() == case.cassette.read_bytes(), "run `python -m constructed`"
        assert made_from(fresh.with_suffix(".expected.json")) == made_from(case.expected), "run `python -m constructed`"


@each_provider
def test_each_expected_transcript_says_what_the_template_meant(provider):
    for case in constructed_cases(provider):
        rounds = json.loads(case.expected.read_bytes())["rounds"]
        for exchange, expected in zip(load(case.cassette).exchanges, rounds, strict=True):
            reply, speech = expected["reply"], speech_for(json.loads(exchange.request.body))
            calls = [(call["name"], call["arguments"]) for call in reply.get("tool_calls", ())]
            read = [reply["kind"], reply.get("text", ""), reply.get("reasoning", ""), calls]
            meant = ["tool_call" if speech.calls else "text", speech.text, speech.reasoning, speech.calls]
            if case.scenario.api_key or case.scenario.model:
                meant = ["error", "", "", []]
            # As JSON text, so that 1 and true differ.
            assert json.dumps(read) == json.dumps(meant), case.id


@each_provider
def test_each_cassette_cites_its_sources_and_owns_up_to_being_made_up(provider):
    for case in constructed_cases(provider):
        evidence = load(case.cassette).evidence
        assert evidence.sources, case.id
        assert evidence.note.startswith("Not captured")
        assert not (evidence.host or evidence.model or evidence.date or evidence.server)
        if provider.startswith("spark") and case.scenario.tools:
            assert "Inferred:" in evidence.note, case.id


def test_openai_replies_pass_the_official_sdks_strict_types():
    chat = pytest.importorskip("openai.types.chat")

    def validate(payload):
        kind = chat.ChatCompletion if "message" in next(iter(payload["choices"]), {}) else chat.ChatCompletionChunk
        kind.model_validate(payload, strict=True)

    for exchange in answered("openai"):
        for payload in payloads(exchange):
            validate(payload)
    with pytest.raises(ValueError, match="finish_reason"):
        validate(payloads(answered("spark")[0])[0])


@pytest.mark.parametrize(("provider", "host"), [("openai", "api.openai.com"), ("deepseek", "api.deepseek.com")])
def test_every_field_and_its_type_occur_in_the_providers_real_recordings(provider, host, shared):
    real = {"chat.completion": set(), "chat.completion.chunk": set()}
    for path in find_cassettes([shared / "recordings", shared / "evidence"]):
        if host.encode() in path.read_bytes():
            for exchange in load(path).exchanges:
                url = exchange.request.url
                if host in url and url.endswith("/chat/completions") and exchange.response.status == 200:
                    for payload in payloads(exchange):
                        real.get(payload.get("object"), set()).update(fields(payload))

    for exchange in answered(provider):
        for payload in payloads(exchange):
            assert not fields(payload) - real[payload["object"]]
    assert fields(payloads(answered("spark-maas")[0])[0]) - real["chat.completion"]
