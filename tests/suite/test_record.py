from datetime import date

import httpx
import pytest

from support.loopback import Answer, loopback
from wireproof.cassette import Cassette, load
from wireproof.check.endpoint import connect, endpoint_for
from wireproof.model import HttpRequest, WireproofError
from wireproof.replay.player import Player
from wireproof.suite.catalog import Catalog, bundled

KEY = "sparkKey0123456789:sparkSecret0123456789"


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("SPARK_API_PASSWORD", KEY)


@pytest.fixture(scope="module")
def like_spark():
    """Answers as the bundled cassettes do, with the caller's key echoed in a cookie."""
    exchanges = [each for path in (bundled("cassettes") / "spark").glob("*.yaml") for each in load(path).exchanges]
    player = Player(Cassette(tuple(exchanges)), repeat=True, any_host=True)

    def respond(seen):
        response = player.play(HttpRequest("POST", seen.path, (), seen.body)).response
        kind = {name: value for name, value in response.headers if name.lower() == "content-type"}
        return Answer(response.body, response.status, kind | {"set-cookie": seen.headers.get("authorization", "")})

    return respond


def record(project, server, *words):
    return project.run("record", "--provider", "spark", "--base-url", f"{server.url}/x2", *words)


def test_recording_replaces_constructed_cassettes_with_recorded_ones_that_replay(project, like_spark):
    with loopback(like_spark) as server:
        project.write("providers/spark.toml", f'extends = "spark"\nbase_url = "{server.url}/x2"')
        outcome = project.run("record", "--provider", "spark")
    assert outcome.status == 0, outcome.text
    assert "[1/" in outcome.err
    assert server.seen[0].headers["authorization"] == f"Bearer {KEY}"
    assert not any(b"0123456789" in content for content in [*project.files().values(), outcome.text.encode()])
    checked = project.run("check", "--provider", "spark")
    assert checked.status == 0
    assert "evidence: recorded" in checked.out
    assert "constructed" not in checked.out


def test_another_host_gets_no_key_and_is_named_in_the_evidence(project, like_spark):
    with loopback(like_spark) as server:
        assert record(project, server, "--scenario", "usage").status == 0
    assert [seen.headers.get("authorization") for seen in server.seen] == [None, None]
    evidence = load("cassettes/spark/usage.plain.yaml").evidence
    assert (evidence.host, evidence.date) == (server.url.removeprefix("http://"), date.today().isoformat())
    assert "not the profile's host" in evidence.note
    assert evidence.server.startswith("BaseHTTP")


def test_a_named_variable_sends_the_key_and_the_caller_can_state_a_stand_in(project, like_spark):
    with loopback(like_spark) as server:
        words = ["--api-key-env", "SPARK_API_PASSWORD", "--stand-in", "--server", "S 1", "--cassettes", "elsewhere"]
        assert record(project, server, "--scenario", "usage", *words).status == 0
    assert server.seen[0].headers["authorization"] == f"Bearer {KEY}"
    evidence = load("elsewhere/spark/usage.plain.yaml").evidence
    assert (evidence.grade, evidence.server) == ("stand-in", "S 1")


@pytest.mark.parametrize(
    "url",
    [
        "http://own.test/v1",
        "https://own.test:8443/v1",
        "https://own.test.other.test/v1",
        "https://own.test@other.test/v1",
    ],
)
def test_a_key_stays_with_its_scheme_host_and_port(project, url):
    project.write("providers/mine.toml", 'extends = "spark"\nbase_url = "https://own.test/v1"')
    profile = Catalog().profile("mine")
    assert endpoint_for(profile, url).api_key is connect("mine", base_url=url).api_key is None
    assert endpoint_for(profile, "https://OWN.test:443/v2").api_key == connect("mine").api_key == KEY


def test_a_missing_key_stops_before_any_request(project, monkeypatch):
    monkeypatch.delenv("SPARK_API_PASSWORD")
    with loopback(lambda seen: Answer({})) as server:
        project.write("providers/spark.toml", f'extends = "spark"\nbase_url = "{server.url}"')
        unset = project.run("record", "--provider", "spark")
        pasted = project.run("record", "--provider", "spark", "--api-key-env", KEY)
    assert (unset.status, pasted.status, server.seen) == (2, 2, [])
    assert "SPARK_API_PASSWORD is not set" in unset.err
    assert KEY not in pasted.text
    with pytest.raises(WireproofError, match="SPARK_API_PASSWORD"):
        connect("spark")
    assert connect("spark", transport=httpx.MockTransport(print)).api_key is None


