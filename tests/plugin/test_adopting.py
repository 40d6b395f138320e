"""Suites that were written for pytest-recording or pytest-vcr, and recorded by vcrpy itself."""

import pytest

ON = "-o", "wireproof_vcr=true"
SUITE = """
@pytest.fixture(scope="module")
def vcr_config():
    def scrub(request):
        request.body = request.body.replace(b"Ada", b"someone")
        return request
    def quieten(response):
        response["body"]["string"] = response["body"]["string"].replace(b"Ada", b"someone")
        return response
    return dict(
        filter_headers=["x-team"], filter_query_parameters=[("trace", "x")], match_on=["method", "path"],
        before_record_request=scrub, before_record_response=quieten, decode_compressed_response=True,
    )

@pytest.fixture
def tidy():
    yield
    ask("teardown")

client.headers["x-team"], client.params = "blue-team", {"trace": str(id(client))}

@pytest.mark.vcr
class TestChat:
    @pytest.mark.parametrize("text", ["a/b"])
    def test_it(self, text, tidy):
        ask(f"I am Ada. {text}")

@pytest.mark.default_cassette("named.yaml")
@pytest.mark.vcr(allow_playback_repeats=True)
def test_named(vcr):
    ask("named")
    assert vcr.requests[0].method == "POST" and len(vcr) == 1
"""


@pytest.mark.parametrize("plugins", [(), ("-p", "no:recording")], ids=["beside the old plugin", "without it"])
def test_a_suite_runs_unchanged_and_a_changed_request_now_misses(project, plugins):
    project(SUITE, "--record-mode=once").assert_outcomes(passed=2)
    project.seen.clear()
    project(SUITE, *ON, *plugins, "--strict-markers").assert_outcomes(passed=2)
    changed = SUITE.replace('ask("named")', 'ask("renamed")')
    project(changed).assert_outcomes(passed=2)
    result = project(changed, *ON, *plugins)
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(['*sent:*"renamed"'])
    assert project.seen == []


def test_a_recording_obeys_the_suites_filters(project):
    project(SUITE, *ON, "--record-mode=once").assert_outcomes(passed=2)
    assert b"Ada" in project.seen[0].body
    stored = (project.folder / "TestChat.test_it[a-b].yaml").read_text()
    assert "someone" in stored and "Ada" not in stored and "blue-team" not in stored
    project.seen.clear()
    project(SUITE, *ON).assert_outcomes(passed=2)
    assert project.seen == []


def test_the_suites_own_folder_and_further_cassettes_are_used(project):
    source = """
@pytest.fixture(scope="module")
def vcr_cassette_dir(): return "tapes"
@pytest.mark.vcr
def test_one(): ask("one")
"""
    project(source, "--record-mode=once").assert_outcomes(passed=1)
    source += '@pytest.mark.vcr("test_one.yaml")\ndef test_two(): ask("one")'
    project(source, "--wireproof-vcr").assert_outcomes(passed=2)
    assert len(project.seen) == 1


def test_pytest_vcrs_flat_folder_and_name_fixture_are_followed(project):
    project("@pytest.mark.vcr\ndef test_it(): ask('a')", "--record-mode=once").assert_outcomes(passed=1)
    (project.folder / "test_it.yaml").rename(project.folder.parent / "mine.yaml")
    project.folder.rmdir()
    source = """
@pytest.fixture
def vcr_cassette_name(): return "mine"
@pytest.mark.vcr
def test_it(vcr_cassette):
    ask("a")
    assert vcr_cassette.play_count == 1 and vcr_cassette.all_played
"""
    project(source, *ON, "-p", "no:recording").assert_outcomes(passed=1)


