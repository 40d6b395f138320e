"""Small made-up chat traffic, for tests of recording and replay."""

import json

from support.loopback import Answer
from wireproof.model import Exchange, HttpRequest, HttpResponse

URL = "http://provider.invalid/v1/chat/completions"
JSON = (("content-type", "application/json"),)
SSE = {"content-type": "text/event-stream"}
KEY = "sk-live-4f9a7c1e55d2b8e0"


def asking(body, url=URL, headers=JSON):
    return HttpRequest("POST", url, headers, body if isinstance(body, bytes) else json.dumps(body).encode())


def prompt(text):
    return {"model": "m", "messages": [{"role": "user", "content": text}]}


def completion(text):
    message = {"role": "assistant", "content": text}
    choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
    return {"id": "r", "object": "chat.completion", "created": 1, "model": "m", "choices": choices}


def event(delta, finish=None):
    choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
    chunk = {"id": "r", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": choices}
    return f"data: {json.dumps(chunk, ensure_ascii=False)}\n\n".encode()


def events(*texts):
    pieces = [event({"content": text}) for text in texts]
    return [event({"role": "assistant"}), *pieces, event({}, "stop"), b"data: [DONE]\n\n"]


def exchange(question, answer="fine"):
    body = question if isinstance(question, dict) else prompt(question)
    return Exchange(asking(body), HttpResponse(200, JSON, json.dumps(completion(answer)).encode()))


def echo(seen):
    """A loopback script that repeats the last message."""
    return Answer(completion(seen.json["messages"][-1]["content"]))


def on_disk(folder):
    return b"".join(path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file())
