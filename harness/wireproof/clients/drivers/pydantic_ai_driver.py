"""Pydantic AI's agent on OpenAIChatModel."""

import asyncio
import os

from driver_loop import RunTool, Task, drive, has_signature, typed_function

os.environ.update(PYDANTIC_AI_NO_VERSION_CHECK="1", PYDANTIC_AI_NO_BANNER="1")

from pydantic_ai import Agent, Tool
from pydantic_ai.messages import ModelRequest, ModelResponse, SystemPromptPart, TextPart, UserPromptPart
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

MESSAGES = {
    "system": lambda text: ModelRequest([SystemPromptPart(text)]),
    "user": lambda text: ModelRequest([UserPromptPart(text)]),
    "assistant": lambda text: ModelResponse([TextPart(text)]),
}


def tool_of(tool: dict, run_tool: RunTool) -> object:
    if has_signature(tool):
        return typed_function(tool, run_tool)
    name = tool["name"]
    return Tool.from_schema(lambda **given: run_tool(name, given), name, tool["description"], tool["parameters"])


async def converse(task: Task, run_tool: RunTool) -> str:
    model = OpenAIChatModel(task["model"], provider=OpenAIProvider(task["base_url"], task["api_key"]))
    agent = Agent(
        model,
        tools=[tool_of(tool, run_tool) for tool in task["tools"]],
        model_settings={"timeout": task["timeout"]},
    )
    *earlier, prompt = task["messages"]
    history = [MESSAGES[message["role"]](message["content"]) for message in earlier]
    async with agent:
        if not task["stream"]:
            return (await agent.run(prompt["content"], message_history=history)).output
        # Unlike run_stream, this runs the whole loop even when text comes before a call.
        async with agent.run_stream_events(prompt["content"], message_history=history) as events:
            return [event async for event in events][-1].result.output


drive(lambda *given: asyncio.run(converse(*given)), "pydantic-ai", ["pydantic-ai-slim"], ["openai-chat"])
