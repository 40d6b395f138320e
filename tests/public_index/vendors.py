"""Reads a recorded reply with its vendor's own SDK. None of wireproof's decoders is used, and no connection is opened.

Where an SDK only hands over a stream's events, or its own accumulator gives up, the events are joined here, and the
basis says so.
"""

import json
import warnings
from dataclasses import dataclass, field
from functools import cache

import httpx
import httpx2

NOWHERE = "http://recording.invalid"


@dataclass
class Said:
    """A call is [id, name, arguments], with the arguments as text or as an object."""

    basis: str
    text: str = ""
    reasoning: str = ""
    refusal: str | None = None
    calls: list = field(default_factory=list)
    ending: str | None = None
    failed: bool = False


def read(protocol, exchange):
    body = exchange.response.body
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return READERS[protocol](body, body.lstrip()[:1] not in (b"{", b"["), exchange.request.url)


def _transport(library, body, streamed):
    kind = "text/event-stream" if streamed else "application/json"
    return library.MockTransport(lambda _: library.Response(200, content=body, headers={"content-type": kind}))


def _stainless(vendor, body, streamed):
    client = httpx2.Client(transport=_transport(httpx2, body, streamed))
    return vendor(api_key="none", base_url=NOWHERE, http_client=client, max_retries=0)


def _plain(value):
    return value.model_dump(warnings=False)


def openai_chat(body, streamed, url):
    import openai
    from openai.lib.streaming.chat import ChatCompletionStreamState

    answer = _stainless(openai.OpenAI, body, streamed).chat.completions.create(model="m", messages=[], stream=streamed)
    said = Said("openai")
    if not streamed:
        whole = _plain(answer)
        if whole.get("error") or not whole["choices"]:
            return Said("rule: a failure inside a 200 is an error", failed=True)
        return _with_chat_message(said, whole["choices"][0]["message"], whole["choices"][0]["finish_reason"])
    try:
        chunks = list(answer)
    except openai.APIError:
        return Said("openai", failed=True)
    choices = [choice for chunk in chunks for choice in _plain(chunk)["choices"] or () if not choice["index"]]
    try:
        state = ChatCompletionStreamState()
        for chunk in chunks:
            state.handle_chunk(chunk)
        choice = _plain(state.current_completion_snapshot.choices[0])
        # It joins the id and name that some hosts repeat, and drops the parts of a list.
        repeats = any(str(each["id"])[:16] in str(each["id"])[1:] for each in choice["message"]["tool_calls"] or ())
        if not repeats and not any(isinstance((each["delta"] or {}).get("content"), list) for each in choices):
            return _with_chat_message(said, choice["message"], choice["finish_reason"])
    except (AttributeError, IndexError, RuntimeError, TypeError):
        pass
    said.basis, calls = "openai, deltas joined", {}
    for choice in choices:
        delta = choice["delta"] or {}
        _with_chat_message(said, delta | {"tool_calls": None}, choice["finish_reason"])
        for each in delta.get("tool_calls") or ():
            call, function = calls.setdefault(each["index"], ["", "", ""]), each["function"] or {}
            call[0], call[1] = call[0] or each["id"], call[1] or function.get("name")
            call[2] += function.get("arguments") or ""
    said.calls += calls.values()
    return said


def _with_chat_message(said, message, ending):
    said.ending = ending or said.ending
    content = message.get("content") or ""
    if isinstance(content, list):
        said.basis = "rule: the text parts of a list are the text"
        content = "".join(part["text"] for part in content if part["type"] == "text")
    if transcript := (message.get("audio") or {}).get("transcript"):
        said.basis, content = "rule: an audio answer's transcript is its text", content + transcript
    said.text += content
    said.reasoning += message.get("reasoning_content") or message.get("reasoning") or ""
    if message.get("refusal"):
        said.refusal = (said.refusal or "") + message["refusal"]
    for call in message.get("tool_calls") or ():
        function = call.get("function") or {
            "name": call["custom"]["name"],
            "arguments": {"input": call["custom"]["input"]},
        }
        said.calls.append([call["id"], function["name"], function["arguments"]])
    if (function := message.get("function_call")) and function["name"]:
        said.calls.append([None, function["name"], function["arguments"]])
    return said


