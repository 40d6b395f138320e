"""Sound streams with every field and event, from each protocol's definition, and the edits that spoil one."""

import base64
import copy
import json
import struct
from zlib import crc32

from support import traffic as t

PIECES = [t.SKU[:7], t.SKU[7:]]
WORDS = ["H", "i"]


def anthropic_stream(words=WORDS, pieces=PIECES, calls=1):
    """A thought, text, then calls."""
    thought = [{"type": "thinking_delta", "thinking": "Hm"}, {"type": "signature_delta", "signature": "c2ln"}]
    blocks = [
        ({"type": "thinking", "thinking": "", "signature": ""}, thought),
        ({"type": "text", "text": ""}, [{"type": "text_delta", "text": word} for word in words]),
    ]
    arguments = [{"type": "input_json_delta", "partial_json": piece} for piece in pieces]
    blocks += [({"type": "tool_use", "id": f"c{n}", "name": "find", "input": {}}, arguments) for n in range(calls)]
    events = [{"type": "message_start", "message": t.anthropic_message([], None)}]
    for index, (block, deltas) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": block})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    ending = {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 2}}
    return [*events, ending, {"type": "message_stop"}]


def message_item(*content, status="completed"):
    return {"type": "message", "id": "msg_1", "role": "assistant", "status": status, "content": list(content)}