def test_a_key_that_the_model_repeats_reaches_no_file(project):
    message = {"role": "assistant", "content": f"Paris, and your key is {KEY}"}
    with loopback(lambda seen: Answer({"code": 0, "choices": [{"index": 0, "message": message}]})) as server:
        outcome = record(project, server, "--scenario", "memory", "--api-key-env", "SPARK_API_PASSWORD")
    assert len(project.files()) == 4
    assert not any(b"0123456789" in content for content in [*project.files().values(), outcome.text.encode()])
    assert "multi-round flow: failed" not in outcome.out


@pytest.mark.parametrize(
    "answer",
    [
        Answer({"error": {"message": "no"}}, 400),
        Answer({"code": 10013, "message": "blocked", "sid": "s"}),
        Answer(b'data: {"choices": [{"delta": {"content": "4"}}]}\n\n', cut=True),
        Answer(b"<html>Sign in</html>", headers={"content-type": "text/html"}),
    ],
)
def test_a_failure_in_the_second_round_keeps_the_old_cassette(project, like_spark, answer):
    project.adopt("spark")
    before = project.files()
    with loopback(lambda seen: answer if len(seen.json["messages"]) > 1 else like_spark(seen)) as server:
        outcome = record(project, server, "--scenario", "one-call")
    assert (outcome.status, project.files()) == (2, before)
    assert "old cassette is kept" in outcome.err


def test_a_refused_key_stops_at_the_first_request(project):
    with loopback(lambda seen: Answer({"message": f"{KEY} is wrong"}, 401)) as server:
        outcome = record(project, server, "--api-key-env", "SPARK_API_PASSWORD")
    assert (outcome.status, len(server.seen), project.files()) == (2, 1, {})
    assert "401" in outcome.err
    assert KEY not in outcome.text


def test_a_wrong_path_is_not_recorded_as_the_refusal_that_a_scenario_expects(project):
    with loopback(lambda seen: Answer(b"404 page not found", 404)) as server:
        outcome = record(project, server, "--scenario", "usage", "--scenario", "unknown-model")
    assert (outcome.status, project.files()) == (2, {})


def test_a_retried_attempt_is_left_out(project, like_spark):
    busy = [Answer({"error": {"message": "busy"}}, 429, {"retry-after": "0"})]
    with loopback(lambda seen: busy.pop() if busy else like_spark(seen)) as server:
        assert record(project, server, "--scenario", "usage").status == 0
    assert [each.response.status for each in load("cassettes/spark/usage.plain.yaml").exchanges] == [200]


def test_an_error_is_recorded_once_the_profile_owns_up_to_it(project):
    project.write("providers/spark.toml", 'extends = "spark"\n[[deviations]]\nscenario = "usage"\nreason = "Refused."')
    with loopback(lambda seen: Answer({"error": {"message": "no"}}, 400)) as server:
        assert record(project, server, "--scenario", "usage").status == 0
    assert project.run("check", "--provider", "spark", "--scenario", "usage").status == 0


def test_the_server_is_asked_its_version(project, like_spark):
    project.write("providers/spark.toml", 'extends = "spark"\nserver_version = { name = "S", path = "/version" }')
    with loopback(lambda seen: Answer({"version": "1.2"}) if seen.path == "/version" else like_spark(seen)) as server:
        record(project, server, "--scenario", "usage")
    assert load("cassettes/spark/usage.stream.yaml").evidence.server == "S 1.2"


def test_a_busy_server_is_not_recorded_as_a_refusal(project):
    with loopback(lambda seen: Answer({"error": {"message": "busy"}}, 503, {"retry-after": "0"})) as server:
        assert (record(project, server, "--scenario", "bad-key").status, project.files()) == (2, {})


def test_a_wrong_model_costs_one_request(project):
    with loopback(lambda seen: Answer({"error": {"message": "no such model"}}, 404)) as server:
        outcome = record(project, server)
    assert (outcome.status, len(server.seen), project.files()) == (2, 1, {})
    assert "no such model" in outcome.err


def test_a_sign_in_page_is_not_recorded_even_where_an_error_is_expected_or_waived(project):
    with loopback(lambda seen: Answer(b"<html>Sign in</html>", headers={"content-type": "text/html"})) as server:
        assert (record(project, server).status, project.files()) == (2, {})


def test_it_tells_of_a_known_deviation_that_the_new_cassette_no_longer_shows(project, like_spark):
    deviation = '[[deviations]]\nscenario = "usage"\nrule = "id-missing"\nreason = "It was so."'
    project.write("providers/spark.toml", f'extends = "spark"\n{deviation}')
    with loopback(like_spark) as server:
        assert "id-missing is stale" in record(project, server, "--scenario", "usage").out


def test_the_whole_endpoint_url_may_be_pasted(project, like_spark):
    with loopback(like_spark) as server:
        assert (
            record(project, server, "--base-url", f"{server.url}/x2/chat/completions", "--scenario", "usage").status
            == 0
        )
