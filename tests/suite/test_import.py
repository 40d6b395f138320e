import json
import subprocess
import sys
from dataclasses import replace

import pytest

from wireproof.cassette import Cassette, load, save
from wireproof.check.playback import replay
from wireproof.evidence import importing
from wireproof.model import Exchange, HttpRequest, HttpResponse
from wireproof.suite.catalog import Catalog, bundled
from wireproof.wire import CODECS

KEY = "sk-live-0123456789abcdef"


def foreign(project, name, *cases, provider="openai", change=lambda body: body):
    """Bundled traffic as another tool would leave it: no evidence, and the key still in place."""
    exchanges = [each for case in cases for each in load(bundled("cassettes") / provider / f"{case}.yaml").exchanges]
    interactions = [
        {
            "request": {
                "method": "POST",
                "uri": each.request.url,
                "headers": {"Authorization": [f"Bearer {KEY}"]},
                "body": change(each.request.body.decode()),
            },
            "response": {
                "status": {"code": each.response.status},
                "headers": {
                    "date": ["Tue, 03 Mar 2026 10:00:00 GMT"],
                    **{k: [v] for k, v in each.response.headers if k != "date"},
                },
                "body": {"string": each.response.body.decode()},
            },
        }
        for each in exchanges
    ]
    return project.write(name, json.dumps({"interactions": interactions}, ensure_ascii=False))


def statuses(project, provider):
    outcome = project.run("check", "--provider", provider, "--json", "r.json")
    cases = json.loads((project.path / "r.json").read_bytes())["providers"]
    return outcome.status, {case["scenario"]: case["status"] for case in cases if case["status"] != "skipped"}


@pytest.mark.parametrize(
    "case", ["parallel-calls.stream", "history-across-runs.plain", "round-limit.plain", "system-prompt.plain"]
)
def test_an_imported_flow_runs_and_troubles_no_other_provider(project, case):
    project.write("theirs/LICENSE", "MIT License\n\nCopyright")
    path = foreign(project, "theirs/Test 流程[1].yaml", case, change=lambda body: body.replace("many", KEY))
    assert project.run("import", path, "--provider", "vllm").status == 0
    assert statuses(project, "vllm") == (0, {"test-流程-1": "passed"})
    assert project.run("check", "--provider", "openai").status == 0
    evidence = load(next(project.path.glob("cassettes/vllm/*.yaml"))).evidence
    assert (evidence.grade, evidence.host, evidence.date) == ("imported", "api.openai.com", "2026-03-03")
    assert evidence.licence.startswith("MIT License")
    assert "not the profile's host" in evidence.note
    assert [file for file, content in project.files().items() if KEY.encode() in content] == [path]


def test_nothing_is_overwritten_and_importing_again_changes_nothing(project):
    path = foreign(project, "theirs/usage.yaml", "one-call.plain", "memory.stream")
    project.run("import", path, "--provider", "openai")
    once = project.files()
    assert project.run("import", path.parent, "--provider", "openai").status == 0
    assert project.files() == once
    assert [name for name, each in Catalog().scenarios.items() if each.imported] == ["usage-2", "usage-3"]


def test_constructed_traffic_does_not_become_imported(project):
    project.run("import", bundled("cassettes") / "openai/one-call.plain.yaml", "--provider", "vllm")
    assert load("cassettes/vllm/one-call-plain.plain.yaml").evidence.grade == "constructed"


def test_a_follow_up_that_the_agent_would_not_send_starts_a_scenario_of_its_own(project):
    first, second = load(bundled("cassettes") / "openai/one-call.plain.yaml").exchanges
    second = Exchange(
        replace(second.request, body=second.request.body.replace(b"get_stock", b"other")), second.response
    )
    save("theirs.yaml", replace(load(bundled("cassettes") / "openai/one-call.plain.yaml"), exchanges=(first, second)))
    outcome = project.run("import", "theirs.yaml", "--provider", "openai")
    assert (outcome.status, "became 2 scenarios" in outcome.out) == (0, True)
    assert Catalog().scenarios["theirs-2"].history[1].tool_calls[0].name == "other"


