import pytest

from wireproof.model import Failure, Message, Reply, Request, Round, Text, ToolCall, Usage


class ScriptedClient:
    """Answers with each step in turn: a text, a list of calls, or a whole Reply."""

    def __init__(self, *steps):
        self.steps = iter(steps)
        self.requests = []
        self.open = 0

    async def chat(self, request):
        self.requests.append(request)
        reply = self.reply(next(self.steps))
        self.open += 1
        try:
            for word in reply.text.split():
                yield Text(word)
            yield Round("openai-chat", Request("scripted", request.messages), reply)
        finally:
            self.open -= 1

    @staticmethod
    def reply(step):
        if isinstance(step, str):
            return Reply("text", Message.of("assistant", step), "stop", usage=Usage(3, 2))
        if isinstance(step, Failure):
            return Reply("error", Message.of("assistant", "half an"), error=step)
        if isinstance(step, list):
            calls = (each if isinstance(each, ToolCall) else ToolCall(f"c{n}", *each) for n, each in enumerate(step))
            return Reply("tool_call", Message("assistant", tuple(calls)), usage=Usage(5, 1))
        return step

    def sent(self, index=-1):
        return [(message.role, message.text) for message in self.requests[index].messages]


@pytest.fixture
def scripted():
    return ScriptedClient
