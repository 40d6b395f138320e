"""Confirms, with the standard library alone, each fault that wireproof finds in LiteLLM's proxy.

`confirm_litellm.py BASE_URL UPSTREAM_PORT` needs the proxy that litellm_matrix.py starts, and is run by it.
"""

import json
import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.error import HTTPError
from urllib.request import Request, urlopen

URL, PORT = sys.argv[1], int(sys.argv[2])
SCHEMA = {"type": "object", "properties": {"n": {"type": "integer"}}, "additionalProperties": False}
TOOLS = [{"name": "f", "description": "F", "input_schema": SCHEMA}]


class Upstream(BaseHTTPRequestHandler):
    def do_POST(self):
        upstream.got = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path == "/v1/messages":
            self.send_response(413)
            self.end_headers()
            self.wfile.write(b'{"type": "error", "error": {"type": "request_too_large", "message": "Too large."}}')
            return
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        for delta, finish in [({"role": "assistant"}, None), *upstream.deltas]:
            choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
            chunk = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": choices}
            self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())
        self.wfile.write(b"data: [DONE]\n\n")

    def log_message(self, *args):
        pass


def through(path, model, deltas, finish="stop", **fields):
    """The events that come out when the upstream streams these deltas."""
    upstream.deltas = [*((delta, None) for delta in deltas), ({}, finish)]
    body = {"model": model, "max_tokens": 9, "stream": True, "messages": [{"role": "user", "content": "Hi"}], **fields}
    headers = {"content-type": "application/json", "authorization": f"Bearer {os.environ['LITELLM_MASTER_KEY']}"}
    with urlopen(Request(URL + path, json.dumps(body).encode(), headers)) as answer:
        return [json.loads(line[5:]) for line in answer if line.startswith(b"data: {")]


def call(index, arguments, **opening):
    function = {"arguments": arguments} | ({"name": "f"} if opening else {})
    return {"tool_calls": [{"index": index, "function": function, **opening}]}


upstream = HTTPServer(("127.0.0.1", PORT), Upstream)
threading.Thread(target=upstream.serve_forever, daemon=True).start()

for path, model in (("/chat/completions", "chat"), ("/messages", "compatible")):
    assert "Sorry" in str(through(path, model, [{"content": "Sorry"}]))
    assert "Sorry" not in str(through(path, model, [{"refusal": "Sorry"}]))
    print(f"{path}: the words of a streamed refusal are lost")

through("/messages", "compatible", [{"content": "Hi"}], tools=TOOLS)
assert upstream.got["tools"][0]["function"]["parameters"].keys() == {"type", "properties"}
print("/messages: additionalProperties is taken out of a tool's schema")

openings = [call(index, "", id=f"call_{index}", type="function") for index in (0, 1)]
pieces = [call(0, '{"n":'), call(1, '{"n":'), call(0, "1}"), call(1, "2}")]
events = through("/messages", "compatible", [*openings, *pieces], "tool_calls", tools=TOOLS)
assert "".join(each.get("delta", {}).get("partial_json", "") for each in events if each.get("index") == 1) != '{"n":2}'
print("/messages: the arguments of interleaved calls are mixed")

status = 200
try:
    through("/chat/completions", "claude", [], stream=False)
except HTTPError as error:
    status = error.code
assert status == 400
print("/chat/completions: Anthropic's 413 comes out as 400")
