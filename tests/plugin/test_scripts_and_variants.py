"""The marker's script, as_provider and fault, in a real inner pytest."""

from wireproof.replay.faults import FAULT_NAMES

LOOP = """
def answer():
    choice = ask("Weather?", tools=[{"type": "function", "function": {"name": "weather"}}])["choices"][0]
    return ask("Cold.")["choices"][0]["message"]["content"] if choice.get("finish_reason") == "tool_calls" else None
SCRIPT = [{"calls": [{"name": "weather", "arguments": {"city": "Oslo"}}]}, "It is cold."]
"""


def test_a_list_of_providers_gives_a_test_for_each_and_a_failure_names_the_habit(project):
    source = """
@pytest.mark.wireproof(script=SCRIPT, as_provider=["openai", "spark"])
def test_it(wireproof_transcript):
    assert answer() == "It is cold."
    assert wireproof_transcript.rounds[1].request.messages[-1].text == "Cold."
"""
    result = project(LOOP + source, "-v")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*test_it[[]openai] PASSED*", "*test_it[[]spark] FAILED*", "*finish-reason-missing*"])
    assert project.seen == []
    assert not project.folder.exists()


def test_a_script_that_runs_out_or_is_left_over_fails_the_test(project):
    source = """
@pytest.mark.wireproof(script=["one"])
def test_short():
    ask("a"), ask("b")

@pytest.mark.wireproof(script=["one", "two"])
def test_long():
    ask("a")

@pytest.mark.wireproof(script=["one", "two"], allow_unplayed=True)
def test_allowed():
    ask("a")
"""
    result = project(source)
    result.assert_outcomes(passed=1, failed=2)
    result.stdout.fnmatch_lines(["*script ran out*", "*went unplayed*"])


def test_a_script_file_lies_beside_the_test(project, pytester):
    pytester.makefile(".yaml", replies="- From the file.")
    source = """
@pytest.mark.wireproof(script="replies.yaml")
def test_it():
    assert ask("a")["choices"][0]["message"]["content"] == "From the file."
"""
    project(source).assert_outcomes(passed=1)


def test_each_fault_gives_a_test(project):
    source = """
@pytest.mark.wireproof(script=["Fine."], fault=["cut", 429, "split"])
def test_it():
    assert ask("a")["choices"][0]["message"]["content"] == "Fine."
"""
    result = project(source, "-v")
    result.stdout.fnmatch_lines(["*[[]cut] FAILED*", "*[[]429] FAILED*", "*[[]split] PASSED*"])
    every = project(source.replace('["cut", 429, "split"]', '"all"'), "--collect-only", "-q")
    every.stdout.fnmatch_lines([f"*test_it[[]{name}]" for name in FAULT_NAMES])


def test_the_variants_of_a_test_record_one_cassette_once_and_then_say_it_again(project):
    source = """
@pytest.mark.parametrize("text", ["Call stock"])
@pytest.mark.wireproof(as_provider=["openai", "deepseek", "spark"])
def test_it(text):
    assert "sid" not in ask(text)
"""
    project(source, "--wireproof-record=all").assert_outcomes(skipped=1, passed=1, failed=1)
    assert len(project.seen) == 1
    assert [path.name for path in project.folder.iterdir()] == ["test_it[Call stock].yaml"]
    project(source).assert_outcomes(passed=2, failed=1)
    assert len(project.seen) == 1


def test_a_mistake_in_the_marker_is_named(project):
    source = """
@pytest.mark.wireproof(script=["a"], as_provider="sparc")
def test_provider(): pass

@pytest.mark.wireproof(script=["a"], fault="cutt")
def test_fault(): pass

@pytest.mark.wireproof(script=["a"], record="all")
def test_option(): pass
"""
    result = project(source)
    assert result.parseoutcomes().keys() <= {"failed", "errors"}
    result.stdout.fnmatch_lines(["*'sparc'*spark*", "*'cutt'*cut*", "*record is for a cassette*"])
    assert "Traceback" not in result.stdout.str()
