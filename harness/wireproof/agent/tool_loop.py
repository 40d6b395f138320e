"""The decorator that runs a model's calls and asks it again."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, replace

from wireproof.agent.chat import ChatClient, ChatRequest, Update
from wireproof.agent.tools import ToolError
from wireproof.model import Message, Round, ToolCall, ToolResult

MAX_ROUNDS = 10


@dataclass(frozen=True, slots=True)
class FunctionInvokingClient:
    """After a round with calls it yields each `ToolCall`, runs them together, and yields the results in call order.

    `max_rounds` counts model calls. The last round's tools still run, so that no call is left unanswered.
    """

    inner: ChatClient
    max_rounds: int = MAX_ROUNDS

    async def chat(self, request: ChatRequest) -> AsyncGenerator[Update, None]:
        for _ in range(self.max_rounds):
            reply = None
            async with aclosing(self.inner.chat(request)) as updates:
                async for update in updates:
                    if isinstance(update, Round):
                        reply = update.reply
                    yield update
            # What the reply holds decides, never its finish reason: Spark sends calls with none.
            if reply is None or reply.kind != "tool_call" or reply.finish == "length":
                return
            for call in reply.tool_calls:
                yield call
            results = await asyncio.gather(*(_answer(call, request) for call in reply.tool_calls))
            for result in results:
                yield result
            options = request.options
            if options.tool_choice != "none":
                # A model that must call a tool in every round can never answer.
                options = replace(options, tool_choice=None, forced_tool=None)
            answers = (Message("tool", (result,)) for result in results)
            request = replace(request, messages=(*request.messages, reply.message, *answers), options=options)


async def _answer(call: ToolCall, request: ChatRequest) -> ToolResult:
    tools = {tool.spec.name: tool for tool in request.tools}
    try:
        if request.options.tool_choice == "none":
            raise ToolError("Error: no tool may be called now. Answer in text.")
        if call.name not in tools:
            raise ToolError(f"Error: there is no tool named {call.name!r}. Tools: {', '.join(tools) or 'none'}.")
        answer = await tools[call.name].invoke(call.arguments)
        text, media = (answer, ()) if isinstance(answer, str) else (answer[0], answer[1:])
        return ToolResult(call.id, text, call.name, media=media)
    except Exception as error:
        text = str(error) if isinstance(error, ToolError) else f"Error: {type(error).__name__}: {error}"
        return ToolResult(call.id, text, call.name, is_error=True)
