"""The cases that a client is run through: provider scenarios, quirks, and faults.

Each is one user turn of a cassette. The cassette gives the task, and its reading gives what the client should do.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Any, Literal

from wireproof.cassette import load
from wireproof.clients.protocol import CannedResult, Task, TaskMessage, TaskTool
from wireproof.model import Exchange, Kind, Round, WireproofError
from wireproof.replay.faults import FAULT_NAMES, Fault
from wireproof.serve.replay import Replay, Settings, Source
from wireproof.serve.sources import base_path, quirk_sources
from wireproof.suite.catalog import Catalog, bundled
from wireproof.suite.files import read_model
from wireproof.suite.strict import Strict
from wireproof.wire import read_exchange

SILENCE_SECONDS = 10
STALL_SILENCE_SECONDS = 0.5
# Faults are laid over one answer and one tool flow. Both are in Chinese, so that there are characters to split.
FAULTED_SCENARIOS = ("chinese-emoji", "tianjin-weather")
_SETTINGS = Settings(loose=True, advice="A case holds only its task's conversation.")
_HARMLESS_FAULTS = ("split", "regroup")
_FATAL_FAULTS = ("cut", "error", "stall")
_STREAM_FAULTS = ("regroup", "stall")
# Clients may rightly run such a call or refuse it, so there is no one thing to expect.
_UNDECIDED_RULES = ("tool-undeclared", "arguments-break-schema")
# These are the model's doing, and leave the bytes as legal as any others.
_MODEL_RULES = ("tool-choice-ignored",)


class QuirkLabel(Strict):
    """The expected reading of a quirk's first reply. A legal reply has no `deviation`."""

    deviation: str | None
    kind: Kind
    text: str | None
    tool_calls: tuple[dict[str, Any], ...]


class QuirkLabels(Strict):
    version: Literal[1] = 1
    note: str
    cases: dict[str, QuirkLabel]


@dataclass(frozen=True, slots=True)
class Trial:
    """`exchanges` are the turn as recorded, and `rounds` their reading. `legal` replies must be read, not refused."""

    id: str
    provider: str
    source: Source
    exchanges: tuple[Exchange, ...]
    rounds: tuple[Round, ...]
    legal: bool
    settings: Settings

    @property
    def protocol(self) -> str:
        return self.rounds[0].protocol

    @property
    def is_broken_off(self) -> bool:
        """A fault keeps the first reply from ever arriving whole."""
        return any(fault.name in _FATAL_FAULTS for fault in self.settings.faults)

    @property
    def stalls(self) -> bool:
        return Fault("stall") in self.settings.faults

    def replay(self) -> Replay:
        turn = replace(self.source.cassette, exchanges=self.exchanges)
        return Replay([replace(self.source, cassette=turn)], self.settings)

    def task(self, server_url: str) -> Task:
        request, closing = self.rounds[0].request, self.rounds[-1].request
        calls = [call for each in self.rounds for call in each.reply.tool_calls]
        results = [result for message in closing.messages for result in message.tool_results]
        return Task(
            id=self.id,
            protocol=self.protocol,
            provider=self.provider,
            base_url=server_url + base_path(self.source.cassette),
            api_key="not-a-real-key",
            model=request.model,
            stream=request.stream,
            timeout=STALL_SILENCE_SECONDS if self.stalls else SILENCE_SECONDS,
            messages=tuple(
                TaskMessage(role=each.role, content=each.text) for each in request.messages if each.role != "tool"
            ),
            tools=tuple(
                TaskTool(name=tool.name, description=tool.description, parameters=tool.parameters)
                for tool in request.tools
            ),
            results=tuple(
                CannedResult(name=call.name, arguments=call.arguments, content=result.content)
                for call, result in zip(calls, results, strict=False)
            ),
        )


