"""The openai SDK, with its own stream accumulators. It has no tool loop, so these are the usual hand-written ones."""

import json

from driver_loop import RunTool, Task, drive
from openai import OpenAI, omit

shared = OpenAI(api_key="unset")


def converse(task: Task, run_tool: RunTool) -> str:
    client = shared.with_options(base_url=task["base_url"], api_key=task["api_key"], timeout=task["timeout"])
    return (chat if task["protocol"] == "openai-chat" else respond)(client, task, run_tool)


def respond(client: OpenAI, task: Task, run_tool: RunTool) -> str:
    items = task["messages"]
    tools = [{"type": "function", "strict": False, **tool} for tool in task["tools"]] or omit
    while True:
        if task["stream"]:
            with client.responses.stream(model=task["model"], input=items, tools=tools) as stream:
                response = stream.get_final_response()
        else:
            response = client.responses.create(model=task["model"], input=items, tools=tools)
        # The SDK reports these in fields, not by raising.
        if response.error:
            raise ValueError(f"failed: {response.error}")
        calls = [item for item in response.output if item.type == "function_call"]
        if not calls:
            parts = (part for item in response.output if item.type == "message" for part in item.content)
            return response.output_text or "".join(part.refusal for part in parts if part.type == "refusal")
        items += response.output
        for call in calls:
            result = run_tool(call.name, json.loads(call.arguments))
            items.append({"type": "function_call_output", "call_id": call.call_id, "output": result})


def chat(client: OpenAI, task: Task, run_tool: RunTool) -> str:
    messages = task["messages"]
    tools = [{"type": "function", "function": tool} for tool in task["tools"]] or omit
    while True:
        if task["stream"]:
            with client.chat.completions.stream(model=task["model"], messages=messages, tools=tools) as stream:
                completion = stream.get_final_completion()
        else:
            completion = client.chat.completions.create(model=task["model"], messages=messages, tools=tools)
        message = completion.choices[0].message
        if not message.tool_calls:
            return message.content or message.refusal or ""
        messages.append(message)
        for call in message.tool_calls:
            result = run_tool(call.function.name, json.loads(call.function.arguments))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})


drive(converse, "openai", ["openai"], ["openai-chat", "openai-responses"])
