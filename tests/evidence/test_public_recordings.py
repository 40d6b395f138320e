"""The decoders against real recordings from public projects, which are read in place and never committed."""

import json
import random
import subprocess
import sys

import pytest

from support.traffic import read_in_pieces
from wireproof.evidence.audit import Auditor, Reading, recordings

FIRST_PARTIES = ("api.openai.com", "api.anthropic.com", "googleapis.com", "/openai/", "/anthropic/", "/gemini/")


@pytest.fixture(scope="module")
def readings(shared):
    files = recordings([shared / "recordings"])
    found = (each for name, path in files for each in Auditor([]).read(name, path))
    return {(each.file, each.number): each for each in found if isinstance(each, Reading)}


# Its row keeps an unclosed think tag as text, though the same set's rows for two other hosts take that for reasoning.
DISPUTED = {"evidence": ["test_bedrock_moonshotai_tool_call.yaml #1"]}


@pytest.mark.parametrize("name", ["recordings", "evidence", "quirks", "reported", "misread"])
def test_every_expected_reading_is_met(shared, tmp_path, name):
    with (tmp_path / "got.jsonl").open("wb") as got:
        audit = subprocess.run([sys.executable, "-m", "wireproof", "audit", shared / name, "--jsonl"], stdout=got)
    assert audit.returncode == 1, "each set holds error-level findings, and no unreadable file"
    score = subprocess.run(
        [sys.executable, shared / "score.py", shared / name / "expected.jsonl", got.name],
        capture_output=True,
        text=True,
    )
    *misses, total = score.stdout.splitlines()
    assert total.endswith(" right"), score.stderr
    assert [line.partition(": ")[0].rpartition("/")[2] for line in misses] == DISPUTED.get(name, []), score.stdout


def test_every_recording_reads_the_same_however_it_is_split(readings):
    seeded = random.Random(7)
    assert len(readings) > 600
    for each in readings.values():
        size = len(each.exchange.response.body)
        splits = [range(size), *([seeded.randint(0, size) for _ in range(count)] for count in (1, 9, 80))]
        whole = read_in_pieces(each.exchange, [])[0]
        assert all(read_in_pieces(each.exchange, cuts)[0] == whole for cuts in splits), each.file


def test_first_parties_raise_an_error_only_where_they_report_a_failure_themselves(readings):
    raised = {
        finding.rule
        for each in readings.values()
        if any(name in (each.host or each.file) for name in FIRST_PARTIES)
        for finding in each.round.reply.findings
        if finding.level == "error"
    }
    assert raised == {"error-in-200", "model-output-invalid"}


# Model-labelled from the bodies: the vendors' SDKs crashed on these, or the follow-up request disagreed with them.
UNSCORED = {
    "repaired_invalid_call_keeps_call_identity": [["sum_values"]],
    "gateway_message_delta_metadata": ["text"],
    "parallel_tool_calls_single_turn_nonstreaming": [["lookup_harbor_label", "lookup_orchard_label"], "text"],
    "usage_accumulates_across_streaming_multi_turn": [["lookup_harbor_label"], "text"],
    "repair_renames_tool_call_and_executes_it": [["add"]],
    "streamed_repair_continues_the_same_stream": [["add"]],
    "azure_chat_completion_streamed": ["text"],
    "chat_streams_through_the_responses_surface": ["text"],
    "GenStream-JSON": ["error"],
    "GenStream-Tools-SquareRoot-1": [["square_root"]],
    "test_cross_provider_capability_replay": [["load_capability"]] * 2,
    "runs_on_model_without_native_tool_search": [["load_capability"]],
    "test_mistral_model_thinking_part": ["text"],
    "test_text_response": ["error"],
    "test_background_mode_reasoning_vcr": ["empty"],
    "test_openrouter_web_search_annotations_stream": ["text"],
    "test_tools_streaming_variant_a": [["llm_version"]],
    "test_chat_content_filtering": ["refusal"] * 2,
    "test_prompt_content_filtering": ["error"],
}


def test_the_replies_that_vendor_sdks_cannot_read(shared, readings):
    got = {name: [] for name in UNSCORED}
    for row in map(json.loads, (shared / "recordings/unscored.jsonl").read_text("utf-8").splitlines()):
        reply = readings[row["file"], row["exchange"]].round.reply
        (name,) = (name for name in UNSCORED if name in row["file"])
        got[name].append([call.name for call in reply.tool_calls] or reply.kind)
    assert got == UNSCORED
