"""Microsoft Agent Framework's agent on its Chat Completions client."""

import asyncio
import os

from driver_loop import RunTool, Task, drive, has_signature, typed_function

os.environ.update(AGENT_FRAMEWORK_USER_AGENT_DISABLED="true", ENABLE_INSTRUMENTATION="false")

from agent_framework import Agent, FunctionTool, Message
from agent_framework.openai import OpenAIChatCompletionClient
from openai import AsyncOpenAI


def tool_of(tool: dict, run_tool: RunTool) -> object:
    if has_signature(tool):
        return typed_function(tool, run_tool)
    name, schema = tool["name"], tool["parameters"]
    return FunctionTool(
        name=name, description=tool["description"], input_model=schema, func=lambda **given: run_tool(name, given)
    )


async def converse(task: Task, run_tool: RunTool) -> str:
    messages = [Message(message["role"], [message["content"]]) for message in task["messages"]]
    async with AsyncOpenAI(base_url=task["base_url"], api_key=task["api_key"], timeout=task["timeout"]) as sdk:
        client = OpenAIChatCompletionClient(model=task["model"], async_client=sdk)
        agent = Agent(client=client, tools=[tool_of(tool, run_tool) for tool in task["tools"]])
        run = agent.run(messages, stream=task["stream"])
        response = await (run.get_final_response() if task["stream"] else run)
    return response.text


PACKAGES = ["agent-framework-core", "agent-framework-openai"]
drive(lambda *given: asyncio.run(converse(*given)), "agent-framework", PACKAGES, ["openai-chat"])
