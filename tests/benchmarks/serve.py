"""`wireproof serve` and aimock in turns under wrk, on loopback, with no two requests alike. Prints a Markdown table.

Needs wrk and node. aimock is installed under .tools/ on the first run.
"""

import argparse
import http.client
import json
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tabulate import tabulate

from wireproof.cassette import Cassette, save
from wireproof.model import Exchange, HttpRequest, HttpResponse
from wireproof.wire import read_exchange

AIMOCK = Path(__file__).parents[2] / ".tools" / "aimock"
AIMOCK_PACKAGE = "@copilotkit/aimock@1.44.0"
PATH = "/v1/chat/completions"
JSON = {"content-type": "application/json"}
# Each answer has this many characters, which both servers stream in as many events as the shape says.
ANSWER_CHARACTERS = 1000
# Name, fixtures, events (0 for a JSON reply), where each request differs from every other, and the target.
SHAPES = [
    ("JSON, 10 fixtures", 10, 0, "field", "2x"),
    ("JSON, 1,000 fixtures", 1000, 0, "field", "2x"),
    ("SSE, unpaced, 200 events", 10, 200, "field", "5x"),
    ("SSE, unpaced, 50 events", 10, 50, "field", "5x"),
    ("JSON, 1,000 fixtures, a new value in the prompt", 1000, 0, "prompt", ""),
]
# The request's number goes into `user`, or into the system prompt. wireproof is told to let that vary.
IGNORED = {"field": ["--ignore-field", "user"], "prompt": ["--ignore-pattern", r"Ticket \d+"]}
SCRIPT = """
local bodies, sent, unique = {}, 0, "%s"
local function post(body) return wrk.format("POST", "%s", {["content-type"] = "application/json"}, body) end
init = function()
  for line in io.lines("%s") do table.insert(bodies, line) end
end
request = function()
  sent = sent + 1
  local body, number = bodies[sent %% #bodies + 1], string.format("%%d", sent + os.time() %% 1000 * 1e6)
  if unique == "field" then return post(body:sub(1, -2) .. ', "user": "' .. number .. '"}') end
  return post((body:gsub("Ticket 0", "Ticket " .. number, 1)))
end
"""


def question(number):
    return f"Question {number:05d}: where is this part kept?"


def answer(number):
    return (f"Part {number:05d} is in a bin. " * 50)[:ANSWER_CHARACTERS]


def request_body(number, events):
    system = "Ticket 0. " + "Be brief. " * 189
    messages = [{"role": "system", "content": system}, {"role": "user", "content": question(number)}]
    return json.dumps({"model": "gpt-4o", "messages": messages, "stream": events > 0})


def reply(number, events):
    head, text = {"id": f"chatcmpl-{number}", "created": 1, "model": "gpt-4o"}, answer(number)
    if not events:
        choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
        body = json.dumps({**head, "object": "chat.completion", "choices": [choice]})
        return HttpResponse(200, tuple(JSON.items()), body.encode())
    size = len(text) // events
    pieces = [{"content": text[at : at + size]} for at in range(0, len(text), size)]
    deltas = [{"role": "assistant", "content": ""}, *pieces, {}]
    choices = [{"index": 0, "delta": delta, "finish_reason": None if delta else "stop"} for delta in deltas]
    payloads = [json.dumps({**head, "object": "chat.completion.chunk", "choices": [choice]}) for choice in choices]
    body = "".join(f"data: {payload}\n\n" for payload in [*payloads, "[DONE]"])
    return HttpResponse(200, (("content-type", "text/event-stream"),), body.encode())


def write_inputs(folder, count, events, unique):
    numbers = range(count)
    requests = [
        HttpRequest("POST", f"http://bench.invalid{PATH}", body=request_body(n, events).encode()) for n in numbers
    ]
    save(folder / "ours.yaml", Cassette(tuple(Exchange(requests[n], reply(n, events)) for n in numbers)))
    fixtures = [{"match": {"userMessage": question(n)}, "response": {"content": answer(n)}} for n in numbers]
    (folder / "theirs.json").write_text(json.dumps({"fixtures": fixtures}))
    (folder / "bodies").write_bytes(b"\n".join(request.body for request in requests))
    (folder / "load.lua").write_text(SCRIPT % (unique, PATH, folder / "bodies"))


@contextmanager
def running(command, number, events):
    """Starts a server, and gives its URL once it has answered one request correctly."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([*map(str, command), "--port", str(port)], stdout=subprocess.DEVNULL) as server:
        try:
            for _ in range(300):
                with suppress(ConnectionError), closing(http.client.HTTPConnection("127.0.0.1", port, 30)) as link:
                    link.request("POST", PATH, request_body(number, events), JSON)
                    asked = HttpRequest("POST", PATH, body=request_body(number, events).encode())
                    body = link.getresponse().read()
                    assert read_exchange(Exchange(asked, HttpResponse(200, body=body))).reply.text == answer(number)
                    assert events <= body.count(b"data:") <= events + 4, command
                    break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def requests_a_second(url, folder, seconds):
    command = ["wrk", "-t1", "-c16", f"-d{seconds}s", "-s", folder / "load.lua", url]
    output = subprocess.run(command, capture_output=True, text=True, check=True, timeout=seconds + 30).stdout
    assert "Non-2xx" not in output and "Socket errors" not in output, output
    return float(re.search(r"Requests/sec:\s*([\d.]+)", output)[1])


def measure(folder, count, events, unique, seconds, turns):
    ours = [sys.executable, "-m", "wireproof", "serve", folder / "ours.yaml", *IGNORED[unique]]
    theirs = [AIMOCK / "node_modules/.bin/llmock", "--fixtures", folder / "theirs.json", "--log-level", "silent"]
    theirs += ["--chunk-size", ANSWER_CHARACTERS // (events or 1)]
    with running(ours, count - 1, events) as our_url, running(theirs, count - 1, events) as their_url:
        # The first turn warms both up, and does not count.
        rates = [[requests_a_second(url, folder, seconds) for url in (our_url, their_url)] for _ in range(turns + 1)]
    return [statistics.median(side) for side in zip(*rates[1:], strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=2)
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--only", default="", help="the rows whose names hold this")
    args = parser.parse_args()
    if not (AIMOCK / "node_modules").is_dir():
        subprocess.run(
            ["npm", "install", "--silent", "--ignore-scripts", "--prefix", AIMOCK, AIMOCK_PACKAGE], check=True
        )
    rows = []
    for name, count, events, unique, target in (shape for shape in SHAPES if args.only in shape[0]):
        with tempfile.TemporaryDirectory() as folder:
            write_inputs(Path(folder), count, events, unique)
            ours, theirs = measure(Path(folder), count, events, unique, args.seconds, args.turns)
        rows.append([name, f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.1f}x", target])
    headers = ["`serve`, requests a second", "wireproof", "aimock", "Ratio", "Target"]
    print(tabulate(rows, headers, tablefmt="github", disable_numparse=True))


if __name__ == "__main__":
    main()
