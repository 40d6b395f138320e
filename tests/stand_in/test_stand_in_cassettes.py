import re
import tempfile
from pathlib import Path

import httpx
import pytest

from stand_in import needs
from stand_in.recording import SERVERS, record_provider
from wireproof.cassette import load
from wireproof.check.offline import check, exit_status
from wireproof.suite.catalog import Catalog, bundled


def meaning(result):
    """Everything but the ids, ports and times, which differ from run to run."""

    def read(record):
        reply = record.reply.model_dump(exclude={"tool_calls": {"__all__": {"id"}}})
        return reply, [finding.rule for finding in record.findings]

    return {case.id: (case.status, [*map(read, case.rounds)]) for case in result.providers}


@needs("ollama", "llama-server")
@pytest.mark.parametrize("provider", SERVERS)
def test_a_fresh_recording_replays_and_means_what_the_committed_one_does(provider, tmp_path):
    assert record_provider(provider, tmp_path) == 0
    fresh = check(Catalog(cassettes=tmp_path), [provider])
    assert exit_status(fresh, [provider]) == 0
    assert meaning(fresh) == meaning(check(Catalog(cassettes=bundled("cassettes")), [provider]))
    assert {case.evidence.grade for case in fresh.providers if case.rounds} == {"stand-in"}
    assert "empty" not in {each.reply.kind for case in fresh.providers for each in case.rounds}
    for path in tmp_path.rglob("*.*"):
        assert not any(str(place) in path.read_text("utf-8") for place in (tempfile.gettempdir(), Path.cwd()))


@pytest.mark.parametrize("name", SERVERS)
def test_the_committed_cassettes_name_their_server_and_no_machine_path(name):
    paths = list((bundled("cassettes") / name).glob("*.yaml"))
    assert paths
    for path in paths:
        assert load(path).evidence.server.startswith(("Ollama ", "llama.cpp "))
        assert not re.search(r"\.gguf|/(home|tmp|opt|Users)/", path.read_text("utf-8"))


@needs("ollama", "llama-server")
@pytest.mark.parametrize("provider", ["ollama-openai", "llamacpp"])
def test_the_real_server_enforces_the_request_rules_that_its_profile_lists(provider):
    function = {"name": "get_stock", "arguments": "{}"}
    call = {"id": "call_1", "type": "function", "function": function}
    turns = {
        "none": {"content": "", "tool_calls": [call]},
        "request-content-null": {"content": None, "tool_calls": [call]},
        "request-call-type-missing": {"content": "", "tool_calls": [{"id": "call_1", "function": function}]},
        "request-arguments-invalid": {
            "content": "",
            "tool_calls": [call | {"function": function | {"arguments": "{"}}],
        },
    }
    with SERVERS[provider]() as server:

        def status(turn):
            result = {"role": "tool", "tool_call_id": "call_1", "content": "They are on shelf three"}
            messages = [{"role": "user", "content": "Count them."}, {"role": "assistant", **turn}, result]
            request = {"model": server.model, "messages": messages}
            return httpx.post(f"{server.url}/v1/chat/completions", json=request, trust_env=False).status_code

        refused = {rule: code for rule, turn in turns.items() if (code := status(turn)) != 200}
    assert refused == Catalog().profile(provider).requests.rules
