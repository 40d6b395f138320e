"""Cassettes: the store, other tools' layouts, redaction, matching, and the ways to record and replay.

Names load on first use, because reading a cassette needs neither httpx nor vcrpy.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wireproof.cassette.files import find_cassettes as find_cassettes
    from wireproof.cassette.files import write_atomically as write_atomically
    from wireproof.cassette.keys import Meaning as Meaning
    from wireproof.cassette.keys import conversation as conversation
    from wireproof.cassette.keys import exact as exact
    from wireproof.cassette.player import Player as Player
    from wireproof.cassette.player import ReplayMiss as ReplayMiss
    from wireproof.cassette.player import Unplayed as Unplayed
    from wireproof.cassette.recorder import Recorder as Recorder
    from wireproof.cassette.recorder import journal_path as journal_path
    from wireproof.cassette.redaction import Redactor as Redactor
    from wireproof.cassette.redaction import redact as redact
    from wireproof.cassette.session import use_cassette as use_cassette
    from wireproof.cassette.store import Cassette as Cassette
    from wireproof.cassette.store import NotACassette as NotACassette
    from wireproof.cassette.store import load as load
    from wireproof.cassette.store import save as save
    from wireproof.cassette.transports import RecordingTransport as RecordingTransport
    from wireproof.cassette.transports import ReplayTransport as ReplayTransport
    from wireproof.cassette.yamltext import dump_yaml as dump_yaml
    from wireproof.cassette.yamltext import load_yaml as load_yaml

_HOMES = {
    "files": ("find_cassettes", "write_atomically"),
    "keys": ("Meaning", "conversation", "exact"),
    "player": ("Player", "ReplayMiss", "Unplayed"),
    "recorder": ("Recorder", "journal_path"),
    "redaction": ("Redactor", "redact"),
    "session": ("use_cassette",),
    "store": ("Cassette", "NotACassette", "load", "save"),
    "transports": ("RecordingTransport", "ReplayTransport"),
    "yamltext": ("dump_yaml", "load_yaml"),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
