"""Learns a profile for an endpoint that has none: what it lacks, and how it deviates. It does no I/O."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace

from wireproof.cassette import Redactor
from wireproof.model import Evidence, Message, Options, Request, printable
from wireproof.suite.catalog import Case
from wireproof.suite.judge import judge
from wireproof.suite.live.session import Session
from wireproof.suite.profile import Deviation, Profile
from wireproof.suite.result.providers import Difference
from wireproof.suite.runner import Run
from wireproof.wire import RULES, write_request

# How servers turn down a feature, as opposed to failing at it.
_REFUSAL_STATUSES = (400, 422, 501)


def beyond_protocol(cases: Sequence[Case]) -> dict[str, str]:
    """The capabilities whose options leave no trace in a request of this protocol."""
    lacks = {}
    for case in cases:
        protocol = case.profile.protocol
        bare = Request("m", (Message.of("user", "Hi"),), tuple(tool.spec for tool in case.scenario.tools))
        for turn in case.scenario.turns if case.scenario.needs else ():
            # A model may reason without being asked to.
            asking = replace(bare, options=replace(turn.options, reasoning=False))
            if asking.options != Options() and write_request(protocol, asking) == write_request(protocol, bare):
                lacks[case.scenario.needs[-1]] = f"The {protocol} protocol has no way to ask for this."
    return lacks


def found_lacking(session: Session) -> dict[str, str]:
    """The capabilities that were absent in every run that needed them."""
    reasons: dict[str, list[str]] = {}
    for case in session.cases:
        for need in case.scenario.needs:
            reasons.setdefault(need, []).extend(_absence(case, run) for run in session.all_runs(case))
    return {need: each[0] for need, each in reasons.items() if each and all(each)}


def _absence(case: Case, run: Run) -> str:
    failure = run.rounds[0].reply.error
    if case.scenario.expects_an_error:
        return "" if failure else f"The endpoint accepts any {'key' if case.scenario.api_key else 'model name'}."
    if failure:
        refused = failure.status in _REFUSAL_STATUSES
        return f"The endpoint refuses it (HTTP {failure.status}): {failure.message[:200]}" if refused else ""
    paths = {difference.path for difference in judge(case, run).differences}
    return "The endpoint returns no reasoning for this model." if paths == {"reply.reasoning"} else ""


def found_deviations(runs: Sequence[tuple[Case, Run]], evidence: Evidence) -> tuple[Deviation, ...]:
    """The wire's faults: each rule once, then each case that fails even so. A model's miss is no deviation."""

    def faults(case: Case, run: Run) -> list[Difference]:
        return [each for each in judge(case, run, evidence=evidence).differences if each.aspect == "wire"]

    broken = sorted({each.path for case, run in runs for each in faults(case, run)} & RULES.keys())
    by_rule = tuple(Deviation(rule=rule, reason=RULES[rule].summary) for rule in broken)
    by_case = []
    for case, run in runs:
        waived = replace(case, profile=case.profile.model_copy(update={"deviations": by_rule}))
        if left := faults(waived, run):
            by_case.append(Deviation(scenario=case.name, mode=case.mode, reason=left[0].message[:200]))
    return (*by_rule, *by_case)


def profile_text(profile: Profile) -> str:
    """As TOML, with no secret from the base URL."""
    data = profile.model_dump(exclude_defaults=True)
    data["base_url"] = Redactor().text(profile.base_url)
    lacks, deviations = data.pop("lacks", {}), data.pop("deviations", ())
    tables = [f"version = {profile.version}\n{_pairs({'protocol': profile.protocol} | data)}"]
    tables += [f"[lacks]\n{_pairs(lacks, quoted=True)}"] if lacks else []
    tables += [f"[[deviations]]\n{_pairs(each)}" for each in deviations]
    return "# Written by `wireproof check --live`. Read each deviation before you accept it.\n" + "\n".join(tables)


def _pairs(table: Mapping[str, str], quoted: bool = False) -> str:
    return "".join(f"{_string(key) if quoted else key} = {_string(value)}\n" for key, value in table.items())


def _string(text: str) -> str:
    """A JSON string with no control characters is also a TOML string."""
    return json.dumps(printable(text), ensure_ascii=False)
