"""Bytes to JSON payloads, the same however the bytes are split.

The body decides its framing, not its Content-Type: server-sent events, JSON lines or one JSON document.
Lines are cut from bytes, because text splitters also cut at U+2028, which is legal inside a JSON string.
"""

import re
from codecs import BOM_UTF8
from collections.abc import Callable
from typing import Literal

from wireproof.model import Json, limits
from wireproof.wire.assembly.frames import is_framed, split_frames
from wireproof.wire.jsontext import loads, values_in
from wireproof.wire.rules.findings import Log

KEEP_ALIVE_EVENTS = (b"ping", b"keepalive", b"keep-alive", b"heartbeat")
_EVENT = re.compile(rb".+?(?:(?:\r\n|\n|\r(?!\n)){2,}|\Z)", re.S)
# Any name makes a field, with or without a value: the specification ignores those that it does not define.
_FIELD = re.compile(rb"\s*(?:[\w.$@ -]*:|[\w.-]+[\r\n])")
_NAME = re.compile(rb"[\w.$@-]+\s*")
_MARKUP = re.compile(rb'[][{}"<>]')
_FAILURE_WORDS = re.compile(rb"error|exception|fail|timed? ?out|unavailable|overloaded", re.I)


def split_events(body: bytes) -> list[bytes]:
    """A stream's events or lines. Joined, they give the body."""
    if is_framed(body):
        return split_frames(body)
    return _EVENT.findall(body) if _FIELD.match(body.removeprefix(BOM_UTF8)) else body.splitlines(keepends=True)


