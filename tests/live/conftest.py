import json
from dataclasses import dataclass

import pytest

from stand_in.script import ANSWERS, Answer
from support import loopback
from wireproof.cli import main
from wireproof.suite.result.file import read_result


@dataclass
class Outcome:
    status: int
    out: str
    err: str
    result: object

    @property
    def cases(self):
        return {f"{case.scenario}/{case.mode}": case for case in self.result.providers}


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """Runs `wireproof check` in an empty project. `scenarios` is a space-separated selection."""
    monkeypatch.chdir(tmp_path)

    def run(*words, scenarios=""):
        path = tmp_path / "result.json"
        path.unlink(missing_ok=True)
        selection = [word for name in scenarios.split() for word in ("--scenario", name)]
        status = main(["check", "--json", str(path), *words, *selection])
        return Outcome(status, *capsys.readouterr(), read_result(path) if path.exists() else None)

    return run


class ChatEndpoint:
    """A sound OpenAI-style endpoint at /v1. A test spoils it by replacing `model` or `intercept`."""

    def __init__(self):
        self.model = lambda seen, answer: answer
        self.intercept = lambda seen: None
        self.finish = lambda answer: "tool_calls" if answer.calls else "stop"

    @staticmethod
    def refusal(status, message, **headers):
        body = {"error": {"message": message, "type": "invalid_request_error", "code": None}}
        return loopback.Answer(body, status, {"content-type": "application/json", **headers})

    def __call__(self, seen):
        if seen.path.partition("?")[0] != "/v1/chat/completions":
            return self.refusal(404, "no such path")
        if intercepted := self.intercept(seen):
            return intercepted
        last = seen.json["messages"][-1]["content"]
        answer = self.model(seen, next((ANSWERS[cue] for cue in ANSWERS if last.endswith(cue)), Answer("Hm.")))
        message = {"role": "assistant", "content": answer.text or None}
        if answer.calls:
            message["tool_calls"] = [
                {
                    "index": index,
                    "id": f"call_{len(seen.json['messages'])}_{index}",
                    "type": "function",
                    "function": {"name": name, "arguments": json.dumps(arguments)},
                }
                for index, (name, arguments) in enumerate(answer.calls)
            ]
        envelope = {"id": "chat-1", "created": 1, "model": "m"}
        usage = {"usage": {"prompt_tokens": 10, "completion_tokens": 2, "total_tokens": 12}}
        ending = {"index": 0, "finish_reason": self.finish(answer)}
        if not seen.json.get("stream"):
            choices = [ending | {"message": message}]
            return loopback.Answer(envelope | usage | {"object": "chat.completion", "choices": choices})
        chunks = [
            {"choices": [{"index": 0, "delta": message, "finish_reason": None}]},
            {"choices": [ending | {"delta": {}}], **usage},
        ]
        events = [json.dumps(envelope | {"object": "chat.completion.chunk"} | chunk) for chunk in chunks]
        body = "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])
        return loopback.Answer(body.encode(), headers={"content-type": "text/event-stream"})


@pytest.fixture
def endpoint():
    """It has `.url` and `.seen`, `.detected` for the one-line check, and `.named` to skip detection."""
    endpoint = ChatEndpoint()
    with loopback.loopback(endpoint) as server:
        endpoint.url, endpoint.seen = f"{server.url}/v1", server.seen
        endpoint.detected = ("--live", "--base-url", endpoint.url, "--model", "m")
        endpoint.named = (*endpoint.detected, "--protocol", "openai-chat")
        yield endpoint
