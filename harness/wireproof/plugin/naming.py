"""Which file is a test's cassette.

It is the one that pytest-recording would use, so that existing cassettes are found. Where two tests would get that same
file, on any file system, each gets one of its own.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from unicodedata import normalize

import pytest

from wireproof.plugin.marker import CHILDREN, variant_of

_CLAIMS = pytest.StashKey[dict[str, set[str]]]()
# With ".teardown.partial.yaml" a name must still fit in the 255 bytes that file systems allow.
_LONGEST_NAME = 230


def folder_of(item: pytest.Item) -> Path:
    return item.path.parent / "cassettes" / item.path.stem


def usual_name(item: pytest.Item) -> str:
    return _fitted(".".join(_names(item)[-2:]))


def cassette_of(item: pytest.Item, usual: Path, *, rewriting: bool) -> Path:
    """`usual` is what the test would use if it had no rival. Where only that exists, it is read but never replaced."""
    names = _names(item)
    own = usual.with_name(_fitted(".".join(names), digest=True) + usual.suffix)
    # A run of one nested class does not collect the others, so its rivals may be unknown.
    unsure = len(names) > 2 and any("::" in each for each in item.config.args)
    contested = unsure or len(_claims(item).get(_folded(usual_name(item)), ())) > 1
    return own if own.exists() or (contested and (rewriting or not usual.exists())) else usual


def _names(item: pytest.Item) -> list[str]:
    """The test's classes and its name. All the variants that the marker makes of one test share a name."""
    name = item.name
    if variant := variant_of(item):
        head, _, tail = name.rpartition(variant.id)
        name = (head.removesuffix("-") + tail if head.endswith("-") else head + tail.removeprefix("-")) or name
        name = name.removesuffix("[]")
    return [*(node.name for node in item.listchain() if isinstance(node, pytest.Class)), name]


def _claims(item: pytest.Item) -> dict[str, set[str]]:
    """For each usual name in the test's module, the tests that it fits."""
    module = item.getparent(pytest.Module) or item.session
    if _CLAIMS not in module.stash:
        claims: dict[str, set[str]] = defaultdict(set)
        module.stash[_CLAIMS] = claims
        for test in _tests_in(module):
            claims[_folded(usual_name(test))].add("::".join(_names(test)))
    return module.stash[_CLAIMS]


def _tests_in(collector: pytest.Collector) -> Iterator[pytest.Item]:
    for child in collector.stash.get(CHILDREN, ()):
        yield from [child] if isinstance(child, pytest.Item) else _tests_in(child)


def _folded(name: str) -> str:
    return normalize("NFC", name).casefold()


def _fitted(full: str, *, digest: bool = False) -> str:
    name = re.sub(r"""[<>?%*:|"'/\\\x00-\x1f]""", "-", full).encode()
    if digest or len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME - 17] + b"-" + sha256(full.encode()).hexdigest()[:16].encode()
    return name.decode(errors="ignore")
