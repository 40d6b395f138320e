"""One chat through each vendor's own SDK, sync and async, as (text, reasoning, calls)."""

import asyncio
import atexit
import json
import socket
from functools import cache

import anthropic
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
def client(protocol, is_async=False):
    if protocol.startswith("openai"):
        return (openai.AsyncOpenAI if is_async else openai.OpenAI)(api_key="k", base_url=f"{BASE}/v1", max_retries=0)
    if protocol == "anthropic":
        return (anthropic.AsyncAnthropic if is_async else anthropic.Anthropic)(
            api_key="k", base_url=BASE, max_retries=0
        )
    if protocol == "gemini":
        return genai.Client(api_key="k", http_options={"base_url": BASE})
    return (ollama.AsyncClient if is_async else ollama.Client)(BASE)


def ask(protocol, stream, is_async=False):
    if is_async:
        return READERS[protocol](asyncio.run(_ask_async(protocol, stream)))
    sdk = client(protocol)
    if not (stream and protocol in FINALS):
        answer = _start(protocol, sdk, stream)
        return READERS[protocol](list(answer) if stream else [answer])
    with _start(protocol, sdk, stream) as events:
        list(events)
        return READERS[protocol]([getattr(events, FINALS[protocol])()])


async def _ask_async(protocol, stream):
    sdk = client(protocol, True)
    sdk = sdk.aio if protocol == "gemini" else sdk
    if not (stream and protocol in FINALS):
        answer = await _start(protocol, sdk, stream)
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
}
