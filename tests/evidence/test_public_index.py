"""The packaged index, and every case that it gives for the recordings in ../shared/evidence."""

import json
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from hashlib import sha256

import pytest

from public_index import profiles
from wireproof.evidence import fetch, index
from wireproof.evidence.checking import fetched
from wireproof.evidence.importing import Imported, Importer
from wireproof.evidence.real import case_name, check_real
from wireproof.suite.catalog import Catalog, bundled
from wireproof.wire import CODECS
from wireproof.wire.assembly.assembler import Assembler

WELL_COVERED = """openai openai-responses azure anthropic gemini vertex deepseek groq mistral openrouter dashscope xai
cerebras together huggingface perplexity zai ollama ollama-openai llamacpp bedrock cohere""".split()  # noqa: SIM905


def test_every_recording_has_a_profile_a_name_of_its_own_and_only_digests():
    catalog, recordings = Catalog(), index.recordings()
    assert set(index.providers()) <= set(catalog.provider_names)
    assert len({(each.provider, case_name(each)) for each in recordings}) == len({each.sha256 for each in recordings})
    for reading in (reading for each in recordings for reading in each.readings):
        held = {key: value for key, value in reading.items() if key in ("text", "reasoning", "calls")}
        words = set(re.findall(r'"(.*?)"', json.dumps(held))) - {
            "text",
            "reasoning",
            "calls",
            "name",
            "id",
            "arguments",
        }
        assert all(re.fullmatch("[0-9a-f]{8}", word) for word in words)


def test_the_package_index_alone_gives_the_first_parties_and_ollama():
    counts = Counter(each.provider for each in fetch.select(kind="pypi"))
    assert counts["anthropic"] + counts["gemini"] >= 60 <= counts["openai"] + counts["openai-responses"]
    assert counts["ollama"] >= 5


def test_a_deviation_from_recordings_links_to_one_of_that_providers():
    catalog = Catalog()
    for provider in index.providers():
        links = {each.link for each in index.recordings([provider])}
        for deviation in catalog.profile(provider).deviations:
            assert deviation.seen.example in links if deviation.seen else not deviation.occasional


@pytest.fixture(scope="module")
def cache(shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("filled")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WIREPROOF_CACHE", str(folder))
        result = fetch.fetch(fetch.select(), shared / "evidence")
        assert ({each.origin.kind for each in result.missing}, dict(result.problems)) == ({"pypi"}, {})
        return folder, fetched()


def test_every_fetched_case_passes(cache):
    judged = list(map(check_real, cache[1]))
    assert [(case.id, case.differences[:1]) for case in judged if case.failed] == []
    counts = Counter(case.provider for case in judged)
    assert len(judged) == 877 and [name for name in WELL_COVERED if counts[name] < 5] == []
    joined = {case.provider for case in cache[1] if case.earlier and case.recording.flows}
    assert joined >= {"cerebras", "together", "dashscope"}
    assert sum(case.recording.flow == "driven" for case in judged) >= 250


def test_a_known_deviation_fails_when_nothing_is_waived(cache):
    assert any(check_real(case, strict=True).failed for case in cache[1] if case.provider == "dashscope")


def test_the_counts_in_the_profiles_are_true(cache):
    """`make index` also covers the providers that have recordings in source distributions."""
    for provider in index.providers():
        cases = [case for case in cache[1] if case.provider == provider]
        if len(cases) == len(index.recordings([provider])):
            text = (bundled("providers") / f"{provider}.toml").read_text("utf-8")
            assert profiles.with_counts(cases) == (text, []), "run `python -m public_index --counts`"


def test_the_digests_agree_with_a_second_run_of_the_vendors_sdks(shared):
    by_hash = {each.sha256: each for each in index.recordings()}
    for row in map(json.loads, (shared / "evidence/expected.jsonl").read_text("utf-8").rstrip().split("\n")):
        recording = by_hash[sha256((shared / "evidence" / row["file"]).read_bytes()).hexdigest()]
        (reading,) = (each for each in recording.readings if each["exchange"] == row["exchange"])
        if (row["text"] or "").lstrip().startswith("<think>"):
            # An SDK takes a leading think tag for text, and there the manual's rule decides.
            assert reading["basis"].startswith("rule:")
            continue
        names = [index.digest(call["name"]) for call in row["tool_calls"]]
        assert (reading["kind"], [call["name"] for call in reading.get("calls", ())]) == (row["kind"], names), row
        assert reading.get("text") == (index.text_digest(row["text"]) if (row["text"] or "").strip() else None), row


def failures(cache, provider):
    judged = (check_real(case) for case in cache[1] if case.provider == provider)
    return {difference.aspect for case in judged for difference in case.differences}


@pytest.mark.parametrize(
    ("provider", "kind", "aspect"),
    [
        ("anthropic", "text", "classification"),
        ("deepseek", "reasoning", "classification"),
        ("cerebras", "call", "tool_calls"),
        ("cohere", "call", "tool_calls"),
        ("bedrock", "text", "classification"),
    ],
)
def test_a_bug_planted_in_a_reader_fails_real_cases(cache, monkeypatch, provider, kind, aspect):
    extend = Assembler.extend

    def forgetful(self, draft, piece):
        extend(self, draft, piece.replace("e", "") if draft.kind == kind else piece)

    monkeypatch.setattr(Assembler, "extend", forgetful)
    assert aspect in failures(cache, provider)


@pytest.mark.parametrize(
    ("provider", "protocol", "right", "wrong"),
    [
        ("groq", "openai-chat", '"tool_call_id"', '"call_id"'),
        ("groq", "openai-chat", '"role": "tool"', '"role": "user"'),
        ("groq", "openai-chat", '"arguments": "{}"', '"arguments": {}'),
        ("deepseek", "openai-chat", '"reasoning_content"', '"thoughts"'),
        ("anthropic", "anthropic", '"signature": "', '"signature": "A'),
        ("anthropic", "anthropic", '"system"', '"instructions"'),
        ("gemini", "gemini", '"thoughtSignature"', '"signed"'),
        ("xai", "openai-responses", '"output": "', '"output": "?'),
        ("ollama", "ollama-chat", '"tool_calls"', '"calls"'),
        ("bedrock", "bedrock-converse", '"toolResult"', '"result"'),
        ("cohere", "cohere-v2", '"tool_call_id"', '"call_id"'),
    ],
)
def test_a_bug_planted_in_a_request_writer_fails_real_cases(cache, monkeypatch, provider, protocol, right, wrong):
    codec = CODECS[protocol]

    def write(request, style):
        return json.loads(json.dumps(codec.write(request, style)).replace(right, wrong))

    monkeypatch.setitem(CODECS, protocol, replace(codec, write=write))
    assert failures(cache, provider) == {"flow"}


def test_pytest_runs_them_in_an_empty_folder_under_xdist(cache, tmp_path, monkeypatch):
    monkeypatch.setenv("WIREPROOF_CACHE", str(cache[0]))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    command = [sys.executable, "-m", "pytest", "-p", "wireproof", "-p", "xdist", "-n2", "--provider", "cerebras"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, "26 passed" in done.stdout, "26 public recordings" in done.stdout) == (0, True, True)


def test_nearly_every_conversation_imports(cache, tmp_path):
    """A fifth of the files, for speed. The refusals are of traffic in another protocol than its profile's."""
    catalog = Catalog(tmp_path)
    outcomes = [each for case in cache[1][::5] for each in Importer(catalog, case.provider).run([case.cassette])]
    assert sum(isinstance(each, Imported) for each in outcomes) >= 0.95 * len(outcomes) > 150
