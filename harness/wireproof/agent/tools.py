"""Tools that a model may call, and the registry that an agent keeps them in."""

import asyncio
import functools
import inspect
import threading
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from wireproof.model import JsonObject, Media, ToolSpec, WireproofError
from wireproof.wire import schema_problem


class ToolError(Exception):
    """Raise it in a tool to send the model exactly this text as a tool error."""


@dataclass(frozen=True, slots=True)
class Tool:
    """`handler` takes the arguments as one dict. It may be async; a plain one runs in a thread."""

    spec: ToolSpec
    handler: Callable[[JsonObject], Any]

    @classmethod
    def of(cls, tool: "Tool | Callable[..., Any]") -> "Tool":
        return tool if isinstance(tool, Tool) else cls.from_function(tool)

    @classmethod
    def from_function(
        cls, function: Callable[..., Any], name: str | None = None, description: str | None = None
    ) -> "Tool":
        """The signature gives the schema and checks the arguments; the docstring is the description."""
        from pydantic import PydanticUserError, TypeAdapter, ValidationError
        from pydantic.json_schema import GenerateJsonSchema

        class Untitled(GenerateJsonSchema):
            def field_title_should_be_set(self, schema: object) -> bool:
                return False

        name = name or getattr(function, "__name__", "")
        if not callable(function) or name in ("", "<lambda>"):
            raise WireproofError(f"{function!r} is no named function. Use Tool.from_function(function, name=...).")
        description = description or inspect.getdoc(getattr(function, "func", function)) or ""
        try:
            adapter: TypeAdapter[Callable[[], Any]] = TypeAdapter(_twin(function))
            schema = adapter.json_schema(schema_generator=Untitled)
        except PydanticUserError as error:
            raise WireproofError(f"Tool {name} has a parameter with no JSON schema: {error.message}") from error
        if schema.get("type") != "object":
            raise WireproofError(f"Tool {name} must take its parameters by keyword.")

        async def handler(arguments: JsonObject) -> Any:
            try:
                call = adapter.validate_python(arguments)
            except ValidationError as error:
                problems = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
                raise ToolError(f"Error: bad arguments for {name}: {'; '.join(problems)}") from error
            return await _call(call)

        return cls(ToolSpec(name, description, schema), handler)

    @classmethod
    def from_schema(
        cls, name: str, description: str, parameters: JsonObject, handler: Callable[[JsonObject], Any]
    ) -> "Tool":
        """Arguments are checked against the JSON schema `parameters` before `handler` gets them."""
        spec = ToolSpec(name, description, parameters)

        async def checked(arguments: JsonObject) -> Any:
            if problem := schema_problem(spec, arguments):
                raise ToolError(f"Error: bad arguments for {name}: {problem}")
            return await _call(functools.partial(handler, arguments))

        return cls(spec, checked)

    async def invoke(self, arguments: JsonObject) -> str | tuple[str, *tuple[Media, ...]]:
        """The tool's answer as text: JSON, unless it is a string. Any images and documents in it follow the text."""
        # A copy, since the arguments also live on in the history.
        answer = await _call(functools.partial(self.handler, deepcopy(arguments)))
        items = answer if isinstance(answer, list | tuple) else [answer]
        if media := tuple(item for item in items if isinstance(item, Media)):
            return "\n".join(_text_of(item) for item in items if not isinstance(item, Media)), *media
        return _text_of(answer)


def _text_of(answer: object) -> str:
    if isinstance(answer, str):
        return answer
    from pydantic_core import to_json

    if _holds_media(answer):
        raise ToolError("Error: the tool put a Media inside its answer. Return it alone, or in a list beside the rest.")
    return to_json(answer, fallback=str).decode()


def _holds_media(answer: object) -> bool:
    if isinstance(answer, dict):
        answer = list(answer.values())
    return any(map(_holds_media, answer)) if isinstance(answer, list | tuple) else isinstance(answer, Media)


def _twin(function: Callable[..., Any]) -> Any:
    """pydantic checks arguments by calling. Calling a twin keeps its errors apart from the tool's own."""

    def bind(*args: Any, **kwargs: Any) -> Callable[[], Any]:
        return functools.partial(function, *args, **kwargs)

    inner = function.func if isinstance(function, functools.partial) else function
    twin: Any = functools.update_wrapper(bind, inner if hasattr(inner, "__name__") else type(inner).__call__)
    # What a partial has fixed, such as a key, is not for the model to see or change.
    signature, fixed = inspect.signature(function), getattr(function, "keywords", {})
    twin.__signature__ = signature.replace(parameters=[p for p in signature.parameters.values() if p.name not in fixed])
    return twin


async def _call(function: Callable[[], Any]) -> Any:
    answer = function() if inspect.iscoroutinefunction(function) else await asyncio.to_thread(function)
    return await answer if inspect.isawaitable(answer) else answer


class ToolRegistry:
    """Changes replace the whole table, so readers need no lock and a run keeps the tools that it began with."""

    def __init__(self, tools: Iterable[Tool | Callable[..., Any]] = ()) -> None:
        self._tools: dict[str, Tool] = {}
        self._writing = threading.Lock()
        for tool in tools:
            self.add(tool)

    def add(self, tool: Tool | Callable[..., Any]) -> None:
        tool = Tool.of(tool)
        with self._writing:
            if tool.spec.name in self._tools:
                raise WireproofError(f"Two tools are named {tool.spec.name!r}. Rename or remove one.")
            self._tools = {**self._tools, tool.spec.name: tool}

    def remove(self, name: str) -> None:
        with self._writing:
            self._tools = {key: tool for key, tool in self._tools.items() if key != name}

    def get(self, name: str) -> Tool | None:
        return self._tools.get(name)

    def __iter__(self) -> Iterator[Tool]:
        return iter(self._tools.values())

    def __len__(self) -> int:
        return len(self._tools)
