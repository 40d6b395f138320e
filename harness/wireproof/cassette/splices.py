"""Replaces stretches of a body, and keeps what describes the body true: its reads, and a binary stream's frames."""

import struct
import zlib
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate

from wireproof.cassette.chunks import Chunk

# A start, an end, and what replaces the bytes between them.
Splice = tuple[int, int, bytes]

# AWS's event stream: each frame is its length, its headers' length, a checksum, its content and another checksum.
_PRELUDE = struct.Struct(">III")


def merged(splices: Iterable[Splice]) -> list[Splice]:
    """In order and without overlaps, as the functions below take them."""
    joined: list[Splice] = []
    for start, end, mark in sorted(splices):
        if joined and start < joined[-1][1]:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]), joined[-1][2] or mark)
        else:
            joined.append((start, end, mark))
    return joined


def spliced(data: bytes, splices: list[Splice]) -> bytes:
    if not splices:
        return data
    pieces, position = [], 0
    for start, end, mark in splices:
        pieces += [data[position:start], mark]
        position = end
    changed = b"".join([*pieces, data[position:]])
    return _reframed(data, bytearray(changed), _mover(splices)) if is_framed(data) else changed


def resized(chunks: Sequence[Chunk], splices: list[Splice]) -> Sequence[Chunk]:
    """The same reads of the changed body. One that ended inside a splice now ends after it."""
    if not splices:
        return chunks
    move, reads, boundary, previous = _mover(splices), [], 0, 0
    for size, milliseconds in chunks:
        boundary += size
        if (moved := move(boundary)) > previous:
            reads.append((moved - previous, milliseconds))
        previous = moved
    return tuple(reads)


def is_framed(data: bytes, start: int = 0) -> bool:
    if len(data) < start + _PRELUDE.size or data[start]:
        return False
    length, _, checksum = _PRELUDE.unpack_from(data, start)
    return bool(length > _PRELUDE.size and zlib.crc32(data[start : start + 8]) == checksum)


def _mover(splices: list[Splice]) -> Callable[[int], int]:
    starts = [start for start, _, _ in splices]
    growth = [0, *accumulate(len(mark) - (end - start) for start, end, mark in splices)]

    def move(position: int) -> int:
        begun = bisect_right(starts, position - 1)
        return max(position, splices[begun - 1][1] if begun else 0) + growth[begun]

    return move


def _reframed(before: bytes, after: bytearray, move: Callable[[int], int]) -> bytes:
    position = 0
    while is_framed(before, position):
        length, headers, _ = _PRELUDE.unpack_from(before, position)
        start, end = move(position), move(position + length)
        headers = move(position + _PRELUDE.size + headers) - start - _PRELUDE.size
        _PRELUDE.pack_into(after, start, end - start, headers, zlib.crc32(struct.pack(">II", end - start, headers)))
        if end <= len(after):
            struct.pack_into(">I", after, end - 4, zlib.crc32(after[start : end - 4]))
        position += length
    return bytes(after)
