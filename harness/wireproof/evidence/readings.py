"""Compares our reading of a public recording with the digest of the vendor's, field by field. It does no I/O."""

from collections.abc import Iterator

from wireproof.evidence.index import CallDigest, ReadingDigest, digest, reasoning_digest, text_digest
from wireproof.model import Json, Reply, ToolCall
from wireproof.suite.result.providers import Aspect, Difference


def misreadings(expected: ReadingDigest, reply: Reply, number: int) -> Iterator[Difference]:
    """`number` is the reply's round. The index holds no text, so only our own value can be shown in full."""
    basis = expected["basis"]
    source = f"the {basis}" if basis.startswith("rule:") else f"the reading by {basis}"

    def differs(aspect: Aspect, path: tuple[str | int, ...], wanted: Json, got: Json) -> Difference:
        message = f"this differs from {source}"
        return Difference(aspect=aspect, round=number, path=("reply", *path), message=message, expected=wanted, got=got)

    if reply.kind != expected["kind"]:
        yield differs("classification", ("kind",), expected["kind"], reply.kind)
    if expected["kind"] == "error":
        return
    if (text := expected.get("text", _NO_TEXT)) != text_digest(reply.text):
        yield differs("classification", ("text",), "" if text == _NO_TEXT else _held(text), reply.text)
    if "reasoning" in expected and expected["reasoning"] != reasoning_digest(reply.reasoning):
        yield differs("classification", ("reasoning",), _held(expected["reasoning"]), reply.reasoning)
    if expected.get("cut_by_limit") and reply.finish != "length":
        yield differs("classification", ("finish",), "length", reply.finish)
    calls = expected.get("calls", [])
    if len(calls) != len(reply.tool_calls):
        yield differs("tool_calls", ("tool_calls",), f"{len(calls)} calls", [call.name for call in reply.tool_calls])
        return
    for position, (wanted, call) in enumerate(zip(calls, reply.tool_calls, strict=True)):
        for path, held, got in _wrong_fields(wanted, call):
            yield differs("tool_calls", ("tool_calls", position, *path), held, got)


_NO_TEXT = text_digest("")


def _wrong_fields(wanted: CallDigest, call: ToolCall) -> Iterator[tuple[tuple[str, ...], Json, Json]]:
    if wanted["name"] != digest(call.name):
        yield ("name",), _held(wanted["name"]), call.name
    if "id" in wanted and wanted["id"] != digest(call.id):
        yield ("id",), _held(wanted["id"]), call.id
    unseen = dict(wanted["arguments"])
    for key, value in call.arguments.items():
        if (held := unseen.pop(digest(key), None)) != digest(value):
            yield ("arguments", key), _held(held) if held else "no such key", value
    if unseen:
        yield ("arguments",), f"{len(unseen)} more of them", call.arguments


def _held(short_hash: str) -> str:
    return f"a value with the digest {short_hash}"
