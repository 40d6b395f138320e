"""Conformance and replay harness for LLM providers and their clients.

pytest imports this package in every run, so its names load on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wireproof.agent import AgentBuilder as AgentBuilder
    from wireproof.check.endpoint import connect as connect
    from wireproof.model import WireproofError as WireproofError
    from wireproof.replay.player import ReplayMiss as ReplayMiss
    from wireproof.replay.player import Unplayed as Unplayed
    from wireproof.replay.script_session import use_script as use_script
    from wireproof.replay.session import use_cassette as use_cassette
    from wireproof.replay.transports import RecordingTransport as RecordingTransport
    from wireproof.replay.transports import ReplayTransport as ReplayTransport

__version__ = "0.2.0"

_HOMES = {
    "AgentBuilder": "agent",
    "RecordingTransport": "replay.transports",
    "ReplayMiss": "replay.player",
    "ReplayTransport": "replay.transports",
    "Unplayed": "replay.player",
    "connect": "check.endpoint",
    "use_cassette": "replay.session",
    "use_script": "replay.script_session",
    "WireproofError": "model",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'wireproof' has no attribute {name!r}")
    return getattr(import_module(f"wireproof.{_HOMES[name]}"), name)