def find_cases(catalog: Catalog, patterns: Sequence[str] = ()) -> list[Trial]:
    """The cases that a glob matches or that lie below it, or with none all. Other cassettes are not read."""
    heads = [re.split(r"[*?[]", pattern)[0] for pattern in patterns or [""]]

    def may_hold(prefix: str) -> bool:
        return any(head.startswith(prefix) or prefix.startswith(head) for head in heads)

    cases = list(_scenario_cases(catalog, may_hold))
    if may_hold("quirks/"):
        cases += _quirk_cases()
    if may_hold("faults/"):
        cases += _fault_cases(list(_scenario_cases(catalog, lambda _: True, FAULTED_SCENARIOS)))
    chosen: set[str] = set()
    for pattern in patterns or ["*"]:
        globs = (pattern, f"{pattern.rstrip('/')}/*")
        found = {case.id for case in cases if case.id == pattern or any(fnmatchcase(case.id, each) for each in globs)}
        if not found:
            raise WireproofError(f"No case matches {pattern!r}. `wireproof client --list` prints them.")
        chosen |= found
    return [case for case in cases if case.id in chosen]


def quirk_labels() -> dict[str, QuirkLabel]:
    return read_model(QuirkLabels, bundled("cassettes") / "quirks" / "expected.json").cases


def _scenario_cases(
    catalog: Catalog, may_hold: Callable[[str], bool], scenarios: Sequence[str] = ()
) -> Iterator[Trial]:
    providers = [name for name in catalog.default_providers if may_hold(f"{name}/")]
    for each in catalog.cases(providers, scenarios) if providers else ():
        if may_hold(each.id) and each.cassette.exists() and not each.skip_reason:
            source = Source(each.id, load(each.cassette), each.profile.requests.rules)
            if case := _last_turn(source, each.provider):
                yield case


def _quirk_cases() -> Iterator[Trial]:
    labels = quirk_labels()
    for source in quirk_sources():
        if case := _last_turn(source, ""):
            legal = labels[source.name.removeprefix("quirks/")].deviation is None
            yield replace(case, legal=legal, settings=replace(_SETTINGS, pace=1))


def _fault_cases(scenarios: Sequence[Trial]) -> Iterator[Trial]:
    """For each protocol, on one provider's replies: a legal one where there is any, so that only the fault tells."""
    bases: dict[tuple[str, str], Trial] = {}
    for case in sorted(scenarios, key=lambda case: (not case.legal, not case.protocol.startswith(case.provider))):
        bases.setdefault((case.protocol, case.id.partition("/")[2]), case)
    for name in FAULT_NAMES:
        for _, base in sorted(bases.items()):
            # Every stall is waited out, so it is laid over the tool flow alone.
            is_worth_it = name != "stall" or base.rounds[1:]
            if is_worth_it and (base.rounds[0].request.stream or name not in _STREAM_FAULTS):
                legal, settings = base.legal and name in _HARMLESS_FAULTS, replace(_SETTINGS, faults=(Fault(name),))
                yield replace(base, id=f"faults/{name}/{base.id}", legal=legal, settings=settings)


def _last_turn(source: Source, provider: str) -> Trial | None:
    """The last turn that starts from text alone and ends without a call, which is all that a task can hold."""
    pairs = [(each, reading) for each in source.cassette.exchanges if (reading := read_exchange(each))]
    for start in reversed(range(len(pairs))):
        messages = pairs[start][1].request.messages
        if not messages or any(message.tool_calls or message.tool_results for message in messages):
            continue
        end = next((at for at in range(start, len(pairs)) if not pairs[at][1].reply.tool_calls), None)
        if end is None:
            return None
        exchanges, rounds = zip(*pairs[start : end + 1], strict=True)
        findings = [finding for each in rounds for finding in each.reply.findings]
        if any(finding.rule in _UNDECIDED_RULES for finding in findings):
            return None
        legal = all(finding.level == "note" or finding.rule in _MODEL_RULES for finding in findings)
        return Trial(source.name, provider, source, exchanges, rounds, legal, _SETTINGS)
    return None
