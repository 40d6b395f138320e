"""A meaning in one protocol: the opening request, and for each turn its Reply and the bytes that carry it."""

import json
import keyword
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from hashlib import blake2b
from itertools import accumulate, cycle, pairwise
from random import Random

from wireproof.clients.conversation import ServedConversation, ServedStep
from wireproof.clients.generated.meaning import Invoke, Meaning, MeantTurn, Say, Think, Trouble
from wireproof.clients.generated.variants import VARIANTS
from wireproof.model import (
    Failure,
    Finish,
    HttpResponse,
    JsonObject,
    Kind,
    Message,
    NotCarried,
    Part,
    Reasoning,
    Reply,
    Request,
    Role,
    Text,
    ToolCall,
    ToolSpec,
    Usage,
)
from wireproof.wire import CODECS
from wireproof.wire.writing import Delivery, write_reply

MODEL = "test-model"
# Its calls are markup inside a prompt's text, where no arbitrary text or value is legal.
PROTOCOLS = tuple(name for name in CODECS if name != "ollama-generate")
# Their servers mostly give calls no id, so that a client has to pair results by their order. A call comes whole.
_WITHOUT_IDS = ("gemini", "ollama-chat")
# These refuse text beside a call. Their models say it in a field of its own, which this echo names.
_SAID_BESIDE_CALLS = {"cohere-v2": {"field": "tool_plan"}}
_LOST_CALL = {"gemini": "MALFORMED_FUNCTION_CALL", "bedrock-converse": "malformed_tool_use"}
_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}
_PAGE = b"<html>\r\n<head><title>502 Bad Gateway</title></head>\r\n<body><h1>502 Bad Gateway</h1></body>\r\n</html>\r\n"
_FAILED = "The server had an error while processing your request."
# Inside a character, a line ending, the blank line after an event, a field's name, and an escape.
_DELICATE = tuple(map(re.compile, (rb"[\x80-\xbf]", rb"(?<=\r)\n", rb"(?<=\n)[\r\n]", rb"(?<=da)ta:", rb'(?<=\\)"')))
_PLAIN_ID = re.compile(r"[\w-]{1,40}")
_TOKEN = re.compile(r"\[DONE]|\{}|\[]|\w+|\s+|.", re.S)
_EMPTY_ARGUMENTS = rb'("(?:arguments|partial_json|delta)":)"\{}"'
_TEARS_OF_EACH_KIND = 6
_MOST_READS = 120


def write_conversation(meaning: Meaning, protocol: str) -> ServedConversation:
    """Raises NotCarried where the protocol, or its vendor's own SDK, has no place for the meaning."""
    if fixed := CODECS[protocol].writer.fixed & meaning.delivery.keys() - {"escape"}:
        raise NotCarried(protocol, f"a delivery with another {min(fixed)}")
    ids = [call.id for turn in meaning.turns for call in turn.calls if call.id]
    # Only OpenAI's chat has many servers, each with ids of its own kind.
    if protocol != "openai-chat" and (len(set(ids)) < len(ids) or not all(map(_PLAIN_ID.fullmatch, ids))):
        raise NotCarried(protocol, "an id that is repeated, long or punctuated")
    if meaning.variant and protocol not in VARIANTS.get(meaning.variant, ()):
        raise NotCarried(protocol, f"the variant {meaning.variant}")
    if protocol == "gemini" and "$defs" in (meaning.spare_schema or ()):
        raise NotCarried(protocol, "references in a tool's `parameters`")
    roles: Iterator[Role] = cycle(("user", "assistant"))
    messages = [Message.of("system", meaning.system)] if meaning.system else []
    messages += map(Message.of, roles, meaning.history)
    if meaning.doubled:
        messages = [each for message in messages for each in _doubled(message)]
    opening = Request(MODEL, tuple(messages), _tools(meaning), meaning.stream)
    steps: list[ServedStep] = []
    for number, turn in enumerate(meaning.turns):
        steps.append(_step(meaning, protocol, opening, turn, number))
        if steps[-1].response is None:
            break
    return ServedConversation(protocol, opening, tuple(steps))


def _doubled(message: Message) -> Iterator[Message]:
    if message.role != "assistant":
        # It ends in white space, so that a client may join the two with nothing between them.
        yield Message.of(message.role, f"A first word from the {message.role}.\n")
    yield message


