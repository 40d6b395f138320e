"""No profile blames its host for the host's everyday habits, and none waives so much that a broken host passes."""

from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from support.loopback import loopback
from support.perfect_host import KEY, PerfectHost
from wireproof.cli import main
from wireproof.model import Message, ToolCall
from wireproof.suite.catalog import Catalog

CATALOG = Catalog()
HOSTED = [name for name in CATALOG.provider_names if CATALOG.profile(name).base_url.startswith("https://")]


@pytest.fixture
def host(provider, monkeypatch):
    """`words` aim a command at it."""
    monkeypatch.setenv("LOOPBACK_KEY", KEY)
    host = PerfectHost(CATALOG.profile(provider))
    with loopback(host) as server:
        url = server.url + urlsplit(host.profile.base_url).path
        host.words = ("--provider", provider, "--base-url", url, "--api-key-env", "LOOPBACK_KEY")
        yield host


@pytest.mark.parametrize("provider", HOSTED)
def test_a_perfect_model_passes_and_a_broken_host_fails(check, host):
    outcome = check("--live", *host.words)
    assert outcome.status == 0, outcome.out + outcome.err
    # Only the profile or the protocol may excuse a scenario, and never the run itself.
    assert [case.id for case in outcome.result.providers if case.status == "skipped" and case.rounds] == []
    assert sum(case.status in ("passed", "known") for case in outcome.result.providers) >= 16

    def lose_the_answer(request, reply):
        calls = tuple(ToolCall(call.id, call.name, {}) for call in reply.tool_calls)
        return replace(reply, message=Message("assistant", calls))

    host.spoil = lose_the_answer
    broken = check("--live", *host.words, scenarios="plain-text one-call")
    assert broken.status == 1
    assert {case.status for case in broken.result.providers} <= {"failed", "skipped"}


@pytest.mark.parametrize("provider", sorted({CATALOG.profile(name).protocol: name for name in HOSTED[::-1]}.values()))
def test_every_protocol_is_found_recorded_and_replayed(check, host, provider, tmp_path):
    assert main(["record", *host.words]) == 0
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.glob("cassettes/*/*"))
    replayed = check("--provider", provider, "--cassettes", "cassettes")
    assert replayed.status == 0, replayed.out
    assert {case.status for case in replayed.result.providers} <= {"passed", "known", "skipped"}
    assert replayed.cases["three-round-chain/stream"].evidence.grade == "recorded"

    found = check("--live", *host.words[2:], "--model", host.profile.model, scenarios="plain-text")
    assert f"over {host.profile.protocol}:" in found.err
