"""Whether streamed and plain replies to one scenario have the same shape.

A model that samples can differ from itself, so a difference counts against the wire only when each mode gives its own
shape in every one of several runs.
"""

from collections.abc import Iterator, Sequence

from wireproof.check.runner import CaseRun
from wireproof.model import Json
from wireproof.suite.catalog import Case
from wireproof.suite.result.providers import Difference

# A model that picks between two shapes by coin toss is then blamed on the wire in 1 scenario of 512.
RUNS_TO_CONFIRM = 5

Shape = dict[tuple[int, str], Json]


def pairs(cases: Sequence[Case]) -> list[tuple[Case, Case]]:
    """Each scenario's streamed case with its plain one."""
    plain = {case.name: case for case in cases if case.mode == "plain"}
    return [(case, plain[case.name]) for case in cases if case.mode == "stream" and case.name in plain]


def in_doubt(streamed: Sequence[CaseRun], plain: Sequence[CaseRun]) -> bool:
    return min(len(streamed), len(plain)) < RUNS_TO_CONFIRM and any(_differences(streamed, plain))


def disagreement(streamed: Sequence[CaseRun], plain: Sequence[CaseRun]) -> Difference | None:
    """The first confirmed difference. Those after it may only follow from it."""
    return None if in_doubt(streamed, plain) else next(_differences(streamed, plain), None)


def _differences(streamed: Sequence[CaseRun], plain: Sequence[CaseRun]) -> Iterator[Difference]:
    got, expected = _steady(streamed), _steady(plain)
    for (number, path), value in got.items():
        if (other := expected.get((number, path), value)) != value:
            runs = min(len(streamed), len(plain))
            message = f"plain replies (expected) and streamed ones (got) differ in shape, in all {runs} runs of each"
            yield Difference(
                aspect="wire", round=number, path=("reply", path), message=message, expected=other, got=value
            )


def _steady(runs: Sequence[CaseRun]) -> Shape:
    """What all the runs have in common."""
    first, *others = [_shape(run) for run in runs] or [{}]
    return {key: value for key, value in first.items() if all(key in each and each[key] == value for each in others)}


def _shape(run: CaseRun) -> Shape:
    shape: Shape = {}
    for number, each in enumerate(run.rounds, 1):
        reply = each.reply
        # An error already fails the wire by itself.
        if reply.kind != "error":
            features = {
                "kind": reply.kind,
                "tool_calls": [{call.name: _types(call.arguments)} for call in reply.tool_calls],
                "text": "some" if reply.text.strip() else "none",
                "reasoning": "some" if reply.reasoning.strip() else "none",
                "finish": reply.finish,
            }
            shape |= {(number, name): value for name, value in features.items()}
    return shape


def _types(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _types(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_types(each) for each in value]
    return {str: "string", bool: "boolean", type(None): "null"}.get(type(value), "number")
