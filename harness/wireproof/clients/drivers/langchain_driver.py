"""LangChain's agent on ChatOpenAI."""

import os

from driver_loop import RunTool, Task, drive, has_signature, typed_function

os.environ.update(LANGSMITH_TRACING="false", LANGSMITH_TRACING_V2="false", LANGCHAIN_TRACING_V2="false")

from langchain.agents import create_agent
from langchain_core.tools import StructuredTool
from langchain_openai import ChatOpenAI


def tool_of(tool: dict, run_tool: RunTool) -> object:
    if has_signature(tool):
        return typed_function(tool, run_tool)
    name, schema = tool["name"], tool["parameters"]
    return StructuredTool(
        name=name, description=tool["description"], args_schema=schema, func=lambda **given: run_tool(name, given)
    )


def converse(task: Task, run_tool: RunTool) -> str:
    model = ChatOpenAI(
        model=task["model"],
        base_url=task["base_url"],
        api_key=task["api_key"],
        timeout=task["timeout"],
        streaming=task["stream"],
        use_responses_api=False,
    )
    agent = create_agent(model, [tool_of(tool, run_tool) for tool in task["tools"]])
    message = agent.invoke({"messages": task["messages"]})["messages"][-1]
    # LangChain reports these in fields, not by raising.
    if message.response_metadata.get("normalized_finish_reason") in ("refusal", "content_filter"):
        raise ValueError(f"refusal: {message.additional_kwargs.get('refusal', '')}")
    if message.invalid_tool_calls:
        raise ValueError(f"invalid_tool_calls: {message.invalid_tool_calls}")
    return message.text


drive(converse, "langchain", ["langchain", "langchain-openai"], ["openai-chat"])
