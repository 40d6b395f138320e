"""A small gateway from OpenAI chat to Anthropic's messages, written from the two APIs' documentation."""

import json
import re

from gateway.gateways import lines_of

FINISHES = {"tool_use": "tool_calls", "max_tokens": "length", "refusal": "content_filter"}
CHOICES = {"required": "any"}


def block_of(part):
    if part["type"] == "text":
        return {"type": "text", "text": part["text"]}
    kind, url = ("image", part["image_url"]["url"]) if "image_url" in part else ("document", part["file"]["file_data"])
    media_type, data = re.fullmatch("data:(.*?);base64,(.*)", url).groups()
    return {"type": kind, "source": {"type": "base64", "media_type": media_type, "data": data}}


def blocks_of(message):
    content = message.get("content") or []
    if message["role"] == "tool":
        return [{"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": content}]
    blocks = [{"type": "text", "text": content}] if isinstance(content, str) else list(map(block_of, content))
    for call in message.get("tool_calls", ()):
        name, arguments = call["function"]["name"], json.loads(call["function"]["arguments"])
        blocks.append({"type": "tool_use", "id": call["id"], "name": name, "input": arguments})
    return blocks


def request_of(chat):
    sent = {"max_tokens": chat.get("max_completion_tokens", 4096), "messages": []}
    sent |= {name: chat[name] for name in ("model", "max_tokens", "temperature", "top_p", "stream") if name in chat}
    for message in chat["messages"]:
        role = "assistant" if message["role"] == "assistant" else "user"
        if message["role"] in ("system", "developer"):
            sent.setdefault("system", []).extend(blocks_of(message))
        elif sent["messages"] and sent["messages"][-1]["role"] == role:
            sent["messages"][-1]["content"] += blocks_of(message)
        else:
            sent["messages"].append({"role": role, "content": blocks_of(message)})
    for function in (tool["function"] for tool in chat.get("tools", ())):
        sent.setdefault("tools", []).append({"input_schema": function.pop("parameters"), **function})
    if isinstance(choice := chat.get("tool_choice"), dict):
        sent["tool_choice"] = {"type": "tool", "name": choice["function"]["name"]}
    elif choice:
        sent["tool_choice"] = {"type": CHOICES.get(choice, choice)}
    if stop := chat.get("stop"):
        sent["stop_sequences"] = [stop] if isinstance(stop, str) else stop
    return sent


def envelope(kind, choice, usage=None):
    whole = {"id": "chatcmpl-1", "object": kind, "created": 1, "model": "m", "choices": [{"index": 0, **choice}]}
    if usage:
        tokens = usage["input_tokens"], usage["output_tokens"]
        whole["usage"] = {"prompt_tokens": tokens[0], "completion_tokens": tokens[1], "total_tokens": sum(tokens)}
    return whole


def call_of(block, arguments):
    return {"id": block["id"], "type": "function", "function": {"name": block["name"], "arguments": arguments}}


def reply_of(body):
    if "error" in body:
        return {"error": body["error"]}
    message = {"role": "assistant", "content": "".join(block.get("text", "") for block in body["content"])}
    if calls := [call_of(each, json.dumps(each["input"])) for each in body["content"] if each["type"] == "tool_use"]:
        message["tool_calls"] = calls
    choice = {"message": message, "finish_reason": FINISHES.get(body["stop_reason"], "stop")}
    return envelope("chat.completion", choice, body["usage"])


def chunks_of(events):
    def chunk(delta, finish=None, usage=None):
        return envelope("chat.completion.chunk", {"delta": delta, "finish_reason": finish}, usage)

    def arguments(text):
        return chunk({"tool_calls": [{"index": calls - 1, "function": {"arguments": text}}]})

    calls, usage, owes_arguments = 0, {}, False
    for event in events:
        block, delta = event.get("content_block", {}), event.get("delta", {})
        if event["type"] == "error":
            yield {"error": event["error"]}
        elif event["type"] == "message_start":
            usage = event["message"]["usage"]
            yield chunk({"role": "assistant"})
        elif block.get("type") == "tool_use":
            calls, owes_arguments = calls + 1, True
            yield chunk({"tool_calls": [{"index": calls - 1, **call_of(block, "")}]})
        elif delta.get("partial_json"):
            owes_arguments = False
            yield arguments(delta["partial_json"])
        elif text := block.get("text") or delta.get("text"):
            yield chunk({"content": text})
        elif event["type"] == "content_block_stop" and owes_arguments:
            owes_arguments = False
            yield arguments("{}")
        elif event["type"] == "message_delta":
            yield chunk({}, FINISHES.get(delta["stop_reason"], "stop"), usage | event["usage"])
        elif event["type"] == "message_stop":
            yield "[DONE]"


def pieces_of(pieces, is_stream):
    if is_stream:
        lines = (line.removeprefix(b"\xef\xbb\xbf") for line in lines_of(pieces))
        for chunk in chunks_of(json.loads(line[5:]) for line in lines if line.startswith(b"data:")):
            yield f"data: {chunk if isinstance(chunk, str) else json.dumps(chunk)}\n\n".encode()
    else:
        body = b"".join(pieces)
        yield body if body.startswith(b"<") else json.dumps(reply_of(json.loads(body))).encode()
