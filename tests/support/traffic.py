"""Small builders of constructed traffic, written from the protocols' definitions and not by our codecs."""

import json
from itertools import pairwise

from wireproof.model import Exchange, HttpRequest, HttpResponse
from wireproof.wire import Decoder, read_exchange

SCHEMAS = {
    "find": {"type": "object", "properties": {"sku": {"type": "string"}}, "required": ["sku"]},
    "order": {"type": "object", "properties": {"sku": {"type": "string"}, "quantity": {"type": "integer"}}},
    "list_bins": {"type": "object", "properties": {}},
}
FUNCTIONS = [{"name": name, "parameters": schema} for name, schema in SCHEMAS.items()]
TOOLS = [{"type": "function", "function": function} for function in FUNCTIONS]
QUESTION = [{"role": "user", "content": "Where is it?"}]
ENVELOPE = {"id": "c1", "created": 1, "model": "m"}
SKU = '{"sku":"B-7"}'
DONE = "data: [DONE]\n\n"


def exchange(path, request, body, status=200, cut=False):
    body = body if isinstance(body, str | bytes) else json.dumps(body)
    return Exchange(
        HttpRequest("POST", f"http://provider.invalid{path}", body=json.dumps(request).encode()),
        HttpResponse(status, body=body if isinstance(body, bytes) else body.encode(), cut=cut),
    )


def read(traffic):
    return read_exchange(traffic).reply


def rules(reply):
    return {finding.rule for finding in reply.findings}


def calls(reply):
    return [(call.name, call.arguments) for call in reply.tool_calls]


def event(payload):
    return f"data: {json.dumps(payload)}\n\n"


def chunk(delta, finish=None, **fields):
    choice = {"index": 0, "delta": delta, "finish_reason": finish}
    return event({**ENVELOPE, "object": "chat.completion.chunk", "choices": [choice], **fields})


def completion(finish="stop", **message):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish}
    return {**ENVELOPE, "object": "chat.completion", "choices": [choice]}


def chat(body, status=200, cut=False, **request):
    request = {"model": "m", "messages": QUESTION, "tools": TOOLS, "stream": isinstance(body, str), **request}
    return exchange("/v1/chat/completions", request, body, status, cut)


def events(*deltas, finish="stop"):
    return "".join(map(chunk, [{"role": "assistant"}, *deltas])) + chunk({}, finish) + DONE


def says(text, finish="stop", **request):
    return chat(completion(finish, content=text), **request)


def call(arguments=SKU, name="find", **fields):
    return {"id": "a", "type": "function", "function": {"name": name, "arguments": arguments}, **fields}


def whole_calls(*entries, finish="tool_calls", **request):
    return chat(completion(finish, tool_calls=list(entries)), **request)


def opening(arguments="", name="find", index=0, **fields):
    return call(arguments, name, index=index, **fields)


def fragment(arguments, index=0, name=None, **fields):
    return {"index": index, "function": {"name": name, "arguments": arguments}, **fields}


def streamed_calls(*entries, finish="tool_calls"):
    return chat(events(*({"tool_calls": [entry]} for entry in entries), finish=finish))


def anthropic(body):
    """`body` is a whole message, or a list of events."""
    tools = [{"name": name, "input_schema": schema} for name, schema in SCHEMAS.items()]
    request = {"model": "m", "messages": QUESTION, "tools": tools, "stream": isinstance(body, list)}
    if isinstance(body, list):
        body = "".join(f"event: {each['type']}\n{event(each)}" for each in body)
    return exchange("/v1/messages", request, body)


def anthropic_message(content, stop_reason="end_turn"):
    envelope = {"id": "m1", "type": "message", "role": "assistant", "model": "m"}
    usage = {"input_tokens": 1, "output_tokens": 0}
    return {**envelope, "content": content, "stop_reason": stop_reason, "usage": usage}


def anthropic_events(block, *deltas, stop_reason="end_turn"):
    return [
        {"type": "message_start", "message": anthropic_message([], None)},
        *([{"type": "content_block_start", "index": 0, "content_block": block}] if block else []),
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": stop_reason}, "usage": {"output_tokens": 0}},
        {"type": "message_stop"},
    ]


def responses(body):
    tools = [{"type": "function", **function} for function in FUNCTIONS]
    request = {"model": "m", "input": QUESTION, "tools": tools, "stream": isinstance(body, list)}
    return exchange("/v1/responses", request, "".join(map(event, body)) if isinstance(body, list) else body)


def response(*output, status="completed", **fields):
    return {"id": "r1", "object": "response", "model": "m", "status": status, "output": list(output), **fields}


def function_item(arguments=SKU, name="find", call_id="a"):
    return {"type": "function_call", "id": f"fc_{call_id}", "call_id": call_id, "name": name, "arguments": arguments}


def item_events(item, index=0):
    place = {"output_index": index}
    return [
        {"type": "response.output_item.added", **place, "item": {**item, "arguments": ""}},
        {"type": "response.function_call_arguments.delta", **place, "item_id": item["id"], "delta": item["arguments"]},
        {"type": "response.output_item.done", **place, "item": item},
    ]


def completed(*output):
    return {"type": "response.completed", "response": response(*output)}


def gemini(body):
    """`body` is a whole reply, or a list of payloads."""
    request = {"contents": [{"parts": [{"text": "Where is it?"}]}], "tools": [{"functionDeclarations": FUNCTIONS}]}
    if isinstance(body, list):
        return exchange("/v1beta/models/m:streamGenerateContent?alt=sse", request, "".join(map(event, body)))
    return exchange("/v1beta/models/m:generateContent", request, body)


def candidate(*parts, finish="STOP"):
    return {"candidates": [{"content": {"role": "model", "parts": list(parts)}, "finishReason": finish}]}


def ollama(*lines):
    request = {"model": "m", "messages": QUESTION, "tools": TOOLS}
    return exchange("/api/chat", request, "".join(json.dumps(line) + "\n" for line in lines))


def raw_completion(text):
    prompt = (
        f"<|im_start|>system\nList of tools: {json.dumps(FUNCTIONS)}<|im_end|>\n"
        "<|im_start|>user\nWhere is it?<|im_end|>\n<|im_start|>assistant\n"
    )
    request = {"model": "m", "prompt": prompt, "raw": True, "stream": False}
    return exchange("/api/generate", request, {"response": text, "done": True, "done_reason": "stop"})


def reading(reply):
    """The calls, or the text, or the kind in a tuple."""
    return {"tool_call": calls(reply), "text": reply.text}.get(reply.kind, (reply.kind,))


def read_in_pieces(traffic, cuts):
    """The reply when its body is cut at these offsets, and the pieces that were shown meanwhile."""
    whole, body = read_exchange(traffic), traffic.response.body
    decoder, shown = Decoder(whole.protocol, whole.request, traffic.response.status), []
    for start, end in pairwise([0, *sorted(cuts), len(body)]):
        decoder.feed(body[start:end])
        if b"\n" in body[start:end]:
            shown += decoder.take()
    return decoder.close(traffic.response.cut), shown + decoder.take()
