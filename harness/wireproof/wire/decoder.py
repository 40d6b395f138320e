"""A response's bytes to a Reply. It never raises: a reply that cannot be read is a Reply of kind `error`."""

from collections.abc import Sequence
from dataclasses import replace

from wireproof.model import (
    Exchange,
    Failure,
    Headers,
    Json,
    Message,
    Reasoning,
    Reply,
    Request,
    Round,
    Text,
    ToolSpec,
    header,
    limits,
)
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.drafts import Draft
from wireproof.wire.assembly.failures import FAILURE_KEYS, describe, failure_in
from wireproof.wire.assembly.frames import BinaryFramer, is_framed
from wireproof.wire.assembly.framing import KEEP_ALIVE_EVENTS, Framer
from wireproof.wire.assembly.reader import WrongShape
from wireproof.wire.codecs import CODECS, request_of
from wireproof.wire.jsontext import as_object, dumps, loads
from wireproof.wire.rules.findings import Log
from wireproof.wire.text.live import LiveText

_ENVELOPE_KEYS = ("data", "response", "result", "body")


class _Live:
    """Hands out an assembler's text and reasoning as they become safe to show."""

    def __init__(self, out: Assembler) -> None:
        self._out = out
        self._live = LiveText(bool(out.request.tools))
        self._taken: dict[Draft, int] = {}
        self._reply: Reply | None = None

    def take(self) -> list[Text | Reasoning]:
        """The pieces that are new since the last call. After `close`, whatever was held back."""
        if self._reply:
            return self._live.rest(self._reply.message)
        shown: list[Text | Reasoning] = []
        grown, self._out.grown = self._out.grown, {}
        for draft in grown:
            if draft.kind in ("text", "refusal", "reasoning"):
                piece = "".join(draft.pieces[self._taken.get(draft, 0) :])
                self._taken[draft] = len(draft.pieces)
                shown += self._live.reasoning(piece) if draft.kind == "reasoning" else self._live.text(piece)
        return shown