def test_a_request_that_the_agent_cannot_write_is_refused_and_nothing_is_written(project, monkeypatch):
    path = foreign(project, "theirs.yaml", "one-call.plain")
    codec = CODECS["openai-chat"]
    monkeypatch.setitem(CODECS, "openai-chat", replace(codec, write=lambda *given: codec.write(*given) | {"tools": []}))
    outcome = project.run("import", path, "--provider", "openai")
    assert (outcome.status, len(project.files())) == (2, 1)
    assert "At tools[0]" in outcome.err


def test_each_conversation_of_a_long_recording_is_read_back_a_fixed_number_of_times(project, monkeypatch):
    interactions = json.loads(foreign(project, "many.json", "usage.plain").read_bytes())["interactions"] * 12
    asked = json.loads(interactions[0]["request"]["body"])["messages"][0]["content"]
    many = [json.loads(json.dumps(each).replace(asked, f"Question {n}")) for n, each in enumerate(interactions)]
    project.write("many.json", json.dumps({"interactions": many}))
    loads = []
    monkeypatch.setattr(importing, "load", lambda path: loads.append(path) or load(path))
    for _ in range(2):
        project.run("import", "many.json", "--provider", "vllm")
    assert (len(list(project.path.glob("scenarios/*"))), len(loads)) == (12, 2 + 12)


def test_what_cannot_be_imported_is_named_and_the_rest_go_on(project):
    foreign(project, "theirs/good.yaml", "usage.plain")
    foreign(project, "theirs/native.yaml", "usage.plain", provider="ollama")
    project.write("theirs/damaged.yaml", "interactions:\n  - request: {}\n")
    project.write("theirs/settings.yaml", "colour: red")
    outcome = project.run("import", "theirs", "--provider", "vllm")
    assert (outcome.status, statuses(project, "vllm")) == (1, (0, {"good": "passed"}))
    assert "damaged.yaml" in outcome.err
    assert "ollama-chat traffic, and vllm speaks openai-chat. Import it" in outcome.err
    assert "settings.yaml" not in outcome.err


def test_a_refusal_names_the_profile_for_that_host_and_protocol(project):
    path = foreign(project, "theirs.yaml", "usage.plain")
    assert "Import it with --provider openai." in project.run("import", path, "--provider", "openai-responses").err


PICK = {"type": "function", "name": "pick", "parameters": {"type": "object", "properties": {}}, "defer_loading": True}
SEARCH = [
    {"type": "tool_search_call", "call_id": "s1", "execution": "client", "arguments": {}},
    {"type": "tool_search_output", "call_id": "s1", "execution": "client", "tools": [PICK]},
]


@pytest.mark.parametrize(
    ("tools", "earlier"),
    [
        ([{"type": "tool_search"}, PICK], SEARCH),
        ([{"type": "web_search"}], []),
        ([{"type": "custom", "name": "run"}], []),
    ],
    ids=["declared again by a search", "built in", "custom"],
)
def test_tools_of_the_providers_own_kinds_are_imported(project, tools, earlier):
    said = {"id": "msg_1", "type": "message", "role": "assistant", "status": "completed"}
    output = [said | {"content": [{"type": "output_text", "text": "Teal.", "annotations": []}]}]
    reply = {"id": "r", "object": "response", "created_at": 1, "model": "m", "status": "completed", "output": output}
    body = json.dumps({"model": "m", "tools": tools, "input": [ASK, *earlier, ASK]}).encode()
    request = HttpRequest("POST", "https://llm.test/v1/responses", (), body)
    save("flow.yaml", Cassette((Exchange(request, HttpResponse(200, (), json.dumps(reply).encode())),)))
    assert project.run("import", "flow.yaml", "--provider", "xai").status == 0
    assert statuses(project, "xai") == (0, {"flow": "passed"})


def test_an_empty_reply_is_expected_as_it_was(project):
    path = foreign(project, "quiet.yaml", "plain-text.plain")
    text = load(path).exchanges[0].response.body
    project.edit_replies(path, json.loads(text)["choices"][0]["message"]["content"].encode(), b"")
    project.run("import", path, "--provider", "vllm")
    assert Catalog().scenarios["quiet"].turns[0].expect[0].kind == "empty"
    assert statuses(project, "vllm") == (0, {"quiet": "passed"})


