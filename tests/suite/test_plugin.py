import shutil

import pytest

from wireproof.check.offline import check
from wireproof.suite.catalog import Catalog, bundled
from wireproof.suite.result.file import dump_result

OWN_OPTION = "def pytest_addoption(parser):\n    parser.addoption('--provider')\n"
ONE = ("-k", "spark/usage/plain or test_own")


@pytest.fixture
def run(pytester, monkeypatch):
    """A real inner pytest, without the plugins of this environment that only slow it down."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    return lambda *words: pytester.runpytest_subprocess("-p", "wireproof", *words)


def test_an_empty_folder_runs_a_provider_and_names_its_deviations(run):
    outcome = run("--provider", "spark", "-v", "-rs")
    assert outcome.ret == 0
    outcome.stdout.fnmatch_lines(["spark/parallel-calls/stream PASSED*", "*known deviation finish-reason-missing*"])
    outcome.stdout.fnmatch_lines(["SKIPPED*Spark documents no stop sequences*"])


def test_xdist_gives_the_same_result_file_as_the_command(run, pytester):
    outcome = run("-p", "xdist", "-n", "2", "--provider=spark", "--provider", "lfm", "--wireproof-json", "r.json")
    assert outcome.ret == 0
    assert outcome.stdout.str().count("known deviation finish-reason-missing") == 1
    assert (pytester.path / "r.json").read_bytes() == dump_result(check(Catalog(), ["spark", "lfm"]))


def test_a_failure_shows_the_difference_and_no_traceback(run, pytester):
    expected = (
        shutil.copytree(bundled("cassettes") / "spark", pytester.path / "own/spark") / "usage.plain.expected.json"
    )
    expected.write_bytes(expected.read_bytes().replace(b'"kind": "text"', b'"kind": "empty"'))
    outcome = run("--provider", "spark", "--wireproof-cassettes", "own", *ONE)
    outcome.assert_outcomes(failed=1)
    outcome.stdout.fnmatch_lines(["*message classification, round 1, reply.kind*"])
    outcome.stdout.no_fnmatch_line("*runtest*")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--provider", "sprak"], "*Did you mean 'spark'*"),
        (["--provider", "groq"], "*wireproof record --provider groq*"),
        (["--wireproof-strict"], "*Name a provider*"),
    ],
)
def test_a_run_that_could_check_nothing_is_refused(run, words, complaint):
    outcome = run(*words)
    assert outcome.ret == pytest.ExitCode.USAGE_ERROR
    outcome.stderr.fnmatch_lines([complaint])


def test_skipping_everything_is_no_pass(run):
    assert run("--provider", "spark", "-k", "stop-sequence").ret == pytest.ExitCode.NO_TESTS_COLLECTED


def test_a_projects_own_tests_run_too_unless_it_says_otherwise(run, pytester):
    pytester.makepyfile("def test_own(): pass")
    run("--provider", "spark", "--wireproof-strict", *ONE).assert_outcomes(passed=1, failed=1)
    run("--provider", "spark", "-o", "wireproof_only=true", *ONE).assert_outcomes(passed=1)


def test_a_project_keeps_its_own_provider_option(run, pytester):
    pytester.makeconftest(OWN_OPTION)
    pytester.makepyfile("def test_own(request): assert request.config.getoption('provider') == 'spark'")
    run("--provider", "spark").assert_outcomes(passed=1)
    run("--provider", "spark", "--wireproof-provider", "spark", *ONE).assert_outcomes(passed=2)


def test_the_idle_plugin_claims_no_option_and_imports_nothing_heavy(run, pytester):
    pytester.makepyfile(**{"deep/er/conftest": OWN_OPTION})
    idle = """
        import sys

        def test_idle():
            assert not {"httpx", "pydantic", "vcr", "yaml", "deepdiff", "wireproof.model"} & set(sys.modules)
    """
    pytester.makepyfile(**{"deep/er/test_idle": idle})
    outcome = run()
    outcome.assert_outcomes(passed=1)
    outcome.stdout.no_fnmatch_line("*= wireproof =*")
