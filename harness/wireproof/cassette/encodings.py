"""Takes content encodings off a body, within a limit on the result's size."""

import io
import zlib
from collections.abc import Callable

from wireproof.model import Headers, header, limits

GZIP_MAGIC = b"\x1f\x8b"
# A larger step costs a small body more to allocate than to decode.
_STEP_BYTES = 1 << 16
_INFLATE_STEP_BYTES = 1 << 13
_GZIP_WRAPPER = 16 + zlib.MAX_WBITS
_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"


class TooLarge(ValueError):
    def __init__(self) -> None:
        super().__init__(f"it decompresses past the limit of {limits.DECOMPRESSED_BYTES // limits.MIB} MiB")


def _drain(read: Callable[[int], bytes], limit: int) -> bytes:
    """Reads in steps, so that a bomb is refused before it is held twice."""
    plain = io.BytesIO()
    while piece := read(_STEP_BYTES):
        if plain.tell() + len(piece) > limit:
            raise TooLarge
        plain.write(piece)
    return plain.getvalue()


def gunzip(data: bytes, limit: int) -> bytes:
    return _inflate(data, limit, "gzip")


def _inflate(data: bytes, limit: int, coding: str = "deflate") -> bytes:
    # Servers send `deflate` both with zlib's wrapper and without. gzip data may be several members in a row.
    wrapper = _GZIP_WRAPPER if coding == "gzip" else zlib.MAX_WBITS * (1 if data[0] & 0x0F == zlib.DEFLATED else -1)
    stream, plain, position = zlib.decompressobj(wrapper), io.BytesIO(), 0
    try:
        # In small steps, since one may grow a thousandfold.
        while step := data[position : position + _INFLATE_STEP_BYTES]:
            if stream.eof:
                if coding != "gzip" or not step.strip(b"\0"):
                    break
                stream = zlib.decompressobj(wrapper)
            plain.write(stream.decompress(step))
            position += len(step) - len(stream.unused_data)
            if plain.tell() > limit:
                raise TooLarge
    except zlib.error as error:
        raise ValueError(f"its {coding} data is damaged ({error})") from None
    if not stream.eof:
        raise ValueError(f"its {coding} data is damaged: it ends early")
    return plain.getvalue()


def _unbrotli(data: bytes, limit: int) -> bytes:
    import brotli

    stream, unread = brotli.Decompressor(), [data]
    try:
        plain = _drain(lambda size: stream.process(unread.pop() if unread else b"", output_buffer_limit=size), limit)
    except brotli.error as error:
        raise ValueError(f"its brotli data is damaged ({error})") from None
    if not stream.is_finished():
        raise ValueError("its brotli data ends early")
    return plain


def _unzstd(data: bytes, limit: int) -> bytes:
    import zstandard

    try:
        plain = _drain(zstandard.ZstdDecompressor().stream_reader(data, read_across_frames=True).read, limit)
        # The reader that can be limited does not notice an early end, and the one that does cannot be limited.
        (frame := zstandard.ZstdDecompressor().decompressobj()).decompress(data)
    except zstandard.ZstdError as error:
        raise ValueError(f"its zstd data is damaged ({error})") from None
    if not frame.eof:
        raise ValueError("its zstd data ends early")
    return plain


_DECODERS = {"gzip": gunzip, "x-gzip": gunzip, "deflate": _inflate, "br": _unbrotli, "zstd": _unzstd}
_FRAMING = frozenset({"content-encoding", "content-length", "transfer-encoding"})


def decode(headers: Headers, body: bytes, limit: int = limits.DECOMPRESSED_BYTES) -> tuple[Headers, bytes]:
    """The body as its reader would see it, with headers that agree. Raises ValueError if it is damaged or too large."""
    framing = [pair for pair in headers if pair[0].lower() in _FRAMING]
    codings = ",".join([value for name, value in framing if name.lower() == "content-encoding"])
    # Some projects scrub the header and keep the compressed bytes.
    if not codings and body.startswith(GZIP_MAGIC) and _promise_text(headers):
        codings = "gzip"
    for coding in reversed(codings.lower().split(",")) if codings else ():
        if body and (decoder := _DECODERS.get(coding.strip())):
            try:
                body = decoder(body, limit)
            except ValueError as error:
                # Many recorders store the decoded body and leave the header in.
                still_encoded = body.startswith((GZIP_MAGIC, _ZSTD_MAGIC)) or _promise_text(headers)
                if isinstance(error, TooLarge) or (still_encoded and isinstance(text_or_bytes(body), bytes)):
                    raise
    return _reframed(headers, framing, body), body


def _promise_text(headers: Headers) -> bool:
    kind = header(headers, "content-type")
    return "json" in kind or "event-stream" in kind


def plain_headers(headers: Headers, body: bytes | None = None) -> Headers:
    """`headers` for a decoded body. A stated length is corrected, or dropped while the body is unknown."""
    return _reframed(headers, [pair for pair in headers if pair[0].lower() in _FRAMING], body)


def _reframed(headers: Headers, framing: list[tuple[str, str]], body: bytes | None) -> Headers:
    plain = list(headers)
    for pair in framing:
        if body is None or pair[0].lower() != "content-length":
            plain.remove(pair)
        # The answer to HEAD states the length of a body that it does not have.
        elif body:
            plain[plain.index(pair)] = pair[0], str(len(body))
    return tuple(plain)


def text_or_bytes(body: bytes) -> str | bytes:
    """`body` as text if it is UTF-8."""
    try:
        return body.decode()
    except UnicodeDecodeError:
        return body
