"""How a cassette keeps an answer's reads: one line of `SIZE@MILLISECONDS`."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, TypeAlias

Chunk: TypeAlias = tuple[int, int]


def write_chunks(chunks: Sequence[Chunk]) -> str:
    return " ".join([f"{size}@{milliseconds}" for size, milliseconds in chunks])


class WrittenChunks(Sequence[Chunk]):
    """Parsed on first use, since that costs as much as loading the body and most readers never ask.

    It is empty if the line does not describe a body of `size` bytes, as after someone has edited either.
    """

    def __init__(self, line: str, size: int) -> None:
        self._line, self._size = line, size

    @cached_property
    def _chunks(self) -> tuple[Chunk, ...]:
        try:
            numbers = list(map(int, self._line.replace("@", " ").split()))
            chunks = tuple(zip(numbers[::2], numbers[1::2], strict=True))
        except ValueError:
            return ()
        return chunks if sum(numbers[::2]) == self._size and "-" not in self._line else ()

    def __getitem__(self, index: Any) -> Any:
        return self._chunks[index]

    def __iter__(self) -> Iterator[Chunk]:
        return iter(self._chunks)

    def __len__(self) -> int:
        return len(self._chunks)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._chunks == tuple(other)

    def __hash__(self) -> int:
        return hash(self._chunks)

    def __repr__(self) -> str:
        return repr(self._chunks)