class Framer:
    """Calls `emit(payload, event name)` for each payload, with `log.place` set to its bytes."""

    def __init__(self, log: Log, emit: Callable[[Json, bytes], None], names_events: bool = False) -> None:
        self.framing: Literal["sse", "lines", "document"] | None = None
        self.done = False
        # The body ended inside a payload.
        self.torn = False
        self._log = log
        self._emit = emit
        self._names_events = names_events
        self._unfinished: list[bytes] = []
        self._unfinished_size = 0
        self._offset = 0
        self._start = 0
        self._name = b""
        self._data: list[bytes] = []
        self._closing = False

    def feed(self, chunk: bytes) -> None:
        # Most reads of a live stream are whole events.
        if self.framing == "sse" and not self._unfinished and chunk[-1:] == b"\n":
            self._read_events(chunk.splitlines(keepends=True))
            return
        after_cr = bool(self._unfinished) and self._unfinished[-1].endswith(b"\r")
        self._unfinished.append(chunk)
        if b"\n" in chunk or b"\r" in chunk or after_cr:
            # What came before the last two chunks is the start of one line, which may be too long to scan twice.
            lines = b"".join(self._unfinished[-2:]).splitlines(keepends=True)
            pieces = [*self._unfinished[:-2], lines[0]]
            if self.framing == "sse" and pieces[0][:6] == b"data: " and lines[0].endswith(b"\n"):
                # Its name comes off before it is joined, which saves a copy of a long line.
                self._data.append(b"".join([pieces[0][6:], *pieces[1:]]))
                self._offset += sum(map(len, pieces))
                del lines[0]
            else:
                lines[0] = b"".join(pieces)
            # A line that ends in CR waits too: its LF may be in the next chunk.
            self._unfinished = [] if not lines or lines[-1].endswith(b"\n") else [lines.pop()]
            self._unfinished_size = sum(map(len, self._unfinished))
            self._read(lines)
        else:
            self._unfinished_size += len(chunk)
        if self._unfinished_size > limits.EVENT_BYTES:
            self._refuse_oversized()

    def close(self) -> None:
        last = b"".join(self._unfinished)
        self._closing = not last.endswith(b"\r")
        self._read(last.splitlines(keepends=True))
        self._closing = True
        if self._data:
            self._dispatch(self._offset)
            if self.framing == "sse" and not self.torn:
                self._log.add("sse-event-unterminated")

    def _read(self, lines: list[bytes]) -> None:
        if self.framing is None:
            lines = self._sniff(lines)
        if self.framing == "sse":
            self._read_events(lines)
            return
        for line in lines:
            self._offset += len(line)
            if self._data or line.strip():
                self._data.append(line)
            if self.framing == "lines" and self._data:
                self._dispatch(self._offset)

    def _sniff(self, lines: list[bytes]) -> list[bytes]:
        """Picks the framing from the first line that holds anything, and returns the lines from there."""
        for number, line in enumerate(lines):
            if self._offset == 0 and line.startswith(BOM_UTF8):
                self._log.add("byte-order-mark", place=(0, len(BOM_UTF8)))
                line, self._offset = line.removeprefix(BOM_UTF8), len(BOM_UTF8)
                self._start = self._offset
            if not line.strip():
                self._offset += len(line)
                continue
            blank, self._start = (self._start, self._offset), self._offset
            if _FIELD.match(line):
                self.framing = "sse"
                if line.endswith((b"\r", b"\r\n")):
                    self._log.add("sse-carriage-return", place=(self._offset, self._offset + len(line)))
            else:
                self.framing = "lines" if line.startswith(b"{") and line.rstrip().endswith(b"}") else "document"
                if blank[0] < blank[1]:
                    self._log.add("leading-blank-lines", place=blank)
            return [line, *lines[number + 1 :]]
        return []

    def _read_events(self, lines: list[bytes]) -> None:
        offset = self._offset
        for line in lines:
            if line[:6] == b"data: ":
                self._data.append(line[6:])
            elif line == b"\n" or line.isspace():
                self._dispatch(offset)
                self._start = offset + len(line)
            else:
                self._read_field(line, offset)
            offset += len(line)
        self._offset = offset

    def _read_field(self, line: bytes, offset: int) -> None:
        name, _, value = line.partition(b":")
        place = (offset, offset + len(line))
        if name == b"event":
            if self._name and not self._data:
                self._dispatch(offset)
            elif self._name:
                self._log.add("sse-blank-line-missing", place=place)
                self._dispatch(offset)
            self._name = value.strip()
        elif name == b"data":
            if value.strip():
                self._log.add("sse-no-space", place=place)
            self._data.append(value)
        elif not name.strip():
            self._log.add("sse-comment", place=place)
        elif name.lower() == b"error":
            self._name = b"error"
            self._data.append(value)
        elif name.strip().lower() == b"data":
            if value.strip():
                self._log.add("sse-field-malformed", "the field name has spaces or capitals", place)
            self._data.append(value)
        elif _MARKUP.search(name) or (_FAILURE_WORDS.search(line) and not (value and _NAME.fullmatch(name))):
            # The specification drops such a line, but servers write their errors this way.
            self._log.add("sse-field-malformed", "a line has no field name", place)
            self._data.append(line)
        elif name.strip() not in (b"id", b"retry", b"event") and (value or not self._closing):
            self._log.add("sse-field-unknown", name.strip().decode(errors="replace"), place)

    def _dispatch(self, end: int) -> None:
        data, name = self._data, self._name
        self._data, self._name = [], b""
        self._log.place = (self._start, end)
        self._start = end
        whole = b"".join(data)
        if len(whole) > limits.EVENT_BYTES:
            self._refuse_oversized()
            return
        try:
            payload = loads(whole)
        except ValueError as error:
            self._recover(whole.strip(), data, name, str(error))
        else:
            self._emit(payload, name)

    def _recover(self, data: bytes, lines: list[bytes], name: bytes, problem: str) -> None:
        """Reads an event that is not one JSON value."""
        shown = data[:200].decode(errors="replace")
        if data == b"[DONE]":
            self.done = True
        elif name == b"error":
            self._emit({"error": shown or "no reason given"}, name)
        elif not data:
            if self._names_events and name not in (b"", b"message", *KEEP_ALIVE_EVENTS):
                self._log.add("event-without-data", name.decode(errors="replace"))
            elif lines or name:
                self._log.add("sse-keep-alive", "its data is empty")
        elif data.startswith(b"data:"):
            self._log.add("sse-field-malformed", "data: is written twice")
            self._reread([re.sub(rb"^(?:data:\s*)+", b"", data)], name)
        elif values := _several_values(data):
            self._log.add("sse-blank-line-missing" if self.framing == "sse" and lines[1:] else "payloads-joined")
            for value in values:
                self._emit(value, name)
        elif self.framing == "sse" and lines[1:]:
            self._log.add("sse-blank-line-missing")
            self._reread(lines, name)
        elif data.startswith(b"<") or (self.framing == "document" and not data.startswith((b"{", b"["))):
            self._log.fail("body-html" if data.startswith(b"<") else "body-not-protocol", shown)
        elif self._closing and (problem.startswith("EOF") or b"[DONE]".startswith(data) or "data".startswith(shown)):
            self.torn = True
        elif name in KEEP_ALIVE_EVENTS:
            self._log.add("sse-keep-alive", name.decode())
        elif b"{" in data or b"}" in data:
            self._log.fail("payload-not-json", problem)
        elif _FAILURE_WORDS.search(data):
            self._emit({"error": shown}, name)
        else:
            self._log.add("sse-data-not-json", shown)

    def _reread(self, lines: list[bytes], name: bytes) -> None:
        start, end = self._log.place
        for line in lines:
            self._data, self._name, self._start = [line], name, start
            self._dispatch(end)

    def _refuse_oversized(self) -> None:
        self._log.fail("limit-exceeded", f"an event is over {limits.EVENT_BYTES // limits.MIB} MiB", (0, 0))
        self._unfinished, self._unfinished_size = [], 0


def _several_values(data: bytes) -> list[Json]:
    try:
        return list(values_in(data.decode())) if data.startswith(b"{") else []
    except ValueError:
        return []
