"""The cases of a provider that were tried and could not be recorded, kept beside its cassettes.

Without this list a failure would look like a scenario that is newer than the recordings, and a check would pass.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from wireproof.suite.files import dump_toml, read_model
from wireproof.suite.strict import Strict

_FILE = "unrecorded.toml"


class Unrecorded(Strict):
    version: Literal[1] = 1
    # Why, by the name that the cassette would have had.
    cassettes: dict[str, str]


def read_unrecorded(folder: Path) -> dict[str, str]:
    return read_model(Unrecorded, folder / _FILE).cassettes if (folder / _FILE).exists() else {}


def write_unrecorded(folder: Path, reasons: Mapping[str, str]) -> None:
    from wireproof.cassette import write_atomically

    if reasons:
        write_atomically(folder / _FILE, dump_toml(Unrecorded(cassettes=dict(reasons)).model_dump()).encode())
    else:
        (folder / _FILE).unlink(missing_ok=True)
