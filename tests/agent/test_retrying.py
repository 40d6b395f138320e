"""Which failures are tried again, and which calls are never run."""

import json
import time

import httpx
import pytest

from support import traffic as t
from wireproof import AgentBuilder
from wireproof.agent import HttpChatClient, ReplyError, Retries


def waits_after(protocol, status, body, headers=None, stream=False, tools=()):
    """The waits of an agent that gets the same answer every time, until it gives up."""
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    content = body if isinstance(body, str | bytes) else json.dumps(body)
    transport = httpx.MockTransport(lambda _: httpx.Response(status, headers=headers, content=content))
    retries = Retries(times=1, sleep=sleep)
    client = HttpChatClient(protocol, "http://localhost", "m", transport=transport, stream=stream, retries=retries)
    with pytest.raises(ReplyError):
        AgentBuilder(client).tools(*tools).build().run_sync("Hi")
    return waits


def error(message="No.", **fields):
    return {"error": {"message": message, **fields}}


@pytest.mark.parametrize(
    ("status", "body", "headers", "waits"),
    [
        (524, "<html>", {}, [0.5]),
        (409, error(), {}, [0.5]),
        (507, error(), {}, [0.5]),
        (200, error(code=429), {}, [0.5]),
        (400, error(), {}, []),
        (429, error(code="insufficient_quota"), {}, []),
        (400, error("Your credit balance is too low."), {"x-should-retry": "true"}, []),
        (400, error(), {"x-should-retry": "true"}, [0.5]),
        (503, error(), {"x-should-retry": "false"}, []),
        (429, error(), {"retry-after-ms": "1500", "retry-after": "2"}, [1.5]),
        (429, error(details=[{"@type": "RetryInfo", "retryDelay": "48s"}]), {}, [48]),
        (429, [error(details=[{"retryDelay": "3600s"}])], {}, []),
    ],
)
def test_load_is_retried_as_the_server_asks_and_billing_never(status, body, headers, waits):
    assert waits_after("openai-chat", status, body, headers) == waits


def test_an_overload_inside_a_stream_is_retried():
    body = "event: error\n" + t.event({"type": "error", **error(type="overloaded_error")})
    assert waits_after("anthropic", 200, body, stream=True) == [0.5]


def test_a_date_with_no_zone_is_in_utc(monkeypatch):
    monkeypatch.setenv("TZ", "UTC-8")
    time.tzset()
    try:
        assert 25 < Retries().wait(0, time.asctime(time.gmtime(time.time() + 30))) <= 30
    finally:
        monkeypatch.undo()
        time.tzset()


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("ending", ["refusal", "schema_enforcement_failed", "server_timeout"])
def test_a_call_under_an_ending_that_voids_it_is_never_run(ending, stream):
    ran = []

    def list_bins():
        ran.append(True)

    block = {"type": "tool_use", "id": "a", "name": "list_bins", "input": {}}
    reply = t.anthropic_events(block, stop_reason=ending) if stream else t.anthropic_message([block], ending)
    waits_after("anthropic", 200, t.anthropic(reply).response.body, stream=stream, tools=[list_bins])
    assert ran == []
