"""Bedrock through boto3, with its binary stream and both ways to sign in, and Cohere through its SDK."""

import json
import ssl
import struct
import zlib

import boto3
import botocore.config
import cohere
import pytest
import trustme
import vcr

from support.chats import KEY, SSE, on_disk
from support.loopback import Answer, loopback
from wireproof import ReplayMiss, use_cassette

KEY_ID, SESSION = "ASIA" + "Q7ZK3M2XW9PLD4TB", "Fw0GZXIvYXdz3Jr7kq2Lm9Xa/p+Qe5Tn8Uv=="
USAGE = {"usage": {"inputTokens": 1, "outputTokens": 1, "totalTokens": 2}, "metrics": {"latencyMs": 1}}


def frame(kind, payload):
    named = {":event-type": kind, ":content-type": "application/json", ":message-type": "event"}
    headers = b"".join(
        bytes([len(name)]) + name.encode() + struct.pack(">BH", 7, len(value)) + value.encode()
        for name, value in named.items()
    )
    content = headers + json.dumps(payload).encode()
    prelude = struct.pack(">II", len(content) + 16, len(headers))
    message = prelude + struct.pack(">I", zlib.crc32(prelude)) + content
    return message + struct.pack(">I", zlib.crc32(message))


def pieces(text):
    return [text[start : start + 5] for start in range(0, len(text), 5)]


def bedrock(seen):
    text = seen.json["messages"][0]["content"][0]["text"]
    if seen.path.endswith("/converse"):
        message = {"role": "assistant", "content": [{"text": text}]}
        return Answer({"output": {"message": message}, "stopReason": "end_turn", **USAGE})
    frames = [
        frame("messageStart", {"role": "assistant"}),
        *(frame("contentBlockDelta", {"contentBlockIndex": 0, "delta": {"text": each}}) for each in pieces(text)),
        frame("contentBlockStop", {"contentBlockIndex": 0}),
        frame("messageStop", {"stopReason": "end_turn"}),
        frame("metadata", USAGE),
    ]
    return Answer(iter(frames), headers={"content-type": "application/vnd.amazon.eventstream"})


def ask_bedrock(url, text, stream):
    options = {"endpoint_url": url, "config": botocore.config.Config(retries={"total_max_attempts": 1})}
    client = boto3.Session(KEY_ID, "signing-secret", SESSION, "us-east-1").client("bedrock-runtime", **options)
    request = {"modelId": "vendor.model-v1:0", "messages": [{"role": "user", "content": [{"text": text}]}]}
    if not stream:
        return client.converse(**request)["output"]["message"]["content"][0]["text"]
    deltas = (event.get("contentBlockDelta") for event in client.converse_stream(**request)["stream"])
    return "".join(delta["delta"]["text"] for delta in deltas if delta)


def cohere_v2(seen):
    text = seen.json["messages"][0]["content"]
    if not seen.json["stream"]:
        message = {"role": "assistant", "content": [{"type": "text", "text": text}]}
        return Answer({"id": "r", "finish_reason": "COMPLETE", "message": message})
    steps = [
        {"type": "message-start", "id": "r", "delta": {"message": {"role": "assistant"}}},
        {"type": "content-start", "index": 0, "delta": {"message": {"content": {"type": "text", "text": ""}}}},
        *({"type": "content-delta", "index": 0, "delta": {"message": {"content": {"text": p}}}} for p in pieces(text)),
        {"type": "content-end", "index": 0},
        {"type": "message-end", "delta": {"finish_reason": "COMPLETE"}},
    ]
    return Answer((f"event: {step['type']}\ndata: {json.dumps(step)}\n\n".encode() for step in steps), headers=SSE)


def ask_cohere(url, text, stream):
    client = cohere.ClientV2(KEY, base_url=url)
    request = {"model": "m", "messages": [{"role": "user", "content": text}]}
    if not stream:
        return client.chat(**request).message.content[0].text
    events = client.chat_stream(**request)
    return "".join(event.delta.message.content.text for event in events if event.type == "content-delta")


@pytest.fixture
def secured(tmp_path_factory, monkeypatch):
    """Turns a loopback server into one with TLS, without which boto3 sends no bearer token."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(trusted := tmp_path_factory.mktemp("tls") / "authority.pem")
    for name in ("AWS_CA_BUNDLE", "SSL_CERT_FILE"):
        monkeypatch.setenv(name, str(trusted))

    def secure(server):
        def accept():
            connection, address = server.socket.accept()
            return context.wrap_socket(connection, server_side=True), address

        server.get_request, server.url = accept, server.url.replace("http:", "https:")

    return secure


CLOUDS = {
    "bedrock, signed": (bedrock, ask_bedrock, SESSION),
    "bedrock, bearer": (bedrock, ask_bedrock, KEY),
    "cohere": (cohere_v2, ask_cohere, KEY),
}


@pytest.mark.filterwarnings("ignore::DeprecationWarning:cohere")
@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("cloud", CLOUDS)
def test_a_call_records_without_credentials_and_replays_here_and_in_vcrpy(
    cloud, stream, secured, tmp_path, monkeypatch
):
    respond, ask, secret = CLOUDS[cloud]
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.delenv("AWS_BEARER_TOKEN_BEDROCK", raising=False)
    if "bearer" in cloud:
        monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", KEY)
    path, text = tmp_path / "flow.yaml", f"天津 {secret}!"
    with loopback(respond) as server:
        secured(server)
        with use_cassette(path, record="once"):
            assert ask(server.url, text, stream) == text
        assert secret in str(server.seen.pop().headers)

        with use_cassette(path) as replay:
            assert ask(server.url, text, stream) == "天津 REDACTED!"
        with vcr.use_cassette(str(path), record_mode="none"):
            assert ask(server.url, text, stream) == "天津 REDACTED!"
        with pytest.raises(ReplayMiss, match="Oslo"), use_cassette(path):
            ask(server.url, "Oslo", stream)
        assert not server.seen

    assert not any(each.encode() in on_disk(tmp_path) for each in (secret, KEY_ID, "Signature"))
    assert replay.transcript[0].reply.message.text == "天津 REDACTED!"
