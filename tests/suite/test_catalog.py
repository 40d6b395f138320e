import json
import subprocess
import sys
from itertools import permutations

import pytest

from wireproof.model import WireproofError
from wireproof.suite.catalog import Catalog, bundled

PROFILE = 'base_url = "http://127.0.0.1:9/v1"\nmodel = "m"\n'
SCENARIO = "title: 你好\nturns:\n  - user: Hello\n    expect:\n      - contains: [hi]\n"


def complaint(action):
    with pytest.raises(WireproofError) as caught:
        action()
    return str(caught.value)


def test_every_bundled_profile_loads(project):
    catalog = Catalog()
    assert {"openai", "spark", "spark-v1", "ollama", "ollama-openai", "lfm"} <= set(catalog.provider_names)
    assert {case.provider for case in catalog.cases()} == set(catalog.provider_names)


def test_no_prompt_or_tool_result_ends_like_another(project):
    """Stand-in weights choose their reply by the end of the last message."""
    scenarios = Catalog().scenarios.values()
    texts = [turn.user for each in scenarios for turn in each.turns]
    texts += [result.returns for each in scenarios for tool in each.tools for result in tool.results]
    assert [pair for pair in permutations(texts, 2) if pair[0].endswith(pair[1][-12:])] == []


def test_a_project_adds_and_overrides(project):
    project.write("providers/我的.toml", PROFILE)
    project.write("providers/spark.toml", PROFILE)
    project.write("scenarios/greeting.yml", SCENARIO)
    project.write("scenarios/memory.yaml", SCENARIO)
    project.write("cassettes/openai/usage.plain.yaml", "")
    catalog = Catalog()
    assert catalog.profile("我的").model == catalog.profile("spark").model == "m"
    assert catalog.scenarios["greeting"] == catalog.scenarios["memory"]
    assert [case.folder for case in catalog.cases(["openai"], ["usage"])] == [catalog.cassettes, bundled("cassettes")]


def test_a_named_cassette_folder_is_the_only_one(project):
    cases = Catalog(cassettes=project.path / "other").cases(["openai"])
    assert {case.folder for case in cases} == {project.path / "other"}


def test_crlf_and_a_byte_order_mark_change_nothing(project):
    for name, text in (("providers/%s.toml", PROFILE), ("scenarios/%s.yaml", SCENARIO)):
        project.write(name % "clean", text)
        project.write(name % "windows", "\ufeff" + text.replace("\n", "\r\n"))
    catalog = Catalog()
    assert catalog.profile("windows") == catalog.profile("clean")
    assert catalog.scenarios["windows"] == catalog.scenarios["clean"]


def test_other_tools_files_do_no_harm(project):
    before = [(case.id, case.profile, case.cassette) for case in Catalog().cases()]
    project.write("providers/openai.toml", 'name = "OpenAI"\n[pricing]\ninput = 2')
    project.write("providers/billing.toml", 'base_url = "https://billing.example"\nplan = 2')
    project.write("providers/broken.toml", b"\xff[")
    project.write("scenarios/load-test.yaml", "{{ template }}: [")
    project.write("cassettes/openai/test_login.yaml", "interactions: []")
    after = [(case.id, case.profile, case.cassette) for case in Catalog().cases()]
    assert after == before


@pytest.mark.parametrize(
    ("addition", "words"),
    [
        ('modle = "m"', ["'modle'", "Did you mean 'model'"]),
        ('[requests]\nforced_choise = "flat"', ["'requests.forced_choise'", "Did you mean 'forced_choice'"]),
        ('[error_codes.7]\nmeaning = "x"\nretyr = true', ["Did you mean 'retry'"]),
        ('[server_version]\nname = "x"\npaht = "/v"', ["Did you mean 'path'"]),
        ('protocol = "openai_chat"', ["Did you mean 'openai-chat'"]),
        ('[lacks]\ntool_choice = "no"', ["Did you mean 'tool-choice'"]),
        ("[requests.rules]\nrequest-orphan-results = 400", ["Did you mean 'request-orphan-result'"]),
        ('[[deviations]]\nrule = "finish-reason-mising"\nreason = "r"', ["Did you mean 'finish-reason-missing'"]),
        ('[[deviations]]\nscenario = "one-cal"\nreason = "r"', ["deviations[0].scenario", "Did you mean 'one-call'"]),
        ('[[deviations]]\nreason = "r"', ["needs a `rule` or a `scenario`"]),
        ('[[deviations]]\nscenario = "one-call"', ["'deviations[0].reason' is missing"]),
        ('extends = "../providers/spark"', ["there is no provider"]),
        ('[requests]\ndialect = "lfm25"', ["requests.dialect", "Did you mean 'lfm2.5'"]),
        ('api_key_env = "sk-0123456789"', ["api_key_env", "never the key"]),
        ("version = 2", ["version 2", "Upgrade"]),
        ("= 1", ["line 3"]),
    ],
)
def test_a_mistake_in_a_profile_is_named(project, addition, words):
    project.write("providers/mine.toml", PROFILE + addition)
    message = complaint(lambda: Catalog().profile("mine"))
    assert [word for word in ["mine.toml", *words] if word not in message] == []


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("contains", "contians", ["'turns[0].expect[0].contians'", "Did you mean 'contains'"]),
        ("turns", "turn", ["Did you mean 'turns'"]),
        ("    expect", "    options: {max_token: 3}\n    expect", ["Did you mean 'max_tokens'"]),
        ("turns:\n  - user", "turn:\n  - usr", ["Did you mean 'turns'"]),
        ("contains: [hi]", "calls: [{name: greet}]", ["`tools` has none named 'greet'"]),
        ("turns", "tools: [{name: a}, {name: a}]\nturns", ["same name"]),
        ("[hi]", "hi", ["turns[0].expect[0].contains", "list"]),
        ("[hi]", "[hi", ["line"]),
        ("[hi]", "[" * 5000, ["nest"]),
        ("title", "version: 9\ntitle", ["Upgrade"]),
        ("title", "title: One\ntitle", ["'title' twice"]),
    ],
)
def test_a_mistake_in_a_scenario_is_named(project, old, new, words):
    project.write("scenarios/mine.yaml", SCENARIO.replace(old, new))
    message = complaint(lambda: Catalog().scenarios)
    assert [word for word in ["mine.yaml", *words] if word not in message] == []


