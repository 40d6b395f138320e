"""The openai SDK, with its own stream accumulator. It has no tool loop, so this is the usual hand-written one."""

import json

from driver_loop import RunTool, Task, drive
from openai import OpenAI, omit

shared = OpenAI(api_key="unset")


def converse(task: Task, run_tool: RunTool) -> str:
    client = shared.with_options(base_url=task["base_url"], api_key=task["api_key"], timeout=task["timeout"])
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


drive(converse, "openai", ["openai"], ["openai-chat"])
