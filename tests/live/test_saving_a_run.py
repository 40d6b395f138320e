import re
import tomllib

from support.serving import serving, source
from wireproof.cassette import load
from wireproof.suite.catalog import bundled

KEY = "sk-live-0123456789abcdef"


def test_a_saved_run_replays_and_waives_nothing_until_its_faults_are_accepted(check, endpoint, tmp_path, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    endpoint.finish = lambda answer: "stop"
    refusal = endpoint.refusal(400, f'没有 "JSON"\n\x1b[2J\x7f for {KEY}')
    endpoint.intercept = lambda seen: "response_format" in seen.json and refusal
    selection = "plain-text one-call json-output stop-sequence"
    words = ["--api-key-env", "MY_KEY", "--name", "我的", "--save-cassettes", "--stand-in", "--server", "Fake 1"]
    assert check(*endpoint.detected, *words, scenarios=selection).status == 1

    path = tmp_path / "providers/我的.toml"
    assert "deviations" not in tomllib.loads(path.read_text("utf-8"))
    for again in ([], ["--live"]):
        assert check("--provider", "我的", *again, scenarios=selection).status == 1

    accepted = re.sub(r"^# (?=\[\[|\w+ = )", "", path.read_text("utf-8"), flags=re.M)
    path.write_text(accepted, "utf-8")
    profile = tomllib.loads(accepted)
    assert (profile["protocol"], profile["base_url"], profile["api_key_env"]) == ("openai-chat", endpoint.url, "MY_KEY")
    assert '没有 "JSON"' in profile["lacks"]["json-output"]
    assert [each.get("scenario") for each in profile["deviations"]] == [None, "stop-sequence", "stop-sequence"]
    evidence = load(tmp_path / "cassettes/我的/one-call.stream.yaml").evidence
    assert (evidence.grade, evidence.server) == ("stand-in", "Fake 1")
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())

    for again in ([], ["--live"]):
        outcome = check("--provider", "我的", *again, scenarios=selection)
        assert (outcome.status, outcome.cases["one-call/plain"].status) == (0, "known")


def test_a_profile_is_written_alone_without_secrets_and_never_overwritten(check, endpoint, tmp_path):
    words = ["--live", "--base-url", f"{endpoint.url}?api_key={KEY}", "--model", "m", "--save-profile"]
    assert check(*words, scenarios="plain-text").status == 0
    written = (tmp_path / "providers/live.toml").read_text("utf-8")
    assert KEY not in written + (tmp_path / "result.json").read_text("utf-8")
    assert check(*words, scenarios="plain-text").status == 2
    assert (tmp_path / "providers/live.toml").read_text("utf-8") == written
    assert not (tmp_path / "cassettes").exists()


def test_nothing_is_saved_unasked(check, endpoint, tmp_path):
    check(*endpoint.named, "--cassettes", "mine", scenarios="plain-text")
    assert [path.name for path in tmp_path.iterdir()] == ["result.json"]


def test_neither_a_hit_nor_a_miss_of_the_replay_server_passes_for_a_measured_provider(check):
    cassette = load(bundled("cassettes") / "openai/plain-text.plain.yaml")
    with serving(source(*cassette.exchanges)) as client:
        words = ["--live", "--provider", "openai", "--base-url", str(client.base_url.join("/v1"))]
        cases = check(*words, scenarios="plain-text").cases.values()
    assert {(case.status, case.evidence.grade) for case in cases} == {
        ("passed", "constructed"),
        ("failed", "constructed"),
    }


def test_a_folder_that_cannot_be_written_does_not_lose_the_results(check, endpoint, tmp_path):
    (tmp_path / "cassettes").write_text("a file, and no folder")
    outcome = check(*endpoint.named, "--save-cassettes", scenarios="plain-text")
    assert (outcome.status, [case.status for case in outcome.cases.values()]) == (2, ["passed"] * 2)
    assert "Cannot write" in outcome.err
