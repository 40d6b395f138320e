"""A small client with its driver: sound on the cases that the tests give it, but for the flaw named as its argument."""

import http.client
import json
import os
import sys
import time
import urllib.request
from pathlib import Path

FLAW = sys.argv[1]


def post(task, messages):
    tools = [{"type": "function", "function": tool} for tool in task["tools"]]
    body = json.dumps({"model": "any", "messages": messages, "tools": tools, "stream": task["stream"]})
    url = f"{task['base_url']}/chat/completions"
    try:
        with urllib.request.urlopen(url, body.encode(), timeout=task["timeout"]) as response:
            return response.read().decode()
    except urllib.error.HTTPError as error:
        if FLAW == "indexes-blindly":
            return error.read().decode()
        raise


def choices(task, body):
    if not task["stream"]:
        yield from json.loads(body)["choices"]
        return
    for line in body.splitlines() if FLAW == "splits-lines-at-u2028" else body.split("\n"):
        if line.startswith("data:") and "[DONE]" not in line:
            try:
                yield from json.loads(line[5:])["choices"]
            except ValueError:
                continue


def read(task, body):
    text, calls, finish = "", {}, None
    for choice in choices(task, body):
        delta = choice.get("delta") or choice.get("message") or {}
        text += delta.get("content") or ""
        if FLAW == "indexes-blindly":
            finish = choice["finish_reason"]
        finish = choice.get("finish_reason") or finish
        for place, piece in enumerate(delta.get("tool_calls") or []):
            call = calls.setdefault(piece.get("index", place), {"id": piece.get("id"), "name": "", "arguments": ""})
            for key, value in piece["function"].items():
                call[key] += value
    if FLAW == "wants-a-finish-reason" and not finish:
        raise ValueError("no finish reason")
    if FLAW == "raises-at-length":
        raise ValueError(f"{task['base_url'].rsplit('/', 2)[0]}/elsewhere {'why ' * 200}because")
    if FLAW == "trusts-the-finish-reason" and finish != "tool_calls":
        return text, []
    return text, [call for call in calls.values() if call["id"] or FLAW != "drops-id-less-calls"]


def converse(task, ran):
    messages = [{"role": "user", "content": "Hello"}] if FLAW == "changes-the-prompt" else task["messages"]
    while True:
        text, calls = read(task, post(task, messages))
        if not calls:
            return text.partition("<")[0] if FLAW == "strips-markup" else text
        echoes, results = [], []
        for number, call in enumerate(calls):
            call_id = call.pop("id") or (None if FLAW == "echoes-no-id" else f"made_up_{number}")
            if FLAW == "runs-cut-off-calls" and not call["arguments"].endswith("}"):
                call["arguments"] += "}"
            ran.append({"name": call["name"], "arguments": json.loads(call["arguments"])})
            content = next((each["content"] for each in task["results"] if ran[-1].items() <= each.items()), "?")
            echoes.append({"id": call_id, "type": "function", "function": call})
            call_id = "call_0" if FLAW == "echoes-the-wrong-id" else call_id
            results.append({"role": "tool", "tool_call_id": call_id, "content": content})
        if FLAW == "swaps-results":
            results[0]["content"], results[-1]["content"] = results[-1]["content"], results[0]["content"]
        if FLAW == "invents-the-closing-answer":
            return "That is done."
        messages += [{"role": "assistant", "content": text, "tool_calls": echoes}, *results]


def misbehave():
    if FLAW == "hangs":
        Path("hanging").write_text(str(os.getpid()))
        time.sleep(60)
    elif FLAW.startswith("dies"):
        print("out of memory", file=sys.stderr, flush=True)
        os._exit(3)
    elif FLAW == "prints-noise":
        print("log line\n{broken\n[1]\n" + '{"id": "another"}\n' * 3 + "x" * 200_000, flush=True)
        os.write(2, b"\xff" * 200_000)
        print("no newline...", end="")


at_once = {"concurrency": 3} if FLAW == "dies-among-several" else {}
print(json.dumps({"wireproof": 1, "name": "tiny", "version": "1", **at_once}), flush=True)
for line in sys.stdin:
    task = json.loads(line)
    report = {"id": task["id"], "calls": []}
    if task["id"].endswith("sse-crlf"):
        misbehave()
        if FLAW == "misspells-a-key":
            report["txet"] = ""
    try:
        report["text"] = "Bin 4 has it." if FLAW == "sends-nothing" else converse(task, report["calls"])
    except (ValueError, OSError, http.client.HTTPException) as error:
        report["text" if FLAW == "swallows-errors" else "error"] = repr(error)
    except (TypeError, LookupError) as error:
        report["crash"] = repr(error)
    if FLAW == "forgets-the-id":
        del report["id"]
    if FLAW == "adds-markup":
        report["text"] = f"<think>Hm.</think>{report['text']}"
    if FLAW == "garbles":
        report |= {"text": "\x1b[2J\ud83d", "calls": [{"name": "\x1b[2J\ud83d", "arguments": {"\ud83d": "\x00"}}]}
    print(json.dumps(report), flush=True)
