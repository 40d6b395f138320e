"""The replay check: every case against its cassette and its expected transcript. It opens no connection.

A case's result never depends on which others were selected, or on which process ran them.
"""

import shlex
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from wireproof.cassette import load
from wireproof.check.diff import compare
from wireproof.check.judge import judge, occurs, outcome, with_wire_faults
from wireproof.check.playback import replay
from wireproof.check.runner import Decorator
from wireproof.model import WireproofError
from wireproof.suite.catalog import Case, Catalog, written_name
from wireproof.suite.files import read_model
from wireproof.suite.profile import Deviation
from wireproof.suite.result.file import Result, merge_results
from wireproof.suite.result.providers import Difference, ProviderCase
from wireproof.suite.transcript import ExpectedTranscript


def check(
    catalog: Catalog, providers: Sequence[str] = (), scenarios: Sequence[str] = (), strict: bool = False
) -> Result:
    """Naming no provider or no scenario means all of them."""
    judged = tuple(map(Checker(catalog, strict).check, catalog.cases(providers, scenarios)))
    return merge_results([Result(providers=judged)])


def exit_status(result: Result, required: Collection[str] = ()) -> int:
    """A missing cassette counts against the `required` providers only. Checking nothing is never a pass."""
    named = set(map(written_name, required))
    statuses = {case.status for case in result.providers if case.status != "missing" or case.provider in named}
    if "failed" in statuses:
        return 1
    return 0 if result.complete and statuses & {"passed", "known"} and not statuses & {"error", "missing"} else 2


def check_case(case: Case, strict: bool = False, decorator: Decorator | None = None) -> ProviderCase:
    """One case that has a cassette. `decorator` wraps the chat client, to try out another reading of replies."""
    update = command("check", case.provider, case.name) + " --update"
    try:
        cassette = load(case.cassette)
        if not case.expected.exists():
            raise WireproofError(f"{case.expected} is missing. Write it with `{update}`.")
        expected = read_model(ExpectedTranscript, case.expected)
        run, departures = replay(case, cassette, decorator)
    except WireproofError as error:
        return outcome(case, "error", str(error))
    compared = compare(expected, run.records)
    told = {(each.round, each.path) for each in compared}
    compared += [each for each in departures if (each.round, each.path) not in told]
    judged = judge(case, run, strict, evidence=cassette.evidence, compared=compared)
    if not compared:
        return judged
    if departures:
        record = command("record", case.provider, case.name)
        advice = f"If the scenario or the profile was changed on purpose, run `{record}`."
    else:
        advice = f"If the new reading is right, run `{update}`."
    return judged.model_copy(update={"reason": advice})


def command(name: str, provider: str, *scenarios: str) -> str:
    selection = (word for scenario in scenarios for word in ("--scenario", scenario))
    return shlex.join(["wireproof", name, "--provider", provider, *selection])


class Checker:
    """Adds what a case cannot tell alone: whether a cassette is owed, and whether a known deviation has gone."""

    def __init__(self, catalog: Catalog, strict: bool = False) -> None:
        self._strict = strict
        self._cases = cache(lambda provider: [case for case in catalog.cases([provider]) if not case.skip_reason])
        self._recorded = cache(lambda provider: [case for case in self._cases(provider) if case.is_recorded])
        self._judged: dict[str, ProviderCase] = {}

    def check(self, case: Case) -> ProviderCase:
        if not case.skip_reason and not case.is_recorded:
            return self._without_cassette(case)
        judged = self._judge(case)
        stale = [] if self._strict or judged.status == "error" else list(self._stale(case))
        return with_wire_faults(judged, stale) if stale else judged

    def require_cassettes(self, provider: str) -> None:
        if not self._recorded(provider):
            record = command("record", provider)
            raise WireproofError(f"{provider} has no cassettes, so nothing was checked. Record some with `{record}`.")

    def _judge(self, case: Case) -> ProviderCase:
        if case.skip_reason:
            return outcome(case, "skipped", case.skip_reason)
        if case.id not in self._judged:
            self._judged[case.id] = check_case(case, self._strict)
        return self._judged[case.id]

    def _without_cassette(self, case: Case) -> ProviderCase:
        recorded = self._recorded(case.provider)
        if recorded and all(each.scenario.imported for each in recorded):
            return outcome(
                case, "skipped", "This provider has imported cassettes only. `wireproof record` adds the rest."
            )
        return outcome(
            case, "missing", f"There is no cassette. Record it with `{command('record', case.provider, case.name)}`."
        )

    def _stale(self, case: Case) -> Iterator[Difference]:
        for deviation in case.deviations:
            scope = [case] if deviation.scenario else self._scope_led_by(case, deviation)
            judged = map(self._judge, scope)
            if scope and not any(each.status == "error" or occurs(deviation, each) for each in judged):
                where = "this case" if deviation.scenario else f"any of the {len(scope)} cassettes"
                where += ", which the profile skips" if case.skip_reason else ""
                message = (
                    f"the known deviation {deviation.rule or deviation.scenario} is stale: it no longer occurs in "
                    f"{where}. Remove it from the profile of {case.provider}, or narrow it"
                )
                yield Difference(aspect="wire", path="deviations", message=message)

    def _scope_led_by(self, case: Case, deviation: Deviation) -> list[Case]:
        """A provider-wide deviation is judged once, by the first case it covers, and only if none is unrecorded."""
        scope = [each for each in self._cases(case.provider) if deviation.mode in (None, each.mode)]
        return scope if scope and scope[0].id == case.id and all(each.is_recorded for each in scope) else []
