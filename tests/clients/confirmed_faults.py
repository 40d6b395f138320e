"""Each fault that the manual lists, shown in the real library without wireproof.

Run it with the pinned libraries: .tools/clients/bin/python tests/clients/confirmed_faults.py [NAME ...]
It prints what each library gives, and exits 1 if a fault is gone.
"""

import json
import os
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

os.environ.update(
    LITELLM_LOCAL_MODEL_COST_MAP="True",
    LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True",
    LITELLM_MODE="PRODUCTION",
    AGENT_FRAMEWORK_USER_AGENT_DISABLED="true",
    LANGSMITH_TRACING="false",
    PYDANTIC_AI_NO_VERSION_CHECK="1",
    PYDANTIC_AI_NO_BANNER="1",
    NO_PROXY="127.0.0.1",
)
HELLO = [{"role": "user", "content": "Hello"}]
ANY_OBJECT = {"type": "object", "properties": {}, "additionalProperties": True}
received = []


def serving(body, kind="text/event-stream"):
    """The URL of a loopback server that answers every request with `body`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
            self.send_response(200)
            self.send_header("content-type", kind)
            self.send_header("content-length", len(body.encode()))
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


def chat_stream(*deltas, finish):
    head = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    choices = [{"delta": each, "finish_reason": None} for each in ({"role": "assistant"}, *deltas)]
    choices += [{"delta": {}, "finish_reason": finish}] if finish else []
    events = [json.dumps({**head, "choices": [{"index": 0, **each}]}) for each in choices]
    return serving("".join(f"data: {each}\n\n" for each in events + ["[DONE]"] * bool(finish)))


def litellm_message(url):
    import litellm

    chunks = litellm.completion("openai/m", HELLO, api_base=url, api_key="none", stream=True)
    return litellm.stream_chunk_builder(list(chunks)).choices[0].message


def pydantic_agent(url):
    from pydantic_ai import Agent
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    return Agent(OpenAIChatModel("m", provider=OpenAIProvider(url, "none")))


def litellm_loses_a_streamed_refusal():
    message = litellm_message(chat_stream({"refusal": "I cannot."}, finish="stop"))
    return message, "I cannot." not in repr(message) + message.model_dump_json()


def litellm_completes_a_call_that_was_cut_before_its_arguments():
    call = {"index": 0, "id": "c1", "type": "function", "function": {"name": "order", "arguments": ""}}
    arguments = litellm_message(chat_stream({"tool_calls": [call]}, finish="length")).tool_calls[0].function.arguments
    return arguments, arguments == "{}"


def langchain_hides_a_parameter_called_args():
    from langchain_core.tools import tool
    from langchain_core.utils.function_calling import convert_to_openai_tool

    @tool
    def run(args: dict) -> str:
        """Runs."""

    properties = convert_to_openai_tool(run)["function"]["parameters"]["properties"]
    return properties, "args" not in properties


def langchain_crashes_on_an_argument_called_self():
    from langchain_core.tools import StructuredTool

    try:
        return StructuredTool(name="save", args_schema=ANY_OBJECT, func=lambda **_: "").invoke({"self": 1}), False
    except TypeError as error:
        return error, True


def agent_framework_fails_on_an_argument_called_self():
    import asyncio

    from agent_framework import FunctionTool

    tool = FunctionTool(name="save", description="Saves.", input_model=ANY_OBJECT, func=lambda **_: "")
    asyncio.run(tool.invoke(arguments={"other": 1}))
    try:
        return asyncio.run(tool.invoke(arguments={"self": 1})), False
    except TypeError as error:
        return error, True


def pydantic_ai_cuts_quoted_think_tags():
    message = {"role": "assistant", "content": "Use `<think>` and `</think>`."}
    choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
    body = json.dumps({"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": choices})
    text = pydantic_agent(serving(body, "application/json")).run_sync("Hello").output
    return text, text == "Use ``."


def pydantic_ai_adds_blank_lines_to_text_around_a_call():
    import asyncio

    from pydantic_ai import UsageLimitExceeded, UsageLimits

    call = {"index": 0, "id": "c1", "type": "function", "function": {"name": "find", "arguments": "{}"}}
    url = chat_stream({"content": "A "}, {"tool_calls": [call]}, {"content": "B"}, finish="tool_calls")
    agent = pydantic_agent(url)
    agent.tool_plain(lambda: "found", name="find")

    async def two_rounds():
        async with agent.run_stream_events("Hello", usage_limits=UsageLimits(request_limit=2)) as events:
            return [event async for event in events]

    with suppress(UsageLimitExceeded):
        asyncio.run(two_rounds())
    return (sent := received[-1]["messages"][1]["content"]), sent == "A \n\nB"


def ollama_properties(properties):
    """What the ollama SDK sends for a tool with these parameters."""
    import ollama

    url = serving('{"message": {"role": "assistant", "content": ""}, "done": true}', "application/json")
    schema = {"type": "object", "properties": properties}
    ollama.Client(url).chat("m", HELLO, tools=[{"type": "function", "function": {"name": "f", "parameters": schema}}])
    return received[-1]["tools"][0]["function"]["parameters"]["properties"]


def ollama_drops_any_of_from_a_schema():
    sent = ollama_properties({"due": {"anyOf": [{"type": "number"}, {"type": "boolean"}]}})
    return sent, sent == {"due": {}}


def ollama_takes_an_unended_stream_for_whole():
    import ollama

    url = serving('{"message": {"role": "assistant", "content": "Bin"}, "done": false}\n', "application/x-ndjson")
    text = "".join(each.message.content for each in ollama.Client(url).chat("m", HELLO, stream=True))
    return text, text == "Bin"


def anthropic_takes_an_unended_stream_for_whole():
    from anthropic import Anthropic

    usage = {"input_tokens": 1, "output_tokens": 1}
    events = [
        {"type": "message_start", "message": {"id": "m", "role": "assistant", "content": [], "usage": usage}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": "Bin"}},
    ]
    url = serving("".join(f"event: {each['type']}\ndata: {json.dumps(each)}\n\n" for each in events))
    with Anthropic(base_url=url, api_key="none").messages.stream(model="m", max_tokens=9, messages=HELLO) as stream:
        return (text := stream.get_final_text()), text == "Bin"


def google_genai_takes_an_unended_stream_for_whole():
    from google import genai

    url = serving('data: {"candidates": [{"content": {"role": "model", "parts": [{"text": "Bin"}]}}]}\n\n')
    client = genai.Client(api_key="none", vertexai=False, http_options={"base_url": url})
    text = "".join(each.text for each in client.chats.create(model="m").send_message_stream("Hello"))
    return text, text == "Bin"


def openai_message(url):
    from openai import OpenAI

    with OpenAI(base_url=url, api_key="none").chat.completions.stream(model="m", messages=HELLO) as stream:
        return stream.get_final_completion().choices[0].message


def openai_joins_a_repeated_role():
    role = openai_message(chat_stream({"role": "assistant", "content": "Hi"}, finish="stop")).role
    return role, role == "assistantassistant"


def openai_crashes_on_a_choice_without_a_delta():
    chunk = {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [{"index": 0}]}
    try:
        return openai_message(serving(f"data: {json.dumps(chunk)}\n\n")), False
    except AttributeError as error:
        return error, True


def openai_crashes_on_chunks_without_an_object():
    chunk = {"id": "c", "created": 1, "model": "m", "choices": [{"index": 0, "delta": {"content": "Hi"}}]}
    try:
        return openai_message(serving(f"data: {json.dumps(chunk)}\n\n")), False
    except AssertionError as error:
        return error, True


def responses_text(*events, output):
    """What the openai SDK makes of a Responses stream with these events."""
    from openai import OpenAI

    events = [
        {"type": "response.created", "response": {"id": "r", "output": []}},
        *events,
        {"type": "response.completed", "response": {"id": "r", "output": output}},
    ]
    client = OpenAI(base_url=serving("".join(f"data: {json.dumps(each)}\n\n" for each in events)), api_key="none")
    with client.responses.stream(model="m", input="Hello") as stream:
        return stream.get_final_response().output_text


def openai_loses_streamed_items_that_the_last_event_leaves_out():
    item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Hi"}]}
    events = [{"type": f"response.output_item.{each}", "output_index": 0, "item": item} for each in ("added", "done")]
    texts = [responses_text(*events, output=output) for output in ([item], [])]
    return texts, texts == ["Hi", ""]


def litellm_loses_text_that_shares_a_delta_with_thinking():
    parts = [{"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}, {"type": "text", "text": "1"}]
    text = litellm_message(chat_stream({"content": parts}, {"content": "44"}, finish="stop")).content
    return text, text == "44"


def agent_framework_text(url):
    import asyncio

    from agent_framework import Message
    from agent_framework.openai import OpenAIChatCompletionClient

    async def text():
        client = OpenAIChatCompletionClient(model="m", base_url=url, api_key="none")
        return (await client.get_response([Message("user", ["Hello"])], stream=True).get_final_response()).text

    return asyncio.run(text())


def agent_framework_adds_a_space_to_text_around_a_call():
    call = {"index": 0, "id": "c1", "type": "function", "function": {"name": "find", "arguments": "{}"}}
    text = agent_framework_text(chat_stream({"content": "A"}, {"tool_calls": [call]}, {"content": "B"}, finish="stop"))
    return text, text == "A B"


def agent_framework_loses_text_that_comes_as_parts():
    text = agent_framework_text(
        chat_stream({"content": [{"type": "text", "text": "1"}]}, {"content": "44"}, finish="stop")
    )
    return text, text == "44"


def ollama_drops_bounds_from_a_schema():
    sent = ollama_properties({"count": {"type": "integer", "maximum": 9}, "sku": {"type": "string", "pattern": "^B"}})
    return sent, sent == {"count": {"type": "integer"}, "sku": {"type": "string"}}


FAULTS = (
    openai_joins_a_repeated_role,
    openai_crashes_on_a_choice_without_a_delta,
    openai_crashes_on_chunks_without_an_object,
    openai_loses_streamed_items_that_the_last_event_leaves_out,
    litellm_loses_text_that_shares_a_delta_with_thinking,
    agent_framework_adds_a_space_to_text_around_a_call,
    agent_framework_loses_text_that_comes_as_parts,
    ollama_drops_bounds_from_a_schema,
    litellm_loses_a_streamed_refusal,
    litellm_completes_a_call_that_was_cut_before_its_arguments,
    langchain_hides_a_parameter_called_args,
    langchain_crashes_on_an_argument_called_self,
    agent_framework_fails_on_an_argument_called_self,
    pydantic_ai_cuts_quoted_think_tags,
    pydantic_ai_adds_blank_lines_to_text_around_a_call,
    ollama_drops_any_of_from_a_schema,
    ollama_takes_an_unended_stream_for_whole,
    anthropic_takes_an_unended_stream_for_whole,
    google_genai_takes_an_unended_stream_for_whole,
)

if __name__ == "__main__":
    gone = 0
    for fault in (each for each in FAULTS if each.__name__.startswith(tuple(sys.argv[1:]) or "")):
        given, is_there = fault()
        gone += not is_there
        print("confirmed" if is_there else "GONE", f"{fault.__name__}: {given!r}")
    sys.exit(int(gone > 0))
