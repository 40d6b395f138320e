"""The reference agent: a chat client for every protocol, a tool loop, context providers and compression.

agent = AgentBuilder(client).instructions("Be brief.").tools(get_weather).build()
result = await agent.run("Is it raining?", session="ada")
"""

from wireproof.agent.builder import AgentBuilder
from wireproof.agent.chat import ChatClient, ChatRequest, Retry, TimedRound, Update
from wireproof.agent.chat_agent import ChatClientAgent, Run
from wireproof.agent.compression import Pipeline, SlidingWindow, Strategy, TokenBudget, count_tokens, estimate_tokens
from wireproof.agent.context import AgentView, ContextProvider, InMemoryHistory, RunContext
from wireproof.agent.http_client import HttpChatClient, Unreachable
from wireproof.agent.lfm_client import LfmChatClient
from wireproof.agent.results import ReplyError, RunResult
from wireproof.agent.retries import Retries
from wireproof.agent.tool_loop import FunctionInvokingClient
from wireproof.agent.tools import Tool, ToolError, ToolRegistry

__all__ = [
    "AgentBuilder",
    "AgentView",
    "ChatClient",
    "ChatClientAgent",
    "ChatRequest",
    "ContextProvider",
    "FunctionInvokingClient",
    "HttpChatClient",
    "InMemoryHistory",
    "LfmChatClient",
    "Pipeline",
    "ReplyError",
    "Retries",
    "Retry",
    "Run",
    "RunContext",
    "RunResult",
    "SlidingWindow",
    "Strategy",
    "TimedRound",
    "TokenBudget",
    "Tool",
    "ToolError",
    "ToolRegistry",
    "Unreachable",
    "Update",
    "count_tokens",
    "estimate_tokens",
]