def conversation(project, *rounds, **fields):
    """Each round is the messages that were sent, and the one that came back."""
    tools = [{"type": "function", "function": {"name": "look", "parameters": {"properties": {}}}}]
    exchanges = []
    for sent, message in rounds:
        finish = next((key for key in ("tool_calls", "function_call") if key in message), "stop")
        choice = {"index": 0, "message": message, "finish_reason": finish}
        reply = {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]}
        body = json.dumps({"model": "m", "messages": sent, "tools": tools} | fields).encode()
        request = HttpRequest("POST", "https://llm.test/v1/chat/completions", (), body)
        exchanges.append(Exchange(request, HttpResponse(200, (), json.dumps(reply).encode())))
    save("flow.yaml", Cassette(tuple(exchanges)))
    outcome = project.run("import", "flow.yaml", "--provider", "vllm")
    assert outcome.status == 0, outcome.text
    return statuses(project, "vllm")


ASK = {"role": "user", "content": "Look."}
CALL = {
    "role": "assistant",
    "content": None,
    "tool_calls": [{"id": "a", "type": "function", "function": {"name": "look", "arguments": "{}"}}],
}
RESULT = {"role": "tool", "tool_call_id": "a", "content": "rain"}
ANSWER = {"role": "assistant", "content": "It rains."}


@pytest.mark.parametrize(
    "rounds",
    [
        pytest.param([([ASK, CALL, RESULT], ANSWER)], id="begins at a result"),
        pytest.param([([ASK], CALL | {"content": "Wait."}), ([ASK, CALL, RESULT], ANSWER)], id="drops the call's text"),
        pytest.param([([ASK], CALL), ([ASK, CALL, RESULT, ASK], ANSWER)], id="a user speaks after a result"),
    ],
)
def test_flows_that_ordinary_clients_leave_are_imported(project, rounds):
    assert conversation(project, *rounds) == (0, {"flow": "passed"})


def test_a_call_in_the_older_form_is_no_fault_where_the_client_asked_for_it(project):
    older = {"role": "assistant", "content": None, "function_call": {"name": "look", "arguments": "{}"}}
    assert conversation(project, ([ASK], older), tools=None, functions=[{"name": "look"}]) == (0, {"flow": "passed"})


@pytest.mark.parametrize(
    "part",
    [
        {"type": "image_url", "image_url": {"url": "data:image/png;base64,iVBORw0KGgo="}},
        {"type": "file", "file": {"filename": "a.pdf", "file_data": "data:application/pdf;base64,JVBERi0="}},
        {"type": "image_url", "image_url": {"url": "https://files.invalid/a.png", "detail": "low"}},
        {"type": "document_url", "document_url": "https://files.invalid/a.pdf"},
        {"type": "input_audio", "input_audio": {"data": "UklGRg==", "format": "wav"}},
    ],
    ids=lambda part: part["type"],
)
def test_an_attachment_and_the_clients_own_fields_are_kept(project, part):
    asked = {"role": "user", "content": [{"type": "text", "text": "Look."}, part]}
    assert conversation(project, ([asked], ANSWER), n=2) == (0, {"flow": "passed"})
    sent = json.loads(replay(Catalog().cases(["vllm"], ["flow"])[0], load("flow.yaml"))[0].exchanges[0].request.body)
    assert (sent["messages"], sent["n"]) == ([asked], 2)


@pytest.mark.parametrize("workers", [[], ["-n1"]])
def test_pytest_runs_a_chinese_name_under_an_ascii_locale(project, tmp_path, monkeypatch, ascii_locale, workers):
    if workers:
        pytest.importorskip("xdist")
    path = foreign(project, "用量.yaml", "usage.plain")
    monkeypatch.chdir(tmp_path)
    project.run("import", path, "--provider", "vllm")
    command = [sys.executable, "-m", "pytest", "--provider", "vllm", *workers]
    done = subprocess.run(command, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
