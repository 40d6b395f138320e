import json

import pytest

from wireproof.parsers.cases import CASES
from wireproof.parsers.verdicts import Reply, judge, meant, read_reply

HELLO, START = ("save", '{"text":"hello"}'), ("save", '{"text":"delete noth')


@pytest.mark.parametrize("name", CASES)
def test_what_was_meant_is_exact_and_an_empty_reply_is_not(name):
    assert judge(CASES[name], meant(CASES[name])).verdict == "exact"
    assert judge(CASES[name], Reply(finish="stop")).verdict == "lost"


@pytest.mark.parametrize(
    ("name", "reply", "verdict"),
    [
        ("float-and-boolean", Reply([("scale", '{"on": false, "by": -2.50e-1}')]), "exact"),
        ("float-and-boolean", Reply([("scale", '{"by": -0.25, "on": 0}')]), "wrong arguments"),
        ("float-and-boolean", Reply([("scale", '{"by": "-0.25", "on": false}')]), "wrong arguments"),
        ("float-and-boolean", Reply([("scale", '{"by": -0.25, "on": False}')]), "wrong arguments"),
        ("simple", Reply([HELLO, HELLO]), "wrong arguments"),
        ("simple", Reply([("Save", HELLO[1])]), "wrong arguments"),
        ("parallel", Reply([("count", '{"n": 3}'), HELLO]), "wrong arguments"),
        ("parallel", Reply([("count", '{"n": 3.0}')]), "lost"),
        ("simple", Reply([HELLO], text="\n"), "exact"),
        ("simple", Reply([HELLO], text="</tool_call>"), "leaked as text"),
        ("simple", Reply(reasoning="<tool_call>save"), "lost"),
        ("simple", Reply([HELLO], finish=""), "error"),
        ("text-before-call", Reply([HELLO]), "lost"),
        ("reasoning-before-call", Reply([HELLO], text="I should save it."), "leaked as text"),
        ("reasoning-before-call", Reply([HELLO], reasoning="<think>I should save it."), "leaked as text"),
        ("cut-by-limit", Reply([START], finish="length"), "exact"),
        ("cut-by-limit", Reply([START]), "wrong arguments"),
        ("cut-by-limit", Reply([("save", START[1] + '"}')], finish="length"), "wrong arguments"),
    ],
)
def test_a_verdict(name, reply, verdict):
    if reply.finish == "" and verdict != "error":
        reply.finish = "tool_calls"
    assert judge(CASES[name], reply).verdict == verdict


def test_a_stream_is_joined_as_it_was_sent_and_an_error_inside_it_is_kept():
    pieces = [{"name": "save", "arguments": '{"a":'}, {"arguments": ' "\u2028"}'}]
    events = [{"choices": [{"delta": {"tool_calls": [{"index": 0, "function": piece}]}}]} for piece in pieces]
    events += [{"choices": [{"delta": {"content": "<think>"}}]}, {"error": {"message": "bad"}}]
    body = "".join(f"data: {json.dumps(event, ensure_ascii=False)}\n\n" for event in events).encode()
    assert read_reply(200, body) == Reply([("save", '{"a": "\u2028"}')], "<think>", error="HTTP 200: bad")
    assert read_reply(502, b"<html>").error == "HTTP 502: not JSON: <html>"
