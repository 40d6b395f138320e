"""Cassettes as files: the store, other tools' layouts, encodings and redaction."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wireproof.cassette.files import find_cassettes, write_atomically
from wireproof.cassette.store import Cassette, NotACassette, load, save
from wireproof.cassette.yamltext import load_yaml

if TYPE_CHECKING:
    from wireproof.cassette.redaction import Redactor, redact
    from wireproof.cassette.yamlwriter import dump_yaml

__all__ = [
    "Cassette",
    "NotACassette",
    "Redactor",
    "dump_yaml",
    "find_cassettes",
    "load",
    "load_yaml",
    "redact",
    "save",
    "write_atomically",
]


def __getattr__(name: str) -> Any:
    """The writer and the rules for secrets are slow to load, and most replays need neither."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(".yamlwriter" if name == "dump_yaml" else ".redaction", __name__), name)
