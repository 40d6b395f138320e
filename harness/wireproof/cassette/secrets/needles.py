"""Searches bytes for a growing set of values, in a time that does not grow with the set."""

from collections.abc import Iterator

# Up to this many, a search for each is quicker than the index.
_FEW = 32
_STEP = 4
_WINDOW = 2 * _STEP - 1


class Needles:
    """Wherever a value lies, one of the pieces in any window of it starts at a multiple of the step.

    It is only ever added to, so other threads may search meanwhile.
    """

    def __init__(self) -> None:
        self._direct: list[bytes] = []
        self._pieces: dict[bytes, list[tuple[bytes, int]]] = {}

    def add(self, needle: bytes) -> None:
        if len(self._direct) < _FEW or len(needle) < _WINDOW:
            self._direct.append(needle)
            return
        # Tokens of one issuer share long stretches, so take the window that the fewest others have.
        starts = [*range(0, len(needle) - _WINDOW, _WINDOW)[-16:], len(needle) - _WINDOW]
        start = min(starts, key=lambda start: sum(len(self._pieces.get(piece, ())) for piece, _ in _cut(needle, start)))
        for piece, offset in _cut(needle, start):
            self._pieces.setdefault(piece, []).append((needle, offset))

    def find(self, data: bytes) -> Iterator[tuple[int, int]]:
        for needle in self._direct:
            end = 0
            while (start := data.find(needle, end)) >= 0:
                yield start, (end := start + len(needle))
        for position in range(0, len(data), _STEP) if self._pieces else ():
            for needle, offset in self._pieces.get(data[position : position + _STEP], ()):
                if position >= offset and data.startswith(needle, position - offset):
                    yield position - offset, position - offset + len(needle)


def _cut(needle: bytes, start: int) -> list[tuple[bytes, int]]:
    return [(needle[offset : offset + _STEP], offset) for offset in range(start, start + _STEP)]
