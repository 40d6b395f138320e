import shutil
from base64 import b64encode
from dataclasses import replace

import pytest

from support.loopback import loopback
from support.perfect_host import KEY, PerfectHost, refusal
from wireproof.cassette import load, save
from wireproof.suite.catalog import STANDARD_SCENARIOS, Catalog

FILES = {"image-input": "card.png", "pdf-input": "invoice.pdf", "tool-result-image": "sample.png"}
each_scenario = pytest.mark.parametrize("scenario", FILES)


@pytest.fixture
def host(project, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    host = PerfectHost(Catalog().profile("anthropic"))
    with loopback(host) as server:
        project.write("providers/mine.toml", f'extends = "anthropic"\nbase_url = "{server.url}"')
        yield host


def run(project, command, scenario):
    return project.run(*command.split(), "--provider", "mine", "--scenario", scenario)


@each_scenario
def test_a_changed_file_fails_the_flow_and_no_update_hides_that(project, host, scenario):
    shutil.copytree(STANDARD_SCENARIOS, project.path / "scenarios")
    assert run(project, "record", scenario).status == run(project, "check", scenario).status == 0
    file = project.path / "scenarios" / FILES[scenario]
    file.write_bytes(file.read_bytes() + b"\n")
    outcome = run(project, "check --update", scenario)
    assert (outcome.status, "media[0].digest" in outcome.out) == (1, True)


@each_scenario
def test_a_cassette_that_holds_another_file_fails(project, host, scenario):
    run(project, "record", scenario)
    path, sent = project.path / f"cassettes/mine/{scenario}.plain.yaml", STANDARD_SCENARIOS / FILES[scenario]
    old, new = (b64encode(sent.read_bytes() + more) for more in (b"", b"\n"))
    cassette = load(path)
    *earlier, last = cassette.exchanges
    last = replace(last, request=replace(last.request, body=last.request.body.replace(old, new)))
    save(path, replace(cassette, exchanges=(*earlier, last)))
    assert run(project, "check", scenario).status == 1


@each_scenario
def test_an_endpoint_that_takes_no_files_skips_until_a_cassette_shows_that_it_did(project, host, scenario):
    def blind(request, reply):
        return refusal(400, "This model takes text only.") if request.messages[-1].media else reply

    live = ("check", "--live", "--provider", "mine", "--scenario", "usage", "--scenario", scenario)
    sighted, host.spoil = host.spoil, blind
    outcome = project.run(*live)
    assert (outcome.status, f"skipped {scenario}" in outcome.out) == (0, True)
    host.spoil = sighted
    run(project, "record", scenario)
    host.spoil = blind
    assert project.run(*live).status == 1


@pytest.mark.parametrize(
    ("status", "words", "exit_status"),
    [
        (500, "image input is not supported", 0),
        (404, "No endpoints found that support image input", 0),
        (500, "Something broke. Contact support.", 1),
    ],
)
def test_a_crash_on_a_file_is_no_refusal_of_it(project, host, status, words, exit_status):
    host.spoil = lambda request, reply: refusal(status, words) if request.messages[-1].media else reply
    assert run(project, "check --live --scenario usage", "image-input").status == exit_status