def test_what_is_not_supported_is_named_and_stops_a_recording(project):
    source = "@pytest.mark.vcr({})\ndef test_it(): ask('a')"
    odd = source.format("before_save_interaction=print, match_on=['headers']")
    project(odd, *ON, "--wireproof-record=once").assert_outcomes(failed=1)
    assert not list(project.folder.glob("test_it.yaml"))
    project(source.format(""), *ON, "--wireproof-record=once").assert_outcomes(passed=1)
    result = project(odd, *ON)
    result.assert_outcomes(passed=1)
    result.stdout.fnmatch_lines(["before_save_interaction has no effect*", "match_on 'headers' has no effect*"])


DRIFTING = """
pytestmark = pytest.mark.vcr
def test_same(): ask("same")
def test_prompt(): ask("{0}")
def test_both(): ask("{0}", seed="{0}")
def test_more(): [ask("more") for _ in range({1})]
"""


def test_a_trial_lists_drift_by_cause_and_then_only_that_is_recorded(project):
    project(DRIFTING.format("old", 1), "--record-mode=once").assert_outcomes(passed=4)
    before, drifted = (project.folder / "test_same.yaml").read_bytes(), DRIFTING.format("new", 2)
    project.seen.clear()
    result = project(drifted, *ON, "--wireproof-trial", "--record-mode=all")
    result.assert_outcomes(passed=3, xfailed=1)
    result.stdout.fnmatch_lines(
        [
            "body.messages[[]*].content: 2 of the tests",
            "  test_app.py::test_both",
            "  test_app.py::test_prompt",
            "body.seed: 1 of the tests",
            "no exchange left: 1 of the tests",
            "3 of 4 tests with a cassette send a request that it lacks.",
        ]
    )
    assert project.seen == []
    project(drifted, *ON).assert_outcomes(passed=1, failed=3)
    project(drifted, *ON, "--wireproof-record=missed").assert_outcomes(passed=4)
    assert len(project.seen) == 3 and (project.folder / "test_same.yaml").read_bytes() == before
    project(drifted, *ON).assert_outcomes(passed=4)
    project(drifted).assert_outcomes(passed=4)
    assert len(project.seen) == 3


def test_a_nested_test_that_missed_nothing_is_not_recorded_again(project):
    source = "@pytest.mark.vcr\nclass TestOuter:\n    class TestInner:\n        def test_it(self): ask('a')"
    project(source, "--record-mode=once").assert_outcomes(passed=1)
    project(source, *ON, "--wireproof-record=missed").assert_outcomes(passed=1)
    assert len(project.seen) == 1


def test_a_trial_counts_leftovers_apart_and_advises_no_recording_for_them(project):
    project(DRIFTING.format("old", 2), "--record-mode=once").assert_outcomes(passed=4)
    result = project(DRIFTING.format("old", 1).replace("mark.vcr", "mark.wireproof"), "--wireproof-trial")
    result.stdout.fnmatch_lines(["0 of 4 tests *", "1 more only leave exchanges unplayed."])
    result.stdout.no_fnmatch_line("*=missed*")


def test_only_cassettes_that_nothing_opened_are_called_unused(project, pytester):
    kept = """
import wireproof
@pytest.mark.wireproof
def test_marked(): ask("a")
@pytest.mark.vcr
def test_old(): ask("a")
def test_block():
    with wireproof.use_cassette("cassettes/block.yaml", record="once"): ask("a")
"""
    gone = "@pytest.mark.wireproof\ndef test_gone(): ask('a')"
    project(kept + gone, "--wireproof-record=once", "--record-mode=once").assert_outcomes(passed=4)
    pytester.makepyfile(test_other="")
    (other := project.folder.with_name("test_other")).mkdir()
    (other / "test_it.yaml").write_bytes((project.folder / "test_gone.yaml").read_bytes())
    listed = [line for line in project(kept, "--wireproof-unused", "test_app.py").outlines if line.endswith(".yaml")]
    assert listed == ["cassettes/test_app/test_gone.yaml"]
    project(kept, "--wireproof-unused", "-k", "old").stdout.no_fnmatch_line("*.yaml")
