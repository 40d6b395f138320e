"""`wireproof show`, and `wireproof diff` on two cassettes."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.traffic import DONE, QUESTION, call, chat, chunk, completion, exchange
from wireproof.cassette import Cassette, save
from wireproof.cli import main
from wireproof.model import Exchange, HttpRequest
from wireproof.report.conversation import difference, show


def stream(text, size):
    pieces = [chunk({"content": text[start : start + size]}) for start in range(0, len(text), size)]
    return "".join([chunk({"role": "assistant"}), *pieces, chunk({}, "stop"), DONE])


def flow(call_id="a", sku='{"sku":"B-7"}', result="4", answer="Four.", size=2, image="AAAA", answers=None, **request):
    picture = {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{image}"}}
    asked = [{"role": "user", "content": [{"type": "text", "text": "Where is it?"}, picture]}]
    turn = {"role": "assistant", "tool_calls": [call(sku, id=call_id)]}
    first = completion("tool_calls", tool_calls=turn["tool_calls"]) | {"id": call_id, "created": size}
    later = [*asked, turn, {"role": "tool", "tool_call_id": answers or call_id, "content": result}]
    return Cassette((chat(first, messages=asked, **request), chat(stream(answer, size), messages=later, **request)))


def test_a_flow_is_told_once_with_its_findings(tmp_path, capsys):
    bent = chat(completion(None, content="Hi\n  reply       forged\x1b[2J"))
    save(tmp_path / "chat.yaml", Cassette((*flow().exchanges, bent)))
    assert main(["show", str(tmp_path / "chat.yaml")]) == 0
    shown = capsys.readouterr().out
    assert shown.count('call 1      find {"sku": "B-7"}') == 1
    assert "result 1    4" in shown and "assistant   Four." in shown and "finish-reason-missing" in shown
    assert "\x1b" not in shown and "\n  reply       forged" not in shown


def test_another_tools_secrets_are_not_shown():
    key = "sk-proj-Zx81LmQ7pV3nB6tY0cR4aW9e"
    sent = chat({"error": {"message": f"Bad key {key}"}}, status=401)
    request = HttpRequest("POST", f"{sent.request.url}?api_key={key}", (), sent.request.body)
    shown = show(Cassette((Exchange(request, sent.response),)))
    assert "Bad key" in shown and key not in shown


@given(st.text(min_size=1), st.integers(1, 9))
def test_ids_times_spacing_and_chunking_are_no_change(answer, size):
    assert not difference(flow(answer=answer), flow("other", '{ "sku": "B-7" }', answer=answer, size=size))


@pytest.mark.parametrize(
    "change",
    [
        {"sku": '{"sku":7}'},
        {"result": "5"},
        {"answer": "Four. "},
        {"image": "BBBB"},
        {"answers": "nobody"},
        {"temperature": 0},
        {"model": "n"},
        {"tools": []},
        {"response_format": {"type": "json_object"}},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_change_of_meaning_is_shown(change, tmp_path, capsys):
    save(old := tmp_path / "old.yaml", flow())
    save(new := tmp_path / "new.yaml", flow(**change))
    assert main(["diff", str(old), str(old)]) == 0
    assert main(["diff", str(old), str(new)]) == 1
    assert "@@" in capsys.readouterr().out


def test_traffic_that_is_not_chat_is_compared_too():
    def embedding(vector, **envelope):
        return Cassette((exchange("/v1/embeddings", {"input": "a"}, {"data": vector, **envelope}),))

    assert not difference(embedding([1] * 200, id="a"), embedding([1] * 200, id="b"))
    assert difference(embedding([1] * 200), embedding([1] * 199 + [2]))


def asking(**message):
    return chat(completion("stop", content="a"), messages=[{"role": "user", "content": "q", **message}])


def pictured(detail):
    return asking(content=[{"type": "image_url", "image_url": {"url": "data:image/png;base64,AA==", "detail": detail}}])


def upload(boundary="x", content="a"):
    return exchange("/v1/files", {}, f"--{boundary}\r\n\r\n{content}\r\n--{boundary}--\r\n")


def refused(message="No.", code="a"):
    return chat({"error": {"message": message, "code": code}}, status=429)


@pytest.mark.parametrize(
    ("made", "values", "matters"),
    [
        (lambda name: asking(name=name), ("ada", "bob"), True),
        (upload, ("x1", "y22"), False),
        (lambda content: upload(content=content), ("a", "b"), True),
        (pictured, ("low", "high"), True),
        (lambda strict: chat({}, tools=[{"function": {"name": "f", "strict": strict}}]), (True, False), True),
        (lambda code: refused(code=code), ("rate_limit_exceeded", "insufficient_quota"), True),
        (refused, ("Slow down.", "Pay up."), True),
        (lambda name: exchange("/v1/models", {}, {"data": [{"id": name, "object": "model"}]}), ("a", "b"), True),
        (lambda name: exchange(f"/v1/models/{name}", {}, {}), ("gemini-2.5-flash", "gemini-2.0-flash"), True),
        (lambda heat: chat({}, temperature=heat), (1, 1.0), False),
        (lambda digit: refused(f"Quote req_{digit * 24}."), ("1", "2"), False),
        (lambda digit: exchange(f"/v1/files/file-a{digit * 21}", {}, {}), ("1", "2"), False),
        (
            lambda time: exchange("/v1/files", {}, {"expires_at": time, "createTime": time, "fileId": time}),
            (1, 2),
            False,
        ),
    ],
)
def test_only_a_detail_that_has_a_meaning_is_a_change(made, values, matters):
    assert bool(difference(*(Cassette((made(value),)) for value in values))) is matters


def test_what_cannot_be_read_is_named_and_the_rest_is_shown(tmp_path, capsys):
    save(tmp_path / "good.yaml", flow())
    (tmp_path / "bad.yaml").write_text("interactions:\n- request: [")
    (tmp_path / "other.json").write_text(json.dumps(QUESTION))
    assert main(["show", str(tmp_path)]) == 2
    printed = capsys.readouterr()
    assert "Four." in printed.out and "bad.yaml" in printed.err and "other.json" not in printed.err
    assert main(["diff", str(tmp_path / "good.yaml"), str(tmp_path / "other.json")]) == 2
    assert "two cassettes, or two result files" in capsys.readouterr().err


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_git_shows_a_re_recording_by_its_meaning(tmp_path):
    def git(*words):
        environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
        return subprocess.run(["git", *words], cwd=tmp_path, env=environment, check=True, capture_output=True).stdout

    git("init")
    git("config", "diff.wireproof.textconv", f"'{sys.executable}' -m wireproof show")
    (tmp_path / ".gitattributes").write_text("*.yaml diff=wireproof\n")
    save(tmp_path / "chat.yaml", flow())
    git("add", ".")
    save(tmp_path / "chat.yaml", flow("other", answer="Five.", size=1))
    changed = [line for line in git("diff").decode().splitlines() if line[:2] in ("+ ", "- ")]
    assert changed == ["-  assistant   Four.", "+  assistant   Five."]
