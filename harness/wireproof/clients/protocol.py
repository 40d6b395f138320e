"""The driver protocol: JSON lines on a driver's standard input and output.

The driver prints a `Hello`, then answers each `Task` with a `Report`, until its input closes.
"""

from typing import Any, Literal

from pydantic import Field, JsonValue
from pydantic.json_schema import models_json_schema

from wireproof.model import JsonObject
from wireproof.suite.strict import Strict


class Hello(Strict):
    """The driver's first line."""

    wireproof: Literal[1] = Field(description="The version of this protocol.")
    name: str = Field(min_length=1)
    version: str = Field(default="", description="The version of the library under test.")
    protocols: tuple[str, ...] = Field(
        default=("openai-chat",), description="Only cases in these wire protocols are run."
    )
    concurrency: int = Field(
        default=1, ge=1, le=64, description="How many tasks it can hold at once. It may report them in any order."
    )


class TaskMessage(Strict):
    role: Literal["system", "user", "assistant"]
    content: str


class TaskTool(Strict):
    name: str
    description: str
    parameters: dict[str, Any] = Field(description="A JSON Schema.")


class ReportedCall(Strict):
    name: str
    arguments: JsonValue


class TaskResult(ReportedCall):
    content: str


class Task(Strict):
    """One conversation to hold, with the library's own tool loop. The line is ASCII."""

    id: str
    protocol: str
    provider: str = Field(description="The profile whose replies are served, or an empty string.")
    base_url: str = Field(description="To be used in place of the provider's base URL.")
    api_key: str
    model: str
    stream: bool
    timeout: float = Field(description="Seconds of silence from the server after which the client should give up.")
    messages: tuple[TaskMessage, ...]
    tools: tuple[TaskTool, ...]
    results: tuple[TaskResult, ...] = Field(
        description="A tool returns the content of the first unused result with its name and arguments, else any text."
    )


class Report(Strict):
    """What the library made of one task."""

    id: str = Field(description="The task's id.")
    calls: tuple[ReportedCall, ...] = Field(description="Every tool that ran, also when the run then failed.")
    text: JsonValue = Field(
        default=None, description="The final answer as the library gave it, or the words of a refusal."
    )
    error: str | None = Field(default=None, description="A failure that the library reported on purpose.")
    crash: str | None = Field(default=None, description="A failure by accident, such as a null dereference.")


def json_schema() -> JsonObject:
    """A JSON Schema that every line of the protocol meets."""
    lines, definitions = models_json_schema([(line, "validation") for line in (Hello, Task, Report)])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A line of the wireproof driver protocol",
        "oneOf": list(lines.values()),
        **definitions,
    }
