"""The driver's side of the protocol, shared by the Python drivers. It needs only the standard library."""

import json
import sys
from collections.abc import Callable
from importlib.metadata import version
from inspect import Parameter, Signature
from traceback import extract_tb
from typing import Any

Task = dict[str, Any]
RunTool = Callable[[str, Any], str]
# Python itself raises these when code meets a value that it did not expect.
ACCIDENTS = (TypeError, AttributeError, LookupError, AssertionError, NameError)
TYPES = {"string": str, "integer": int, "number": float, "boolean": bool, "array": list, "object": dict}


def drive(converse: Callable[[Task, RunTool], str], name: str, packages: list[str], protocols: list[str]) -> None:
    """Answers each task on standard input with `converse(task, run_tool)`, which returns the final text."""
    reports, sys.stdout = sys.stdout, sys.stderr
    versions = ", ".join(f"{package} {version(package)}" for package in packages)
    hello = {"wireproof": 1, "name": name, "version": versions, "protocols": protocols}
    print(json.dumps(hello), file=reports, flush=True)
    for line in sys.stdin:
        print(json.dumps(_attempt(converse, json.loads(line)), default=repr), file=reports, flush=True)


def typed_function(tool: dict[str, Any], run_tool: RunTool) -> Callable[..., str]:
    """The tool as users write one, with type hints, so that a framework checks its arguments as it would theirs."""

    def function(**arguments: Any) -> str:
        return run_tool(tool["name"], {name: value for name, value in arguments.items() if value is not None})

    schema = tool["parameters"]
    hints = {name: TYPES.get(str(field.get("type")), Any) for name, field in schema.get("properties", {}).items()}
    defaults = {name: Parameter.empty if name in schema.get("required", ()) else None for name in hints}
    function.__name__, function.__doc__, function.__annotations__ = tool["name"], tool["description"] or "-", hints
    function.__signature__ = Signature(
        [Parameter(name, Parameter.KEYWORD_ONLY, default=defaults[name], annotation=hints[name]) for name in hints]
    )
    return function


def _attempt(converse: Callable[[Task, RunTool], str], task: Task) -> dict[str, Any]:
    report = {"id": task["id"], "calls": []}

    def run_tool(name: str, arguments: Any) -> str:
        if not any(tool["name"] == name for tool in task["tools"]) or not isinstance(arguments, dict):
            raise ValueError(f"cannot run {name!r} with {arguments!r}")
        report["calls"].append({"name": name, "arguments": arguments})
        for result in list(task["results"]):
            if (result["name"], result["arguments"]) == (name, arguments):
                task["results"].remove(result)
                return result["content"]
        return "no result"

    try:
        text = converse(task, run_tool)
        # JSON would join two lone surrogates, and so hide a string that no Python program can print.
        report["text"] = text.encode(errors="backslashreplace").decode() if isinstance(text, str) else text
    except Exception as error:
        on_purpose = not isinstance(error, ACCIDENTS) or extract_tb(error.__traceback__)[-1].line.startswith("raise")
        report["error" if on_purpose else "crash"] = f"{type(error).__name__}: {error}"
    return report
