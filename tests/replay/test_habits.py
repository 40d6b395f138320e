"""Habits against each provider's recordings, and a cassette said again.

Spark's bundled cassettes are constructed from its sources, and the other bundled ones come from real servers with a
stand-in model. The public recordings are the providers' own traffic.
"""

import csv
import json
from collections import Counter, defaultdict
from dataclasses import replace

import httpx
import pytest

from support import vendor_sdks
from support.vendor_sdks import BASE
from wireproof import ReplayMiss, WireproofError, use_script
from wireproof.cassette import Cassette, load, save
from wireproof.model import Exchange, HttpRequest, Message, Reasoning, Reply, Request, Text, ToolCall, ToolSpec, Usage
from wireproof.replay.dialect import Imitation, habits_of
from wireproof.replay.script_session import say_again
from wireproof.suite.catalog import Catalog, bundled
from wireproof.wire import RULES, Decoder, protocol_of, read_exchange
from wireproof.wire.writing import write_reply
from wireproof.wire.writing.habits import usual_habits

CATALOG = Catalog()
CHAT = f"{BASE}/v1/chat/completions"
CALLS = (ToolCall("c", "f", {"x": "a long one"}), ToolCall("d", "f", {}))
CALLING = Reply("tool_call", Message("assistant", (Reasoning("Hm."), Text("So $id."), CALLS[0])))
TWO_CALLS = Reply("tool_call", Message("assistant", (Reasoning("Hm."), Text("So $id."), *CALLS)))


def rules_of(reply):
    return {finding.rule for finding in reply.findings}


def meaning(reply):
    calls = [(call.name, call.arguments) for call in reply.tool_calls]
    return reply.kind, reply.text, reply.reasoning.strip(), calls


def said(protocol, habits, reply, stream, seed=0):
    request = Request("m", (Message.of("user", "Hi"),), (ToolSpec("f"),), stream)
    decoder = Decoder(protocol, request)
    decoder.feed(write_reply(protocol, replace(reply, usage=Usage(1, 2)), request, habits=habits, seed=seed).body)
    return decoder.close()


def twice(imitation, exchange):
    again = replace(exchange, response=imitation.say_again(exchange))
    first, second = read_exchange(exchange).reply, read_exchange(again).reply
    assert meaning(first) == meaning(second)
    return rules_of(first), rules_of(second)


@pytest.mark.parametrize("name", [name for name in usual_habits() if name in RULES])
def test_each_usual_habit_raises_its_rule_and_keeps_the_meaning(name):
    protocol = "openai-responses" if name.endswith(("-disagrees", "-changing")) else "openai-chat"
    raised = set()
    for reply in (CALLING, TWO_CALLS, Reply("text", Message.of("assistant", "Hi"))):
        for stream in (False, True):
            raised |= rules_of(read := said(protocol, usual_habits()[name], reply, stream))
            assert meaning(read) == meaning(reply)
    assert name in raised


@pytest.mark.parametrize("provider", CATALOG.provider_names)
def test_every_everyday_deviation_of_a_profile_is_imitated(provider):
    profile = CATALOG.profile(provider)
    raised = set()
    for reply in (CALLING, TWO_CALLS):
        for stream, seed in ((False, 0), (True, 0), (True, 1), (True, 2)):
            raised |= rules_of(read := said(profile.protocol, habits_of(profile), reply, stream, seed))
            assert meaning(read) == meaning(reply)
    assert {each.rule for each in profile.habits if each.scenario is None} <= raised


@pytest.mark.parametrize("provider", ["spark", "spark-v1", "spark-v2", "spark-maas", "ollama-openai", "llamacpp"])
def test_a_bundled_reply_said_again_raises_what_it_raised(provider):
    imitation = Imitation(provider, CATALOG)
    for scenario in ("tianjin-weather", "reasoning-before-call", "unknown-model", "bad-key"):
        for path in (bundled("cassettes") / provider).glob(f"{scenario}.*.yaml"):
            for exchange in load(path).exchanges:
                first, second = twice(imitation, exchange)
                assert first <= second and {RULES[rule].level for rule in second - first} <= {"note"}, path


def test_spark_has_the_envelope_of_its_cassettes():
    for name in ("plain-text.plain", "bad-key.plain", "unknown-model.stream"):
        (exchange,) = load(bundled("cassettes") / "spark-v1" / f"{name}.yaml").exchanges
        bodies = exchange.response.body, Imitation("spark-v1", CATALOG).say_again(exchange).body
        recorded, again = (json.loads(body.removeprefix(b"data: ").splitlines()[0]) for body in bodies)
        assert recorded.keys() == again.keys()