def test_a_typed_name_is_never_a_path(project):
    project.write("outside.toml", PROFILE)
    project.write("providers/mine.toml", PROFILE)
    assert "There is no provider" in complaint(lambda: Catalog().cases(["../outside"]))
    assert "There is no scenario" in complaint(lambda: Catalog().cases(["mine"], ["../outside"]))


def test_extending_merges_tables_and_leaves_claims_behind(project):
    project.write("providers/mine.toml", 'extends = "spark"\n[requests]\nask_stream_usage = true')
    mine, spark = Catalog().profile("mine"), Catalog().profile("spark")
    assert (mine.error_codes, mine.requests.forced_choice) == (spark.error_codes, "flat")
    assert (mine.requests.ask_stream_usage, mine.lacks, mine.deviations) == (True, {}, ())


def test_extending_its_own_name_adjusts_the_bundled_profile(project):
    spark = Catalog().profile("spark")
    project.write("providers/spark.toml", 'extends = "spark"\nmodel = "x9"')
    assert Catalog().profile("spark") == spark.model_copy(update={"model": "x9", "extends": "spark"})
    project.write("providers/spark.toml", 'model = "x9"')
    assert Catalog().profile("spark") == spark.model_copy(update={"model": "x9"})


def test_extending_in_a_circle_is_refused(project):
    project.write("providers/a.toml", 'extends = "b"')
    project.write("providers/b.toml", 'extends = "a"')
    assert "circle" in complaint(lambda: Catalog().profile("a"))


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("openai", 'extend = "openai"', "Did you mean 'extends'"),
        ("openai", PROFILE.encode("utf-16"), "not UTF-8"),
        ("mine", 'base_ulr = "http://127.0.0.1:9"', "Did you mean 'base_url'"),
        ("mine", 'base_url = "127.0.0.1:9"\nmodel = "m"', "must start with https://"),
        ("mine", "", "empty"),
    ],
)
def test_a_profile_that_hardly_looks_like_one_is_not_passed_over_in_silence(project, name, content, words):
    project.write(f"providers/{name}.toml", content)
    message = complaint(lambda: Catalog().profile(name))
    assert f"{name}.toml" in message
    assert words in message


def test_a_scenario_that_is_asked_for_is_read_whatever_it_holds(project):
    project.write("scenarios/mine.yaml", "trns: []")
    assert "Did you mean 'turns'" in complaint(lambda: Catalog().cases(["openai"], ["mine"]))


def test_an_unquoted_date_is_text(project):
    project.write("providers/mine.toml", PROFILE + "[requests]\nextra = { api_version = 2026-03-03 }")
    assert Catalog().profile("mine").requests.extra == {"api_version": "2026-03-03"}


def test_chinese_names_inside_files_and_results_hold_under_an_ascii_locale(project, ascii_locale):
    project.write("scenarios/天气.yaml", SCENARIO)
    project.write("providers/基础.toml", PROFILE)
    project.write("providers/星火.toml", 'extends = "基础"\n[[deviations]]\nscenario = "天气"\nreason = "r"')
    words = ["check", "--provider", "星火", "--scenario", "天气", "--json", "r.json"]
    subprocess.run([sys.executable, "-m", "wireproof", *words], capture_output=True, check=False)
    case = json.loads((project.path / "r.json").read_bytes())["providers"][0]
    assert (case["provider"], case["scenario"], case["status"]) == ("星火", "天气", "missing")


def test_a_scenario_as_people_type_it_is_read_or_named(project):
    text = "turns: [{user: Hello, options: {extra: {a: 1e-3, b: 2.5e3, c: '1e3'}}, expect: [{}]}]"
    project.write("scenarios/mine.YAML", text)
    assert Catalog().scenarios["mine"].turns[0].options.extra == {"a": 0.001, "b": 2500, "c": "1e3"}
    twin = project.write("scenarios/mine.yml", text)
    assert "have the same name" in complaint(lambda: Catalog().scenarios)
    twin.rename(twin.with_name("other.yaml.txt"))
    assert "Rename it to other.yaml" in complaint(lambda: Catalog().scenarios)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("providers/mine.toml", '```toml\nextends = "openai"\n```', "Line 1 has a Markdown fence"),
        ("providers/mine.toml", 'extends = "openai"\nmodel = “m”', "Line 2 has a curly quote"),
        ("providers/mine.toml", 'extends =\u00a0"openai"', "Line 1 has a no-break space"),
        ("scenarios/own.yaml", "turns:\n\t- user: Hi", "Line 2 has a tab"),
    ],
)
def test_what_pasting_left_in_a_file_is_named(project, name, text, cause):
    project.write(name, text)
    outcome = project.run("check", "--provider", "mine" if name.endswith("toml") else "spark")
    assert (outcome.status, cause in outcome.err) == (2, True)
