import json
import re
from dataclasses import replace

import pytest

from support import traffic as t
from support.request_fixtures import follow_up
from wireproof.cassette import Cassette, save
from wireproof.cli import main
from wireproof.model import Exchange, HttpRequest, HttpResponse
from wireproof.report import junit, markdown
from wireproof.suite.result.file import read_result

NOT_CHAT = Exchange(HttpRequest("GET", "http://provider.invalid/v1/models"), HttpResponse(200, body=b"{}"))


@pytest.fixture
def audit(tmp_path, capsys):
    def run(exchanges, *options):
        save(tmp_path / "录音 1" / "flow.yaml", Cassette(tuple(exchanges)))
        return main(["audit", str(tmp_path), *options]), *capsys.readouterr()

    return run


def test_jsonl_counts_every_exchange_and_prints_the_chat_ones(audit, tmp_path):
    (tmp_path / "settings.yaml").write_text("colour: blue\n")
    status, out, _ = audit([NOT_CHAT, t.whole_calls(t.call(), finish=None)], "--jsonl")
    row = json.loads(out)
    assert (status, row["file"], row["exchange"], row["kind"]) == (0, "录音 1/flow.yaml", 1, "tool_call")
    assert row["tool_calls"] == [{"id": "a", "name": "find", "arguments": {"sku": "B-7"}}]
    assert [(each["rule"], each["level"]) for each in row["findings"]] == [("finish-reason-missing", "warning")]


def test_the_summary_places_each_finding_and_keeps_text_as_text(audit):
    status, out, _ = audit([t.says("Hi", "\x1b[2Jodd\nline", model="m\x1b[31m")])
    assert status == 0
    assert "flow.yaml #0 bytes " in out and "finish-reason-unknown" in out and "provider.invalid" in out
    assert "\x1b" not in out and "odd\\nline" in out


@pytest.mark.parametrize(
    ("traffic", "options", "status"),
    [
        (t.says("Hi"), ["--strict"], 0),
        (t.says("Hi", None), ["--strict"], 1),
        (t.says("", "tool_calls"), [], 1),
        (NOT_CHAT, [], 2),
    ],
)
def test_the_exit_status(audit, traffic, options, status):
    assert audit([traffic], *options)[0] == status


def test_the_worst_rule_leads_with_one_example_and_hosts_are_ranked_by_harm(audit):
    def at(url, exchange):
        return Exchange(replace(exchange.request, url=f"{url}/chat/completions"), exchange.response)

    mild, grave = at("http://a.invalid", t.says("Hi", None)), at("http://z.invalid", t.says("", "tool_calls"))
    traffic = [mild, mild, mild, at("/v1", t.says("Hi")), grave]
    out = audit(traffic)[1]
    assert out.startswith("error call-announced-absent: 1 exchange, from z.invalid")
    assert out.count("warning finish-reason-missing: The") == 1
    assert re.findall(r"(?m)^(\w\.invalid|model \w+) ", out) == ["z.invalid", "a.invalid", "model m"]
    assert audit(traffic, "--all")[1].count("warning finish-reason-missing: The") == 4


def test_what_is_not_read_is_counted_by_host_and_path(audit, tmp_path_factory):
    urls = [f"http://me:pw@h.invalid/v1/threads/thread_{n}abcdefghijklmnop/runs?key=k" for n in range(3)]
    traffic = [t.says("Hi"), *(Exchange(HttpRequest("POST", url, body=b"{}"), NOT_CHAT.response) for url in urls)]
    result = tmp_path_factory.mktemp("out") / "result.json"
    line = "3  h.invalid/v1/threads/*/runs: not a chat protocol"
    assert line in audit(traffic, "--json", str(result))[1]
    assert line in audit(traffic, "--jsonl")[2] and line in audit(traffic[1:])[2]
    assert [(each.host, each.exchanges) for each in read_result(result).unread] == [("h.invalid", 3)]


def test_nothing_but_refused_keys_is_no_pass(audit):
    refused = Exchange(t.says("Hi").request, HttpResponse(401, body=b'{"error": {"message": "Bad key"}}'))
    status, out, _ = audit([refused, refused])
    assert (status, "refused for its key in 1 file" in out, "No errors" in out) == (1, True, False)
    assert audit([refused, t.says("Hi")])[0] == 0


