"""The replay check: every case against its cassette and its expected transcript. It opens no connection.

A case's result never depends on which others were selected, or on which process ran them.
"""

import shlex
from collections.abc import Collection, Iterator, Sequence
from functools import cache, partial

from wireproof.check.capabilities import beyond_protocol
from wireproof.check.diff import compare
from wireproof.check.judge import judge, occurs, outcome, with_wire_faults
from wireproof.check.obstacles import obstacle
from wireproof.check.playback import replay
from wireproof.check.recording import RecordedCase
from wireproof.check.runner import Decorator
from wireproof.model import WireproofError
from wireproof.suite.catalog import Case, Catalog, written_name
from wireproof.suite.profile import Deviation
from wireproof.suite.result.file import Result, merge_results
from wireproof.suite.result.providers import Difference, ProviderCase
from wireproof.suite.unrecorded import read_unrecorded


def check(
    catalog: Catalog, providers: Sequence[str] = (), scenarios: Sequence[str] = (), strict: bool = False
) -> Result:
    """Naming no provider or no scenario means all of them."""
    judged = tuple(map(Checker(catalog, strict, scenarios).check, catalog.cases(providers, scenarios)))
    return merge_results([Result(providers=judged)])


def exit_status(result: Result, required: Collection[str] = ()) -> int:
    """A cassette that is owed counts against the `required` providers only. Checking nothing is never a pass."""
    statuses = {case.status for case in result.providers if case.status != "missing"}
    if "failed" in statuses:
        return 1
    whole = result.complete and "error" not in statuses and not any(_owed(result, name) for name in required)
    return 0 if whole and statuses & {"passed", "known"} else 2


def gaps(result: Result, required: Sequence[str] = ()) -> list[str]:
    """What could not be checked for want of a cassette, and how to record it."""
    lines = []
    for provider in dict.fromkeys(map(written_name, required)):
        if missing := _owed(result, provider):
            own = (case for case in result.providers if case.provider == provider)
            some = any(case.status not in ("missing", "skipped") for case in own) or len(missing) == 1
            record = command("record", provider, *(missing if some else ()))
            lines.append(f"{provider} has no cassette for {len(missing)} of these scenarios. Record with: {record}")
    if all(case.status in ("skipped", "missing") for case in result.providers):
        lines.append("Nothing was checked.")
    return lines


def check_case(case: Case, strict: bool = False, decorator: Decorator | None = None) -> ProviderCase:
    """One case that has a cassette. `decorator` wraps the chat client, to try out another reading of replies."""
    try:
        return _check(RecordedCase.open(case), strict, decorator)
    except WireproofError as error:
        return outcome(case, "error", str(error))


def command(name: str, provider: str, *scenarios: str) -> str:
    selection = (word for scenario in scenarios for word in ("--scenario", scenario))
    return shlex.join(["wireproof", name, "--provider", provider, *selection])


def _check(recording: RecordedCase, strict: bool, decorator: Decorator | None) -> ProviderCase:
    case, evidence = recording.case, recording.cassette.evidence
    update, record = (command(name, case.provider, case.name) for name in ("check", "record"))
    if recording.transcript is None:
        raise WireproofError(f"{case.expected} is missing. Write it with `{update} --update`.")
    if recording.is_older and (reason := beyond_protocol(case)):
        # An earlier release left the option out without a word.
        return outcome(case, "skipped", reason)
    run, departures = replay(case, recording.cassette, decorator)
    compared = compare(recording.transcript, run.records)
    told = {(each.round, each.path) for each in compared}
    compared += [each for each in departures if (each.round, each.path) not in told]
    if not compared and not case.scenario.imported and (reason := obstacle(case, run)):
        # An earlier release took any error for the one that is expected or waived.
        once_passed = recording.is_older and (case.scenario.expects_an_error or case.is_waived)
        return outcome(case, "skipped" if once_passed else "error", f"{reason} Record it again with `{record}`.")
    # Another reading is tried on purpose, so no difference of its making is put down to an upgrade.
    excuse = (lambda _: "") if decorator else partial(recording.excuse, run)
    judged = judge(case, run, strict, evidence=evidence, compared=compared, excuse=excuse)
    advice = judged.reason
    if not all(map(excuse, departures)):
        advice = f"If the scenario or the profile was changed on purpose, run `{record}`."
    elif not all(map(excuse, compared)):
        advice = f"If the new reading is right, run `{update} --update`."
    return judged.model_copy(update={"reason": advice, "outdated": (*recording.remarks, *judged.outdated)})


