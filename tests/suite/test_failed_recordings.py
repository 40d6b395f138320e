"""A failed attempt never replaces a good cassette, and never passes for a recording."""

from dataclasses import replace

import pytest

from support.loopback import Answer, loopback
from support.perfect_host import KEY, PerfectHost, refusal
from wireproof.cassette import load, save
from wireproof.model import Exchange, HttpResponse, Message
from wireproof.suite.catalog import Catalog

FAILURES = {
    "404": Answer({"error": {"message": "Not found."}}, 404),
    "404 page": Answer(b"404 page not found", 404, {"content-type": "text/plain"}),
    "400": Answer({"error": {"message": "No."}}, 400),
    "401": Answer({"error": {"message": "Bad key."}}, 401),
    "500": Answer({"error": {"message": "It broke."}}, 500, {"retry-after": "0"}),
    "sign-in page": Answer(b"<html>Sign in</html>", headers={"content-type": "text/html"}),
}


@pytest.mark.parametrize("command", [["record"], ["check", "--live", "--save-cassettes"]], ids=["record", "live"])
@pytest.mark.parametrize("failure", FAILURES)
@pytest.mark.parametrize(
    ("provider", "scenario", "adopted"),
    [("spark", "token-limit", True), ("spark", "token-limit", False), ("openai", "unknown-model", True)],
)
def test_an_error_is_not_saved_over_a_case_that_is_waived_or_expects_one(
    project, provider, scenario, adopted, failure, command
):
    if adopted:
        project.adopt(provider)
    before = project.files()
    with loopback(lambda seen: FAILURES[failure]) as server:
        outcome = project.run(*command, "--provider", provider, "--scenario", scenario, "--base-url", server.url)
    assert project.files() == before
    assert outcome.status or command != ["record"]


@pytest.fixture
def host(project, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    host = PerfectHost(Catalog().profile("openai"))
    with loopback(host) as server:
        project.write("providers/mine.toml", f'extends = "openai"\nbase_url = "{server.url}"')
        yield host


def test_a_case_that_could_not_be_recorded_fails_the_check_until_it_is(project, host):
    record = ("record", "--provider", "mine", "--scenario", "usage", "--scenario", "one-call")
    host.spoil = lambda request, reply: refusal(500, "The tool parser crashed.") if request.tools else reply
    assert project.run(*record).status == 1
    checked = project.run("check", "--provider", "mine")
    assert (checked.status, "The tool parser crashed." in checked.out) == (2, True)

    host.spoil = lambda request, reply: reply
    assert project.run(*record).status == project.run("check", "--provider", "mine").status == 0


def test_following_the_advice_mends_a_changed_scenario(project, host):
    project.write("scenarios/own.yaml", "turns: [{user: Is anybody there?, expect: [{}]}]")
    assert project.run("record", "--provider", "mine", "--scenario", "own").status == 0
    project.edit("scenarios/own.yaml", "Is anybody there?", "Greet me in a few words.")
    failed = project.run("check", "--provider", "mine")
    assert failed.status == 1
    assert project.run(*failed.out.partition("`wireproof ")[2].partition("`")[0].split()).status == 0
    assert project.run("check", "--provider", "mine").status == 0


@pytest.mark.parametrize("scenario", ["usage", "token-limit", "unknown-model"])
def test_a_cassette_of_nothing_but_a_refused_key_passes_under_no_waiver_or_update(project, scenario):
    for path in project.adopt("spark").glob(f"{scenario}.*.yaml"):
        cassette = load(path)
        refused = HttpResponse(401, (("content-type", "application/json"),), b'{"message": "Unauthorized"}')
        save(path, replace(cassette, exchanges=(Exchange(cassette.exchanges[0].request, refused),)))
    outcome = project.run("check", "--provider", "spark", "--scenario", scenario, "--update")
    assert (outcome.status, "Record it again" in outcome.out) == (2, True)


def test_losing_tools_is_a_regression_and_fails_a_profile_that_had_them(project, host):
    profile = Catalog().profile("mine")
    unnamed = ("--base-url", profile.base_url, "--model", profile.model, "--api-key-env", "OPENAI_API_KEY")
    live = ("check", "--live", "--scenario", "usage", "--scenario", "one-call")
    assert project.run(*live, *unnamed, "--json", "old.json").status == 0
    host.spoil = lambda request, reply: refusal(400, "This model has no tools.") if request.tools else reply
    project.run(*live, *unnamed, "--json", "new.json")
    assert [project.run("diff", *pair).status for pair in (("old.json", "new.json"), ("new.json", "old.json"))] == [
        1,
        0,
    ]
    assert project.run(*live, "--provider", "mine").status == 1


def test_an_empty_reply_does_not_replace_an_answer(project, host):
    record = ("record", "--provider", "mine", "--scenario", "usage")
    assert project.run(*record).status == 0
    before = project.files()
    host.spoil = lambda request, reply: replace(reply, kind="empty", message=Message("assistant"))
    assert (project.run(*record).status, project.files()) == (2, before)
    assert project.run(*record[:-1], "tool-choice-none").status == 0
