"""The driver's side of the protocol, shared by the Python drivers. It needs only the standard library."""

import json
import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

Task = dict[str, Any]
RunTool = Callable[[str, Any], str]
# Python raises these when code meets a value it did not expect. Anything else was raised on purpose.
ACCIDENTS = (TypeError, AttributeError, LookupError, AssertionError, NameError)


def drive(converse: Callable[[Task, RunTool], str], name: str, packages: list[str], protocols: list[str]) -> None:
    """Answers each task on standard input with `converse(task, run_tool)`, which returns the final text."""
    reports, sys.stdout = sys.stdout, sys.stderr
    versions = ", ".join(f"{package} {version(package)}" for package in packages)
    hello = {"wireproof": 1, "name": name, "version": versions, "protocols": protocols}
    print(json.dumps(hello), file=reports, flush=True)
    for line in sys.stdin:
        print(json.dumps(_attempt(converse, json.loads(line)), default=repr), file=reports, flush=True)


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
        report["text"] = converse(task, run_tool)
    except Exception as error:
        report["crash" if isinstance(error, ACCIDENTS) else "error"] = f"{type(error).__name__}: {error}"
    return report
