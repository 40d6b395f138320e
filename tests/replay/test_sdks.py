"""The real openai, anthropic and ollama SDKs under use_cassette: sync and async, streamed and not."""

import asyncio
import inspect
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

import anthropic
import ollama
import openai
import pytest
import vcr

import stand_in
from support.chats import KEY, SSE, completion, events, on_disk
from support.loopback import Answer, loopback
from wireproof import use_cassette
from wireproof.cassette import load
from wireproof.replay.player import ReplayMiss, Unplayed

ORGANISATION, COOKIE = "org-Zk81mmQ2", "c00kie-5512"


class OpenAI:
    clients = openai.OpenAI, openai.AsyncOpenAI

    def connect(self, client, url):
        return client(base_url=f"{url}/v1", api_key=KEY, organization=ORGANISATION, max_retries=0)

    def create(self, client):
        return client.chat.completions.create

    def text(self, reply):
        choice = reply.choices[0]
        return (choice.delta if hasattr(choice, "delta") else choice.message).content or ""

    def second_round(self, call_id, result_id):
        call = {"id": call_id, "type": "function", "function": {"name": "f", "arguments": "{}"}}
        return [
            {"role": "assistant", "tool_calls": [call]},
            {"role": "tool", "tool_call_id": result_id, "content": "ok"},
        ]

    def reply(self, pieces, stream):
        return events(*pieces) if stream else completion("".join(pieces))


