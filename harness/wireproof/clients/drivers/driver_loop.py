"""The driver's side of the protocol, shared by the Python drivers. It needs only the standard library."""

import asyncio
import json
import sys
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from inspect import Parameter, Signature
from keyword import iskeyword
from traceback import extract_tb
from typing import Any, TextIO

Task = dict[str, Any]
RunTool = Callable[[str, Any], str]
# Python itself raises these when code meets a value that it did not expect.
ACCIDENTS = (TypeError, AttributeError, LookupError, AssertionError, NameError)
CONCURRENCY = 12
TYPES = {"string": str, "integer": int, "number": float, "boolean": bool, "array": list, "object": dict}


def drive(converse: Callable[[Task, RunTool], str], name: str, packages: list[str], protocols: list[str]) -> None:
    """Answers each task on standard input with `converse(task, run_tool)`, which returns the final text."""
    reports = _greet(name, packages, protocols, 1)
    for task in map(json.loads, sys.stdin):
        with _reporting(task, reports) as report:
            report["text"] = converse(task, _tool_runner(task, report))


def drive_async(
    converse: Callable[[Task, RunTool], Awaitable[str]], name: str, packages: list[str], protocols: list[str]
) -> None:
    """As `drive`, for a library whose conversations can run side by side."""
    reports = _greet(name, packages, protocols, CONCURRENCY)

    async def attempt(task: Task) -> None:
        with _reporting(task, reports) as report:
            report["text"] = await converse(task, _tool_runner(task, report))

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    running = [asyncio.run_coroutine_threadsafe(attempt(task), loop) for task in map(json.loads, sys.stdin)]
    for each in running:
        each.result()


def typed_function(tool: dict[str, Any], run_tool: RunTool) -> Callable[..., str]:
    """The tool as users write one, with type hints, so that a framework checks its arguments as it would theirs."""
    schema = tool["parameters"]
    required = schema.get("required", ())

    def function(**arguments: Any) -> str:
        # A framework fills in the default of each parameter that the model left out.
        given = {name: value for name, value in arguments.items() if value is not None or name in required}
        return run_tool(tool["name"], given)

    hints = {name: TYPES.get(str(field.get("type")), Any) for name, field in schema.get("properties", {}).items()}
    defaults = {name: Parameter.empty if name in required else None for name in hints}
    function.__name__, function.__doc__, function.__annotations__ = tool["name"], tool["description"] or "-", hints
    function.__signature__ = Signature(
        [Parameter(name, Parameter.KEYWORD_ONLY, default=defaults[name], annotation=hints[name]) for name in hints]
    )
    return function


def has_signature(tool: dict[str, Any]) -> bool:
    """Whether `typed_function` can say the tool. Users give any other to their framework as a JSON Schema."""
    schema = tool["parameters"]
    fields = schema.get("properties", {})
    return (
        schema.get("additionalProperties") is not True
        and not any(field.keys() & {"enum", "items", "anyOf", "properties"} for field in fields.values())
        and all(name.isidentifier() and not iskeyword(name) and name[0] != "_" for name in fields)
        and all(name in schema.get("required", ()) or str(field.get("type")) in TYPES for name, field in fields.items())
    )


def _greet(name: str, packages: list[str], protocols: list[str], concurrency: int) -> TextIO:
    """Gives the real standard output. Whatever the library prints goes to standard error from now on."""
    reports, sys.stdout = sys.stdout, sys.stderr
    versions = ", ".join(f"{package} {version(package)}" for package in packages)
    hello = {"wireproof": 1, "name": name, "version": versions, "protocols": protocols, "concurrency": concurrency}
    print(json.dumps(hello), file=reports, flush=True)
    return reports


def _tool_runner(task: Task, report: dict[str, Any]) -> RunTool:
    def run_tool(name: str, arguments: Any) -> str:
        if not any(tool["name"] == name for tool in task["tools"]) or not isinstance(arguments, dict):
            raise ValueError(f"cannot run {name!r} with {arguments!r}")
        report["calls"].append({"name": name, "arguments": arguments})
        for result in list(task["results"]):
            if (result["name"], result["arguments"]) == (name, arguments):
                task["results"].remove(result)
                return result["content"]
        return "no result"

    return run_tool


@contextmanager
def _reporting(task: Task, reports: TextIO) -> Iterator[dict[str, Any]]:
    report = {"id": task["id"], "calls": []}
    try:
        yield report
    except Exception as error:
        on_purpose = not isinstance(error, ACCIDENTS) or extract_tb(error.__traceback__)[-1].line.startswith("raise")
        report["error" if on_purpose else "crash"] = f"{type(error).__name__}: {error}"
    if isinstance(report.get("text"), str):
        # JSON would join two lone surrogates, and so hide a string that no Python program can print.
        report["text"] = report["text"].encode(errors="backslashreplace").decode()
    print(json.dumps(report, default=repr), file=reports, flush=True)