def _tools(meaning: Meaning) -> tuple[ToolSpec, ...]:
    """The called tools stand in the middle of the spare ones."""
    calls: dict[str, list[JsonObject]] = {}
    for call in (call for turn in meaning.turns for call in turn.calls):
        calls.setdefault(call.name, []).append(call.arguments)
    called = [ToolSpec(name, f"Runs {name}.", _schema(arguments)) for name, arguments in calls.items()]
    schema = meaning.spare_schema or _schema([{"sku": ""}])
    spare = [ToolSpec(f"spare_{n}", meaning.spare_description, schema) for n in range(meaning.spare_tools)]
    return (*spare[1:], *called, *spare[:1])


def _schema(uses: Sequence[JsonObject]) -> JsonObject:
    """The tightest plain schema that every use meets. It names only what a function's parameter could be called."""
    keys = dict.fromkeys(key for arguments in uses for key in arguments)
    if not all(re.fullmatch("[a-z][a-z0-9_]*", key) and not keyword.iskeyword(key) for key in keys):
        return {"type": "object", "properties": {}, "additionalProperties": True}
    properties: JsonObject = {}
    for key in keys:
        kind, *others = {type(arguments[key]) for arguments in uses if key in arguments}
        properties[key] = {"type": _TYPES[kind]} if kind in _TYPES and not others else {}
    required = [key for key in keys if all(key in arguments for arguments in uses)]
    return {"type": "object", "properties": properties, "required": required}


