"""Decoding a stream with every rule on, against the openai SDK with its accumulator. Prints Markdown tables.

Both sides get the same bytes in the same pieces, one event a read, and must agree on the result. Times are CPU time.
"""

import gc
import json
import multiprocessing
import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2
import openai
from openai.lib.streaming.chat import ChatCompletionStreamState
from tabulate import tabulate

from support.streams import STREAMS, chat_stream
from support.traffic import DONE, SCHEMAS, chat, events, fragment, opening, read
from wireproof.model import Message, Request, ToolSpec
from wireproof.wire import Decoder

FRESH = multiprocessing.get_context("forkserver")
FRESH.set_forkserver_preload(["openai", "support.streams", "botocore.eventstream"])
WORDS = ["the ", "stock ", "of ", "part ", "is ", "low, ", "so ", "order ", "more. ", "天津", "晴天", "\n"]
REQUEST = Request(
    "m", (Message.of("user", "?"),), tuple(ToolSpec(name, "", each) for name, each in SCHEMAS.items()), True
)


def event(delta, finish=None):
    """With the envelope that OpenAI sends on every chunk."""
    envelope = {"id": "chatcmpl-" + "x" * 29, "object": "chat.completion.chunk", "created": 1, "model": "gpt-4o"}
    envelope |= {"service_tier": "default", "system_fingerprint": "fp_0123456789"}
    choice = {"index": 0, "delta": delta, "logprobs": None, "finish_reason": finish}
    return (
        f"data: {json.dumps({**envelope, 'choices': [choice]}, ensure_ascii=False, separators=(',', ':'))}\n\n".encode()
    )


def stream(shape, count):
    words = random.Random(count).choices(WORDS, k=count)
    if shape == "arguments":
        pieces = ['{"sku":"', *(json.dumps(word)[1:-1] for word in words), '"}']
        entries = [opening(), *({"index": 0, "function": {"arguments": piece}} for piece in pieces)]
        deltas = [{"tool_calls": [entry]} for entry in entries]
    elif shape == "calls":
        calls = (
            [opening(index=at, id=f"c{at}"), *(fragment(p, at) for p in ('{"sku"', ':"B', '-7"}'))]
            for at in range(count // 4)
        )
        deltas = [{"tool_calls": [entry]} for call in calls for entry in call]
    else:
        deltas = [
            {"reasoning_content" if shape == "reasoning" and at < count * 0.8 else "content": word}
            for at, word in enumerate(words)
        ]
    finish = "tool_calls" if "tool_calls" in deltas[0] else "stop"
    return [event({"role": "assistant"}), *map(event, deltas), event({}, finish), DONE.encode()]


def ours(chunks):
    decoder = Decoder("openai-chat", REQUEST)
    for chunk in chunks:
        decoder.feed(chunk)
    reply = decoder.close()
    return reply.text, [call.arguments for call in reply.tool_calls]


CLIENT = openai.OpenAI(api_key="unused", base_url="http://provider.invalid")


def theirs(chunks):
    """Only the SDK's decoding is timed: no request is built or sent."""
    response = httpx2.Response(200, content=iter(chunks), request=httpx2.Request("POST", "http://provider.invalid"))
    state = ChatCompletionStreamState()
    for chunk in openai.Stream(cast_to=openai.types.chat.ChatCompletionChunk, response=response, client=CLIENT):
        state.handle_chunk(chunk)
    message = state.current_completion_snapshot.choices[0].message
    return message.content or "", [json.loads(call.function.arguments) for call in message.tool_calls or []]


def best(entrants, rounds=7):
    """The least CPU seconds of each (decoder, chunks), taking turns."""
    times = [[] for _ in entrants]
    for _ in range(rounds):
        for taken, (decode, chunks) in zip(times, entrants, strict=True):
            started = time.process_time()
            decode(chunks)
            taken.append(time.process_time() - started)
    return map(min, times)


SOUND = {"openai-chat": (chat_stream, lambda deltas: chat(events(*deltas, finish="tool_calls"))), **STREAMS}
# What to make ten times as large, and its smaller size.
GROWTH = {
    "Events of text": (lambda count: {"words": random.Random(count).choices(WORDS, k=count)}, 2000),
    "Calls": (lambda count: {"calls": count}, 300),
    "An argument, 5 to 50 MB": (lambda count: {"pieces": ['{"sku":"', *["x" * 5000] * count, '"}']}, 1000),
}


def read_once(protocol, path):
    body = path.read_bytes()
    reads = [body[at : at + 65536] for at in range(0, len(body), 65536)]
    # Only the larger input would set off a full collection, which would walk all of the SDK that this script imports.
    gc.freeze()
    decoder, started = Decoder(protocol, REQUEST), time.process_time()
    for chunk in reads:
        decoder.feed(chunk)
    assert decoder.close().kind == "tool_call"
    return time.process_time() - started


def warm_up(protocol):
    sound, traffic_of = SOUND[protocol]
    assert read(traffic_of(sound())).kind == "tool_call"


def alone(protocol, size):
    """Each reading has a new process. In an old one, only the smaller reuses freed memory, and seems faster for it."""
    sound, traffic_of = SOUND[protocol]
    with TemporaryDirectory() as folder, FRESH.Pool(1, warm_up, [protocol], maxtasksperchild=1) as pool:
        (path := Path(folder, "body")).write_bytes(traffic_of(sound(**size)).response.body)
        return min(pool.apply(read_once, (protocol, path)) for _ in range(3))


def growth(protocol):
    times = [[alone(protocol, size(count * by)) for by in (1, 10)] for size, count in GROWTH.values()]
    return [protocol, f"{times[0][1] / 20_000 * 1e6:.1f}", *(f"{large / small:.1f}x" for small, large in times)]


def main():
    races = []
    for shape, counts in {"text": (20, 2000), "reasoning": (2000,), "arguments": (20, 2000), "calls": (40,)}.items():
        for count in counts:
            chunks = stream(shape, count)
            assert ours(chunks) == theirs(chunks)
            mine, peer = (seconds / len(chunks) * 1e6 for seconds in best([(ours, chunks), (theirs, chunks)]))
            races.append([f"{count:,} events of {shape}", f"{mine:.1f}", f"{peer:.0f}", f"{peer / mine:.0f}x", "8x"])
    headers = ["Stream", "wireproof, µs an event", "openai SDK", "Faster by", "Target"]
    print(tabulate(races, headers, "github", disable_numparse=True), end="\n\n")
    headers = ["Ten times the input takes (target: at most 12x)", "µs an event", *GROWTH]
    print(tabulate(map(growth, SOUND), headers, "github", disable_numparse=True))


if __name__ == "__main__":
    main()
