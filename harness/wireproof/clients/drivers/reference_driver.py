"""wireproof's own agent. Unlike the other drivers, this one needs wireproof installed."""

import asyncio

from driver_loop import RunTool, Task, drive_async

from wireproof.agent import AgentBuilder, HttpChatClient, Retries, Tool
from wireproof.model import JsonObject, Message, RequestStyle, ToolSpec
from wireproof.suite.catalog import Catalog
from wireproof.wire import CODECS

catalog = Catalog()


async def converse(task: Task, run_tool: RunTool) -> str:
    client = HttpChatClient(
        task["protocol"],
        task["base_url"],
        task["model"],
        task["api_key"],
        catalog.profile(task["provider"]).for_model(task["model"]).requests if task["provider"] else RequestStyle(),
        stream=task["stream"],
        timeout=task["timeout"],
        retries=Retries(first_wait=0, sleep=lambda _: asyncio.sleep(0)),
    )

    def tool(spec: ToolSpec) -> Tool:
        async def handler(arguments: JsonObject) -> str:
            return run_tool(spec.name, arguments)

        return Tool(spec, handler)

    agent = AgentBuilder(client).tools(*(tool(ToolSpec(**spec)) for spec in task["tools"])).max_rounds(50).build()
    messages = [Message.of(message["role"], message["content"]) for message in task["messages"]]
    return (await agent.run(messages).result()).text


drive_async(converse, "reference", ["wireproof"], list(CODECS))