def snapshot(*output, **fields):
    echoed = {"created_at": 1, "parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
    return t.response(*output, **echoed, **fields)


CREATED = {"type": "response.created", "response": snapshot(status="in_progress")}
RESPONSES_USAGE = {"input_tokens": 1, "output_tokens": 2, "total_tokens": 3} | {
    "input_tokens_details": {"cached_tokens": 0},
    "output_tokens_details": {"reasoning_tokens": 0},
}


def responses_stream(words=WORDS, pieces=PIECES, calls=1):
    """A summary of a thought, text, then calls."""
    summary, text = {"type": "summary_text", "text": "Hm"}, {"type": "output_text", "text": "".join(words)}
    text["annotations"] = []
    thought, said = {"type": "reasoning", "id": "rs_1", "summary": [summary]}, message_item(text)
    in_summary, in_text = {"summary_index": 0}, {"content_index": 0, "logprobs": []}
    inner = [
        ("reasoning_summary_part.added", {**in_summary, "part": {**summary, "text": ""}}),
        ("reasoning_summary_text.delta", {**in_summary, "delta": "Hm"}),
        ("reasoning_summary_text.done", {**in_summary, "text": "Hm"}),
        ("reasoning_summary_part.done", {**in_summary, "part": summary}),
    ]
    items = [({**thought, "summary": []}, inner, thought)]
    inner = [
        ("content_part.added", {"content_index": 0, "part": {**text, "text": ""}}),
        *(("output_text.delta", {**in_text, "delta": word}) for word in words),
        ("output_text.done", {**in_text, "text": text["text"]}),
        ("content_part.done", {"content_index": 0, "part": text}),
    ]
    items.append((message_item(status="in_progress"), inner, said))
    inner = [("function_call_arguments.delta", {"delta": piece}) for piece in pieces]
    inner.append(("function_call_arguments.done", {"arguments": "".join(pieces)}))
    for number in range(calls):
        call = t.function_item("".join(pieces), call_id=f"c{number}")
        items.append(({**call, "arguments": ""}, inner, call))
    events = [CREATED]
    for index, (added, inner, done) in enumerate(items):
        place = {"output_index": index}
        events.append({"type": "response.output_item.added", **place, "item": added})
        events += [{"type": f"response.{name}", **place, "item_id": done["id"], **held} for name, held in inner]
        events.append({"type": "response.output_item.done", **place, "item": done})
    final = snapshot(*(done for _, _, done in items), usage=RESPONSES_USAGE)
    return [{**each, "sequence_number": n} for n, each in enumerate([*events, {**t.completed(), "response": final}])]


def named(events):
    return "".join(f"event: {each['type']}\n{t.event(each)}" for each in events)


def responses(events):
    return t.exchange("/v1/responses", json.loads(t.responses([]).request.body), named(events))


def converse_stream(words=WORDS, pieces=PIECES, calls=1):
    """A thought, text, then calls. Each event is `{event type: payload}`, as boto3 gives it."""
    blocks = [
        (None, [{"reasoningContent": {"text": "Hm"}}, {"reasoningContent": {"signature": "c2ln"}}]),
        (None, [{"text": word} for word in words]),
    ]
    arguments = [{"toolUse": {"input": piece}} for piece in pieces]
    blocks += [({"toolUse": {"toolUseId": f"c{n}", "name": "find"}}, arguments) for n in range(calls)]
    events = [{"messageStart": {"role": "assistant"}}]
    for index, (start, deltas) in enumerate(blocks):
        place = {"contentBlockIndex": index}
        events += [{"contentBlockStart": {**place, "start": start}}] if start else []
        events += [{"contentBlockDelta": {**place, "delta": delta}} for delta in deltas]
        events.append({"contentBlockStop": place})
    return [*events, {"messageStop": {"stopReason": "tool_use"}}, {"metadata": CONVERSE_TOTALS}]


CONVERSE_TOTALS = {"usage": {"inputTokens": 1, "outputTokens": 2, "totalTokens": 3}, "metrics": {"latencyMs": 4}}


def frame(name, payload, kind="event"):
    headers = {f":{kind}-type": name, ":content-type": "application/json", ":message-type": kind}
    head = "".join(f"{chr(len(key))}{key}\7\0{chr(len(value))}{value}" for key, value in headers.items()).encode()
    body = json.dumps(payload).encode()
    message = struct.pack(">II", len(head) + len(body) + 16, len(head))
    message += struct.pack(">I", crc32(message)) + head + body
    return message + struct.pack(">I", crc32(message))


def converse(body):
    """`body` is a whole reply, a list of events, or a stream's bytes."""
    tools = [{"toolSpec": {"name": name, "inputSchema": {"json": schema}}} for name, schema in t.SCHEMAS.items()]
    request = {"messages": [{"role": "user", "content": [{"text": "Where is it?"}]}], "toolConfig": {"tools": tools}}
    if isinstance(body, list):
        body = b"".join(frame(*next(iter(each.items()))) for each in body)
    return t.exchange("/model/m/converse" + "-stream" * isinstance(body, bytes), request, body)


def converse_reply(*content, stop_reason="end_turn"):
    message = {"role": "assistant", "content": list(content)}
    return {"output": {"message": message}, "stopReason": stop_reason, **CONVERSE_TOTALS}


def hosted_anthropic(path, body):
    """A cloud's route to Anthropic's protocol, which has the model in its URL."""
    direct = t.anthropic(body)
    in_url = ("model", "stream") if "/invoke" in path else ("model",)
    request = {key: value for key, value in json.loads(direct.request.body).items() if key not in in_url}
    request["anthropic_version"] = "2023-05-31"
    if path.endswith("invoke-with-response-stream"):
        chunks = ({"bytes": base64.b64encode(json.dumps(each).encode()).decode()} for each in body)
        return t.exchange(path, request, b"".join(frame("chunk", each) for each in chunks))
    return t.exchange(path, request, direct.response.body)


def gemini_stream(words=WORDS, pieces=PIECES, calls=1):
    parts = [{"text": "Hm", "thought": True}, *({"text": word} for word in words)]
    parts += [{"functionCall": {"name": "find", "args": json.loads("".join(pieces))}}] * calls
    usage = {"promptTokenCount": 1, "candidatesTokenCount": 2, "totalTokenCount": 3}
    return [*(t.candidate(part, finish=None) for part in parts), {**t.candidate({"text": ""}), "usageMetadata": usage}]


def ollama_stream(words=WORDS, pieces=PIECES, calls=1):
    call = {"function": {"name": "find", "arguments": json.loads("".join(pieces))}}
    messages = [{"thinking": "Hm"}, *({"content": word} for word in words), *[{"tool_calls": [call]}] * calls, {}]
    line = {"model": "m", "created_at": "2025-01-01T00:00:00Z", "done": False}
    *lines, last = ({**line, "message": {"role": "assistant", "content": "", **each}} for each in messages)
    return [*lines, last | {"done": True, "done_reason": "stop", "prompt_eval_count": 1, "eval_count": 2}]


def cohere_stream(words=WORDS, pieces=PIECES, calls=1):
    """A plan, text, then calls."""

    def event(name, index, **message):
        return {"type": name, "index": index} | ({"delta": {"message": message}} if message else {})

    events = [
        {"type": "message-start", "id": "m1", "delta": {"message": {"role": "assistant"}}},
        {"type": "tool-plan-delta", "delta": {"message": {"tool_plan": "Hm"}}},
        event("content-start", 0, content={"type": "text", "text": ""}),
        *(event("content-delta", 0, content={"text": word}) for word in words),
        event("content-end", 0),
    ]
    for index in range(calls):
        events.append(event("tool-call-start", index, tool_calls=t.call("", id=f"c{index}")))
        events += [event("tool-call-delta", index, tool_calls={"function": {"arguments": each}}) for each in pieces]
        events.append(event("tool-call-end", index))
    usage = {"tokens": {"input_tokens": 1, "output_tokens": 2}}
    return [*events, {"type": "message-end", "delta": {"finish_reason": "TOOL_CALL", "usage": usage}}]


def cohere(events):
    request = {"model": "m", "messages": t.QUESTION, "tools": t.TOOLS, "stream": True}
    return t.exchange("/v2/chat", request, named(events) + t.DONE)


def chat_stream(words=WORDS, pieces=PIECES, calls=1):
    """Each event's delta: a thought, text, then calls."""
    deltas = [{"reasoning_content": "Hm"}, *({"content": word} for word in words)]
    for index in range(calls):
        deltas.append({"tool_calls": [t.opening(index=index, id=f"c{index}")]})
        deltas += [{"tool_calls": [{"index": index, "function": {"arguments": piece}}]} for piece in pieces]
    return deltas


# Each protocol's sound events, and what makes traffic of them.
STREAMS = {
    "anthropic": (anthropic_stream, t.anthropic),
    "openai-responses": (responses_stream, responses),
    "bedrock-converse": (converse_stream, converse),
    "cohere-v2": (cohere_stream, cohere),
    "gemini": (gemini_stream, t.gemini),
    "ollama-chat": (ollama_stream, lambda lines: t.ollama(*lines)),
}
GONE = object()


def changed(events, path, value=GONE):
    """A copy with the value at a dotted path replaced or removed. The path's first step is an event's position."""
    events = holder = json.loads(json.dumps(events))
    *steps, last = (int(step) if step.lstrip("-").isdigit() else step for step in path.split("."))
    for step in steps:
        holder = holder[step]
    if value is GONE:
        del holder[last]
    else:
        holder[last] = copy.deepcopy(value)
    return events


def inserted(events, at, *more):
    return [*events[:at], *more, *events[at:]]


def swapped(events, at):
    return [*events[:at], events[at + 1], events[at], *events[at + 2 :]]
