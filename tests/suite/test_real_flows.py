"""Real clients' multi-round tool flows, run through the reference agent. `-s` prints the count and each reason."""

import json
from collections import Counter
from contextlib import suppress
from fnmatch import fnmatch

import pytest

from wireproof.cassette import Cassette, NotACassette, find_cassettes, load
from wireproof.check.playback import replay
from wireproof.evidence.conversations import conversations, scenario_of
from wireproof.model import WireproofError
from wireproof.suite.catalog import Case, Catalog

PROVIDERS = {
    "openai-chat": "openai",
    "openai-responses": "openai-responses",
    "anthropic": "anthropic",
    "gemini": "gemini",
    "ollama-chat": "ollama",
}
# Each recording whose follow-up differs: where it first does, and why. The reasons are model-labelled.
DIFFERENT = [
    ("*repair*", "tool_calls[0].name", "the client renamed the model's call before echoing it"),
    ("*/ollama/*stream*", "the echoed text", "the client echoes the model's reasoning as text"),
    ("*test_openai_tool_call_roundtrip_wire_stable*", "tools[0]", "the client withdraws its tools in the last round"),
    ("*deferred_capability*", "sent[", "the client adds a call that the model never made"),
    ("*test_cross_provider_capability_replay*", "sent[", "the client adds a call that the model never made"),
    ("*test_openai_client_tool_search_streaming*", "sent[3]", "the client runs a built-in tool search"),
    ("*test_anthropic_memory_tool*", "tools[0].parameters", "the tool is built in, and has no schema"),
    ("*test_reused_tool_call_ids*", "tool_calls[0].id", "the provider reuses an id, which the client replaces"),
    ("*test_openai_conversation_id_tool_call*", "sent[1].role", "the client leaves the history to the server"),
    ("*phase_streamed_on_part_start*", "the echoed text", "the recorder rewrote curly quotes in the request"),
    ("*image*", "an image or a file", "a scenario cannot hold the image, so the flow is not run"),
]


def signatures(value):
    """The opaque values that a provider wants back, which a transcript does not hold."""
    if isinstance(value, list):
        return {found for item in value for found in signatures(item)}
    if not isinstance(value, dict):
        return set()
    names = ("signature", "thoughtSignature", "thought_signature", "encrypted_content")
    own = {value[name] for name in names if isinstance(value.get(name), str) and value[name]}
    return own | signatures(list(value.values()))


def first_difference(catalog, conversation, folder):
    provider = PROVIDERS[conversation.rounds[0].protocol]
    try:
        scenario = scenario_of(conversation.rounds, "flow")
    except WireproofError as refusal:
        return str(refusal)
    case = Case(provider, catalog.profile(provider), "flow", scenario, scenario.modes[0], folder)
    run, departures = replay(case, Cassette(tuple(conversation.exchanges)))
    if departures:
        return departures[0].path
    sent = zip(conversation.rounds[-1].request.messages, run.rounds[-1].request.messages, strict=False)
    if any(theirs.role == ours.role == "assistant" and theirs.text != ours.text for theirs, ours in sent):
        return "the echoed text"
    given = b"".join(each.response.body for each in conversation.exchanges).decode(errors="replace")
    theirs, ours = (signatures(json.loads(side.exchanges[-1].request.body)) for side in (conversation, run))
    return "a signature is not echoed" if {each for each in theirs - ours if each in given} else None


@pytest.fixture(scope="module")
def flows(shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty")
    catalog, found = Catalog(folder), []
    for path in find_cassettes([shared / "recordings"]):
        with suppress(NotACassette):
            for each in conversations(load(path)):
                if any(taken.reply.tool_calls for taken in each.rounds[:-1]):
                    name = path.relative_to(shared / "recordings").as_posix()
                    found.append((name, each.rounds[0].protocol, first_difference(catalog, each, folder)))
    return found


def explanation(name, difference):
    return next((row for row in DIFFERENT if fnmatch(name, row[0]) and row[1] in difference), None)


def test_the_agents_follow_up_means_the_same_as_the_real_clients(flows):
    same = Counter(protocol for _, protocol, difference in flows if not difference)
    different = [(name, difference, explanation(name, difference)) for name, _, difference in flows if difference]
    print(f"\n{same.total()} of {len(flows)} flows mean the same: {dict(same)}")
    for name, difference, row in different:
        print(f"{name}: {row[2] if row else difference}")
    assert [(name, difference) for name, difference, row in different if not row] == []
    assert {row for _, _, row in different} == set(DIFFERENT), "a reason no longer applies"
    assert set(same) == set(PROVIDERS)
    assert same.total() >= 147
