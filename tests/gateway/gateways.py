"""Small gateways that share no code with wireproof: a pass-through, and the bugs that can be planted in it.

As a program, `gateways.py PORT UPSTREAM_PORT` runs the faithful one.
"""

import http.client
import json
import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import chain


def same(value):
    return value


@dataclass
class Bug:
    """`request` and `payload` change a JSON object in place. `payload` gets each reply, or each event of a stream."""

    request: object = None
    payload: object = None
    status: object = same
    pieces: object = same
    # A broken upstream connection is passed on as a clean end, followed by this.
    after_a_cut: bytes | None = None
    content_type: str | None = None
    # A module like translator.py. `request` then gets what that wrote, and `payload` what it made of the reply.
    translator: object = None


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        bug, body = self.server.bug, self.rfile.read(int(self.headers["content-length"]))
        upstream = http.client.HTTPConnection("127.0.0.1", self.server.upstream_port)
        self.close_connection = True
        if bug.translator:
            self.path, body = "/v1/messages", json.dumps(bug.translator.request_of(json.loads(body))).encode()
        with suppress(ConnectionError, http.client.IncompleteRead):
            upstream.request("POST", self.path, edited(body, bug.request), {"content-type": "application/json"})
            answer = upstream.getresponse()
            self.send_response(bug.status(answer.status))
            self.send_header("content-type", bug.content_type or answer.getheader("content-type"))
            self.send_header("transfer-encoding", "chunked")
            self.send_header("connection", "close")
            self.end_headers()
            for piece in filter(None, bug.pieces(pieces_of(answer, bug))):
                self.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))
            self.wfile.write(b"0\r\n\r\n")
        upstream.close()

    def log_message(self, *args):
        pass


def pieces_of(answer, bug):
    pieces = iter(lambda: answer.read1(65536), b"")
    is_stream = "event-stream" in answer.getheader("content-type")
    if bug.translator:
        pieces = bug.translator.pieces_of(pieces, is_stream)
    if bug.payload and is_stream:
        pieces = (re.sub(rb"\{.*\}", lambda found: edited(found[0], bug.payload), line) for line in lines_of(pieces))
    elif bug.payload:
        pieces = (edited(b"".join(whole), bug.payload) for whole in [pieces])
    try:
        yield from pieces
    except http.client.IncompleteRead:
        if bug.after_a_cut is None:
            raise
        yield bug.after_a_cut


def lines_of(pieces):
    rest = b""
    for piece in pieces:
        *lines, rest = (rest + piece).split(b"\n")
        yield from (line + b"\n" for line in lines)
    yield rest


def edited(body, edit):
    if edit:
        with suppress(ValueError):
            value = json.loads(body)
            edit(value)
            return json.dumps(value).encode()
    return body


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, port, upstream_port, bug):
        super().__init__(("127.0.0.1", port), Handler)
        self.upstream_port, self.bug = upstream_port, bug


def objects_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        yield from chain.from_iterable(map(objects_in, list(value.values() if isinstance(value, dict) else value)))


def dropping(*names):
    return lambda value: [each.pop(name, None) for each in objects_in(value) for name in names]


def changing(name, change, kind=str):
    def edit(value):
        for each in objects_in(value):
            if isinstance(each.get(name), kind):
                each[name] = change(each[name])

    return edit


def drop_what_is_falsy(request):
    for name in [name for name, value in request.items() if not value]:
        del request[name]


def keep_one_system_prompt(request):
    prompts = [each for each in request["messages"] if each["role"] == "system"]
    request["messages"] = prompts[-1:] + [each for each in request["messages"] if each["role"] != "system"]


def reverse_result_ids(request):
    results = [each for each in request["messages"] if each["role"] == "tool"]
    for each, call_id in zip(results, [each["tool_call_id"] for each in reversed(results)], strict=True):
        each["tool_call_id"] = call_id