def openai_responses(body, streamed, url):
    import openai

    answer = _stainless(openai.OpenAI, body, streamed).responses.create(model="m", input="", stream=streamed)
    said = Said("openai")
    try:
        events = list(map(_plain, answer)) if streamed else [{"type": "", "response": _plain(answer)}]
    except openai.APIError:
        return Said("openai", failed=True)
    final = next((each["response"] for each in reversed(events) if each.get("response")), None)
    if not final or final["error"] or any(each["type"] == "error" for each in events):
        return Said("rule: a failure inside a 200 is an error", failed=True)
    output, done = final["output"], [each["item"] for each in events if each["type"] == "response.output_item.done"]
    if done and not output:
        said.basis, output = "rule: streamed items count though the final output is empty", done
    said.ending = (final["incomplete_details"] or {}).get("reason")
    for item in output or ():
        for part in item["content"] if item["type"] == "message" else ():
            said.text += part.get("text") or ""
            said.refusal = part.get("refusal") or said.refusal
        if item["type"] == "function_call":
            said.calls.append([item["call_id"], item["name"], item["arguments"]])
        elif item["type"] == "custom_tool_call":
            said.calls.append([item["call_id"], item["name"], {"input": item["input"]}])
        elif item["type"].endswith("_call") and item.get("call_id") and _runs_on_the_client(item, output):
            said.basis = "rule: a built-in tool that the client runs is a call"
            arguments = next(item[key] for key in ("arguments", "action", "operation") if item.get(key) is not None)
            said.calls.append([item["call_id"], item["type"].removesuffix("_call"), _without_nulls(arguments)])
    return said


def _runs_on_the_client(item, output):
    answered = any(other is not item and other.get("call_id") == item["call_id"] for other in output)
    return not answered and item.get("execution") != "server"


def _without_nulls(value):
    return {key: item for key, item in value.items() if item is not None} if isinstance(value, dict) else value


def anthropic(body, streamed, url):
    import anthropic

    messages = _stainless(anthropic.Anthropic, body, streamed).beta.messages
    try:
        if streamed:
            with messages.stream(model="m", max_tokens=1, messages=[]) as stream:
                message = _plain(stream.get_final_message())
        else:
            message = _plain(messages.create(model="m", max_tokens=1, messages=[]))
    except anthropic.APIStatusError:
        return Said("anthropic", failed=True)
    said = Said("anthropic", ending=message["stop_reason"])
    for block in message["content"]:
        said.text += block["text"] if block["type"] == "text" else ""
        said.reasoning += block["thinking"] if block["type"] == "thinking" else ""
        if block["type"] == "tool_use":
            said.calls.append([block["id"], block["name"], block["input"]])
    return said


def gemini(body, streamed, url):
    from google import genai

    options = {"base_url": NOWHERE, "httpx_client": httpx.Client(transport=_transport(httpx, body, streamed))}
    client = genai.Client(api_key="none", vertexai=False, http_options=options)
    asked = {"model": "m", "contents": "?", "config": {"automatic_function_calling": {"disable": True}}}
    models, said = client.models, Said("google-genai")
    try:
        answers = list(models.generate_content_stream(**asked)) if streamed else [models.generate_content(**asked)]
    except genai.errors.APIError:
        return Said("google-genai", failed=True)
    for answer in answers:
        if answer.prompt_feedback and answer.prompt_feedback.block_reason:
            said.ending = "SAFETY"
        for candidate in (answer.candidates or ())[:1]:
            said.ending = candidate.finish_reason.value if candidate.finish_reason else said.ending
            for part in (candidate.content and candidate.content.parts) or ():
                said.reasoning += (part.text or "") if part.thought else ""
                said.text += "" if part.thought else part.text or ""
                if call := part.function_call:
                    said.calls.append([call.id, call.name, call.args])
    return said


def ollama(body, streamed, url):
    import ollama

    client = ollama.Client(NOWHERE, transport=_transport(httpx, body, False))
    said, several = Said("ollama"), len(body.strip().splitlines()) > 1 and body.strip().splitlines()[0].endswith(b"}")
    try:
        answer = (client.generate if "/generate" in url else client.chat)(model="m", stream=several)
        for each in answer if several else [answer]:
            message = each.get("message") or each
            said.text += message.get("content") or message.get("response") or ""
            said.reasoning += message.get("thinking") or ""
            said.calls += [[None, c.function.name, dict(c.function.arguments)] for c in message.get("tool_calls") or ()]
            said.ending = each.done_reason
    except ollama.ResponseError:
        return Said("ollama", failed=True)
    return said


