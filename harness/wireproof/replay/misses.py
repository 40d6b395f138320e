"""Explains a miss: which recorded request is nearest, and how it differs. Keys come in as canonical JSON text."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from os.path import commonprefix
from typing import TypeAlias

from wireproof.model import Json, JsonObject
from wireproof.replay.keys import TURNS

_SHOWN = 5
_WIDTH = 120
_ADDRESS = ("method", "url")

# A path, the recorded value and the sent one, with `...` for a value that one side lacks.
Change: TypeAlias = tuple[str, Json, Json]


def nearest(sent: str, recorded: Mapping[int, str], played: Sequence[bool] | None = None) -> tuple[int, list[Change]]:
    """The number of the recorded request that `sent` was most likely meant to be, and the differences from it.

    A round is known by its address, by being unplayed, by its last turn, and by being the next of its conversation.
    Only then does the size of the change count. `played` is None for a server, which keeps no order.
    """
    ours = json.loads(sent)
    theirs = {number: json.loads(key) for number, key in recorded.items()}

    def rank(number: int) -> tuple[bool, ...]:
        elsewhere = any(theirs[number].get(name) != ours.get(name) for name in _ADDRESS)
        return elsewhere, bool(played and played[number]), _turns(theirs[number])[-1:] != _turns(ours)[-1:]

    best = min(map(rank, theirs))
    numbers = [number for number in theirs if rank(number) == best]
    if played:
        numbers = _without_later_rounds({number: _turns(theirs[number]) for number in numbers})
    changes = {number: list(_differences("", theirs[number], ours)) for number in numbers}
    number = min(changes, key=lambda number: sum(_distance(*each) for each in changes[number]))
    return number, changes[number]


def described(changes: Sequence[Change]) -> list[str]:
    lines = []
    for path, theirs, mine in changes[:_SHOWN]:
        texts = ["(absent)" if value is ... else json.dumps(value, ensure_ascii=False) for value in (theirs, mine)]
        # A long prompt is shown from a little before the place where it changes.
        start = max(_shared(*texts) - _WIDTH // 3, 0) if max(map(len, texts)) > _WIDTH else 0
        lines += [f"  {path}", f"    recorded: {_window(texts[0], start)}", f"    sent:     {_window(texts[1], start)}"]
    if (more := len(changes) - _SHOWN) > 0:
        lines.append(f"  and {more} more")
    return lines


def _turns(key: JsonObject) -> list[Json]:
    """The conversation in a key, which holds it either at the top or in its body."""
    holders = [holder for holder in (key, key.get("body")) if isinstance(holder, dict)]
    return next((each[name] for each in holders for name in TURNS if isinstance(each.get(name), list)), [])


def _without_later_rounds(conversations: Mapping[int, list[Json]]) -> list[int]:
    """Leaves out each conversation that goes on from an earlier one of them."""
    due: list[int] = []
    begun: set[tuple[str, ...]] = set()
    for number, turns in conversations.items():
        spoken = tuple(map(json.dumps, turns))
        if not any(spoken[:end] in begun for end in range(1, len(spoken))):
            due.append(number)
            begun.add(spoken)
    return due


def _differences(path: str, theirs: Json, mine: Json) -> Iterator[Change]:
    if isinstance(theirs, dict) and isinstance(mine, dict):
        for key in theirs | mine:
            yield from _differences(f"{path}.{key}" if path else key, theirs.get(key, ...), mine.get(key, ...))
    elif isinstance(theirs, list) and isinstance(mine, list):
        # Where turns were added or left out, the end that is still the same must not read as changed.
        end = len(commonprefix([list(map(json.dumps, side[::-1])) for side in (theirs, mine)]))  # noqa: RUF071
        sides = theirs[: len(theirs) - end], mine[: len(mine) - end]
        for index, pair in enumerate(zip_longest(*sides, fillvalue=...)):
            yield from _differences(f"{path}[{index}]", *pair)
    elif theirs != mine or type(theirs) is not type(mine):
        yield path, theirs, mine


def _distance(path: str, theirs: Json, mine: Json) -> float:
    """A changed text is nearer than a missing message, so that a round is compared with its own recording."""
    if path in _ADDRESS:
        return 100
    if not (isinstance(theirs, str) and isinstance(mine, str)):
        return 2 if isinstance(theirs, dict) or isinstance(mine, dict) else 1
    shared = _shared(theirs, mine) + _shared(theirs[::-1], mine[::-1])
    return 1 - min(shared / max(len(theirs), len(mine)), 0.9)


def _shared(one: str, other: str) -> int:
    return len(commonprefix([one, other]))  # noqa: RUF071 (texts, not paths)


def _window(text: str, start: int) -> str:
    return ("..." if start else "") + text[start : start + _WIDTH] + ("..." if len(text) > start + _WIDTH else "")
