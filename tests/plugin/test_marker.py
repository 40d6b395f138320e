"""The marker and its fixture, in a real inner pytest beside pytest-recording."""

import subprocess
import sys

import pytest

from support.chats import KEY


def test_a_marked_test_and_its_fixtures_record_on_request_and_then_replay(project):
    source = """
@pytest.fixture(scope="module")
def shared():
    ask("module")

@pytest.fixture
def opened(shared):
    ask("setup")
    yield
    ask("teardown")

@pytest.mark.wireproof
class TestChat:
    @pytest.mark.parametrize("text", ["a/b"])
    def test_it(self, opened, text):
        ask(text)
"""
    project(source).assert_outcomes(errors=1)
    project(source, "--wireproof-record=once").assert_outcomes(passed=1)
    names = sorted(path.name for path in project.folder.iterdir())
    assert names == ["TestChat.test_it[a-b].teardown.yaml", "TestChat.test_it[a-b].yaml"]
    project.seen.clear()
    project(source, "--strict-markers").assert_outcomes(passed=1)
    assert [seen.json["messages"][0]["content"] for seen in project.seen] == ["module"]


@pytest.mark.parametrize(
    ("body", "complaint"),
    [("pass", "*went unplayed*"), ("with pytest.raises(Exception): ask('b')", "*sent:*b*")],
    ids=["unplayed", "swallowed miss"],
)
def test_a_cassette_that_disagrees_fails_the_test_itself(project, body, complaint):
    project("@pytest.mark.wireproof(record='once')\ndef test_it():\n    ask('a')").assert_outcomes(passed=1)
    result = project(f"@pytest.mark.wireproof\ndef test_it():\n    {body}")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines([complaint, "*--wireproof-record=all*"])


def test_the_report_of_a_miss_shows_no_key(project, monkeypatch):
    monkeypatch.setenv("TEST_KEY", KEY)
    source = """
import os
client.headers = client.params = {"api-key": os.environ["TEST_KEY"]}
@pytest.mark.wireproof
def test_it():
    ask("a")
"""
    result = project(source, "-vvv")
    result.assert_outcomes(failed=1)
    assert KEY not in result.stdout.str()


def test_a_test_that_fails_or_never_runs_saves_no_cassette(project):
    source = """
pytestmark = pytest.mark.wireproof(record="all")

@pytest.fixture
def broken():
    ask("a")["missing"]

def test_setup(broken): pass

def test_call():
    assert not ask("a")

class TestOld(unittest.TestCase):
    def test_call(self):
        self.assertFalse(ask("a"))
"""
    project(source).assert_outcomes(failed=2, errors=1)
    assert [path.name.endswith(".partial.yaml") for path in project.folder.iterdir()] == [True] * 3


def test_it_takes_over_pytest_recordings_cassettes_and_leaves_its_tests_alone(project):
    source = "@pytest.mark.vcr\ndef test_stays():\n    ask('a')\n@pytest.mark.{}\ndef test_moves():\n    ask('b')"
    project(source.format("vcr"), "--record-mode=once").assert_outcomes(passed=2)
    project(source.format("wireproof"), "--block-network").assert_outcomes(passed=2)
    assert len(project.seen) == 2


def test_the_fixture_gives_the_calls_and_fails_on_an_error_finding(project):
    source = """
pytestmark = pytest.mark.wireproof(record="once")

def test_sound(wireproof_transcript):
    ask("stock")
    wireproof_transcript.assert_no_errors()

def test_calls(wireproof_transcript):
    ask("Call for stock")
    assert [(call.name, call.arguments) for call in wireproof_transcript.tool_calls] == [("get_stock", {"sku": "B-7"})]

def test_broken(wireproof_transcript):
    ask("Call")
    wireproof_transcript.assert_no_errors()

def test_nothing_asked(wireproof_transcript):
    wireproof_transcript.assert_no_errors()
"""
    result = project(source)
    result.assert_outcomes(passed=2, failed=2)
    result.stdout.fnmatch_lines(["*round 1: arguments-*", "*nothing to check*"])


def test_a_stored_transcript_changes_only_on_request_and_shows_the_change(project):
    source = """
@pytest.mark.wireproof("chat.yaml", record="all")
def test_it(wireproof_transcript):
    ask("{}")
    wireproof_transcript.assert_unchanged()
"""
    project(source.format("Oslo")).assert_outcomes(failed=1)
    project(source.format("Oslo"), "--wireproof-update").assert_outcomes(passed=1, warnings=1)
    project(source.format("Oslo")).assert_outcomes(passed=1)
    for options, outcome in [((), {"failed": 1}), (["--wireproof-update"], {"passed": 1})]:
        result = project(source.format("Rome"), *options)
        result.assert_outcomes(**outcome)
        result.stdout.fnmatch_lines(['*expected*"Oslo"*', '*got*"Rome"*'])
    assert "Rome" in (project.folder / "chat.transcript.json").read_text()


