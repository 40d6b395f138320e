"""Conformance and replay harness for LLM providers and their clients.

pytest imports this package in every run, so its names load on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wireproof.agent import AgentBuilder as AgentBuilder
    from wireproof.cassette import RecordingTransport as RecordingTransport
    from wireproof.cassette import ReplayMiss as ReplayMiss
    from wireproof.cassette import ReplayTransport as ReplayTransport
    from wireproof.cassette import Unplayed as Unplayed
    from wireproof.cassette import use_cassette as use_cassette
    from wireproof.model import WireproofError as WireproofError
    from wireproof.suite.endpoint import connect as connect

__version__ = "0.1.0"

_HOMES = {
    "AgentBuilder": "agent",
    "RecordingTransport": "cassette",
    "ReplayMiss": "cassette",
    "ReplayTransport": "cassette",
    "Unplayed": "cassette",
    "connect": "suite.endpoint",
    "use_cassette": "cassette",
    "WireproofError": "model",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'wireproof' has no attribute {name!r}")
    return getattr(import_module(f"wireproof.{_HOMES[name]}"), name)
