"""What the fuzzer and the seeded mutation tests run. Any input must give a reading or a named error."""

import json
import tempfile
from contextlib import suppress
from pathlib import Path

from support import streams, traffic
from support.request_fixtures import REQUESTS
from support.rule_fixtures import HERMES, LFM, REPLIES
from wireproof.cassette import Cassette, load, save
from wireproof.model import Message, Request, RequestStyle, ToolSpec, WireproofError
from wireproof.wire import CODECS, RULES, Decoder, TextReader, read_request, request_findings, write_request
from wireproof.wire.text.dialects import MARKUPS

PROTOCOLS, STREAMED = list(CODECS), list(streams.STREAMS)
TOOLS = tuple(ToolSpec(name, "", schema) for name, schema in traffic.SCHEMAS.items())
ALL_RULES = RequestStyle({rule: 400 for rule in RULES if rule.startswith("request-")})
QUESTION = Message.of("user", "Where?")
SCRATCH = tempfile.TemporaryDirectory()


def reply(data):
    """The first byte picks the protocol."""
    protocol, body = PROTOCOLS[sum(data[:1]) % len(PROTOCOLS)], data[1:]
    request, replies = Request("m", (QUESTION,), TOOLS, True), []
    for size in (len(body) or 1, 7):
        decoder = Decoder(protocol, request)
        for start in range(0, len(body), size):
            decoder.feed(body[start : start + size])
            decoder.take()
        replies.append(decoder.close())
    assert replies[0] == replies[1]
    assert (replies[0].kind == "error") == (replies[0].error is not None)
    assert all(0 <= finding.start <= finding.end <= len(body) for finding in replies[0].findings)
    replies[0].text.encode()
    json.loads(write_request(protocol, Request("m", (QUESTION, replies[0].message), TOOLS)), parse_constant=int)


def events(data):
    """Lines of JSON, framed soundly as one protocol's events, so that no checksum hides them from its reader."""
    protocol = STREAMED[sum(data[:1]) % len(STREAMED)]
    try:
        body = streams.STREAMS[protocol][1]([json.loads(line) for line in data[1:].splitlines()]).response.body
    except (ValueError, LookupError, TypeError, AttributeError, RuntimeError):
        return
    reply(bytes([PROTOCOLS.index(protocol)]) + body)


def request(data):
    protocol = PROTOCOLS[sum(data[:1]) % len(PROTOCOLS)]
    with suppress(WireproofError):
        request_findings(protocol, "", data[1:], ALL_RULES)
        read_request(protocol, "", data[1:])


def text(data):
    reader = TextReader(TOOLS, "lfm" if sum(data[:1]) % 2 else None)
    reader.feed(data[1:].decode(errors="replace"))
    reader.take()
    assert all(call.name in traffic.SCHEMAS for call in reader.close().tool_calls)


def cassette(data):
    path = Path(SCRATCH.name, "fuzzed.json" if data.startswith(b"{") else "fuzzed.yaml")
    path.write_bytes(data)
    with suppress(WireproofError):
        load(path)


def _conversation_bodies():
    answer = traffic.read(traffic.whole_calls(traffic.call())).message
    return [
        bytes([at]) + write_request(name, Request("m", (QUESTION, answer), TOOLS)) for at, name in enumerate(CODECS)
    ]


def _saved(name):
    save(path := Path(SCRATCH.name, name), Cassette((traffic.says("你好"), REPLIES["sse-comment"][0])))
    return path.read_bytes()


def seeds(target):
    bodies = [each for failing, _, passing in REPLIES.values() for each in (failing, passing)]
    call = {"functionCall": {"name": "find", "partialArgs": [{"jsonPath": "$.a[0]", "stringValue": "x"}]}}
    bodies += [traffic.gemini([traffic.candidate(call, {"text": "Hi"})]), traffic.ollama({"message": {}, "done": True})]
    bodies += [traffic_of(sound()) for sound, traffic_of in streams.STREAMS.values()]
    blocks = [
        {"reasoningContent": {"reasoningText": {"text": "Hm"}}},
        {"citationsContent": {"content": [{"text": "Hi"}]}},
    ]
    bodies.append(streams.converse(streams.converse_reply(*blocks, {"toolUse": {"name": "find", "input": {}}})))
    markup = [HERMES, LFM % "[find(sku='7', a=[1, {'b': None}])]", "<think>a</think>", *(f"{o}find" for o in MARKUPS)]
    return {
        reply: lambda: [
            bytes([PROTOCOLS.index(traffic.read_exchange(each).protocol)]) + each.response.body for each in bodies
        ],
        events: lambda: [
            bytes([at]) + "\n".join(map(json.dumps, sound())).encode()
            for at, (sound, _) in enumerate(streams.STREAMS.values())
        ],
        request: lambda: _conversation_bodies() + [b"\0" + json.dumps(body).encode() for body, _ in REQUESTS.values()],
        text: lambda: [b"\1" + each.encode() for each in markup],
        cassette: lambda: [_saved("seed.yaml"), _saved("seed.json")],
    }[target]()


TARGETS = {target.__name__: target for target in (reply, events, request, text, cassette)}
