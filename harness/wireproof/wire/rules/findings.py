"""The rule catalogue, and the log that collects one reply's findings."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, TypeAlias

from wireproof.model import Failure, Finding, Level

Place: TypeAlias = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    level: Level
    summary: str
    source: str
    hint: str
    # The JSON key to point at within the offending event.
    key: str = ""
    # Who is at fault. A weak model on a sound server is not a broken provider.
    subject: Literal["provider", "model", "client"] = "provider"


def _load(path: Path) -> dict[str, Rule]:
    catalogue = tomllib.loads(path.read_text("utf-8"))
    sources = catalogue.pop("sources", {})
    return {
        name: Rule(name, **rule | {"source": sources.get(rule["source"], rule["source"])})
        for name, rule in catalogue.items()
    }


# The rules of every protocol, then those that a protocol keeps in its own folder.
_WIRE = Path(__file__).parents[1]
_FILES = [*sorted(_WIRE.glob("rules/*.toml")), *sorted(_WIRE.glob("protocols/*/*.toml"))]
RULES = {name: rule for path in _FILES for name, rule in _load(path).items()}
_DETAIL_LENGTH = 300


class Log:
    """Keeps each rule's first occurrence and a count. `place` is the event being read."""

    def __init__(self, status: int = 200) -> None:
        self.status = status
        self.place: Place = (0, 0)
        self.failure: Failure | None = None
        self._first: dict[str, tuple[str, Place]] = {}
        self._counts: dict[str, int] = {}

    def add(self, rule: str, detail: str = "", place: Place | None = None) -> None:
        if rule in self._counts:
            self._counts[rule] += 1
        else:
            self._counts[rule] = 1
            self._first[rule] = (detail, place or self.place)

    def fail(self, rule: str, detail: str = "", place: Place | None = None, stated: Failure | None = None) -> None:
        """A finding that makes the reply an error. `stated` has the provider's own names for the failure."""
        self.add(rule, detail, place)
        if not self.failure:
            self.failure = replace(stated or Failure("", self.status), message=_message(rule, detail), rule=rule)

    def findings(self, chunks: Iterable[bytes] = ()) -> tuple[Finding, ...]:
        """`chunks` are the body, in which each finding is narrowed to its field."""
        body = b"".join(chunks) if self._first else b""
        return tuple(
            Finding(rule, RULES[rule].level, _message(rule, detail), *_narrow(rule, place, body), self._counts[rule])
            for rule, (detail, place) in self._first.items()
        )


def _message(rule: str, detail: str) -> str:
    summary = RULES[rule].summary
    detail = detail[:_DETAIL_LENGTH].encode(errors="backslashreplace").decode()
    return f"{summary.removesuffix('.')}: {detail}" if detail else summary


def _narrow(rule: str, place: Place, body: bytes) -> Place:
    """The rule's key and its value, where the event holds that key just once."""
    key = b'"%s"' % RULES[rule].key.encode()
    if key == b'""' or body.count(key, *place) != 1:
        return place
    found = re.compile(key + rb'\s*:\s*("(?:[^"\\]++|\\.)*+"|[\w.-]*)').search(body, *place)
    return found.span() if found else place
