"""Learns a profile for an endpoint that has none: what it lacks, and how it deviates."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from wireproof.cassette import Redactor, write_atomically
from wireproof.check.judge import judge
from wireproof.check.live.obstacles import obstacle
from wireproof.check.live.session import Session
from wireproof.check.live.verdicts import worst_runs
from wireproof.check.runner import CaseRun
from wireproof.model import Message, Options, Request, WireproofError, printable
from wireproof.network import parse_base_url
from wireproof.suite.catalog import Case, Catalog, written_name
from wireproof.suite.profile import Deviation, Profile
from wireproof.suite.result.providers import Difference
from wireproof.wire import RULES, write_request

# How servers turn down a feature, as opposed to failing at it.
_REFUSAL_STATUSES = (400, 422, 501)


def define(catalog: Catalog, name: str, base_url: str, model: str, to_save: bool) -> None:
    """Starts the profile, under a name that it can be saved by."""
    if not re.fullmatch(r"\w[\w.-]*", written_name(name)):
        raise WireproofError("--name becomes a file name: use letters, digits, dots, hyphens and underscores.")
    if to_save and (name in catalog.provider_names or catalog.own_profile(name).exists()):
        raise WireproofError(f"There is already a profile named {name}. Use --provider {name}, or another --name.")
    parse_base_url(base_url)
    catalog.define(name, Profile(base_url=base_url, model=model))


def learn_what_is_beyond_protocol(session: Session) -> None:
    """The capabilities whose options leave no trace in a request of this protocol."""
    lacks = {}
    for case in session.cases:
        protocol = case.profile.protocol
        bare = Request("m", (Message.of("user", "Hi"),), tuple(tool.spec for tool in case.scenario.tools))
        for turn in case.scenario.turns if case.scenario.needs else ():
            # A model may reason without being asked to.
            asking = replace(bare, options=replace(turn.options, reasoning=False))
            if asking.options != Options() and write_request(protocol, asking) == write_request(protocol, bare):
                lacks[case.scenario.needs[-1]] = f"The {protocol} protocol has no way to ask for this."
    session.amend_profile(lacks=lacks)


def learn_what_is_lacking(session: Session) -> None:
    """The capabilities that were absent in every run that needed them."""
    reasons: dict[str, list[str]] = {}
    for case in session.cases:
        for need in case.scenario.needs:
            reasons.setdefault(need, []).extend(_absence(case, run) for run in session.all_runs(case))
    absent = {need: each[0] for need, each in reasons.items() if each and all(each)}
    session.amend_profile(lacks=session.profile.lacks | absent)


def save_profile(session: Session, catalog: Catalog) -> Path:
    """With each fault of the wire as a known deviation."""
    session.amend_profile(deviations=_deviations(session))
    path = catalog.own_profile(session.cases[0].provider)
    write_atomically(path, _profile_text(session.profile).encode())
    return path


def _absence(case: Case, run: CaseRun) -> str:
    failure = run.rounds[0].reply.error
    if case.scenario.expects_an_error:
        return "" if failure else f"The endpoint accepts any {'key' if case.scenario.api_key else 'model name'}."
    if failure:
        refused = failure.status in _REFUSAL_STATUSES
        return f"The endpoint refuses it (HTTP {failure.status}): {failure.message[:200]}" if refused else ""
    paths = {difference.path for difference in judge(case, run).differences}
    return "The endpoint returns no reasoning for this model." if paths == {"reply.reasoning"} else ""


def _deviations(session: Session) -> tuple[Deviation, ...]:
    """The wire's faults: each rule once, then each case that fails even so. A model's miss is no deviation."""

    def faults(case: Case, run: CaseRun) -> list[Difference]:
        return [each for each in judge(case, run, evidence=session.stated).differences if each.aspect == "wire"]

    runs = [(case, run) for case, run in worst_runs(session) if not obstacle(case, run)]
    broken = sorted({each.path for case, run in runs for each in faults(case, run)} & RULES.keys())
    by_rule = tuple(Deviation(rule=rule, reason=RULES[rule].summary) for rule in broken)
    by_case = []
    for case, run in runs:
        waived = replace(case, profile=case.profile.model_copy(update={"deviations": by_rule}))
        if left := faults(waived, run):
            by_case.append(Deviation(scenario=written_name(case.name), mode=case.mode, reason=left[0].message[:200]))
    return (*by_rule, *by_case)


def _profile_text(profile: Profile) -> str:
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
