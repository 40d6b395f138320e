"""A small client of four protocols, with its driver. It has no known bug, and `planted.py` plants some in its text."""

import codecs
import http.client
import json
import re
import sys
from urllib.parse import urlsplit

MOST_ROUNDS = 20


class Failed(Exception):
    pass


def post(url, headers, body, timeout):
    """The status, the content type, and the body's reads."""
    address = urlsplit(url)
    connection = http.client.HTTPConnection(address.netloc, timeout=timeout)
    connection.request("POST", url.partition(address.netloc)[2], body, headers)
    response = connection.getresponse()

    def reads():
        try:
            while piece := response.read1(65536):
                yield piece
            if response.length:
                raise http.client.IncompleteRead(b"")
        finally:
            connection.close()

    return response.status, response.getheader("content-type", ""), reads()


def lines_of(reads):
    decoder, buffer = codecs.getincrementaldecoder("utf-8")(), ""
    for piece in reads:
        buffer += decoder.decode(piece)
        held = "\r" if buffer.endswith("\r") else ""
        *lines, buffer = re.split("\r\n|\r|\n", buffer.removesuffix("\r"))
        buffer += held
        yield from lines
    yield from (buffer.removesuffix("\r"), "")


def events_of(reads):
    data = []
    for line in lines_of(reads):
        if line.startswith("data:"):
            data.append(line[5:].removeprefix(" "))
        elif line.startswith("error:"):
            raise Failed(line)
        elif not line and data:
            payload, data = "\n".join(data), []
            yield None if payload == "[DONE]" else checked(json.loads(payload))


def checked(payload):
    if not isinstance(payload, dict) or payload.get("error") or payload.get("code"):
        raise Failed(f"the server reports {payload}")
    return payload


def parsed(arguments):
    value = arguments if isinstance(arguments, dict) else json.loads(arguments or "{}")
    if not isinstance(value, dict):
        raise Failed("the arguments are no object")
    return value


class Chat:
    def __init__(self, task):
        self.task, self.history = task, list(task["messages"])

    def request(self):
        task = self.task
        body = {"model": task["model"], "messages": self.history, "stream": task["stream"]}
        if task["tools"]:
            body["tools"] = [{"type": "function", "function": tool} for tool in task["tools"]]
        return "/chat/completions", {"authorization": f"Bearer {task['api_key']}"}, body

    def read(self, payloads):
        text, thought, slots, finish, ended = "", "", {}, None, not self.task["stream"]
        for payload in payloads:
            if payload is None:
                ended = True
                break
            if (
                "choices" not in payload
                or len(payload["choices"]) > 1
                or not (payload["choices"] or self.task["stream"])
            ):
                raise Failed("the reply does not hold one choice")
            for choice in payload["choices"]:
                finish = choice.get("finish_reason") or finish
                delta = choice.get("delta") or choice.get("message") or {}
                piece = delta.get("content") or delta.get("refusal") or ""
                if not isinstance(piece, str) or delta.get("function_call"):
                    raise Failed("the reply is in a form that this client does not read")
                text += piece
                thought += delta.get("reasoning_content") or ""
                pieces = delta.get("tool_calls") or []
                for place, entry in enumerate([pieces] if isinstance(pieces, dict) else pieces):
                    index = entry.get("index", place) if self.task["stream"] else place
                    slot = slots.setdefault(index, {"id": "", "name": "", "arguments": ""})
                    function = entry.get("function") or {}
                    slot["id"] = slot["id"] or entry.get("id") or ""
                    slot["name"] += function.get("name") or ""
                    fragment = function.get("arguments") or ""
                    slot["arguments"] += fragment if isinstance(fragment, str) else json.dumps(fragment)
        if not (finish or ended) or finish == "error":
            raise Failed("the stream ended early")
        calls = list(slots.values())
        if (finish == "length" and calls) or (finish == "tool_calls" and not calls):
            raise Failed("a call is cut off or missing")
        for number, call in enumerate(calls):
            call["id"] = call["id"] or f"call_{len(self.history)}_{number}"
        if len({json.dumps(call) for call in calls}) < len(calls):
            raise Failed("a call is sent twice")
        self.message = {"role": "assistant", "content": text.encode("utf-16", "surrogatepass").decode("utf-16")}
        if thought or self.task["provider"] == "deepseek":
            self.message["reasoning_content"] = thought
        self.message["tool_calls"] = [
            {"id": c["id"], "type": "function", "function": {"name": c["name"], "arguments": c["arguments"] or "{}"}}
            for c in calls
        ]
        return self.message["content"], [(call["id"], call["name"], parsed(call["arguments"])) for call in calls]

    def answer(self, results):
        self.history.append(self.message)
        self.history += [{"role": "tool", "tool_call_id": call_id, "content": text} for call_id, _, text in results]


