import json

import pytest

from wireproof.parsers.cases import CASES
from wireproof.parsers.verdicts import Parsed, judge, meant, read_reply

HELLO, START = ("save", '{"text":"hello"}'), ("save", '{"text":"delete noth')


@pytest.mark.parametrize("name", CASES)
def test_what_was_meant_is_exact_and_an_empty_reply_is_not(name):
    assert judge(CASES[name], meant(CASES[name])).verdict == "exact"
    assert judge(CASES[name], Parsed(finish="stop")).verdict == "lost"


@pytest.mark.parametrize(
    ("name", "reply", "verdict"),
    [
        ("float-and-boolean", Parsed([("scale", '{"on": false, "by": -2.50e-1}')]), "exact"),
        ("float-and-boolean", Parsed([("scale", '{"by": -0.25, "on": 0}')]), "wrong arguments"),
        ("float-and-boolean", Parsed([("scale", '{"by": "-0.25", "on": false}')]), "wrong arguments"),
        ("float-and-boolean", Parsed([("scale", '{"by": -0.25, "on": False}')]), "wrong arguments"),
        ("simple", Parsed([HELLO, HELLO]), "wrong arguments"),
        ("simple", Parsed([("Save", HELLO[1])]), "wrong arguments"),
        ("parallel", Parsed([("count", '{"n": 3}'), HELLO]), "wrong arguments"),
        ("parallel", Parsed([("count", '{"n": 3.0}')]), "lost"),
        ("simple", Parsed([HELLO], text="\n"), "exact"),
        ("simple", Parsed([HELLO], text="</tool_call>"), "leaked as text"),
        ("simple", Parsed(reasoning="<tool_call>save"), "lost"),
        ("simple", Parsed([HELLO], finish=""), "error"),
        ("text-before-call", Parsed([HELLO]), "lost"),
        ("reasoning-before-call", Parsed([HELLO], text="I should save it."), "leaked as text"),
        ("reasoning-before-call", Parsed([HELLO], reasoning="<think>I should save it."), "leaked as text"),
        ("cut-by-limit", Parsed([START], finish="length"), "exact"),
        ("cut-by-limit", Parsed([START]), "wrong arguments"),
        ("cut-by-limit", Parsed([("save", START[1] + '"}')], finish="length"), "wrong arguments"),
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
    assert read_reply(200, body) == Parsed([("save", '{"a": "\u2028"}')], "<think>", error="HTTP 200: bad")
    assert read_reply(502, b"<html>").error == "HTTP 502: not JSON: <html>"
