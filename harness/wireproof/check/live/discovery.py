"""Learns what an endpoint lacks, and writes a profile for one that has none."""

import re
from dataclasses import replace
from pathlib import Path

from wireproof.cassette import Redactor, write_atomically
from wireproof.check.capabilities import absence, beyond_protocol
from wireproof.check.judge import judge
from wireproof.check.live.session import LiveSession
from wireproof.check.live.verdicts import worst_runs
from wireproof.check.obstacles import obstacle
from wireproof.check.runner import CaseRun
from wireproof.model import WireproofError, one_line, printable
from wireproof.network import parse_base_url
from wireproof.suite.catalog import Case, Catalog, written_name
from wireproof.suite.files import dump_toml
from wireproof.suite.profile import Deviation, Profile
from wireproof.suite.result.providers import Difference
from wireproof.wire import RULES

_HEADING = "# Written by `wireproof check --live`.\n"
_PROPOSALS = "\n# These faults were seen, and they fail every check. To accept one, take the # marks off its lines.\n"


def define(catalog: Catalog, name: str, base_url: str, model: str, to_save: bool) -> None:
    """Starts the profile, under a name that it can be saved by."""
    if not re.fullmatch(r"\w[\w.-]*", written_name(name)):
        raise WireproofError("--name becomes a file name: use letters, digits, dots, hyphens and underscores.")
    if to_save and (name in catalog.provider_names or catalog.own_profile(name).exists()):
        raise WireproofError(f"There is already a profile named {name}. Use --provider {name}, or another --name.")
    parse_base_url(base_url)
    catalog.define(name, Profile(base_url=base_url, model=model))


def learn_what_is_beyond_protocol(session: LiveSession) -> None:
    """Skips the cases that need what a request of this protocol has no way to ask for."""
    session.cases = [
        replace(case, not_carried=beyond_protocol(case)) if case.scenario.needs else case for case in session.cases
    ]


def learn_what_is_lacking(session: LiveSession) -> None:
    """Those of the capabilities in doubt that were absent in every run that needed them."""
    reasons: dict[str, list[str]] = {}
    for case in session.cases:
        for need in session.in_doubt(case):
            reasons.setdefault(need, []).extend(absence(case, run) for run in session.all_runs(case))
    absent = {need: each[0] for need, each in reasons.items() if each and all(each)}
    session.amend_profile(lacks=session.profile.lacks | absent)


def save_profile(session: LiveSession, catalog: Catalog) -> Path:
    """Each fault of the wire is written as a known deviation in a comment: to save a run is not to accept it."""
    profile = session.profile
    data = {"version": profile.version, "protocol": profile.protocol} | profile.model_dump(exclude_defaults=True)
    data["base_url"] = Redactor().text(profile.base_url)
    if profile.lacks:
        data["lacks"] = {need: printable(reason) for need, reason in profile.lacks.items()}
    proposals = [
        "".join(f"# {line}\n" for line in ["[[deviations]]", *dump_toml(fields).split("\n")[:-1]])
        for fields in (deviation.model_dump(exclude_defaults=True) for deviation in _deviations(session))
    ]
    text = _HEADING + dump_toml(data) + (_PROPOSALS + "\n".join(proposals) if proposals else "")
    path = catalog.own_profile(session.cases[0].provider)
    write_atomically(path, text.encode())
    return path


def _deviations(session: LiveSession) -> tuple[Deviation, ...]:
    """The wire's faults: each rule once, then each case that fails even so. A model's miss is no deviation."""

    def faults(case: Case, run: CaseRun) -> list[Difference]:
        return [each for each in judge(case, run, evidence=session.stated).differences if each.aspect == "wire"]

    runs = [(case, run) for case, run in worst_runs(session) if not obstacle(case, run)]
    broken = sorted({each.rule for case, run in runs for each in faults(case, run) if each.rule})
    by_rule = tuple(Deviation(rule=rule, reason=RULES[rule].summary) for rule in broken)
    by_case = []
    for case, run in runs:
        waived = replace(case, profile=case.profile.model_copy(update={"deviations": by_rule}))
        if left := faults(waived, run):
            reason = one_line(left[0].message[:200])
            by_case.append(Deviation(scenario=written_name(case.name), mode=case.mode, reason=reason))
    return (*by_rule, *by_case)
