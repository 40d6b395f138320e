"""Small hand-made results for the report tests. None of this is any provider's real traffic."""

import json

from wireproof.model import Evidence
from wireproof.suite.result.audit import AuditedExchange, UnreadableFile
from wireproof.suite.result.clients import ClientCase
from wireproof.suite.result.file import Result
from wireproof.suite.result.gateways import Alteration, GatewayCase
from wireproof.suite.result.parsers import ParserAttempt, ParserCase
from wireproof.suite.result.providers import Difference, ProviderCase
from wireproof.suite.result.public import PublicRecording
from wireproof.suite.result.records import CallRecord, FindingRecord, MessageRecord, ReplyRecord, RoundRecord

BODY = '{"content": "天津市：晴天", "finish_reason": null}'
HOSTILE = (
    "</script><script>window.owned=1</script><img src=x onerror=window.owned=1><!--<script>]]>&amp;"
    "\n\n# Heading\n| a | b |\n[link](javascript:alert(1)) ![i](http://example.invalid/i.png) **bold** `code` ```"
    " www.example.invalid @someone $(touch owned) ' \" \\ \x1b[2J\x1b]0;title\x07\x00\r\u202e\u2028\uffff\ud800"
)


def evidence(grade="recorded", **changes):
    return Evidence(grade, **{"date": "2026-03-04", "model": "tiny-1", "server": "acmed 1.2"} | changes)


def finding(rule="finish-reason-missing", level="warning", **changes):
    start = BODY.encode().index(b"null")
    fields = {"message": "no finish reason", "start": start, "end": start + 4} | changes
    return FindingRecord(rule=rule, level=level, **fields)


def round_record(*findings, **changes):
    fields = {
        "protocol": "openai-chat",
        "url": "https://acme.invalid/v1/chat/completions",
        "request_body": json.dumps({"model": "tiny-1", "messages": [{"role": "user", "content": "Weather?"}]}),
        "status": 200,
        "content_type": "application/json",
        "response_body": BODY,
        "sent": (MessageRecord(role="user", text="Weather?"),),
        "reply": ReplyRecord(kind="text", text="天津市：晴天"),
        "findings": findings,
    }
    return RoundRecord(**fields | changes)


def case(status="passed", *findings, grade="recorded", **changes):
    fields = {"provider": "acme", "scenario": "one-call", "mode": "stream", "status": status}
    if status not in ("skipped", "missing"):
        verdicts = {"wire": status, "model": "passed", "tool_calls": "passed"} if status != "error" else {}
        fields |= {"evidence": evidence(grade), "rounds": (round_record(*findings),), "verdicts": verdicts}
    return ProviderCase(**fields | changes)


def model_miss(**changes):
    return case("failed", verdicts={"wire": "passed", "model": "failed"}, **changes)


def wrong_type(**changes):
    difference = Difference(
        aspect="tool_calls",
        round=1,
        path="tool_calls[0].arguments.count",
        message="the type changed",
        expected=1,
        got=True,
        excerpt='{"count": true}',
    )
    return case("failed", verdicts={"wire": "passed", "tool_calls": "failed"}, differences=(difference,), **changes)


def client_case(verdict="right", **changes):
    fields = {"client": "sdk", "client_version": "3.1", "case": "cut-stream", "legal": False, "verdict": verdict}
    return ClientCase(**fields | {"failed": verdict == "silently-wrong"} | changes)


def real_case(name, *findings, status="passed", features=("tool-call",), models=("big-1",), **changes):
    facts = PublicRecording(link="", credit="Some project", models=models, exchanges=2, features=features)
    source = evidence("imported", model=", ".join(models), server="")
    fields = {"scenario": f"real/some/{name}", "reason": " ".join(each.known or "" for each in findings)}
    return case(status, *findings, recording=facts, evidence=source, **fields | changes)


def gateway_case(text="relay"):
    record = round_record(request_body=text, response_body=text)
    change = Alteration(round=1, path=text, message=text, expected=text, got=[text])
    names = dict.fromkeys(["gateway", "protocol", "upstream_protocol", "case"], text)
    return GatewayCase(**names, verdict="unfaithful", alterations=(change,), outside=record, upstream=record)


def audited(number, *findings, **changes):
    fields = {"file": f"flows/{number}.yaml", "exchange": 0, "host": "acme.invalid", "model": "tiny-1", "stream": False}
    return AuditedExchange(**fields | {"round": round_record(*findings)} | changes)


def result_saying(text):
    """A result with `text` in every field that a model, a server or a user can fill."""
    call = CallRecord(id=text, name=text, arguments={text: text})
    record = round_record(
        finding(rule=text, message=text, known=text),
        url=f"https://acme.invalid/{text}",
        request_body=text,
        response_body=text,
        content_type=text,
        sent=(MessageRecord(role="tool", text=text, call_id=text), MessageRecord(role="assistant", tool_calls=(call,))),
        reply=ReplyRecord(kind="tool_call", text=text, reasoning=text, tool_calls=(call,), error=text),
    )
    source = evidence(model=text, server=text, date=text, host=text, note=text, licence=text, sources=(text,))
    shared = {"reason": text, "evidence": source, "rounds": (record,)}
    difference = Difference(aspect="flow", round=1, path=text, message=text, expected=text, got=[text], excerpt=text)
    return Result(
        providers=(
            case(
                "failed",
                provider=text,
                scenario=text,
                title=text,
                differences=(difference,),
                api_key_env=text,
                **shared,
            ),
            case("skipped", provider=text, reason=text),
            case("missing", provider=f"{text}2", reason=text),
        ),
        clients=(
            client_case(
                "silently-wrong",
                client=text,
                client_version=text,
                case=text,
                reported=text,
                command=text,
                provider=text,
                **shared,
            ),
        ),
        parsers=(
            ParserCase(
                **dict.fromkeys(["server", "family", "case", "model_text", "meant", "command"], text),
                attempts={"plain": ParserAttempt(verdict="lost", got=text)},
                evidence=source,
            ),
        ),
        titles={text: text},
        gateways=(gateway_case(text),),
        audit=(audited(0, file=text, host=text, model=text, evidence=source, round=record),),
        unreadable=(UnreadableFile(file=text, cause=text),),
    )