def test_a_public_reply_said_again_raises_whatever_its_provider_usually_raises(shared):
    imitations = {name: Imitation(name, CATALOG) for name in CATALOG.provider_names}
    raised, kept, replies = defaultdict(Counter), defaultdict(Counter), Counter()
    with (shared / "evidence/INDEX.tsv").open(encoding="utf-8") as index:
        rows = [row for row in csv.DictReader(index, delimiter="\t") if row["provider"] in imitations]
    for row in rows:
        if row["protocol"] == CATALOG.profile(row["provider"]).protocol:
            for exchange in load(shared / "evidence" / row["repo"].replace("/", "+") / row["path"]).exchanges:
                if protocol_of(exchange.request) == row["protocol"] and exchange.response.status == 200:
                    first, second = twice(imitations[row["provider"]], exchange)
                    group = row["provider"], exchange.response.body.count(b"data:") > 1
                    replies[group] += 1
                    raised[group].update(first)
                    kept[group].update(first & second)
    usual = [(group, rule) for group in raised for rule, n in raised[group].items() if n > max(3, replies[group] / 2)]
    assert len(usual) > 25
    assert [(group, rule) for group, rule in usual if kept[group][rule] < 0.9 * raised[group][rule]] == []


def own_profile(folder, text):
    (folder / "providers").mkdir()
    (folder / "providers/mine.toml").write_text(f'base_url = "{BASE}/v1"\nmodel = "m"\n{text}')


def test_a_users_profile_has_habits_too(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own_profile(
        tmp_path,
        '[[deviations]]\nrule = "finish-reason-wrong"\nreason = "It says stop."\n'
        '[replies]\nhabits = ["reasoning-field"]\n[[replies.edits]]\ndrop = ["usage"]\nadd = { trace.id = "t-$id" }',
    )
    with use_script([{"reasoning": "Hm.", "calls": [{"name": "f"}]}], as_provider="mine"):
        body = httpx.post(CHAT, json={"model": "m", "messages": vendor_sdks.ASK}).json()
    assert (body["choices"][0]["finish_reason"], body["choices"][0]["message"]["reasoning"]) == ("stop", "Hm.")
    assert "usage" not in body and body["trace"]["id"].startswith("t-")
    (tmp_path / "providers/mine.toml").write_text(f'base_url = "{BASE}/v1"\nmodel = "m"\n')
    with use_script(["Hi"], as_provider="mine"):
        assert "trace" not in httpx.post(CHAT, json={"model": "m", "messages": vendor_sdks.ASK}).json()


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('[replies]\nhabits = ["role-repeat"]', "Did you mean 'role-repeated'"),
        ('[[replies.edits]]\ndorp = ["id"]', "Did you mean 'drop'"),
        ('[[replies.edits]]\non = ["finnish"]', "'finish'"),
        ('[[replies.edits]]\ndelivery = { piece = "big" }', "piece cannot be 'big'"),
        ('[[deviations]]\nrule = "name-split"\nreason = "It splits."', "cannot imitate name-split"),
    ],
)
def test_a_habit_that_cannot_be_had_is_named(tmp_path, text, complaint):
    own_profile(tmp_path, text)
    with pytest.raises(WireproofError, match=complaint):
        Imitation("mine", Catalog(tmp_path))


def tool_loop(prompt="Oslo?"):
    messages = [{"role": "user", "content": prompt}]
    while True:
        choice = httpx.post(CHAT, json={"model": "m", "messages": messages}).json()["choices"][0]
        if not choice["message"].get("tool_calls"):
            return choice
        messages.append(choice["message"])
        messages.append({"role": "tool", "tool_call_id": choice["message"]["tool_calls"][0]["id"], "content": "-3"})


@pytest.fixture
def cassette(tmp_path):
    with use_script([{"reasoning": "Hm.", "calls": [{"name": "f"}]}, "Cold."]) as session:
        tool_loop()
    exchanges = [
        Exchange(HttpRequest("POST", CHAT, (), each.request.body), each.response) for each in session.exchanges
    ]
    save(tmp_path / "flow.yaml", Cassette(tuple(exchanges)))
    return tmp_path / "flow.yaml"


def test_a_cassette_is_said_again_as_another_provider(cassette):
    with say_again(cassette, as_provider="spark") as session:
        last = tool_loop()
    assert last["message"]["content"] == "Cold." and "finish_reason" not in last
    assert "finish-reason-missing" in rules_of(session.transcript[0].reply)
    with pytest.raises(ReplayMiss, match="Bergen"), say_again(cassette, as_provider="groq"):
        tool_loop("Bergen?")
    with pytest.raises(WireproofError, match="anthropic speaks"), say_again(cassette, as_provider="anthropic"):
        tool_loop()


def test_a_cassette_meets_a_fault_once_for_each_reply(cassette):
    with say_again(cassette, fault="cut"), pytest.raises(httpx.RemoteProtocolError):
        tool_loop()
    first = load(cassette).exchanges[0]
    with say_again(cassette, fault=429, allow_unplayed=True):
        answers = [httpx.post(CHAT, content=first.request.body) for _ in range(2)]
    assert answers[0].status_code == 429 and answers[1].content == first.response.body
