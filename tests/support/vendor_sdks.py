"""One chat through each vendor's own SDK, sync and async, as (text, reasoning, calls)."""

import asyncio
import atexit
import inspect
import json
import socket
from functools import cache

import anthropic
import boto3
import botocore.config
import cohere
import ollama
import openai
from google import genai

# A port of our own where nothing listens, so that a request which is not intercepted fails.
_RESERVED = socket.socket()
_RESERVED.bind(("127.0.0.1", 0))
atexit.register(_RESERVED.close)
BASE = f"http://127.0.0.1:{_RESERVED.getsockname()[1]}"
ASK = [{"role": "user", "content": "Hello?"}]


@cache
def client(protocol, is_async=False, base=BASE):
    if protocol.startswith("openai"):
        return (openai.AsyncOpenAI if is_async else openai.OpenAI)(api_key="k", base_url=f"{base}/v1", max_retries=0)
    if protocol == "anthropic":
        return (anthropic.AsyncAnthropic if is_async else anthropic.Anthropic)(
            api_key="k", base_url=base, max_retries=0
        )
    if protocol == "gemini":
        return genai.Client(api_key="k", http_options={"base_url": base})
    if protocol == "bedrock-converse":
        # With its keys and region given, boto3 looks for neither.
        config = botocore.config.Config(retries={"total_max_attempts": 1}, proxies={})
        return boto3.Session("id", "k", region_name="us-east-1").client(
            "bedrock-runtime", endpoint_url=base, config=config
        )
    if protocol == "cohere-v2":
        return (cohere.AsyncClientV2 if is_async else cohere.ClientV2)("k", base_url=base, max_retries=0)
    return (ollama.AsyncClient if is_async else ollama.Client)(base)


def ask(protocol, stream, is_async=False, base=BASE):
    if is_async:
        return READERS[protocol](asyncio.run(_ask_async(protocol, stream, base)))
    sdk = client(protocol, False, base)
    if not (stream and protocol in FINALS):
        answer = _start(protocol, sdk, stream)
        return READERS[protocol](list(answer) if stream else [answer])
    with _start(protocol, sdk, stream) as events:
        list(events)
        return READERS[protocol]([getattr(events, FINALS[protocol])()])


async def _ask_async(protocol, stream, base):
    sdk = client(protocol, True, base)
    sdk = sdk.aio if protocol == "gemini" else sdk
    if not (stream and protocol in FINALS):
        answer = _start(protocol, sdk, stream)
        answer = await answer if inspect.isawaitable(answer) else answer
        return [each async for each in answer] if stream else [answer]
    async with _start(protocol, sdk, stream) as events:
        return [await getattr(events, FINALS[protocol])()]


def _start(protocol, sdk, stream):
    if protocol == "openai-chat":
        return (sdk.chat.completions.stream if stream else sdk.chat.completions.create)(model="m", messages=ASK)
    if protocol == "openai-responses":
        return (sdk.responses.stream if stream else sdk.responses.create)(model="m", input=ASK)
    if protocol == "anthropic":
        return (sdk.messages.stream if stream else sdk.messages.create)(model="m", messages=ASK, max_tokens=9)
    if protocol == "gemini":
        return (sdk.models.generate_content_stream if stream else sdk.models.generate_content)(model="m", contents="Hi")
    if protocol == "bedrock-converse":
        asked = {"modelId": "us.m-v1:0", "messages": [{"role": "user", "content": [{"text": "Hello?"}]}]}
        return sdk.converse_stream(**asked)["stream"] if stream else sdk.converse(**asked)
    if protocol == "cohere-v2":
        return (sdk.chat_stream if stream else sdk.chat)(model="m", messages=ASK)
    if protocol == "ollama-generate":
        return sdk.generate(model="m", prompt="Hello?", stream=stream)
    return sdk.chat(model="m", messages=ASK, stream=stream)


