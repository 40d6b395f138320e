"""The diff engine: where a transcript departs from the expected one. It does no I/O.

Each difference belongs to one of three verdicts: `classification` (what kind of reply it was, and its text),
`tool_calls` (the calls read from it) and `flow` (the rounds, and what was sent in each).
Ids are compared up to consistent renaming, and `1`, `1.0`, `true` and `"1"` all differ.
"""

import json
from collections import Counter
from collections.abc import Iterator, Sequence

from wireproof.model import Json, JsonObject
from wireproof.suite.result.providers import Aspect, Difference
from wireproof.suite.result.records import RoundRecord
from wireproof.suite.transcript import ExpectedTranscript
from wireproof.wire.jsontext import canonical

ASPECTS: tuple[Aspect, ...] = ("classification", "tool_calls", "flow")

_MESSAGES = {
    "values_changed": "the value differs",
    "type_changes": "the type differs",
    "dictionary_item_added": "this key is extra",
    "dictionary_item_removed": "this key is missing",
    "iterable_item_added": "this item is extra",
    "iterable_item_removed": "this item is missing",
}
_EXCERPT_CHARACTERS = 600
_CALLS = ("reply", "tool_calls")
_MEDIA: JsonObject = {"rounds": {"__all__": {"sent": {"__all__": {"media"}}}}}


def compare(expected: ExpectedTranscript, got: Sequence[RoundRecord]) -> list[Difference]:
    unsaid = {"basis": True} | (_MEDIA if expected.version == 1 else {})
    texts = [canonical(each.model_dump(exclude=unsaid)["rounds"]) for each in (expected, ExpectedTranscript.of(got))]
    if texts[0] == texts[1]:
        return []
    wanted, seen = (_with_ids_named(json.loads(text)) for text in texts)
    found: dict[str, Difference] = {}
    for number, (left, right, record) in enumerate(zip(wanted, seen, got, strict=False), 1):
        for difference in _compare_round(left, right):
            sent = difference.aspect == "flow"
            body = record.request_body if sent else record.response_body
            # Every request repeats the history, so a fault in it is told once, where it began.
            identity = canonical([0 if sent else number, difference.path, difference.expected, difference.got])
            placed = difference.model_copy(update={"round": number, "excerpt": excerpt(body, difference.got)})
            found.setdefault(identity, placed)
    differences = list(found.values())
    if len(wanted) != len(seen):
        first = min(len(wanted), len(seen))
        dropped = len(wanted) > len(seen)
        differences.append(
            Difference(
                aspect="flow",
                round=first + 1,
                path=("rounds",),
                message="a round is missing" if dropped else "there is an extra round",
                expected=len(wanted),
                got=len(seen),
                excerpt="" if dropped else excerpt(got[first].request_body),
            )
        )
    return differences


def compare_values(aspect: Aspect, expected: Json, got: Json, *place: str | int) -> Iterator[Difference]:
    """Each leaf at which two JSON values differ. `place` leads to them."""
    if canonical(expected) == canonical(got):
        return
    # Imported here because a passing run never needs it, and it costs more than the rest of such a run.
    from deepdiff import DeepDiff
    from deepdiff.helper import notpresent

    tree = DeepDiff(
        expected,
        got,
        view="tree",
        zip_ordered_iterables=True,
        threshold_to_diff_deeper=0,
        ignore_private_variables=False,
    )
    for kind, message in _MESSAGES.items():
        for level in tree.get(kind, ()):
            left, right = (None if value is notpresent else value for value in (level.t1, level.t2))
            path = (*place, *level.path(output_format="list"))
            yield Difference(aspect=aspect, path=path, message=message, expected=left, got=right)


def excerpt(body: str, around: Json = None) -> str:
    """The part of a body that holds a value, or its opening when the value is not there verbatim."""
    text = around if isinstance(around, str) else json.dumps(around)
    found = body.find(text[:40]) if around is not None and len(body) > _EXCERPT_CHARACTERS else 0
    start = max(0, found - _EXCERPT_CHARACTERS // 2)
    end = start + _EXCERPT_CHARACTERS
    return ("..." if start else "") + body[start:end] + ("..." if end < len(body) else "")


def _compare_round(expected: JsonObject, got: JsonObject) -> Iterator[Difference]:
    yield from compare_values("flow", expected["sent"], got["sent"], "sent")
    left, right = dict(expected["reply"]), dict(got["reply"])
    calls = left.pop("tool_calls"), right.pop("tool_calls")
    yield from compare_values("classification", left, right, "reply")
    yield from _compare_calls(*calls)


def _compare_calls(expected: list[JsonObject], got: list[JsonObject]) -> Iterator[Difference]:
    """Calls are aligned first, so that a dropped one is told as that and not as a change to all that follow."""
    wanted, seen = ([canonical([call["name"], call["arguments"]]) for call in calls] for calls in (expected, got))
    if wanted == seen or (len(wanted) == len(seen) and sorted(wanted) != sorted(seen)):
        yield from compare_values("tool_calls", expected, got, *_CALLS)
        return
    if len(wanted) == len(seen):
        message = "the calls are in another order"
        yield Difference(aspect="tool_calls", path=_CALLS, message=message, expected=expected, got=got)
    for index in _unmatched(wanted, seen):
        path = (*_CALLS, index)
        yield Difference(aspect="tool_calls", path=path, message="a call is missing", expected=expected[index])
    for index in _unmatched(seen, wanted):
        message = "a call is duplicated" if seen[index] in wanted else "there is an extra call"
        yield Difference(aspect="tool_calls", path=(*_CALLS, index), message=message, got=got[index])


def _unmatched(calls: list[str], others: list[str]) -> Iterator[int]:
    left = Counter(others)
    for index, call in enumerate(calls):
        left[call] -= 1
        if left[call] < 0:
            yield index


def _with_ids_named(rounds: list[JsonObject]) -> list[JsonObject]:
    """Names each id after the place where it first appears, which only a consistent renaming leaves unchanged."""
    names: dict[str, str] = {}
    for number, each in enumerate(rounds, 1):
        for position, message in enumerate(each["sent"]):
            place = f"sent[{position}] of round {number}"
            for index, call in enumerate(message["tool_calls"], 1):
                call["id"] = names.setdefault(call["id"], f"the id of call {index} in {place}")
            if message["call_id"] is not None:
                message["call_id"] = names.get(message["call_id"], "an id that no call has")
        for index, call in enumerate(each["reply"]["tool_calls"], 1):
            call["id"] = names.setdefault(call["id"], f"the id of call {index} in the reply of round {number}")
    return rounds
