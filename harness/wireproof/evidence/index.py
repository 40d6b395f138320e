"""The index of public recordings: where each lies, and a digest of what it means. It holds none of their text.

`public/origins.toml` names the projects at pinned versions, and `public/PROVIDER.jsonl` has one recording to a line.
"""

import json
import os
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Literal, NotRequired, TypedDict
from urllib.parse import quote

from wireproof.model import Json, Kind, WireproofError

VERSION = 1
FOLDER = Path(__file__).with_name("public")
WRONG_HASH = "refused, because its sha256 is not the one in the index"


class CallDigest(TypedDict):
    name: str
    # Absent where the provider sent no id of the call's own.
    id: NotRequired[str]
    # The digest of each key, with that of its value.
    arguments: dict[str, str]


class ReadingDigest(TypedDict):
    """What one exchange means. `basis` names the vendor's SDK that read it, or starts with "rule:"."""

    exchange: int
    basis: str
    kind: Kind
    text: NotRequired[str]
    reasoning: NotRequired[str]
    calls: NotRequired[list[CallDigest]]
    cut_by_limit: NotRequired[bool]


@dataclass(frozen=True, slots=True)
class Origin:
    """A repository at a commit, or one source distribution on the package index."""

    name: str
    kind: Literal["git", "pypi"]
    project: str
    version: str
    licence: str
    credit: str
    # What its recorder changes in a body. Empty when it keeps every byte.
    altered: str = ""
    archive: str = ""
    sha256: str = ""
    size: int = 0


@dataclass(frozen=True, slots=True)
class Recording:
    """One file. `flows` are the runs of exchanges in which each request answers the calls of the reply before it.

    Exchange -1 is the last one in the file that `continues` names by its hash.
    """

    provider: str
    origin: Origin
    name: str
    path: str
    sha256: str
    size: int
    readings: list[ReadingDigest]
    stream: bool = False
    host: str = ""
    date: str = ""
    models: list[str] = field(default_factory=list)
    features: list[str] = field(default_factory=list)
    continues: str = ""
    flows: list[list[int]] = field(default_factory=list)
    not_driven: str = ""
    note: str = ""

    @property
    def link(self) -> str:
        """A file inside a source distribution has no page of its own, so it is named by its package URL."""
        origin = self.origin
        if origin.kind == "pypi":
            return f"pkg:pypi/{origin.project}@{origin.version}#{quote(self.path)}"
        return f"https://github.com/{origin.project}/blob/{origin.version}/{quote(self.path)}"

    @property
    def cache_name(self) -> str:
        """Made of the hash, so that no name in the index or in an archive ever chooses a place on disk."""
        plain = PurePosixPath(self.path.removesuffix(".gz"))
        return self.sha256 + plain.suffix + (".gz" if self.path.endswith(".gz") else "")


def cache_folder() -> Path:
    if chosen := os.environ.get("WIREPROOF_CACHE"):
        return Path(chosen).expanduser() / "recordings"
    from platformdirs import user_cache_path

    return user_cache_path("wireproof", appauthor=False) / "recordings"


def providers() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.jsonl"))


@cache
def origins() -> dict[str, Origin]:
    listed = tomllib.loads((FOLDER / "origins.toml").read_text("utf-8"))
    if (version := listed.pop("version")) != VERSION:
        raise WireproofError(f"The index in {FOLDER} is in format version {version}. Install wireproof again.")
    return {name: Origin(name, **facts) for name, facts in listed.items()}


def recordings(names: Iterable[str] = ()) -> list[Recording]:
    """Those of the named providers, or of all. Only the files that are asked for are read."""
    indexed = providers()
    return [each for name in dict.fromkeys(names) or indexed if name in indexed for each in of_provider(name)]


@cache
def of_provider(name: str) -> list[Recording]:
    rows = map(json.loads, (FOLDER / f"{name}.jsonl").read_bytes().splitlines())
    return [Recording(name, **row | {"origin": origins()[row["origin"]]}) for row in rows]


def digest(value: Json) -> str:
    """Short, since it has only to tell a right reading from a wrong one. Key order and 2 versus 2.0 do not count."""
    return sha256(json.dumps(_plain_numbers(value), sort_keys=True).encode()).hexdigest()[:8]


def text_digest(text: str) -> str:
    """SDKs differ in the white space that they leave around a text."""
    return digest(text.strip())


def reasoning_digest(text: str) -> str:
    """Reasoning comes in blocks, and no protocol says what joins them."""
    return digest("".join(text.split()))


def _plain_numbers(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _plain_numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_plain_numbers, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value
