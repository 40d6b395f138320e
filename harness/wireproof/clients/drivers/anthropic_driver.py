"""The anthropic SDK's own tool runner."""

from anthropic import Anthropic, omit
from anthropic.lib.tools import BetaBuiltinFunctionTool
from driver_loop import RunTool, Task, drive

shared = Anthropic(api_key="unset")


class CannedTool(BetaBuiltinFunctionTool):
    def __init__(self, spec: dict, run_tool: RunTool) -> None:
        self._spec, self._run_tool = spec, run_tool

    def to_dict(self) -> dict:
        spec = self._spec
        return {"name": spec["name"], "description": spec["description"], "input_schema": spec["parameters"]}

    def call(self, input: object) -> str:
        return self._run_tool(self._spec["name"], input)


def converse(task: Task, run_tool: RunTool) -> str:
    client = shared.with_options(base_url=task["base_url"], api_key=task["api_key"], timeout=task["timeout"])
    message = client.beta.messages.tool_runner(
        model=task["model"],
        max_tokens=1024,
        system="\n\n".join(each["content"] for each in task["messages"] if each["role"] == "system") or omit,
        messages=[each for each in task["messages"] if each["role"] != "system"],
        tools=[CannedTool(spec, run_tool) for spec in task["tools"]],
        stream=task["stream"],
    ).until_done()
    # The runner reports a call that it held back by stopping on it, not by raising.
    if any(block.type == "tool_use" for block in message.content):
        raise ValueError(f"stopped before a call, with stop_reason {message.stop_reason}")
    return "".join(block.text for block in message.content if block.type == "text")


drive(converse, "anthropic", ["anthropic"], ["anthropic"])