def _chat(answers):
    message = answers[0].choices[0].message
    calls = [(call.function.name, json.loads(call.function.arguments)) for call in message.tool_calls or ()]
    return message.content or message.refusal or "", getattr(message, "reasoning_content", None) or "", calls


def _responses(answers):
    output = answers[0].output
    thought = "".join(part.text for item in output if item.type == "reasoning" for part in item.summary)
    calls = [(item.name, json.loads(item.arguments)) for item in output if item.type == "function_call"]
    return answers[0].output_text, thought, calls


def _anthropic(answers):
    blocks = answers[0].content
    return (
        "".join(block.text for block in blocks if block.type == "text"),
        "".join(block.thinking for block in blocks if block.type == "thinking"),
        [(block.name, block.input) for block in blocks if block.type == "tool_use"],
    )


def _gemini(answers):
    parts = [part for answer in answers for part in answer.candidates[0].content.parts or ()]
    return (
        "".join(part.text or "" for part in parts if not part.thought),
        "".join(part.text or "" for part in parts if part.thought),
        [(part.function_call.name, part.function_call.args) for part in parts if part.function_call],
    )


def _ollama(answers):
    messages = [answer.message for answer in answers]
    calls = [(call.function.name, call.function.arguments) for each in messages for call in each.tool_calls or ()]
    return "".join(each.content for each in messages), "".join(each.thinking or "" for each in messages), calls


def _generated(answers):
    return "".join(each.response for each in answers), "".join(each.thinking or "" for each in answers), []


def _bedrock(answers):
    if "output" in answers[0]:
        blocks = answers[0]["output"]["message"]["content"]
        thoughts = [block["reasoningContent"]["reasoningText"] for block in blocks if "reasoningContent" in block]
        calls = [(block["toolUse"]["name"], block["toolUse"]["input"]) for block in blocks if "toolUse" in block]
    else:
        deltas = [each["contentBlockDelta"] for each in answers if "contentBlockDelta" in each]
        blocks, calls = [each["delta"] for each in deltas], []
        thoughts = [block["reasoningContent"] for block in blocks if "reasoningContent" in block]
        for start in (each["contentBlockStart"] for each in answers if "contentBlockStart" in each):
            own = [each["delta"] for each in deltas if each["contentBlockIndex"] == start["contentBlockIndex"]]
            calls.append((start["start"]["toolUse"]["name"], json.loads("".join(d["toolUse"]["input"] for d in own))))
    return "".join(each.get("text", "") for each in blocks), "".join(each.get("text", "") for each in thoughts), calls


def _cohere(answers):
    if isinstance(answers[0], cohere.V2ChatResponse):
        message = answers[0].message
        blocks = message.content or ()
        calls = [[call.function.name, call.function.arguments] for call in message.tool_calls or ()]
    else:
        blocks, calls = [each.delta.message.content for each in answers if each.type == "content-delta"], []
        for each in answers:
            if each.type == "tool-call-start":
                calls.append([each.delta.message.tool_calls.function.name, ""])
            if each.type in ("tool-call-start", "tool-call-delta"):
                calls[each.index][1] += each.delta.message.tool_calls.function.arguments
        # The SDK leaves a failure in mid-stream for its caller to find.
        if answers[-1].type == "message-end" and answers[-1].delta.error:
            raise cohere.core.ApiError(body=answers[-1].delta.error)
    text, thought = ("".join(getattr(block, key, None) or "" for block in blocks) for key in ("text", "thinking"))
    return text, thought, [(name, json.loads(arguments)) for name, arguments in calls]


# Where the SDK assembles a stream itself.
FINALS = {
    "openai-chat": "get_final_completion",
    "openai-responses": "get_final_response",
    "anthropic": "get_final_message",
}
READERS = {
    "openai-chat": _chat,
    "openai-responses": _responses,
    "anthropic": _anthropic,
    "gemini": _gemini,
    "ollama-chat": _ollama,
    "ollama-generate": _generated,
    "bedrock-converse": _bedrock,
    "cohere-v2": _cohere,
}
