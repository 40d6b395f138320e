"""wireproof's own agent. Unlike the other drivers, this one needs wireproof installed."""

import asyncio
from functools import partial

from driver_loop import RunTool, Task, drive

from wireproof.agent import AgentBuilder, HttpChatClient, Retries, Tool
from wireproof.model import Message, RequestStyle, ToolSpec
from wireproof.suite.catalog import Catalog
from wireproof.wire import CODECS

catalog = Catalog()


def converse(task: Task, run_tool: RunTool) -> str:
    client = HttpChatClient(
        task["protocol"],
        task["base_url"],
        task["model"],
        task["api_key"],
        catalog.profile(task["provider"]).requests if task["provider"] else RequestStyle(),
        stream=task["stream"],
        timeout=task["timeout"],
        retries=Retries(first_wait=0, sleep=lambda _: asyncio.sleep(0)),
    )
    tools = [Tool(ToolSpec(**spec), partial(run_tool, spec["name"])) for spec in task["tools"]]
    agent = AgentBuilder(client).tools(*tools).build()
    return agent.run_sync([Message.of(message["role"], message["content"]) for message in task["messages"]]).text


drive(converse, "reference", ["wireproof"], list(CODECS))
