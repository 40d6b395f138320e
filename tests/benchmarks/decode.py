"""Decoding a stream with every rule on, against the openai SDK with its accumulator. Prints Markdown tables.

Both sides get the same bytes in the same pieces, one event a read, and must agree on the result. Times are CPU time.
"""

import json
import random
import time

import httpx2
import openai
from openai.lib.streaming.chat import ChatCompletionStreamState
from tabulate import tabulate

from support.traffic import DONE, SCHEMAS, fragment, opening
from wireproof.model import Message, Request, ToolSpec
from wireproof.wire import Decoder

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


def main():
    races, scaling = [], []
    for shape, counts in {"text": (20, 2000), "reasoning": (2000,), "arguments": (20, 2000), "calls": (40,)}.items():
        for count in counts:
            chunks = stream(shape, count)
            assert ours(chunks) == theirs(chunks)
            mine, peer = (seconds / len(chunks) * 1e6 for seconds in best([(ours, chunks), (theirs, chunks)]))
            races.append([f"{count:,} events of {shape}", f"{mine:.1f}", f"{peer:.0f}", f"{peer / mine:.0f}x", "8x"])
        small, large = best([(ours, stream(shape, 5000)), (ours, stream(shape, 50_000))], 3)
        scaling.append([f"Events of {shape}, 5,000 to 50,000", f"{large / small:.1f}x", "at most 12x"])
    headers = ["Stream", "wireproof, µs an event", "openai SDK", "Faster by", "Target"]
    print(tabulate(races, headers, "github", disable_numparse=True), end="\n\n")
    print(tabulate(scaling, ["Ten times the input", "Time", "Target"], "github"))


if __name__ == "__main__":
    main()