def cohere(body, streamed, url):
    import cohere

    client = cohere.ClientV2(
        "none", base_url=NOWHERE, httpx_client=httpx.Client(transport=_transport(httpx, body, streamed))
    )
    if not streamed:
        answer = client.chat(model="m", messages=[]).dict()
        said, message = Said("cohere", ending=answer["finish_reason"]), answer["message"]
        said.text = "".join(part.get("text") or "" for part in message.get("content") or ())
        calls = message.get("tool_calls") or ()
        said.calls = [[each["id"], each["function"]["name"], each["function"]["arguments"]] for each in calls]
        return said
    said = Said("cohere, deltas joined")
    for event in (each.dict() for each in client.chat_stream(model="m", messages=[])):
        message = (event.get("delta") or {}).get("message") or {}
        if event["type"] in ("content-start", "content-delta"):
            said.text += message["content"].get("text") or ""
        elif event["type"] == "tool-call-start":
            function = message["tool_calls"]["function"]
            said.calls.append([message["tool_calls"]["id"], function["name"], function.get("arguments") or ""])
        elif event["type"] == "tool-call-delta":
            said.calls[-1][2] += message["tool_calls"]["function"]["arguments"]
        elif event["type"] == "message-end":
            said.ending, said.failed = event["delta"]["finish_reason"], bool(event["delta"].get("error"))
    return said


def _botocore(operation, body):
    from types import SimpleNamespace

    from botocore.parsers import create_parser

    shape = _bedrock_model().operation_model(operation).output_shape
    raw = SimpleNamespace(stream=lambda: [body]) if "Stream" in operation else body
    answer = {"status_code": 200, "headers": {}, "body": raw, "context": {"operation_name": operation}}
    return create_parser("rest-json").parse(answer, shape)


@cache
def _bedrock_model():
    from botocore.session import get_session

    return get_session().get_service_model("bedrock-runtime")


def bedrock_converse(body, streamed, url):
    if not streamed:
        answer = _botocore("Converse", body)
        said, blocks = Said("botocore", ending=answer["stopReason"]), answer["output"]["message"]["content"]
        said.text = "".join(map(_bedrock_text, blocks))
        thoughts = (each.get("reasoningContent", {}).get("reasoningText", {}) for each in blocks)
        said.reasoning = "".join(each.get("text", "") for each in thoughts)
        uses = [each["toolUse"] for each in blocks if "toolUse" in each]
        said.calls = [[u["toolUseId"], u["name"], u["input"]] for u in uses if u.get("type") != "server_tool_use"]
        return said
    said, calls = Said("botocore, deltas joined"), {}
    for event in _botocore("ConverseStream", body)["stream"]:
        ((kind, value),) = event.items()
        use, delta = value.get("start", {}).get("toolUse"), value.get("delta", {})
        if use and use.get("type") != "server_tool_use":
            calls[value["contentBlockIndex"]] = [use["toolUseId"], use["name"], ""]
        if "toolUse" in delta and value["contentBlockIndex"] in calls:
            calls[value["contentBlockIndex"]][2] += delta["toolUse"]["input"]
        said.text += delta.get("text", "")
        said.reasoning += delta.get("reasoningContent", {}).get("text", "")
        said.ending = value["stopReason"] if kind == "messageStop" else said.ending
    said.calls = list(calls.values())
    return said


def _bedrock_text(block):
    cited = block.get("citationsContent", {}).get("content", ())
    return block.get("text", "") + "".join(each["text"] for each in cited)


def bedrock_invoke(body, streamed, url):
    if streamed:
        chunks = (event["chunk"]["bytes"] for event in _botocore("InvokeModelWithResponseStream", body)["body"])
        body = b"".join(b"event: %s\ndata: %s\n\n" % (json.loads(each)["type"].encode(), each) for each in chunks)
    said = anthropic(body, streamed, url)
    said.basis = "botocore, then anthropic" if streamed else said.basis
    return said


READERS = {
    "openai-chat": openai_chat,
    "openai-responses": openai_responses,
    "anthropic": anthropic,
    "gemini": gemini,
    "ollama-chat": ollama,
    "ollama-generate": ollama,
    "cohere-v2": cohere,
    "bedrock-converse": bedrock_converse,
    "bedrock-invoke": bedrock_invoke,
}