class Anthropic:
    clients = anthropic.Anthropic, anthropic.AsyncAnthropic

    def connect(self, client, url):
        return client(base_url=url, api_key=KEY, max_retries=0)

    def create(self, client):
        return lambda **arguments: client.messages.create(max_tokens=64, **arguments)

    def text(self, reply):
        return reply.content[0].text if reply.type == "message" else getattr(getattr(reply, "delta", ""), "text", "")

    def second_round(self, call_id, result_id):
        return [
            {"role": "assistant", "content": [{"type": "tool_use", "id": call_id, "name": "f", "input": {}}]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": result_id, "content": "ok"}]},
        ]

    def reply(self, pieces, stream):
        usage = {"input_tokens": 1, "output_tokens": 1}
        message = {"id": "r", "type": "message", "role": "assistant", "model": "m", "content": [], "usage": usage}
        if not stream:
            return message | {"content": [{"type": "text", "text": "".join(pieces)}], "stop_reason": "end_turn"}
        steps = [
            {"type": "message_start", "message": message},
            {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
            *({"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": p}} for p in pieces),
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": usage},
            {"type": "message_stop"},
        ]
        return [f"event: {step['type']}\ndata: {json.dumps(step, ensure_ascii=False)}\n\n".encode() for step in steps]


class Ollama:
    clients = ollama.Client, ollama.AsyncClient

    def connect(self, client, url):
        return client(host=url, headers={"authorization": f"Bearer {KEY}"})

    def create(self, client):
        return client.chat

    def text(self, reply):
        return reply.message.content or ""

    def second_round(self, call_id, result_id):
        """This SDK sends no ids: a result names its tool."""
        call = {"function": {"name": "f", "arguments": {}}}
        name = "f" if call_id == result_id else "g"
        return [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_name": name, "content": "ok"}]

    def reply(self, pieces, stream):
        def line(text, done):
            reason = {"done_reason": "stop"} if done else {}
            return {"model": "m", "message": {"role": "assistant", "content": text}, "done": done, **reason}

        lines = [*(line(piece, False) for piece in pieces), line("", True)]
        encoded = [json.dumps(each, ensure_ascii=False).encode() + b"\n" for each in lines]
        return encoded if stream else line("".join(pieces), True)


@dataclass
class Caller:
    sdk: object
    is_async: bool
    stream: bool
    model: str = "m"

    def ask(self, url, *prompts, more=(), on_piece=lambda: None):
        """The answer to each prompt, all asked at once."""
        client = self.sdk.connect(self.sdk.clients[self.is_async], url)

        def create(prompt):
            messages = [{"role": "user", "content": prompt}, *more]
            return self.sdk.create(client)(model=self.model, messages=messages, stream=self.stream)

        def read(reply):
            on_piece()
            return self.sdk.text(reply)

        def one(prompt):
            return "".join(map(read, create(prompt) if self.stream else [create(prompt)]))

        async def one_async(prompt):
            reply = await create(prompt)
            return "".join([read(piece) async for piece in reply]) if self.stream else read(reply)

        async def gathered():
            try:
                return await asyncio.gather(*map(one_async, prompts))
            finally:
                if inspect.isawaitable(closing := client.close()):
                    await closing

        if self.is_async:
            return asyncio.run(gathered())
        with ThreadPoolExecutor(len(prompts)) as pool:
            return list(pool.map(one, prompts))

    def echo(self, seen, **changes):
        """A loopback script that repeats the prompt, three characters an event."""
        text = seen.json["messages"][0]["content"]
        body = self.sdk.reply([text[start : start + 3] for start in range(0, len(text), 3)], self.stream)
        headers = SSE if self.stream else {"content-type": "application/json"}
        private = {"set-cookie": f"id={COOKIE}; Path=/", "openai-organization": ORGANISATION}
        return Answer(iter(body) if self.stream else body, headers=headers | private, **changes)


def callers(*streams):
    made = [
        Caller(sdk(), is_async, s) for sdk in (OpenAI, Anthropic, Ollama) for is_async in (False, True) for s in streams
    ]
    ids = [
        f"{type(c.sdk).__name__}-{'async' if c.is_async else 'sync'}-{'stream' if c.stream else 'plain'}" for c in made
    ]
    return pytest.mark.parametrize("caller", made, ids=ids)


every_caller, every_streaming_caller = callers(False, True), callers(True)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "flow.yaml"


def record(caller, path, *prompts, **options):
    """Returns the address of the server, which is gone by then."""
    with loopback(caller.echo) as server, use_cassette(path, record="once"):
        assert caller.ask(server.url, *prompts, **options) == list(prompts)
    return server.url


@every_caller
def test_the_file_is_readable_holds_no_secret_and_replays_here_and_in_stock_vcrpy(caller, path):
    prompt = f"天津晴 {KEY} {COOKIE} {ORGANISATION}"
    with loopback(caller.echo) as server, use_cassette(path, record="once", secrets=[COOKIE, ORGANISATION]):
        assert caller.ask(server.url, prompt) == [prompt]
    written = on_disk(path.parent).decode()
    assert not any(secret in written for secret in (KEY, COOKIE, ORGANISATION))
    assert written.count("天津晴") == 2

    for cassette in use_cassette(path, secrets=[COOKIE, ORGANISATION]), vcr.use_cassette(str(path), record_mode="none"):
        with cassette:
            assert caller.ask(server.url, prompt) == ["天津晴 REDACTED REDACTED REDACTED"]


@every_caller
def test_a_changed_prompt_misses_with_the_difference_whether_wrapped_or_swallowed(caller, path):
    url = record(caller, path, "Weather in Oslo?")
    with pytest.raises(ReplayMiss, match=r"(?s)in Oslo\?.*in Oslo\? Now.*record=") as wrapped, use_cassette(path):
        caller.ask(url, f"Weather in Oslo? Now {KEY}")
    assert KEY not in str(wrapped.value)
    assert not any(secret in on_disk(path.parent).decode() for secret in (KEY, COOKIE, ORGANISATION))
    with pytest.raises(ReplayMiss), use_cassette(path), suppress(Exception):
        caller.ask(url, "Weather in Rome?")


@every_caller
def test_renamed_ids_match_and_a_wrong_result_id_misses(caller, path):
    url = record(caller, path, "Go on", more=caller.sdk.second_round("call_a", "call_a"))
    with use_cassette(path):
        assert caller.ask(url, "Go on", more=caller.sdk.second_round("call_b", "call_b")) == ["Go on"]
    with pytest.raises(ReplayMiss, match=r"tool_(call_id|use_id|name)"), use_cassette(path):
        caller.ask(url, "Go on", more=caller.sdk.second_round("call_a", "call_b"))


@every_caller
def test_forty_concurrent_calls_get_their_own_answers_and_one_left_out_fails(caller, path):
    prompts = [f"Question {number}" for number in range(40)]
    url = record(caller, path, *prompts)
    with pytest.raises(Unplayed, match="1 of the 40"), use_cassette(path):
        assert caller.ask(url, *prompts[:0:-1]) == prompts[:0:-1]


@every_streaming_caller
def test_a_stream_arrives_live_while_it_is_recorded(caller, path):
    arrived = threading.Event()

    def held_back(seen):
        answer = caller.echo(seen)

        def pieces(rest):
            yield next(rest)
            if arrived.wait(20):
                yield from rest

        answer.body = pieces(answer.body)
        return answer

    with loopback(held_back) as server, use_cassette(path, record="once"):
        assert caller.ask(server.url, "one by one", on_piece=arrived.set) == ["one by one"]
    response = load(path).exchanges[0].response
    assert len(response.chunks) > 1
    assert not response.cut


@every_streaming_caller
def test_a_cut_stream_is_recorded_and_fails_the_same_way_on_replay(caller, path):
    def cut(seen):
        answer = caller.echo(seen, cut=True)
        answer.body = islice(answer.body, 3)
        return answer

    def outcome(url):
        pieces = []
        with pytest.raises(Exception, match=r"peer closed|Connection error") as caught:
            caller.ask(url, "a long enough prompt", on_piece=lambda: pieces.append(1))
        return caught.type, len(pieces)

    with loopback(cut) as server, use_cassette(path, record="once"):
        live = outcome(server.url)
    with use_cassette(path):
        assert outcome(server.url) == live
    assert live[1] == 3


@every_caller
def test_a_cassette_that_stock_vcrpy_recorded_replays_unchanged(caller, path):
    with loopback(caller.echo) as server, vcr.use_cassette(str(path)):
        caller.ask(server.url, "天津晴")
    before = path.read_bytes()
    with use_cassette(path, record="once") as cassette:
        assert caller.ask(server.url, "天津晴") == ["天津晴"]
    assert [each.reply.text for each in cassette.transcript] == ["天津晴"]
    assert path.read_bytes() == before


@pytest.fixture(scope="module")
def real_ollama():
    with stand_in.ollama() as server:
        yield server


@stand_in.needs("ollama")
@every_caller
def test_the_real_ollama_records_and_replays(caller, path, real_ollama):
    caller, question = Caller(caller.sdk, caller.is_async, caller.stream, real_ollama.model), "不要添加别的内容。"
    for mode in ("once", "none"):
        with use_cassette(path, record=mode):
            assert caller.ask(real_ollama.url, question) == ["你好，世界 🌏"]
    with pytest.raises(ReplayMiss), use_cassette(path):
        caller.ask(real_ollama.url, f"请{question}")