def test_an_unmarked_run_loads_nothing_and_gains_no_fixture(pytester):
    pytester.makepyfile(
        """
import sys
def test_it(request):
    assert not [name for name in request.fixturenames if "wireproof" in name]
    loaded = {name for name in sys.modules if name.startswith(("wireproof", "vcr", "httpx"))}
    assert loaded == {"wireproof", "wireproof.plugin", "wireproof.plugin.marker"}
"""
    )
    pytester.runpytest_subprocess().assert_outcomes(passed=1)


@pytest.mark.parametrize(
    "tests",
    [
        "@pytest.mark.parametrize('text', ['6*3', '6/3'])\ndef test_it(text): ask(text)",
        "def test_yes(): ask('a')\ndef test_YES(): ask('b')",
        "class TestA:\n class TestIn:\n  def test_it(self): ask('a')\n"
        "class TestB:\n class TestIn:\n  def test_it(self): ask('b')",
    ],
    ids=["punctuation", "case", "outer class"],
)
def test_two_tests_never_share_a_file_even_when_each_is_recorded_alone(project, tests):
    source = f"pytestmark = pytest.mark.wireproof\n{tests}"
    for test in [line for line in project(source, "--collect-only", "-q").outlines if "::" in line]:
        project(source, "--wireproof-record=all", test).assert_outcomes(passed=1)
    assert len({path.name.lower() for path in project.folder.iterdir()}) == 2
    project(source).assert_outcomes(passed=2)


def test_a_cassette_under_a_contested_name_still_replays(project):
    source = "@pytest.mark.wireproof\n@pytest.mark.parametrize('text', {})\ndef test_it(text): ask('same')"
    project(source.format(["6*3"]), "--wireproof-record=once").assert_outcomes(passed=1)
    project(source.format(["6*3", "6/3"])).assert_outcomes(passed=2)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [("repaet=True", "*Did you mean 'repeat'*"), ("record='rewrite'", "*rewrite*"), ("'bad.yaml'", "*Cannot read*")],
)
def test_a_marker_that_cannot_open_fails_its_own_test_alone(project, options, complaint):
    project.folder.mkdir(parents=True)
    (project.folder / "bad.yaml").write_text("interactions:\n- request: [")
    source = f"""
@pytest.fixture
def city(): return "Oslo"
@pytest.mark.wireproof({options})
def test_marked(city): pass
def test_next(city): pass
"""
    result = project(source)
    result.assert_outcomes(errors=1, passed=1)
    result.stdout.fnmatch_lines([complaint])


def test_the_advice_on_a_miss_is_enough_to_record_a_test_with_a_transcript(project):
    source = """
@pytest.mark.wireproof
def test_it(wireproof_transcript):
    ask("{}")
    wireproof_transcript.assert_unchanged()
    assert {}
"""
    advice = ["--wireproof-record=all", "--wireproof-update"]
    project(source.format("Oslo", True), *advice).assert_outcomes(passed=1)
    for options in ([], advice[:1]):
        project(source.format("Rome", True), *options).stdout.fnmatch_lines([f"*{' '.join(advice)}*"])
    project(source.format("Rome", False), *advice).assert_outcomes(failed=1)
    project(source.format("Oslo", True)).assert_outcomes(passed=1)
    project(source.format("Rome", True), *advice).assert_outcomes(passed=1)
    project(source.format("Rome", True)).assert_outcomes(passed=1)


def test_an_error_reply_is_an_error_unless_a_retry_got_past_it(project):
    source = """
pytestmark = pytest.mark.wireproof(record="once")
def test_retried(wireproof_transcript):
    ask("Busy"), ask("Busy")
    wireproof_transcript.assert_no_errors()
def test_refused(wireproof_transcript):
    ask("Refuse"), ask("a")
    wireproof_transcript.assert_no_errors()
"""
    result = project(source)
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*round 1: the reply is an error (HTTP 401)*"])


def test_a_changed_image_changes_the_transcript(project):
    source = """
@pytest.mark.wireproof(record="all")
def test_it(wireproof_transcript):
    ask([dict(type="image_url", image_url=dict(url="data:image/png;base64,{}"))])
    wireproof_transcript.assert_unchanged()
"""
    project(source.format("AAAA"), "--wireproof-update").assert_outcomes(passed=1)
    project(source.format("AAAA")).assert_outcomes(passed=1)
    project(source.format("BBBB")).assert_outcomes(failed=1)


def test_a_replay_loads_no_writer_decoder_or_rule_for_secrets():
    code = "import sys, wireproof.plugin.cover; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "wireproof.cassette.store" in loaded
    unneeded = ("model.messages", "cassette.yamlwriter", "cassette.redaction", "wire")
    assert not [name for name in unneeded if f"wireproof.{name}" in loaded]