class Decoder(_Live):
    """`feed` it the body in pieces of any size, then `close` it.

    `url` is the request's and `headers` are the response's. Some hosts' replies mean more with them.
    """

    def __init__(
        self, protocol: str, request: Request, status: int = 200, url: str = "", headers: Headers = ()
    ) -> None:
        reader = CODECS[protocol].reader
        self._log = Log(status)
        super().__init__(Assembler(protocol, reader.finishes, request, self._log))
        self._out.url = url
        self._headers = headers
        self._streams_as = CODECS[protocol].streams_as
        self._reader = reader(self._out)
        self._marks = reader.marks
        self._framer: Framer | BinaryFramer = Framer(self._log, self._read, bool(reader.unnamed_event))
        self._chunks: list[bytes] = []
        self._size = 0
        self._payloads = 0

    def feed(self, chunk: bytes) -> None:
        if not self._size and is_framed(chunk):
            self._framer = BinaryFramer(self._log, self._read)
        self._size += len(chunk)
        if self._size > limits.REPLY_BYTES:
            self._log.fail("limit-exceeded", f"the reply is over {limits.REPLY_BYTES // limits.MIB} MiB", (0, 0))
            return
        self._chunks.append(chunk)
        if self._log.status < 300:
            self._framer.feed(chunk)

    def close(self, cut: bool = False) -> Reply:
        """`cut` says that the connection broke."""
        if self._log.status >= 300:
            body = b"".join(self._chunks)
            failure = _http_failure(self._log.status, self._headers, body)
            if failure.rule:
                self._log.add(failure.rule, failure.message, (0, len(body)))
            self._reply = Reply("error", Message("assistant"), error=failure, findings=self._log.findings([body]))
            return self._reply
        self._framer.close()
        if not self._log.failure:
            self._judge_framing(cut)
        try:
            (self._reader.settle if self._log.failure else self._reader.close)()
        except WrongShape as wrong:
            self._log.fail("field-type", str(wrong))
        self._reply = self._out.reply(self._chunks)
        return self._reply

    def _read(self, payload: Json, event: bytes) -> None:
        if event and event in KEEP_ALIVE_EVENTS and self._marks.isdisjoint(as_object(payload)):
            self._log.add("sse-keep-alive", event.decode())
        elif type(payload) is not dict:
            self._read_other(payload, event)
        elif event == b"error" or payload.get("type") == "error" or payload.get("object") == "error":
            self._out.report_failure(payload)
        else:
            if not FAILURE_KEYS.isdisjoint(payload) and (failure := failure_in(payload)):
                self._out.report_failure(failure)
            if self._marks.isdisjoint(payload):
                self._read_foreign(payload, event)
                return
            if self._framer.done:
                self._log.add("data-after-done")
            self._payloads += 1
            self._reader.event = event if self._framer.framing == "sse" else None
            try:
                self._reader.read(payload)
            except WrongShape as wrong:
                self._log.fail("field-type", str(wrong))

    def _read_other(self, payload: Json, event: bytes) -> None:
        if event == b"error":
            self._out.report_failure(payload)
        elif isinstance(payload, list):
            if (
                self._streams_as != "sse or array"
                or self._framer.framing == "sse"
                or ":generateContent" in self._out.url
            ):
                self._log.add("body-wrapped", "an array")
            for item in payload:
                self._read(item, event)
        elif isinstance(payload, str) and payload.startswith("{"):
            self._log.fail("payload-not-json", "the event is a string")
        elif self._framer.framing != "document":
            self._log.add("sse-data-not-json", dumps(payload))

    def _read_foreign(self, payload: Json, event: bytes) -> None:
        """An object with none of the protocol's own keys."""
        for key in _ENVELOPE_KEYS:
            if not self._marks.isdisjoint(inner := as_object(payload.get(key))) or inner.get("error"):
                self._log.add("body-wrapped", f"under {key}")
                self._read(inner, event)
                return
        if event and "type" in self._marks:
            self._log.add("field-missing", "type")
            self._read({**payload, "type": event.decode(errors="replace")}, event)
        elif payload.get("status") in ("error", "failed"):
            self._out.report_failure(payload)
        elif self._framer.framing == "sse" and "choices" in self._marks and not self._log.failure:
            self._log.add("chunk-without-choices")
        elif self._payloads or self._out.request.stream:
            # Another protocol's chunk holds content that nobody reads.
            self._log.add(
                "payload-foreign" if "choices" in payload or "type" in self._marks else "event-unknown",
                ", ".join(payload),
            )

    def _judge_framing(self, cut: bool) -> None:
        framer, reader, log = self._framer, self._reader, self._log
        ended = self._out.ended or reader.closed or framer.done or (reader.whole and framer.framing != "sse")
        if not self._payloads and not framer.torn and not cut:
            shown = b"".join(self._chunks)[:200].decode(errors="replace").strip()
            log.fail("body-not-protocol", shown or "it is empty", (0, self._size))
        elif not ended or not self._payloads:
            log.fail("stream-cut", place=(log.place[0], self._size))
        elif framer.torn or cut:
            log.add("stream-end-missing", "the connection broke after the reply")
        elif reader.closing_event and not (reader.whole or reader.closed or (framer.done and not reader.done_marker)):
            log.add("stream-end-missing", reader.closing_event)
        if framer.done and reader.done_marker:
            log.add(reader.done_marker, "[DONE]")
        if log.failure or not self._out.request.messages:
            return
        if self._out.request.stream:
            # Bedrock carries other protocols' events in its own frames.
            wanted = (self._streams_as, "frames")
            if self._streams_as != "sse or array":
                if framer.framing not in wanted or reader.whole:
                    log.add("framing-not-as-asked", "a stream was asked for", (0, self._size))
            elif "alt=sse" in self._out.url and framer.framing != "sse":
                log.add("framing-not-as-asked", "server-sent events were asked for", (0, self._size))
        elif framer.framing in ("sse", "frames") or self._payloads > 1:
            log.add("framing-not-as-asked", "one JSON reply was asked for", (0, self._size))


class TextReader(_Live):
    """The same reading for a model's bare text. `native` names the dialect that it is meant to write calls in."""

    def __init__(self, tools: Sequence[ToolSpec] = (), native: str | None = None) -> None:
        super().__init__(Assembler("", {"stop": "stop", "length": "length"}, Request("", (), tuple(tools)), Log()))
        self._out.native = native
        self._size = 0

    def feed(self, text: str) -> None:
        start, self._size = self._size, self._size + len(text.encode(errors="replace"))
        self._out.log.place = (start, self._size)
        self._out.write("text", text)

    def close(self, truncated: bool = False) -> Reply:
        """`truncated` says that the token limit ended the text."""
        self._out.stop("length" if truncated else "stop")
        self._reply = self._out.reply([])
        return self._reply


def _http_failure(status: int, headers: Headers, body: bytes) -> Failure:
    try:
        failure = describe(loads(body.strip().removeprefix(b"data:")), status)
    except ValueError:
        failure = Failure(body[:500].decode(errors="replace").strip(), status)
    # AWS names the failure in a header, and not in the body.
    kind = header(headers, "x-amzn-errortype").partition(":")[0] or failure.type
    return replace(failure, message=failure.message or f"HTTP {status}", type=kind)


def read_exchange(exchange: Exchange) -> Round | None:
    """What an exchange means, or None if it is not chat traffic."""
    if (asked := request_of(exchange)) is None:
        return None
    protocol, request = asked
    received = exchange.response
    decoder = Decoder(protocol, request, received.status, exchange.request.url, received.headers)
    decoder.feed(received.body)
    return Round(protocol, request, decoder.close(received.cut))