def test_a_refusal_is_told_in_the_providers_words_and_in_every_report(audit, tmp_path_factory):
    refused = Exchange(t.says("Hi").request, HttpResponse(400, body=b'{"error": {"message": "No such model"}}'))
    result = tmp_path_factory.mktemp("out") / "result.json"
    out = audit([refused, refused, NOT_CHAT], "--json", str(result))[1]
    assert re.search(r"2  400 from provider.invalid, such as .*flow.yaml #0: .*No such model", out)
    page, xml = markdown.render(read_result(result)), junit.render(read_result(result))
    assert "| HTTP 400 (2) |" in page and "| provider.invalid/v1/models | 1 |" in page
    assert 'skipped="3"' in xml and 'errors="1"' in xml


@pytest.mark.parametrize(
    "path",
    ["/bot42:AAH-dqT_cvCH1-vGWJ_xfSe-of/send", "/services/T0/B0/kQzXWpLmNvRtYuBcDeFgHjKs", "/v1/file-3kXp9Lm2Qw7Zr5Tb"],
)
def test_a_secret_in_the_path_of_other_traffic_is_not_printed(audit, path):
    out = audit([t.says("Hi"), Exchange(HttpRequest("POST", f"http://h.invalid{path}"), NOT_CHAT.response)])[1]
    assert "h.invalid/" in out and max(re.split("[/:]", path), key=len) not in out


def test_files_in_no_known_layout_are_counted(audit, tmp_path):
    (tmp_path / "socket.json").write_text('{"frames": []}')
    (tmp_path / "tokens.yaml").write_text("interactions:\n  0a1b2c:\n  - {text: Teal, token: 7}\n")
    status, out, _ = audit([t.says("Hi")])
    assert (status, "Not read: 2 files in no layout of a recording, such as socket.json" in out) == (0, True)


def test_a_reply_that_the_recorder_left_out_is_neither_judged_nor_imported(audit, tmp_path, monkeypatch, capsys):
    sent = t.says("Hi").request
    request = {"method": "POST", "url": sent.url, "headers": [], "postData": {"text": sent.body.decode()}}
    entry = {"request": request, "response": {"status": 200, "headers": [], "content": {"size": 90}}}
    (tmp_path / "page.har").write_text(json.dumps({"log": {"entries": [entry]}}))
    status, out, _ = audit([t.says("Hi")])
    assert (status, "Not read: 1 exchange" in out) == (0, True)
    monkeypatch.chdir(tmp_path)
    assert main(["import", "page.har", "--provider", "vllm"]) == 2
    assert "left a reply's body out" in capsys.readouterr().err


def test_a_damaged_cassette_is_named_and_the_rest_go_on(audit, tmp_path, tmp_path_factory):
    (tmp_path / "broken.yaml").write_text("interactions:\n- request: {\n")
    result = tmp_path_factory.mktemp("out") / "result.json"
    status, out, err = audit([t.says("Hi")], "--jsonl", "--json", str(result))
    assert (status, json.loads(out)["text"]) == (2, "Hi")
    assert "broken.yaml" in err
    stored = read_result(result)
    assert ([each.file for each in stored.unreadable], stored.audit[0].round.reply.text) == (["broken.yaml"], "Hi")


def test_requests_are_held_to_their_hosts_rules(audit):
    def broken(url, *options):
        body = json.dumps(follow_up(reasoning_content="Hm")).encode()
        traffic = Exchange(HttpRequest("POST", f"{url}/chat/completions", body=body), t.says("Hi").response)
        return [each["rule"] for each in json.loads(audit([traffic], "--jsonl", *options)[1])["findings"]]

    assert broken("https://api.mistral.ai/v1") == ["request-reasoning-refused"]
    assert broken("https://api.deepseek.com") == broken("http://provider.invalid") == []
    assert broken("http://provider.invalid", "--provider", "mistral") == ["request-reasoning-refused"]


def test_a_key_in_a_foreign_recording_is_never_printed(tmp_path, capsys):
    key = "sk-live-0123456789abcdef"
    request = {
        "method": "POST",
        "uri": "http://h.invalid/chat/completions",
        "headers": {"Authorization": [f"Bearer {key}"]},
    }
    response = {"status": {"code": 401}, "body": {"string": json.dumps({"error": {"message": f"Bad key {key}"}})}}
    (tmp_path / "a.yaml").write_text(json.dumps({"interactions": [{"request": request, "response": response}]}))
    main(["audit", str(tmp_path), "--jsonl"])
    assert json.loads(capsys.readouterr().out)["error"] == "Bad key REDACTED"