def _owed(result: Result, provider: str) -> list[str]:
    own = (case for case in result.providers if case.provider == written_name(provider))
    return list(dict.fromkeys(case.scenario for case in own if case.status == "missing" and case.owed))


class Checker:
    """Adds what a case cannot tell alone: whether a cassette is owed, and whether a known deviation has gone."""

    def __init__(self, catalog: Catalog, strict: bool = False, named: Collection[str] = ()) -> None:
        """A scenario that was `named` is owed its cassettes."""
        self._strict, self._named = strict, named
        self._cases = cache(lambda provider: [case for case in catalog.cases([provider]) if not case.skip_reason])
        self._recorded = cache(lambda provider: [case for case in self._cases(provider) if case.is_recorded])
        self._unrecorded = cache(lambda provider: read_unrecorded(catalog.cassettes / provider))
        self._judged: dict[str, ProviderCase] = {}

    def check(self, case: Case) -> ProviderCase:
        if not case.skip_reason and not case.is_recorded:
            return self._without_cassette(case)
        judged = self._judge(case)
        return judged if self._strict or judged.status == "error" else self._with_stale_deviations(case, judged)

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
        recorded, record = self._recorded(case.provider), command("record", case.provider, case.name)
        if case.scenario.needs and (reason := beyond_protocol(case)):
            return outcome(case, "skipped", reason)
        if failure := self._unrecorded(case.provider).get(written_name(case.cassette.name)):
            return outcome(case, "error", f"It could not be recorded. {failure}\nTry again with `{record}`.")
        if recorded and all(each.scenario.imported for each in recorded):
            return outcome(
                case, "skipped", "This provider has imported cassettes only. `wireproof record` adds the rest."
            )
        # Any release may add a bundled scenario. Only the project adds one of its own.
        owed = not recorded or not case.standard or case.name in self._named
        return outcome(case, "missing", f"There is no cassette. Record it with `{record}`.", owed=owed)

    def _with_stale_deviations(self, case: Case, judged: ProviderCase) -> ProviderCase:
        for deviation, scope in self._gone(case):
            name = deviation.rule or deviation.scenario
            if not case.owns_deviations and not all(each.shipped for each in scope):
                # The project cannot take it out of a bundled profile, and other models may still show it.
                continue
            if any(each.is_recorded and _may_have_shown(each, deviation) for each in scope):
                remark = f"The known deviation {name} no longer occurs. Remove it from the profile."
                judged = judged.model_copy(update={"outdated": (*judged.outdated, remark)})
                continue
            where = "this case" if deviation.scenario else f"any of the {len(scope)} cassettes"
            where += ", which the profile skips" if case.skip_reason else ""
            message = (
                f"the known deviation {name} is stale: it no longer occurs in "
                f"{where}. Remove it from the profile of {case.provider}, or narrow it"
            )
            judged = with_wire_faults(judged, [Difference(aspect="wire", path=("deviations",), message=message)])
        return judged

    def _gone(self, case: Case) -> Iterator[tuple[Deviation, list[Case]]]:
        for deviation in case.deviations:
            # Public recordings stand behind one that was seen, and no scenario need draw it out.
            scope = [] if deviation.seen else [case] if deviation.scenario else self._scope_led_by(case, deviation)
            if scope and not any(each.status == "error" or occurs(deviation, each) for each in map(self._judge, scope)):
                yield deviation, scope

    def _scope_led_by(self, case: Case, deviation: Deviation) -> list[Case]:
        """A provider-wide deviation is judged once, by the first case it covers, and only if none is unrecorded."""
        scope = [each for each in self._cases(case.provider) if deviation.mode in (None, each.mode)]
        if next((each.id for each in scope if each.is_recorded), None) != case.id:
            return []
        scope = [each for each in scope if each.is_recorded or not (each.scenario.optional or beyond_protocol(each))]
        return scope if all(each.is_recorded for each in scope) else []


def _may_have_shown(case: Case, deviation: Deviation) -> bool:
    try:
        return RecordedCase.open(case).may_have_shown(deviation)
    except WireproofError:
        return False