class Responses:
    def __init__(self, task):
        self.task, self.items = task, list(task["messages"])

    def request(self):
        task = self.task
        tools = [{"type": "function", **tool} for tool in task["tools"]]
        body = {"model": task["model"], "input": self.items, "tools": tools, "stream": task["stream"]}
        return "/responses", {"authorization": "Bearer " + task["api_key"]}, body

    def read(self, payloads):
        response = None
        for payload in payloads:
            if not self.task["stream"]:
                response = payload
            elif payload and payload["type"] in ("response.completed", "response.incomplete"):
                response = payload["response"]
        if response is None:
            raise Failed("the stream ended before its response")
        self.reply_id, self.output = response["id"], response["output"]
        contents = [part for item in self.output if item["type"] == "message" for part in item["content"]]
        calls = [item for item in self.output if item["type"] == "function_call"]
        if calls and response.get("status") == "incomplete":
            raise Failed("a call is cut off")
        text = "".join(part.get("text") or part.get("refusal") or "" for part in contents)
        return text, [(item["call_id"], item["name"], parsed(item["arguments"])) for item in calls]

    def answer(self, results):
        self.items += self.output
        self.items += [{"type": "function_call_output", "call_id": own, "output": text} for own, _, text in results]


class Messages:
    def __init__(self, task):
        self.task, self.turns = task, [each for each in task["messages"] if each["role"] != "system"]

    def request(self):
        task = self.task
        tools = [
            {"name": t["name"], "description": t["description"], "input_schema": t["parameters"]} for t in task["tools"]
        ]
        body = {
            "model": task["model"],
            "max_tokens": 999,
            "messages": self.turns,
            "tools": tools,
            "stream": task["stream"],
        }
        if system := [each["content"] for each in task["messages"] if each["role"] == "system"]:
            body["system"] = "\n\n".join(system)
        return "/v1/messages", {"x-api-key": task["api_key"], "anthropic-version": "2023-06-01"}, body

    def read(self, payloads):
        blocks, inputs, stop = {}, {}, None
        for event in payloads:
            if event["type"] == "message":
                blocks, stop = dict(enumerate(event["content"])), event["stop_reason"]
            elif event["type"] == "content_block_start":
                blocks[event["index"]] = event["content_block"]
            elif event["type"] == "content_block_delta":
                block, delta = blocks[event["index"]], event["delta"]
                inputs[event["index"]] = inputs.get(event["index"], "") + delta.get("partial_json", "")
                for key in delta.keys() & {"text", "thinking", "signature"}:
                    block[key] = block.get(key, "") + delta[key]
            elif event["type"] == "message_delta":
                stop = event["delta"]["stop_reason"]
        if stop is None:
            raise Failed("the stream ended before its stop reason")
        for index, written in inputs.items():
            if written:
                blocks[index]["input"] = parsed(written)
        self.blocks = list(blocks.values())
        uses = [block for block in self.blocks if block["type"] == "tool_use"]
        if uses and stop in ("max_tokens", "refusal"):
            raise Failed("a call was stopped")
        text = "".join(block["text"] for block in self.blocks if block["type"] == "text")
        return text, [(block["id"], block["name"], block["input"]) for block in uses]

    def answer(self, results):
        self.turns.append({"role": "assistant", "content": self.blocks})
        blocks = [{"type": "tool_result", "tool_use_id": own, "content": text} for own, _, text in results]
        self.turns.append({"role": "user", "content": blocks})


