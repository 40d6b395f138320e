"""The google-genai SDK's chat, which keeps the history, in the usual hand-written tool loop."""

import httpx
from driver_loop import RunTool, Task, drive
from google import genai
from google.genai import types

# One pool for all tasks, since each new one loads the certificates again.
shared = httpx.Client()
trust = {"verify": httpx.create_ssl_context()}


def converse(task: Task, run_tool: RunTool) -> str:
    options = types.HttpOptions(
        base_url=task["base_url"],
        api_version="",
        timeout=int(task["timeout"] * 1000),
        httpx_client=shared,
        client_args=trust,
        async_client_args=trust,
    )
    functions = [
        types.FunctionDeclaration(
            name=tool["name"], description=tool["description"], parameters_json_schema=tool["parameters"]
        )
        for tool in task["tools"]
    ]
    config = types.GenerateContentConfig(
        system_instruction=[each["content"] for each in task["messages"] if each["role"] == "system"] or None,
        tools=[types.Tool(function_declarations=functions)] if functions else None,
    )
    *earlier, prompt = (each for each in task["messages"] if each["role"] != "system")
    history = [
        (types.UserContent if each["role"] == "user" else types.ModelContent)(each["content"]) for each in earlier
    ]
    client = genai.Client(api_key=task["api_key"], vertexai=False, http_options=options)
    chat, message = client.chats.create(model=task["model"], config=config, history=history), prompt["content"]
    while True:
        responses = list(chat.send_message_stream(message)) if task["stream"] else [chat.send_message(message)]
        calls = [call for response in responses for call in response.function_calls or ()]
        if not calls:
            return "".join(response.text or "" for response in responses)
        results = (
            types.FunctionResponse(
                id=call.id, name=call.name, response={"output": run_tool(call.name, call.args or {})}
            )
            for call in calls
        )
        message = [types.Part(function_response=result) for result in results]


drive(converse, "google-genai", ["google-genai"], ["gemini"])
