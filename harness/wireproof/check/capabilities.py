"""Whether a protocol can ask for what a scenario needs, and whether a run shows that an endpoint lacks it. No I/O."""

import re

from wireproof.check.judge import judge
from wireproof.check.runner import CaseRun
from wireproof.model import Message, NotCarried, Options, Request, ToolCall, ToolResult
from wireproof.suite.catalog import Case
from wireproof.wire import write_request

# How servers turn down a feature, as opposed to failing at it.
_REFUSAL_STATUSES = (400, 415, 422, 501)
# Some say so of a picture too: a router finds no model that takes one, and llama-server calls it its own fault.
# With these statuses only the words tell a refusal from a crash.
_MEDIA_REFUSAL_STATUSES = (404, 500)
_MEDIA_REFUSAL = re.compile(r"(not |un|that )support|not a multimodal|missing data required for image", re.I)


def beyond_protocol(case: Case) -> str:
    """Why the protocol cannot carry this scenario's requests, or "" when it can."""
    scenario = case.scenario
    answers = []
    for tool in scenario.tools:
        if media := tuple(each.media for result in tool.results for each in result.media):
            answers.append(Message("assistant", (ToolCall("a", tool.name, {}),)))
            answers.append(Message("tool", (ToolResult("a", "", tool.name, media=media),)))
    tools = tuple(tool.spec for tool in scenario.tools)
    for turn in scenario.turns:
        if answers or turn.media or turn.options != Options():
            request = Request("m", (*turn.messages, *answers), tools, options=turn.options)
            try:
                write_request(case.profile.protocol, request, case.profile.requests)
            except NotCarried as error:
                return f"The {error.protocol} protocol cannot carry {error.what}."
    return ""


def absence(case: Case, run: CaseRun) -> str:
    """How `run` shows that the endpoint lacks what the case needs, or "" when it does not."""
    optional = case.scenario.optional
    failure = run.rounds[-1 if optional else 0].reply.error
    if case.scenario.expects_an_error:
        return "" if failure else f"The endpoint accepts any {'key' if case.scenario.api_key else 'model name'}."
    if failure:
        says_so = optional and failure.status in _MEDIA_REFUSAL_STATUSES and _MEDIA_REFUSAL.search(failure.message)
        refused = not failure.rule and (failure.status in _REFUSAL_STATUSES or says_so)
        return f"The endpoint refuses it (HTTP {failure.status}): {failure.message[:200]}" if refused else ""
    differences = judge(case, run).differences
    if {each.path for each in differences} == {("reply", "reasoning")}:
        return "The endpoint returns no reasoning for this model."
    unseen = optional and any(each.aspect == "model" for each in differences)
    return "The endpoint takes the request, but the model shows no sign of having seen what was sent." if unseen else ""
