"""The marker and its fixture, in a real inner pytest beside pytest-recording."""

from importlib import import_module

import pytest

from support.chats import KEY, completion, echo
from support.loopback import Answer, loopback

# pytester unloads the modules that an inner run imports, and some (numpy, under deepdiff) cannot load twice.
for name in ("deepdiff", "wireproof.replay.interception", "wireproof.report.terminal", "wireproof.check.diff"):
    import_module(name)

PRELUDE = """
import httpx, pytest, unittest
client = httpx.Client()
def ask(text):
    body = {{"model": "m", "messages": [{{"role": "user", "content": text}}]}}
    return client.post("{url}/v1/chat/completions", json=body).json()
"""


@pytest.fixture
def project(pytester):
    def respond(seen):
        reply = completion(None)
        function = {"name": "get_stock", "arguments": '{"sku": "B-7"}' if b"stock" in seen.body else '{"sku": '}
        reply["choices"][0]["message"]["tool_calls"] = [{"id": "a", "type": "function", "function": function}]
        return Answer(reply) if b"Call" in seen.body else echo(seen)

    def run(source, *options):
        pytester.makepyfile(test_app=PRELUDE.format(url=server.url) + source)
        return pytester.runpytest_inprocess("-p", "no:cacheprovider", "-p", "no:hypothesispytest", *options)

    with loopback(respond) as server:
        run.seen, run.folder = server.seen, pytester.path / "cassettes" / "test_app"
        yield run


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
