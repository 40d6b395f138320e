"""Turns traffic and its reading into the records that results and transcripts hold."""

from wireproof.cassette import redact
from wireproof.model import Exchange, Message, Round, ToolCall, header
from wireproof.suite.result.records import (
    CallRecord,
    FindingRecord,
    MediaRecord,
    MessageRecord,
    ReplyRecord,
    RoundRecord,
)
from wireproof.wire import read_exchange


def round_record(exchange: Exchange, reading: Round) -> RoundRecord:
    """With secrets removed. `reading` is the decoded `exchange`."""
    (clean,) = redact([exchange])
    if (clean.request.body, clean.response.body) != (exchange.request.body, exchange.response.body):
        # The reading holds the secret too, and its offsets have moved.
        reading = read_exchange(clean) or reading
    return clean_round_record(clean, reading)


def clean_round_record(exchange: Exchange, reading: Round) -> RoundRecord:
    """For an exchange and a reading that hold no secret."""
    request, response, reply = exchange.request, exchange.response, reading.reply
    return RoundRecord(
        protocol=reading.protocol,
        url=request.url,
        request_body=request.body.decode(errors="replace"),
        status=response.status,
        content_type=header(response.headers, "content-type"),
        response_body=response.body.decode(errors="replace"),
        sent=tuple(map(message_record, reading.request.messages)),
        reply=ReplyRecord(
            kind=reply.kind,
            text=reply.text,
            reasoning=reply.reasoning,
            tool_calls=tuple(map(_call_record, reply.tool_calls)),
            finish=reply.finish,
            error=reply.error.message if reply.error else None,
        ),
        findings=tuple(
            FindingRecord(rule=f.rule, level=f.level, message=f.message, start=f.start, end=f.end, count=f.count)
            for f in reply.findings
        ),
    )


def message_record(message: Message) -> MessageRecord:
    media = tuple(MediaRecord(kind=each.kind, digest=each.digest) for each in message.media)
    if results := message.tool_results:
        return MessageRecord(role=message.role, text=results[0].content, call_id=results[0].call_id, media=media)
    calls = tuple(map(_call_record, message.tool_calls))
    return MessageRecord(role=message.role, text=message.text, tool_calls=calls, media=media)


def _call_record(call: ToolCall) -> CallRecord:
    return CallRecord(id=call.id, name=call.name, arguments=call.arguments)
