"""Which cases there are, and which of them a run takes. A case is read or written only when its turn comes."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache, cached_property, partial
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from wireproof.cassette import load
from wireproof.clients import saved
from wireproof.clients.generated.drawing import draw_meaning
from wireproof.clients.generated.fixed import fixed_meanings
from wireproof.clients.generated.meaning import Meaning
from wireproof.clients.generated.writing import PROTOCOLS, write_conversation
from wireproof.clients.recorded import public_trial, scenario_trial, with_fault
from wireproof.clients.trial import ClientTrial
from wireproof.evidence.checking import fetched
from wireproof.evidence.real import GROUP, RealCase
from wireproof.model import Evidence, Kind, NotCarried, WireproofError
from wireproof.replay.faults import FAULT_NAMES
from wireproof.suite import catalog as catalogs
from wireproof.suite.catalog import Catalog, bundled
from wireproof.suite.files import read_model
from wireproof.suite.strict import Strict
from wireproof.wire import CODECS

# Faults are laid over one answer and one tool flow. Both are in Chinese, so that there are characters to split.
FAULTED_SCENARIOS = ("chinese-emoji", "tianjin-weather")
# One provider with legal replies for each protocol, so that only the fault tells.
FAULTED_PROVIDERS = ("ollama-anthropic", "ollama", "lfm", "openai", "ollama-responses")
# For a generated case: whose request rules it is under, the path of its base URL, and the rules that the protocol
# itself implies, whatever the profile has seen enforced.
_HOMES = {
    "openai-chat": ("openai", "/v1", ("request-arguments-invalid", "request-call-type-missing")),
    "openai-responses": ("openai-responses", "/v1", ("request-item-unstored",)),
    "anthropic": ("anthropic", "", ()),
    "gemini": ("gemini", "/v1beta", ()),
}
# The meaning says which calls are signed and what their ids are, and a follow-up is compared with that.
_SETTLED_BY_MEANING = ("request-signature-missing", "request-id-too-long", "request-call-id-repeated")
_DRAWN_ID = re.compile(r"generated/([\w-]+)/seed-(\d{1,20})/(\d{1,9})")
_MOST_DRAWN = 100_000
# Every default run has these drawn cases. --seed cannot give their seed, so --generate always adds others.
_MIXED_CASES, _MIXED_SEED = 20, -1
_SAVED_SUFFIX = ".yaml"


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
class Candidate:
    """`trial` gives None where the traffic holds nothing that a task can say."""

    id: str
    protocol: str
    trial: Callable[[], ClientTrial | None]
    # The provider whose everyday traffic it is, if any.
    provider: str = ""


@dataclass(frozen=True)
class CaseSelection:
    """Each pattern is an id, the start of one, a glob or a saved case's file. `generate` adds drawn cases."""

    patterns: Sequence[str] = ()
    providers: Sequence[str] = ()
    generate: int = 0
    seed: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.generate <= _MOST_DRAWN:
            raise WireproofError(f"--generate takes a number of cases from 0 to {_MOST_DRAWN:,}.")
        if not 0 <= self.seed < 2**64:
            raise WireproofError("--seed takes a whole number from 0, of up to 64 bits.")

    def names(self, provider: str) -> bool:
        heads = (pattern.partition("/")[0] for pattern in self.patterns)
        return provider in self.providers or any(
            re.match(r"\w", each) and fnmatchcase(provider, each) for each in heads
        )


