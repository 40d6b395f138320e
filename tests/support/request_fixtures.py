"""For each request rule: a request that breaks it, and the nearest that keeps it."""

import json

from support.rule_fixtures import FORCED
from support.traffic import QUESTION, SKU, call


def follow_up(*later, result="abcdefghi", **assistant):
    turn = {"role": "assistant", "content": "Looking.", "tool_calls": [call(id="abcdefghi")], **assistant}
    answer = [{"role": "tool", "tool_call_id": result, "content": "4"}] if result else []
    return {"model": "m", "messages": [*QUESTION, turn, *answer, *later]}


SOUND = follow_up()
REQUESTS = {
    "request-orphan-result": (follow_up(result="other"), SOUND),
    "request-call-unanswered": (follow_up(result=None), SOUND),
    "request-calls-empty": (follow_up(tool_calls=[]), SOUND),
    "request-call-name-empty": (follow_up(tool_calls=[call(name="")]), SOUND),
    "request-both-call-forms": (follow_up(function_call=call()["function"]), SOUND),
    "request-id-too-long": (follow_up(tool_calls=[call(id="a" * 41)]), follow_up(tool_calls=[call(id="a" * 40)])),
    "request-id-format": (follow_up(tool_calls=[call(id="call_1234")]), SOUND),
    "request-result-id-repeated": (follow_up(SOUND["messages"][-1]), SOUND),
    "request-reasoning-missing": (SOUND, follow_up(reasoning_content="Hm")),
    "request-reasoning-refused": (follow_up(reasoning_content="Hm"), SOUND),
    "request-signature-missing": (
        SOUND,
        follow_up(tool_calls=[call(extra_content={"google": {"thought_signature": "s"}})]),
    ),
    "request-tool-after-user": (follow_up(*QUESTION, SOUND["messages"][-1]), SOUND),
    "request-user-after-tool": (follow_up(*QUESTION), SOUND),
    "request-assistant-empty": (follow_up({"role": "assistant", "content": ""}), SOUND),
    "request-arguments-invalid": (follow_up(tool_calls=[call(json.dumps(SKU))]), SOUND),
    "request-call-type-missing": (follow_up(tool_calls=[call(type=None)]), SOUND),
    "request-content-null": (follow_up(content=None), follow_up(content="")),
    "request-content-empty": (follow_up(content=""), follow_up(content=None)),
    "request-choice-nested": (
        {**SOUND, "tool_choice": FORCED},
        {**SOUND, "tool_choice": {"type": "function", "name": "find"}},
    ),
}
