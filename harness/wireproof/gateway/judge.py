"""What a gateway changed in one round. It does no I/O."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from os.path import commonprefix

from wireproof.check.diff import compare_values
from wireproof.gateway.views import counts_view, excused, reply_view, request_view
from wireproof.model import (
    Exchange,
    Json,
    Message,
    NotCarried,
    Reply,
    Request,
    RequestStyle,
    Text,
    ToolCall,
)
from wireproof.suite.result.gateways import Alteration
from wireproof.wire import CODECS, RULES, Decoder, read_request, write_request
from wireproof.wire.jsontext import dumps
from wireproof.wire.writing import write_reply

_SHOWN_CHARACTERS = 240
# The gateway holds the upstream's key, so it may tell a refusal of that as its own failure.
_ABOUT_THE_KEY = (401, 403)


@dataclass(frozen=True, slots=True)
class Route:
    protocol: str
    upstream: str

    @property
    def is_direct(self) -> bool:
        return self.protocol == self.upstream

    def require_carried(self, sent: Request) -> None:
        """Raises NotCarried unless the request survives both protocols. Only then is its loss the gateway's doing."""
        meant = request_view(sent, whole=False)
        for protocol in (self.protocol, self.upstream):
            kept = excused(meant, request_view(_as_written(protocol, sent), whole=False), whole=False)
            for difference in () if self.is_direct else compare_values("flow", meant, kept):
                raise NotCarried(protocol, difference.where)

    def request_changes(self, sent: Request, forwarded: Request, issued_ids: list[str]) -> Iterator[Alteration]:
        whole = self.is_direct
        expected = request_view(_as_written(self.protocol, sent), whole=whole)
        got = excused(expected, request_view(forwarded, whole=whole), whole=whole)
        if whole and issued_ids:
            # A gateway may show its clients other ids, if the upstream gets its own back.
            expected["call ids"], got["call ids"] = issued_ids, stated_ids(forwarded.messages)
        return _changes("request", expected, got)

    def reply_changes(self, meant: Reply, sent: Request, got: Reply, answered: Reply) -> Iterator[Alteration]:
        """`answered` is the reading of the upstream's own bytes, whose findings are not the gateway's."""
        if got.error:
            yield alteration("reply", f"a sound reply came out as an error: {got.error.message}")
            return
        if not self.is_direct:
            # Reasoning may be left out, and may not be changed or mixed into the text.
            yield from _changes("reply.reasoning", meant.reasoning if got.reasoning else "", got.reasoning)
            said = (replace(part, echo={}) for part in meant.message.parts if isinstance(part, Text | ToolCall))
            meant = replace(meant, message=Message("assistant", tuple(said)))
        expected = reply_view(meant, whole=self.is_direct)
        # Each protocol has its own words for an ending, and its own shape for a signature.
        spelled = reply_view(self._as_said(meant, sent), whole=self.is_direct)
        own = ("finish", "signatures", *["kind"] * (meant.finish == "content_filter"))
        expected |= {key: spelled[key] for key in own if key in spelled}
        yield from _changes("reply", expected, reply_view(got, whole=self.is_direct))
        inherited = {finding.rule for finding in answered.findings}
        for finding in got.findings:
            if finding.level != "note" and finding.rule not in inherited and RULES[finding.rule].subject != "model":
                yield alteration(f"reply.{finding.rule}", finding.message)

    def own_field_changes(
        self, behind: Exchange, answered: Reply, outside: Exchange, got: Reply
    ) -> Iterator[Alteration]:
        """What a Reply leaves out: totals, cached tokens, the ending's own word, and the body's label."""
        expected, counts = counts_view(behind.response), counts_view(outside.response)
        if self.is_direct:
            yield from _changes("reply.usage", expected, {name: counts[name] for name in expected if name in counts})
            yield from _changes("reply.finish", answered.raw_finish, got.raw_finish)
        elif got.usage and "total_tokens" in counts:
            total = got.usage.input_tokens + got.usage.output_tokens
            yield from _changes("reply.usage.total_tokens", total, counts["total_tokens"])
        label = dict(outside.response.headers).get("content-type", "")
        if "json" in label and outside.response.body.startswith((b"data:", b"event:")):
            yield alteration("reply.content-type", "the stream is labelled as JSON", "text/event-stream", label)

    def _as_said(self, reply: Reply, request: Request) -> Reply:
        decoder = Decoder(self.protocol, request)
        decoder.feed(write_reply(self.protocol, reply, request).body)
        return decoder.close()


def failure_changes(upstream: Exchange, answered: Reply, status: int, got: Reply) -> Iterator[Alteration]:
    """The upstream failed. `status` is the gateway's, or 0 if it only dropped the connection."""
    theirs = upstream.response.status
    # Broken arguments under a proper ending are the model's mistake to any client, and no failure of the server's.
    ended_well = got.finish in ("stop", "tool_calls") and "arguments" in ((got.error and got.error.rule) or "")
    if answered.finish == "length":
        if got.tool_calls or (got.finish != "length" and (ended_well or not got.error)):
            yield alteration(
                "reply.finish", "a call that the token limit cut off came out as whole", "length", got.finish
            )
    elif theirs >= 400 and not (status == theirs or (status >= 500 and (theirs >= 500 or theirs in _ABOUT_THE_KEY))):
        yield alteration("reply.status", "the status changed", theirs, status or "no answer")
    elif not got.error or ended_well:
        cause = answered.error.message if answered.error else "the upstream failed"
        yield alteration("reply", f"a failure came out as a success. Upstream: {cause}", "error", got.kind)
    elif theirs in (400, 429) and answered.error and (words := answered.error.message[-20:]) not in got.error.message:
        yield alteration("reply.error", "the upstream's reason is lost", f"...{words}", got.error.message)


def stated_ids(messages: tuple[Message, ...]) -> list[str]:
    return [call.id for message in messages for call in message.tool_calls if not call.made_up_id]


def alteration(path: str, message: str, expected: Json = None, got: Json = None) -> Alteration:
    return Alteration(round=1, path=path, message=message, expected=expected, got=got)


def body_of(protocol: str, request: Request) -> bytes:
    """Reasoning that a reply held goes back with it, as the hosts that send some demand."""
    has_reasoning = any(message.reasoning for message in request.messages)
    return write_request(protocol, request, RequestStyle({"request-reasoning-missing": 400} if has_reasoning else {}))


def _as_written(protocol: str, request: Request) -> Request:
    return read_request(protocol, CODECS[protocol].path(request), body_of(protocol, request))


def _changes(place: str, expected: Json, got: Json) -> Iterator[Alteration]:
    for each in compare_values("flow", expected, got, place):
        message = "it was lost" if each.got is None else "it was added" if each.expected is None else each.message
        yield alteration(each.where, message, *_shortened(each.expected, each.got))


def _shortened(expected: Json, got: Json) -> list[Json]:
    """Long texts are shown from a little before the place where they part."""
    if not (isinstance(expected, str) and isinstance(got, str)):
        texts = [(value, dumps(value)) for value in (expected, got)]
        return [value if len(text) <= _SHOWN_CHARACTERS else text[:_SHOWN_CHARACTERS] + "..." for value, text in texts]
    shared = len(commonprefix([expected, got]))  # noqa: RUF071 (texts, not paths)
    start = max(0, shared - _SHOWN_CHARACTERS // 4) if max(len(expected), len(got)) > _SHOWN_CHARACTERS else 0
    end = start + _SHOWN_CHARACTERS
    return ["..." * bool(start) + text[start:end] + "..." * (len(text) > end) for text in (expected, got)]
