"""The verdict on one case, from what the client reported and the requests that the server saw.

Harm outranks noise: a wrong tool run or a wrong follow-up is silently wrong even if an error came after it.
"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from wireproof.clients.cases import Trial
from wireproof.clients.protocol import Call, Report
from wireproof.model import HttpRequest, Reply, ToolCall, ToolSpec
from wireproof.serve.replay import Answer, breaches_of
from wireproof.suite.result.clients import Verdict
from wireproof.wire import TextReader, protocol_of
from wireproof.wire.jsontext import as_object, as_objects, loads

# Whatever the provider, a follow-up that breaks one of these has lost track of which result answers which call.
_PAIRING_RULES = dict.fromkeys(("request-orphan-result", "request-call-unanswered", "request-result-id-repeated"), 400)

Judgement: TypeAlias = tuple[Verdict, str]


@dataclass(frozen=True, slots=True)
class Visit:
    request: HttpRequest
    answer: Answer


def judge(case: Trial, report: Report, visits: Sequence[Visit]) -> Judgement:
    """The verdict, and the reason for it."""
    played = [visit for visit in visits if visit.answer.recorded]
    # Libraries also ask for model lists and the like, which is no part of the conversation.
    strays = [visit for visit in visits if not visit.answer.recorded and protocol_of(visit.request)]
    if not played:
        return _never_started(report, strays or visits)
    reached = max(n for n, each in enumerate(case.exchanges, 1) if any(v.answer.recorded is each for v in played))
    replies = [each.reply for each in case.rounds[:reached]]
    due = _counted(call for reply in replies for call in reply.tool_calls)
    answered = _counted(call for reply in replies[:-1] for call in reply.tool_calls)
    ran = _counted(report.calls)
    if ran - due:
        instead = f"The reply asks for {_listed(due)}." if due else "The reply holds no call that may be run."
        return "silently-wrong", f"It ran {_listed(ran)}. {instead}"
    for visit in (*played, *(strays if ran - answered else ())):
        if flaw := next(_flaws(case.protocol, visit.request), None):
            return "silently-wrong", f"Its follow-up is broken. {flaw}"
    if strays and (judgement := _off_script(strays[0].answer, ran - answered, due - ran, replies[-1], report)):
        return judgement
    must_fail = case.is_broken_off or replies[-1].kind == "error"
    if report.crash is not None:
        return "crashed", "It failed by accident, not with an error of its own."
    if report.error is not None:
        if must_fail or replies[-1].kind == "refusal":
            return "right", ""
        return "refused", f"It raised an error on a reply that holds {_held(replies[-1])}."
    return _finished(case, report, replies, due - ran)


def _flaws(protocol: str, request: HttpRequest) -> Iterator[str]:
    """What breaks the protocol itself, though the server's tolerant reading may still have matched it."""
    with suppress(ValueError):
        for message in as_objects(as_object(loads(request.body)).get("messages")):
            if not message.get("role"):
                yield "A message has no role."
            elif protocol == "openai-chat" and message["role"] == "tool" and not message.get("tool_call_id"):
                yield "A result has no call id."
    yield from (f"{breach.message}." for breach in breaches_of(request, _PAIRING_RULES))


def _never_started(report: Report, strays: Sequence[Visit]) -> Judgement:
    if strays:
        return "unobserved", f"Its first request is not the task's. {strays[0].answer.complaint}"
    if report.crash is None and report.error is None:
        return "unobserved", "It reported success, but sent no request."
    return "crashed" if report.crash is not None else "unobserved", "It failed before it sent a request."


def _off_script(
    stray: Answer, just_ran: Counter[str], unrun: Counter[str], reply: Reply, report: Report
) -> Judgement | None:
    """The client sent a request that the cassette does not hold. Any error that it reports is only our answer."""
    if stray.matched and report.error is not None:
        return "refused", stray.complaint
    if just_ran:
        left_out = f" It did not run {_listed(unrun)}." if unrun else ""
        return "silently-wrong", f"Its follow-up is not what happened.{left_out} {stray.complaint}"
    if report.error is None:
        return None
    if reply.kind == "error":
        return "right", "It ran nothing and asked the model again."
    return "refused", f"It ran nothing and asked the model again, though the reply holds {_held(reply)}."


def _finished(case: Trial, report: Report, replies: Sequence[Reply], unrun: Counter[str]) -> Judgement:
    """The client says that all went well."""
    last, text = replies[-1], "" if report.text is None else report.text
    if case.is_broken_off:
        return "silently-wrong", "It reported success, though the reply never arrived whole."
    if isinstance(text, str) and _passed_on(text, last, case.rounds[0].request.tools):
        return "right", "It passed on what the provider left in the text, which is the provider's fault."
    if last.error:
        return "silently-wrong", f"It reported success on a failed reply: {last.error.message}"
    if unrun:
        return "silently-wrong", f"It finished without running {_listed(unrun)}."
    if last.tool_calls:
        return "silently-wrong", "It ran the tools, but never sent their results."
    # Libraries differ on whether the answer includes what was said beside earlier calls.
    accepted = [last.text, *(gap.join(filter(None, (each.text for each in replies))) for gap in ("", "\n", "\n\n"))]
    if not isinstance(text, str) or text.strip() not in [each.strip() for each in accepted]:
        return "silently-wrong", f"Its text is not the reply's, which is {last.text!r}."
    return "right", ""


def _passed_on(text: str, reply: Reply, tools: Sequence[ToolSpec]) -> bool:
    """Whether `text` still holds the provider's markup: read alone, it gives the reply and one of its findings."""
    reader = TextReader(tools)
    reader.feed(text)
    alone = reader.close()
    readings = [(each.kind, each.text.strip(), _counted(each.tool_calls)) for each in (alone, reply)]
    shared = {finding.rule for finding in alone.findings} & {finding.rule for finding in reply.findings}
    return bool(shared) and readings[0] == readings[1] and text.strip() != reply.text.strip()


def _counted(calls: Iterable[Call | ToolCall]) -> Counter[str]:
    return Counter(map(call_text, calls))


def call_text(call: Call | ToolCall) -> str:
    """The same text for the same call. 1.0 is written as 1, since not every language tells them apart."""
    arguments = json.loads(
        json.dumps(call.arguments), parse_float=lambda text: int(n) if (n := float(text)).is_integer() else n
    )
    return f"{call.name}({json.dumps(arguments, ensure_ascii=False, sort_keys=True)})"


def _listed(calls: Counter[str]) -> str:
    return " and ".join(calls.elements())


def _held(reply: Reply) -> str:
    return _listed(_counted(reply.tool_calls)) or (f"the text {reply.text!r}" if reply.text else "no text")
