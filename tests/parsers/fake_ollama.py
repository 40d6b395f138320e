"""Enough of Ollama to be judged on the Hermes family. Its parser is sound, unless `fault` names a way to be wrong."""

import json
import os
import re
import subprocess
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

FOLDER = Path(sys.argv[1])
SETTINGS = json.loads((FOLDER / "settings.json").read_text("utf-8"))
FAULT = SETTINGS["fault"]
stuck = False


def written(prompt, limit):
    """The model's text, and whether the limit cut it."""
    cue = re.search("@[a-z-]+@", prompt)
    tokens = SETTINGS["tokens"][cue[0]] if cue else []
    return bytes.fromhex("".join(tokens[:limit])).decode(), len(tokens) > limit


def parse(text):
    content, *_ = text.partition("<tool_call>")
    bodies = re.findall(r"^<tool_call>\n(.*)\n</tool_call>$", text, re.M)
    calls = [json.loads(body, parse_int=float if FAULT == "rounds" else int) for body in bodies]
    if FAULT == "leaks":
        return text, []
    return content, calls[:1] if FAULT == "keeps one call" else calls


def chat(request):
    global stuck
    prompt = request["messages"][0]["content"]
    text, cut = written(prompt, request["max_tokens"])
    if FAULT == "hangs" and "ping" in text:
        stuck = True
        return 500, {"error": {"message": "cannot parse"}}
    if FAULT == "errs" and "ping" in text:
        return 500, {"error": {"message": "cannot parse"}}
    if FAULT == "dies" and "ping" in text:
        os._exit(3)
    if FAULT in ("grows", "stalls") and "ping" in text:
        (FOLDER / "stalled").touch()
        hoard = b"x" * (200 * 2**20 if FAULT == "grows" else 1)
        time.sleep(600 * bool(hoard))
    content, calls = parse(text)
    if FAULT == "loses streamed calls" and request.get("stream"):
        calls = []
    functions = [{"name": call["name"], "arguments": json.dumps(call["arguments"])} for call in calls]
    message = {"content": content, "tool_calls": [{"index": n, "function": each} for n, each in enumerate(functions)]}
    finish = "length" if cut else "tool_calls" if calls else "stop"
    return 200, {"choices": [{"delta" if request.get("stream") else "message": message, "finish_reason": finish}]}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(200, {"version": "0.0.1"})

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        request = {} if "blobs" in self.path else json.loads(body)
        time.sleep(600 * stuck)
        if "_debug_render_only" in request:
            self.answer(200, {"_debug_info": {"rendered_template": request["messages"][0]["content"]}})
        elif self.path == "/api/generate":
            text = written(request["prompt"], request["options"]["num_predict"])[0]
            self.answer(200, {"response": "other words" if FAULT == "misspeaks" else text})
        elif "messages" in request:
            self.answer(*chat(request), request.get("stream"))
        else:
            (FOLDER / "created.json").write_text(json.dumps(request), "utf-8")
            self.answer(200, {})

    def answer(self, status, payload, stream=False):
        body = f"data: {json.dumps(payload)}\n\ndata: [DONE]\n\n" if stream and status == 200 else json.dumps(payload)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body.encode())


# Like Ollama, it starts a runner, and this one leaves the process group.
runner = subprocess.Popen(["sleep", "600"], start_new_session=True)
with (FOLDER / "started.jsonl").open("a", encoding="utf-8") as log:
    print(json.dumps({"pids": [os.getpid(), runner.pid], "environment": dict(os.environ)}), file=log)
time.sleep(0.3 * (FAULT == "dies"))
host, port = os.environ["OLLAMA_HOST"].split(":")
ThreadingHTTPServer((host, int(port)), Handler).serve_forever()
