"""The ollama SDK. It has no tool loop and no stream accumulator, so these are the usual hand-written ones."""

from driver_loop import RunTool, Task, drive
from ollama import Client


def converse(task: Task, run_tool: RunTool) -> str:
    client = Client(task["base_url"], timeout=task["timeout"], headers={"authorization": f"Bearer {task['api_key']}"})
    messages = task["messages"]
    tools = [{"type": "function", "function": tool} for tool in task["tools"]]
    while True:
        response = client.chat(task["model"], messages, tools=tools, stream=task["stream"])
        pieces = [part.message for part in (response if task["stream"] else [response])]
        text = "".join(piece.content or "" for piece in pieces)
        calls = [call for piece in pieces for call in piece.tool_calls or ()]
        if not calls:
            return text
        messages.append({"role": "assistant", "content": text, "tool_calls": calls})
        for call in calls:
            result = run_tool(call.function.name, call.function.arguments)
            messages.append({"role": "tool", "tool_name": call.function.name, "content": result})


drive(converse, "ollama", ["ollama"], ["ollama-chat"])
