import re
import shutil
import tempfile
from pathlib import Path

import httpx
import pytest

from stand_in import needs
from stand_in.recording import SERVERS, record_parsers, record_provider
from wireproof.cassette import load
from wireproof.check.offline import check, exit_status
from wireproof.parsers.lfm_table import parser_cases
from wireproof.suite.catalog import Catalog, bundled

PARSERS = bundled("cassettes") / "parsers"


def meaning(result):
    """Everything but the ids, ports and times, which differ from run to run."""

    def read(record):
        reply = record.reply.model_dump(exclude={"tool_calls": {"__all__": {"id"}}})
        return reply, [finding.rule for finding in record.findings]

    return {case.id: (case.status, [*map(read, case.rounds)]) for case in result.providers}


def readings(folder=None):
    """For each text, the readings that differ from what was meant, by the parser's name."""
    return {
        case.name: {parser.split()[0]: read for parser, read in case.readings.items() if read != case.expected}
        for case in parser_cases(folder)
    }


@needs("ollama", "llama-server")
@pytest.mark.parametrize("provider", SERVERS)
def test_a_fresh_recording_replays_and_means_what_the_committed_one_does(provider, tmp_path):
    assert record_provider(provider, tmp_path) == 0
    fresh = check(Catalog(cassettes=tmp_path), [provider])
    assert exit_status(fresh, [provider]) == 0
    assert meaning(fresh) == meaning(check(Catalog(cassettes=bundled("cassettes")), [provider]))
    assert {case.evidence.grade for case in fresh.providers if case.status != "skipped"} == {"stand-in"}
    for path in tmp_path.rglob("*.*"):
        assert not any(str(place) in path.read_text("utf-8") for place in (tempfile.gettempdir(), Path.cwd()))


@pytest.mark.parametrize("name", [*SERVERS, "parsers"])
def test_the_committed_cassettes_name_their_server_and_no_machine_path(name):
    paths = list((bundled("cassettes") / name).glob("*.yaml"))
    assert paths
    for path in paths:
        assert load(path).evidence.server.startswith(("Ollama ", "llama.cpp "))
        assert not re.search(r"\.gguf|/(home|tmp|opt|Users)/", path.read_text("utf-8"))


def test_no_round_fell_outside_the_script():
    for case in check(Catalog(cassettes=bundled("cassettes")), list(SERVERS)).providers:
        assert "empty" not in [each.reply.kind for each in case.rounds], case.id


def test_the_side_by_side_shows_each_servers_reply_unrepaired():
    wrong = readings()
    assert wrong["One call"] == {}
    assert wrong["Python literals"] == {"llama.cpp": 'run(not JSON: {"flag":True,"option":None})'}
    assert wrong["2^53 + 1 inside a list"] == {"Ollama": 'run({"items": [9007199254740992]})'}
    assert wrong["JSON payload"] == {"llama.cpp": "refused: HTTP 500", "Ollama": "lost: no call, no text, no error"}
    assert wrong["No markers"].keys() == {"llama.cpp", "Ollama"}
    assert all(len(case.readings) == 3 and case.evidence.grade == "stand-in" for case in parser_cases())


def test_our_parser_gives_what_was_meant_or_refuses_by_name():
    ours = {name: wrong["wireproof"] for name, wrong in readings().items() if "wireproof" in wrong}
    assert list(ours) == ["Undeclared tool"]
    assert ours["Undeclared tool"].startswith("refused: markup-tool-undeclared")


def test_our_column_is_parsed_afresh_from_the_text(tmp_path):
    texts = shutil.copytree(PARSERS, tmp_path / "parsers") / "texts.toml"
    texts.write_bytes(texts.read_bytes().replace(b'city="Paris")]', b'city="Par)]'))
    assert readings(texts.parent)["One call"]["wireproof"].startswith("refused: ")


@needs("ollama", "llama-server")
def test_the_real_parsers_still_read_the_texts_as_committed(tmp_path):
    shutil.copy(PARSERS / "texts.toml", tmp_path)
    record_parsers(tmp_path)
    assert readings(tmp_path) == readings()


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
