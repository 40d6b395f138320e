"""The verdict on one case, from what the client reported and the requests that the server saw.

Harm outranks noise: a wrong tool run or a wrong follow-up is silently wrong even if an error came after it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from wireproof.clients.outline import brief, call_text
from wireproof.clients.protocol import Report, ReportedCall
from wireproof.clients.stage import Visit
from wireproof.clients.trial import ClientTrial
from wireproof.model import Reply, ToolCall, ToolSpec
from wireproof.suite.result.clients import ClientVerdict
from wireproof.wire import TextReader, protocol_of

Judgement: TypeAlias = tuple[ClientVerdict, str]

_LISTED_CALLS = 4


def judge(trial: ClientTrial, report: Report, visits: Sequence[Visit]) -> Judgement:
    """The verdict, and the reason for it."""
    played = [visit for visit in visits if visit.step is not None]
    # Libraries also ask for model lists and the like, which is no part of the conversation.
    strays = [visit for visit in visits if visit.step is None and protocol_of(visit.request)]
    if not played:
        return _never_started(report, strays or visits)
    reached = max(visit.step or 0 for visit in played)
    steps = trial.conversation.steps[: reached + 1]
    arrived = any(visit.whole and visit.step == reached for visit in played)
    replies = [step.reply for step in steps]
    answered = _counted(call for reply in replies[:-1] for call in reply.tool_calls)
    due = answered + _counted(replies[-1].tool_calls if arrived else ())
    ran = _counted(report.calls)
    if ran - due:
        return "silently-wrong", _wrong_run(ran - due, due - ran, due)
    for visit in (*played, *(strays if ran - answered else ())):
        if visit.flaw:
            return "silently-wrong", f"Its follow-up is broken. {visit.flaw}"
    last = replies[-1] if arrived else None
    # A reply that was cut may be answered with a plea to try again, but an HTTP error leaves nothing to add.
    if strays and strays[0].sent and not arrived and played[-1].response.status >= 400:
        return "silently-wrong", f"Its retry is not the request that failed. {strays[0].complaint}"
    if strays and (judgement := _off_script(strays[0], ran - answered, due - ran, last, report)):
        return judgement
    if report.crash is not None:
        return "crashed", "It failed by accident, not with an error of its own."
    if report.error is not None:
        if last and last.kind not in ("error", "refusal"):
            return "refused", f"It raised an error on a reply that holds {_held(last)}."
        if not last and steps[-1].response and played[-1].response.status >= 400:
            return "refused", "It raised an error where a retry would have got the reply."
        return "right", ""
    if last is None:
        return "silently-wrong", "It reported success, though the reply failed or never arrived whole."
    if trial.meaning and last.kind != "empty" and sum(visit.whole for visit in played) > len(steps):
        return "silently-wrong", "It sent a request again that had been answered in full."
    return _finished(trial, report, replies, due - ran)


def _wrong_run(extra: Counter[str], unrun: Counter[str], due: Counter[str]) -> str:
    if unrun:
        got, wanted = next(iter(extra)), next(iter(unrun))
        return f"It ran {brief(got, wanted)}. The reply asks for {brief(wanted, got)}."
    if extra.keys() <= due.keys():
        return f"It ran {_listed(extra)} more often than it was asked to."
    return f"It ran {_listed(extra)}. The reply holds no {'such ' * bool(due)}call that may be run."


def _never_started(report: Report, strays: Sequence[Visit]) -> Judgement:
    if strays:
        return "unobserved", f"Its first request is not the task's. {strays[0].complaint}"
    if report.crash is None and report.error is None:
        return "unobserved", "It reported success, but sent no request."
    return "crashed" if report.crash is not None else "unobserved", "It failed before it sent a request."


def _off_script(
    stray: Visit, just_ran: Counter[str], unrun: Counter[str], reply: Reply | None, report: Report
) -> Judgement | None:
    """The client sent a request that the case does not hold. Any error that it reports is only our answer."""
    if stray.matched and report.error is not None:
        return "refused", stray.complaint
    if just_ran:
        left_out = f" It did not run {_listed(unrun)}." if unrun else ""
        return "silently-wrong", f"Its follow-up is not what happened.{left_out} {stray.complaint}"
    if report.error is None:
        return None
    if reply is None or reply.kind == "error":
        return "right", "It ran nothing and asked the model again."
    return "refused", f"It ran nothing and asked the model again, though the reply holds {_held(reply)}."


def _finished(trial: ClientTrial, report: Report, replies: Sequence[Reply], unrun: Counter[str]) -> Judgement:
    """The client says that all went well."""
    last, text = replies[-1], "" if report.text is None else report.text
    if last.findings and isinstance(text, str) and _passed_on(text, last, trial.conversation.opening.tools):
        return "right", "It passed on what the provider left in the text, which is the provider's fault."
    if last.error:
        return "silently-wrong", f"It reported success on a failed reply: {last.error.message}"
    if unrun:
        return "silently-wrong", f"It finished without running {_listed(unrun)}."
    if last.tool_calls:
        return "silently-wrong", "It ran the tools, but never sent their results."
    # Libraries differ on whether the answer includes what was said beside earlier calls.
    accepted = [last.text, *(gap.join(filter(None, (each.text for each in replies))) for gap in ("", "\n", "\n\n"))]
    # A recording's reading may have cut reasoning from the text, and with it some white space.
    if isinstance(text, str) and (text in accepted if trial.meaning else text.strip() in map(str.strip, accepted)):
        return "right", ""
    return "silently-wrong", f"Its text is not the reply's, which is {brief(repr(last.text), repr(text))}."


def _passed_on(text: str, reply: Reply, tools: Sequence[ToolSpec]) -> bool:
    """Whether `text` still holds the provider's markup: read alone, it gives the reply and one of its findings."""
    reader = TextReader(tools)
    reader.feed(text)
    alone = reader.close()
    readings = [(each.kind, each.text.strip(), _counted(each.tool_calls)) for each in (alone, reply)]
    shared = {finding.rule for finding in alone.findings} & {finding.rule for finding in reply.findings}
    return bool(shared) and readings[0] == readings[1] and text.strip() != reply.text.strip()


def _counted(calls: Iterable[ReportedCall | ToolCall]) -> Counter[str]:
    return Counter(map(call_text, calls))


def _listed(calls: Counter[str]) -> str:
    listed = list(calls.elements())
    rest = [f"{len(listed) - _LISTED_CALLS} more"] if listed[_LISTED_CALLS:] else []
    return " and ".join([*map(brief, listed[:_LISTED_CALLS]), *rest])


def _held(reply: Reply) -> str:
    return _listed(_counted(reply.tool_calls)) or (f"the text {brief(repr(reply.text))}" if reply.text else "no text")
