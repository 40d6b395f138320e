"""Explains a miss: which recorded request is nearest, and how it differs. Keys come in as canonical JSON text."""

import json
from collections.abc import Iterator, Mapping
from os.path import commonprefix

from wireproof.model import Json

_SHOWN = 5
_WIDTH = 120
_ADDRESS = ("method", "url")


def nearest(sent: str, recorded: Mapping[int, str]) -> tuple[int, list[str]]:
    """The number of the nearest recorded request, and a few lines on the difference. Ties go to the first."""
    ours = json.loads(sent)
    differences = {number: list(_differences("", json.loads(key), ours)) for number, key in recorded.items()}
    number = min(differences, key=lambda number: sum(_distance(*each) for each in differences[number]))
    lines = []
    for path, theirs, mine in differences[number][:_SHOWN]:
        texts = ["(absent)" if value is ... else json.dumps(value, ensure_ascii=False) for value in (theirs, mine)]
        # A long prompt is shown from a little before the place where it changes.
        start = max(_shared(*texts) - _WIDTH // 3, 0) if max(map(len, texts)) > _WIDTH else 0
        lines += [f"  {path}", f"    recorded: {_window(texts[0], start)}", f"    sent:     {_window(texts[1], start)}"]
    if (more := len(differences[number]) - _SHOWN) > 0:
        lines.append(f"  and {more} more")
    return number, lines


def _differences(path: str, theirs: Json, mine: Json) -> Iterator[tuple[str, Json, Json]]:
    """Each place where they differ, with `...` for a value that one side lacks."""
    if isinstance(theirs, dict) and isinstance(mine, dict):
        for key in theirs | mine:
            yield from _differences(f"{path}.{key}" if path else key, theirs.get(key, ...), mine.get(key, ...))
    elif isinstance(theirs, list) and isinstance(mine, list):
        for index in range(max(len(theirs), len(mine))):
            pair = (side[index] if index < len(side) else ... for side in (theirs, mine))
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