class Gemini:
    def __init__(self, task):
        roles = {"user": "user", "assistant": "model"}
        spoken = [each for each in task["messages"] if each["role"] in roles]
        self.task, self.contents = task, [{"role": roles[m["role"]], "parts": [{"text": m["content"]}]} for m in spoken]

    def request(self):
        task, body = self.task, {"contents": self.contents}
        if system := [{"text": each["content"]} for each in task["messages"] if each["role"] == "system"]:
            body["systemInstruction"] = {"parts": system}
        if task["tools"]:
            body["tools"] = [{"functionDeclarations": task["tools"]}]
        action = "streamGenerateContent?alt=sse" if task["stream"] else "generateContent"
        return f"/models/{task['model']}:{action}", {"x-goog-api-key": task["api_key"]}, body

    def read(self, payloads):
        self.parts, reason = [], None
        for payload in payloads:
            for candidate in payload.get("candidates", [])[:1]:
                self.parts += candidate.get("content", {}).get("parts", [])
                reason = candidate.get("finishReason", reason)
        if reason not in ("STOP", "MAX_TOKENS"):
            raise Failed(f"the reply ended with {reason}")
        calls = [part["functionCall"] for part in self.parts if "functionCall" in part]
        text = "".join(part.get("text", "") for part in self.parts if not part.get("thought"))
        return text, [(call.get("id"), call["name"], call.get("args", {})) for call in calls]

    def answer(self, results):
        self.contents.append({"role": "model", "parts": self.parts})
        answers = [{"id": own, "name": name, "response": {"output": text}} for own, name, text in results]
        self.contents.append({"role": "user", "parts": [{"functionResponse": each} for each in answers]})


PROTOCOLS = {"openai-chat": Chat, "openai-responses": Responses, "anthropic": Messages, "gemini": Gemini}


def ask(task, chat):
    for retries_left in (2, 1, 0):
        path, headers, body = chat.request()
        sent = json.dumps(body).encode()
        status, kind, reads = post(task["base_url"] + path, headers, sent, task["timeout"])
        if status >= 400:
            words = b"".join(reads)
            if retries_left and (status == 429 or status >= 500):
                continue
            raise Failed(f"HTTP {status}: {words}")
        try:
            if task["stream"] and kind.partition(";")[0] != "text/event-stream":
                raise Failed("the reply is no stream")
            return chat.read(events_of(reads) if task["stream"] else [checked(json.loads(b"".join(reads)))])
        except http.client.IncompleteRead:
            continue
    raise Failed("the connection broke again and again")


def converse(task, run_tool):
    chat = PROTOCOLS[task["protocol"]](task)
    for _ in range(MOST_ROUNDS):
        text, calls = ask(task, chat)
        if not calls:
            return text
        if not {name for _, name, _ in calls} <= {tool["name"] for tool in task["tools"]}:
            raise Failed("a call names no tool")
        results = [(call_id, name, run_tool(name, arguments)) for call_id, name, arguments in calls]
        chat.answer(results)
    raise Failed("too many rounds")


def attempt(task):
    report = {"id": task["id"], "calls": []}

    def run_tool(name, arguments):
        report["calls"].append(ran := {"name": name, "arguments": arguments})
        for each in task["results"]:
            if ran.items() <= each.items():
                task["results"].remove(each)
                return each["content"]
        return "no result"

    try:
        report["text"] = converse(task, run_tool)
    except (Failed, ValueError, OSError, http.client.HTTPException) as error:
        report["error"] = repr(error)
    except Exception as error:
        report["crash"] = repr(error)
    return report


if __name__ == "__main__":
    print(json.dumps({"wireproof": 1, "name": "sound", "version": "1", "protocols": list(PROTOCOLS)}), flush=True)
    for line in sys.stdin:
        print(json.dumps(attempt(json.loads(line))), flush=True)
