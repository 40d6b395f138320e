"""AWS's binary event stream to JSON payloads, the same however the bytes are split. botocore parses each frame."""

from base64 import b64decode
from collections.abc import Callable
from typing import Literal
from zlib import crc32

from wireproof.model import Json, JsonObject, limits
from wireproof.wire.jsontext import as_object, loads
from wireproof.wire.rules.findings import Log

# Two lengths and their checksum.
_PRELUDE = 12


def is_framed(body: bytes) -> bool:
    """A frame opens with its length, whose first byte no text starts with."""
    return body[:1] in (b"\0", b"\1")


def split_frames(body: bytes) -> list[bytes]:
    """Joined, they give the body."""
    frames, start = [], 0
    while start < len(body):
        end = start + max(int.from_bytes(body[start : start + 4]), _PRELUDE)
        frames.append(body[start:end])
        start = end
    return frames


def write_frame(headers: dict[str, str], payload: bytes) -> bytes:
    encoded = ((name.encode(), value.encode()) for name, value in headers.items())
    # Type 7 is a string.
    head = b"".join(b"%c%s\7%s%s" % (len(name), name, len(value).to_bytes(2), value) for name, value in encoded)
    return seal_frame(head, payload)


def seal_frame(head: bytes, payload: bytes) -> bytes:
    """Adds the lengths and the checksums."""
    lengths = (_PRELUDE + len(head) + len(payload) + 4).to_bytes(4) + len(head).to_bytes(4)
    frame = lengths + crc32(lengths).to_bytes(4) + head + payload
    return frame + crc32(frame).to_bytes(4)


class BinaryFramer:
    """Emits `{event type: payload}` for each event, as boto3 does, and a `chunk` as the payload that it wraps."""

    framing: Literal["frames"] = "frames"
    done = False

    def __init__(self, log: Log, emit: Callable[[Json, bytes], None]) -> None:
        from botocore.eventstream import EventStreamBuffer

        # The body ended inside a frame.
        self.torn = False
        self._log = log
        self._emit = emit
        self._parser = EventStreamBuffer()
        self._pending = bytearray()
        self._offset = 0
        self._damaged = False

    def feed(self, chunk: bytes) -> None:
        pending = self._pending
        pending += chunk
        # The parser copies all that it holds after each frame, so it gets one frame at a time.
        while len(pending) >= _PRELUDE and not self._damaged:
            size = int.from_bytes(pending[:4])
            self._log.place = (self._offset, self._offset + _PRELUDE)
            if crc32(pending[:8]).to_bytes(4) != pending[8:_PRELUDE] or size < _PRELUDE:
                self._give_up("frame-damaged", "its length fails its checksum")
            elif size > limits.EVENT_BYTES:
                self._give_up("limit-exceeded", f"an event is over {limits.EVENT_BYTES // limits.MIB} MiB")
            elif size > len(pending):
                return
            else:
                self._log.place = (self._offset, self._offset + size)
                self._offset += size
                self._parser.add_data(bytes(pending[:size]))
                del pending[:size]
                self._read_frame()

    def close(self) -> None:
        self.torn = bool(self._pending)

    def _read_frame(self) -> None:
        try:
            frame = next(self._parser)
        except Exception as error:  # botocore lets whatever a bad header causes escape.
            self._give_up("frame-damaged", str(error))
            return
        headers = {name: str(value) for name, value in frame.headers.items()}
        name = headers.get(":exception-type") or headers.get(":error-code") or headers.get(":event-type", "")
        if headers.get(":message-type") in ("exception", "error") or name.endswith("Exception"):
            self._emit({"error": _failure(name, headers.get(":error-message", ""), frame.payload)}, b"error")
            return
        if not name:
            self._log.fail("frame-damaged", "it has no :event-type header")
            return
        if headers.get(":message-type") != "event":
            self._log.add("field-missing", "the :message-type header")
        try:
            payload = loads(frame.payload)
            payload = loads(b64decode(as_object(payload).get("bytes", ""))) if name == "chunk" else {name: payload}
        except (ValueError, TypeError) as error:
            self._log.fail("payload-not-json", str(error))
        else:
            self._emit(payload, b"")

    def _give_up(self, rule: str, detail: str) -> None:
        self._log.fail(rule, detail)
        self._damaged = True


def _failure(name: str, message: str, payload: bytes) -> JsonObject:
    try:
        report = as_object(loads(payload))
    except ValueError:
        report = {"message": message or payload.decode(errors="replace")}
    # A stream spells in lower camel case what an HTTP error spells in upper.
    return {"message": name or "no reason given", **report, "type": name[:1].upper() + name[1:]}