def _step(meaning: Meaning, protocol: str, opening: Request, turn: MeantTurn, number: int) -> ServedStep:
    parts = tuple(_parts(protocol, turn, number))
    kind: Kind = "tool_call" if turn.calls else "text" if any(isinstance(each, Text) for each in parts) else "empty"
    finish: Finish | None = None if turn.ending == "whole" or turn.ending == "refusal" else turn.ending
    reply = Reply(
        "refusal" if turn.ending == "refusal" else kind, Message("assistant", parts), finish, usage=Usage(9, 7)
    )
    # Twins may run in any order, so they share a result.
    asked = [(call.name, call.arguments) for call in turn.calls]
    usual = (f"result {number}.{asked.index(each)}" for each in asked)
    results = tuple(own if call.result is None else call.result for call, own in zip(turn.calls, usual, strict=True))
    fixed = CODECS[protocol].writer.fixed
    delivery = Delivery(**{name: value for name, value in meaning.delivery.items() if name not in fixed})
    if meaning.tokens or meaning.first_deltas:
        delivery = replace(delivery, cut=_TOKEN.findall if meaning.tokens else partial(_cut, meaning.first_deltas))

    def written(reply: Reply, delivery: Delivery = delivery) -> HttpResponse:
        return write_reply(protocol, reply, opening, seed=number, delivery=delivery)

    whole = written(reply)
    if meaning.variant:
        whole = replace(whole, body=re.sub(*VARIANTS[meaning.variant][protocol], whole.body, flags=re.S), chunks=())
    whole = _arriving(whole, meaning)
    if (trouble := turn.trouble) is None:
        return ServedStep(reply, results, whole)
    if trouble.kind in ("status", "page"):
        failure = _refused(written(replace(reply, error=Failure(_FAILED, trouble.status))), trouble)
    elif trouble.kind == "limit":
        failure = _at_limit(protocol, written(replace(reply, finish="length"), Delivery(piece=0)), reply)
    elif trouble.kind == "early-limit":
        if protocol in _WITHOUT_IDS:
            raise NotCarried(protocol, "a call without its arguments")
        begun = [replace(each, arguments={}) if isinstance(each, ToolCall) else each for each in parts]
        failure = written(replace(reply, message=Message("assistant", tuple(begun)), finish="length"))
        failure = replace(failure, body=re.sub(_EMPTY_ARGUMENTS, rb'\1""', failure.body), chunks=())
    elif trouble.kind == "lost-call":
        if protocol not in _LOST_CALL:
            raise NotCarried(protocol, "an ending for a call that could not be read")
        failure = written(Reply("empty", Message("assistant"), "error", raw_finish=_LOST_CALL[protocol]))
    elif meaning.stream:
        by_event = replace(delivery, read=0)
        failure = _broken(protocol, written(replace(reply, error=Failure(_FAILED, 200)), by_event), whole, trouble)
    elif trouble.kind == "cut":
        failure = replace(whole, body=whole.body[: len(whole.body) // 2], chunks=(), cut=True)
    else:
        raise NotCarried(protocol, "a failure in the middle of a reply that is not streamed")
    return ServedStep(reply, results, whole if trouble.passes else None, (failure,))


def _cut(sizes: Sequence[int], text: str) -> list[str]:
    return list(filter(None, (text[start:end] for start, end in pairwise((0, *accumulate(sizes), None)))))


def _parts(protocol: str, turn: MeantTurn, number: int) -> Iterator[Part]:
    """With the ids and signatures that the protocol's servers give."""
    signatures = CODECS[protocol].writer.signatures
    unsigned = any(isinstance(part, Think) for part in turn.parts)
    for place, part in enumerate(turn.parts):
        digest = blake2b(b"%d %d" % (number, place)).digest()
        token, signature = digest[:9].hex(), b64encode(b"\xfb\xef\xff" + digest * 5).decode()
        has_items = "item" in signatures
        if isinstance(part, Say) and turn.calls and protocol in _SAID_BESIDE_CALLS:
            yield Reasoning(part.text, _SAID_BESIDE_CALLS[protocol])
        elif isinstance(part, Say):
            yield Text(part.text, {"item_id": f"msg_{token}"} if has_items else {})
        elif isinstance(part, Invoke):
            echo = {"item_id": f"fc_{token}"} if has_items else {}
            if unsigned and "thoughtSignature" in signatures:
                echo, unsigned = {"thoughtSignature": signature}, False
            unnamed = not part.id and protocol in _WITHOUT_IDS
            yield ToolCall(part.id or f"call_X{token}", part.name, part.arguments, part.spelling, unnamed, echo)
        elif has_items:
            yield Reasoning(part.thought, {"item": {"id": f"rs_{token}", "encrypted_content": signature}})
        elif "signature" in signatures:
            # Anthropic has two forms without words: a redacted block, and thinking whose display is omitted.
            yield Reasoning(part.thought, {"signature" if part.thought or place else "data": signature})
        elif part.thought:
            yield Reasoning(part.thought)


def _arriving(response: HttpResponse, meaning: Meaning) -> HttpResponse:
    body, ends, gap_ms = response.body, [], 0
    if meaning.arrival == "in-reads":
        ends = list(accumulate(size for size, _ in response.chunks[:_MOST_READS]))
    elif meaning.arrival == "torn":
        random, gap_ms = Random(len(body)), 1
        for pattern in _DELICATE:
            places = [found.start() for found in pattern.finditer(body)]
            ends += random.sample(places, min(len(places), _TEARS_OF_EACH_KIND))
    spans = pairwise(sorted({0, *ends, len(body)})) if ends else ()
    headers = response.headers
    if meaning.charset:
        headers = tuple(
            (name, f"{value}; charset=UTF-8" if name == "content-type" else value) for name, value in headers
        )
    return replace(response, headers=headers, chunks=tuple((b - a, n * gap_ms) for n, (a, b) in enumerate(spans)))


def _refused(response: HttpResponse, trouble: Trouble) -> HttpResponse:
    """The hints keep a client that retries from waiting."""
    hints = (("retry-after", "0"), ("retry-after-ms", "1")) if trouble.status == 429 or trouble.status >= 500 else ()
    if trouble.kind == "page":
        return HttpResponse(trouble.status, (("content-type", "text/html"), *hints), _PAGE)
    return replace(response, headers=(*response.headers, *hints))


def _at_limit(protocol: str, response: HttpResponse, reply: Reply) -> HttpResponse:
    """The last call loses the end of its arguments."""
    arguments = json.dumps(reply.tool_calls[-1].arguments, separators=(",", ":")) if reply.tool_calls else ""
    whole, cut = (json.dumps(text).encode() for text in (arguments, arguments[:-3]))
    if len(cut) < 4 or whole not in response.body:
        raise NotCarried(protocol, "arguments that are cut off")
    return replace(response, body=response.body.replace(whole, cut), chunks=())


def _broken(protocol: str, failed: HttpResponse, whole: HttpResponse, trouble: Trouble) -> HttpResponse:
    """`failed` has one read for each event: the reply's parts, and then the error."""
    ends = [0, *accumulate(size for size, _ in failed.chunks)]
    if len(ends) < 3:
        raise NotCarried(protocol, "a failure in the middle of a reply with no parts")
    kept = failed.body[: ends[-2 if trouble.late else len(ends) // 2]]
    error = failed.body[ends[-2] :] if trouble.kind.startswith("event") else b""
    if trouble.kind == "event-then-end":
        if b"[DONE]" not in (end := whole.body[whole.body.rfind(b"data:") :]):
            raise NotCarried(protocol, "[DONE] after an error")
        error += end
    return replace(failed, body=kept + error, chunks=(), cut=trouble.kind == "cut")
