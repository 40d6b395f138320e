"""Cassettes as files: the store, other tools' layouts, encodings and redaction."""

from wireproof.cassette.files import find_cassettes, write_atomically
from wireproof.cassette.redaction import Redactor, redact
from wireproof.cassette.store import Cassette, NotACassette, load, save
from wireproof.cassette.yamltext import load_yaml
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