def arranging(name, key):
    return changing(name, lambda items: sorted(items, key=key), list)


def through_floats(text):
    with suppress(ValueError):
        return json.dumps(json.loads(text, parse_int=lambda digits: int(float(digits))))
    return text


def all_at_the_end(pieces):
    yield b"".join(pieces)


def without_error_events(pieces):
    return (b"data: [DONE]\n" if line.startswith(b'data: {"error"') else line for line in lines_of(pieces))


ENDING = b'\n\ndata: {"choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}\n\ndata: [DONE]\n\n'

# Each with the cases to run, which saves time, and the start of the path at which it must be found.
CHAT_BUGS = {
    "drops tool_choice": (Bug(dropping("tool_choice")), "options/tool-choice*", "request.options"),
    "drops a zero": (Bug(drop_what_is_falsy), "options/temp*", "request.options.temperature"),
    "keeps one stop word": (
        Bug(changing("stop", lambda words: words[:1], list)),
        "options/stop*",
        "request.options.stop",
    ),
    "caps the tokens": (
        Bug(changing("max_tokens", lambda most: min(most, 4096), int)),
        "options/many*",
        "request.options.max_tokens",
    ),
    "drops response_format": (Bug(dropping("response_format")), "options/json*", "request.options"),
    "drops seed": (Bug(dropping("seed")), "options/own*", "request.extra"),
    "strips schemas": (Bug(dropping("additionalProperties", "$defs")), "tools/*", "request.tools"),
    "drops the effort": (Bug(dropping("reasoning_effort")), "options/reasoning*", "request"),
    "drops the newer limit": (Bug(dropping("max_completion_tokens")), "options/max-c*", "request.options"),
    "spells out a stop word": (Bug(changing("stop", list)), "options/stop-as*", "request.options.stop"),
    "caps the temperature": (
        Bug(changing("temperature", lambda heat: min(heat, 1), float)),
        "options/own*",
        "request.options",
    ),
    "knows no developer": (
        Bug(changing("role", lambda role: role.replace("developer", "user"))),
        "messages/dev*",
        "request.system",
    ),
    "moves system prompts up": (
        Bug(arranging("messages", lambda each: each["role"] != "system")),
        "messages/late*",
        "request.messages",
    ),
    "moves images last": (
        Bug(arranging("content", lambda part: part["type"] != "text")),
        "messages/capt*",
        "request.messages",
    ),
    "drops an image's detail": (Bug(dropping("detail")), "messages/image-d*", "request.messages"),
    "drops cached tokens": (Bug(payload=dropping("prompt_tokens_details")), "replies/*", "reply.usage"),
    "adds tokens up wrongly": (Bug(payload=changing("total_tokens", lambda _: 7, int)), "replies/*", "reply.usage"),
    "calls a stream JSON": (Bug(content_type="application/json"), "replies/*", "reply.content-type"),
    "drops strict": (Bug(dropping("strict")), "tools/*", "request"),
    "cuts descriptions": (Bug(changing("description", lambda text: text[:1024])), "tools/*", "request.tools"),
    "keeps one system prompt": (Bug(keep_one_system_prompt), "messages/two*", "request.system"),
    "trims what is sent": (Bug(changing("content", str.strip)), "history/*", "request"),
    "drops images": (
        Bug(changing("content", lambda parts: [part for part in parts if part["type"] == "text"], list)),
        "messages/images*",
        "request.messages",
    ),
    "unquotes base64": (
        Bug(changing("url", lambda url: url.replace("+", " "))),
        "messages/images*",
        "request.messages",
    ),
    "pairs results wrongly": (Bug(reverse_result_ids), "calls/*", "request.messages"),
    "shortens ids": (Bug(changing("tool_call_id", lambda text: text[:9])), "basics/*", "request.messages"),
    "drops reasoning sent back": (
        Bug(dropping("reasoning_content", "reasoning")),
        "options/reasoning*",
        "request.messages",
    ),
    "drops stream_options": (Bug(dropping("stream_options")), "basics/*", "reply.usage"),
    "drops usage": (Bug(payload=dropping("usage")), "basics/*", "reply.usage"),
    "drops reasoning": (
        Bug(payload=dropping("reasoning_content", "reasoning")),
        "options/reasoning*",
        "reply.reasoning",
    ),
    "drops refusals": (Bug(payload=dropping("refusal")), "*refus*", "reply"),
    "always says stop": (Bug(payload=changing("finish_reason", lambda _: "stop")), "basics/*", "reply.finish"),
    "keeps the first call": (
        Bug(payload=changing("tool_calls", lambda calls: calls[:1], list)),
        "calls/*",
        "reply.calls",
    ),
    "numbers every call 0": (Bug(payload=changing("index", lambda _: 0, int)), "calls/*", "reply"),
    "trims deltas": (Bug(payload=changing("content", str.strip)), "text/*", "reply.text"),
    "rounds big integers": (Bug(payload=changing("arguments", through_floats)), "arguments/*", "reply"),
    "decodes each read alone": (
        Bug(pieces=lambda pieces: (each.decode(errors="replace").encode() for each in pieces)),
        "framing/*",
        "reply",
    ),
    "makes every error a 500": (
        Bug(status=lambda status: min(status, 200) if status < 400 else 500),
        "failures/4*",
        "reply.status",
    ),
    "makes every error a 200": (Bug(status=lambda _: 200), "failures/4*", "reply.status"),
    "hides the reason": (Bug(payload=changing("message", lambda _: "Upstream error")), "failures/4*", "reply.error"),
    "ends a cut stream well": (Bug(after_a_cut=ENDING), "failures/*cut*", "reply"),
    "swallows error events": (Bug(pieces=without_error_events), "failures/*event*", "reply"),
    "holds the stream back": (Bug(pieces=all_at_the_end), "streaming/not*", "reply"),
}
OTHER_BUGS = {
    ("anthropic", "drops signatures sent back"): (Bug(dropping("signature")), "options/reasoning*", "request.messages"),
    ("anthropic", "drops is_error"): (Bug(dropping("is_error")), "messages/failed*", "request.messages"),
    ("anthropic", "drops cache_control"): (Bug(dropping("cache_control")), "options/own*", "request.extra"),
    ("anthropic", "drops signatures"): (
        Bug(payload=changing("signature", lambda _: "")),
        "options/reasoning*",
        "reply",
    ),
    ("anthropic", "drops cached tokens"): (
        Bug(payload=dropping("cache_read_input_tokens")),
        "replies/*",
        "reply.usage",
    ),
    ("anthropic", "hides a stop word"): (
        Bug(payload=changing("stop_reason", lambda _: "end_turn")),
        "replies/*",
        "reply.finish",
    ),
    ("anthropic", "takes only a string as a prompt"): (
        Bug(changing("system", lambda _: "", list)),
        "messages/text-in-b*",
        "request.system",
    ),
    ("anthropic", "allows parallel calls"): (Bug(dropping("disable_parallel_tool_use")), "options/own*", "request"),
    ("gemini", "drops cached tokens"): (Bug(payload=dropping("cachedContentTokenCount")), "replies/*", "reply.usage"),
    ("openai-responses", "drops cached tokens"): (Bug(payload=dropping("cached_tokens")), "replies/*", "reply.usage"),
    ("gemini", "drops signatures"): (
        Bug(payload=dropping("thoughtSignature")),
        "options/reasoning*",
        "reply.signatures",
    ),
    ("openai-responses", "drops encrypted reasoning"): (
        Bug(dropping("encrypted_content")),
        "options/reasoning*",
        "request.messages",
    ),
}

if __name__ == "__main__":
    Server(int(sys.argv[1]), int(sys.argv[2]), Bug()).serve_forever()