class CaseIds:
    """Every id that a known-failures file may name, whatever this run has chosen or this machine has fetched."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    @cached_property
    def listed(self) -> set[str]:
        return {case.id for case in _every_case(self._catalog, lambda _: True)}

    def __contains__(self, case_id: str) -> bool:
        is_unlisted = f"/{GROUP}/" in case_id or case_id.endswith(_SAVED_SUFFIX) or _DRAWN_ID.fullmatch(case_id)
        return bool(is_unlisted) or case_id in self.listed


def find_cases(catalog: Catalog, selection: CaseSelection) -> list[Candidate]:
    for name in selection.providers:
        catalog.profile(name)
    single = {pattern: case for pattern in selection.patterns if (case := _unlisted_case(catalog, pattern))}
    patterns = [pattern for pattern in selection.patterns if pattern not in single]
    drawn = [
        _drawn_case(catalog, protocol, selection.seed, number)
        for protocol in PROTOCOLS
        if not selection.providers or any(catalog.profile(name).protocol == protocol for name in selection.providers)
        for number in range(1, selection.generate + 1)
    ]
    if single and not patterns:
        return [*single.values(), *drawn]
    wanted = patterns or [f"{name}/" for name in selection.providers] or [""]
    heads = [re.split(r"[*?[]", pattern)[0] for pattern in wanted]
    cases = list(_every_case(catalog, lambda start: any(h.startswith(start) or start.startswith(h) for h in heads)))
    if selection.providers:
        cases = [case for case in cases if case.provider in selection.providers]
        for name in selection.providers:
            if not (patterns or drawn or any(case.provider == name for case in cases)):
                raise WireproofError(
                    f"There is no traffic of {name} here. Get public recordings with `wireproof fetch --provider "
                    f"{name}`, record your own with `wireproof record`, or add --generate N for its protocol."
                )
    chosen: set[str] = set()
    for pattern in patterns or ["*"]:
        globs = (pattern, f"{pattern.rstrip('/')}/*")
        ids = (case.id for case in (*cases, *drawn))
        found = {each for each in ids if each == pattern or any(fnmatchcase(each, glob) for glob in globs)}
        if not found:
            raise WireproofError(f"No case matches {pattern!r}. `wireproof client --list` prints them.")
        chosen |= found
    return [*single.values(), *(case for case in cases if case.id in chosen), *drawn]


def quirk_labels() -> dict[str, QuirkLabel]:
    return read_model(QuirkLabels, bundled("cassettes") / "quirks" / "expected.json").cases


def generated_trial(catalog: Catalog, case_id: str, protocol: str, meaning: Meaning) -> ClientTrial | None:
    try:
        conversation = write_conversation(meaning, protocol)
    except NotCarried:
        return None
    home, base_path, implied = _HOMES.get(protocol, ("", "", ()))
    stated = catalog.profile(home).requests.rules if home else {}
    rules = {rule: status for rule, status in stated.items() if rule not in _SETTLED_BY_MEANING}
    troubles = [turn.trouble for turn in meaning.turns if turn.trouble]
    # An error that the protocol defines is legal. A reply that breaks off is not, and a retry is never owed.
    everyday = all(each.kind in ("status", "event", "limit", "early-limit", "lost-call") for each in troubles)
    legal = everyday and not meaning.may_refuse and not any(each.passes for each in troubles)
    # No provider ends its lines with a bare CR, and the usual line readers do not know it.
    if meaning.delivery.get("newline") == "\r":
        legal = everyday = False
    rules |= dict.fromkeys(implied, 400)
    return ClientTrial(case_id, conversation, legal, everyday, rules=rules, base_path=base_path, meaning=meaning)


def _every_case(catalog: Catalog, may_hold: Callable[[str], bool]) -> Iterator[Candidate]:
    """`may_hold` says whether any id that starts so is wanted. The cases that are waited for come early."""
    if may_hold("faults/"):
        yield from _fault_cases(catalog)
    if may_hold("quirks/"):
        for name, label in quirk_labels().items():
            yield Candidate(f"quirks/{name}", "openai-chat", partial(_quirk_trial, name, label))
    for protocol in (each for each in PROTOCOLS if may_hold(f"generated/{each}/")):
        for name, meaning in _fixed_meanings().items():
            case_id = f"generated/{protocol}/{name}"
            yield Candidate(case_id, protocol, partial(generated_trial, catalog, case_id, protocol, meaning))
        for number in range(1, _MIXED_CASES + 1):
            yield _drawn_case(catalog, protocol, _MIXED_SEED, number, "mixed")
    providers = [name for name in catalog.default_providers if may_hold(f"{name}/")]
    for each in catalog.cases(providers) if providers else ():
        if each.cassette.exists() and not each.skip_reason:
            yield Candidate(each.id, each.profile.protocol, partial(_scenario_trial, each), each.provider)
    for real in fetched(providers) if providers else ():
        yield Candidate(real.id, real.profile.protocol, partial(_public_trial, real), real.provider)


_fixed_meanings = cache(partial(fixed_meanings, for_clients=True))


def _scenario_trial(case: catalogs.Case) -> ClientTrial | None:
    return scenario_trial(case.id, load(case.cassette), case.provider, case.profile.requests.rules)


def _public_trial(case: RealCase) -> ClientTrial | None:
    if sha256(case.cassette.read_bytes()).hexdigest() != case.recording.sha256:
        raise WireproofError(
            f"{case.cassette} is damaged. Run `wireproof fetch --provider {case.provider}` to mend it."
        )
    trial = public_trial(case.id, load(case.cassette), case.provider)
    if trial is None or trial.protocol != case.profile.protocol:
        return None
    rules = case.profile.for_model(trial.conversation.opening.model).requests.rules
    facts = case.recording
    evidence = Evidence("imported", facts.date, facts.host, sources=(facts.link,), licence=facts.origin.licence)
    return replace(trial, rules=rules, evidence=evidence)


def _quirk_trial(name: str, label: QuirkLabel) -> ClientTrial | None:
    # Where a quirk's reads fall is part of the quirk.
    trial = scenario_trial(f"quirks/{name}", load(bundled("cassettes") / "quirks" / f"{name}.yaml"), paced=True)
    return trial and replace(trial, legal=label.deviation is None)


def _fault_cases(catalog: Catalog) -> Iterator[Candidate]:
    bases = [each for each in catalog.cases(FAULTED_PROVIDERS, FAULTED_SCENARIOS) if each.cassette.exists()]
    trials = {each.id: cache(partial(_scenario_trial, each)) for each in bases}

    def trial(name: str, base_id: str) -> ClientTrial | None:
        base = trials[base_id]()
        return base and with_fault(base, name)

    for name in FAULT_NAMES:
        for each in bases:
            yield Candidate(f"faults/{name}/{each.id}", each.profile.protocol, partial(trial, name, each.id))


def _drawn_case(catalog: Catalog, protocol: str, seed: int, number: int, group: str = "") -> Candidate:
    case_id = f"generated/{protocol}/{group or f'seed-{seed}'}/{number}"
    return Candidate(
        case_id, protocol, lambda: generated_trial(catalog, case_id, protocol, draw_meaning(protocol, seed, number))
    )


def _unlisted_case(catalog: Catalog, pattern: str) -> Candidate | None:
    """A drawn case by its id, or a saved one by its file."""
    if (found := _DRAWN_ID.fullmatch(pattern)) and found[1] in PROTOCOLS:
        return _drawn_case(catalog, found[1], int(found[2]), int(found[3]))
    if not (pattern.endswith(_SAVED_SUFFIX) and Path(pattern).is_file()):
        return None
    kept = saved.read_meaning(Path(pattern))
    try:
        trial = generated_trial(catalog, pattern, kept.protocol, kept.meaning) if kept.protocol in CODECS else None
    except (TypeError, ValueError):
        trial = None
    if trial is None or not trial.conversation.steps:
        raise WireproofError(f"{saved.meaning_path(Path(pattern))} holds no case that can be run. Restore the file.")
    return Candidate(pattern, kept.protocol, partial(saved.with_saved_bytes, trial, Path(pattern)))
