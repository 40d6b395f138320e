"""The proof of the judge: a sound client raises no alarm, and each planted bug fails a default run."""

import re

import pytest

from clients import planted, planted_gaps, planted_slips
from clients.planting import first_failure, verdicts
from clients.styles import CONTINUES, STYLES
from wireproof.clients.cases import CaseSelection, find_cases
from wireproof.suite.catalog import Catalog

BUGS = {
    protocol: planted.BUGS[protocol] | planted_gaps.BUGS[protocol] | planted_slips.BUGS[protocol]
    for protocol in planted.BUGS
}
# No default case is so long or gives that stop reason.
UNCAUGHT = {"reads-10000-events", "knows-only-the-usual-stop-reasons"}


@pytest.fixture(scope="module")
def trials(every_case):
    """By protocol. The largest come last, since a bug's run ends at its first failure."""
    ordered = sorted(
        every_case.values(), key=lambda trial: (not trial.meaning, "/sizes/" in trial.id or "/past-" in trial.id)
    )
    return {protocol: [trial for trial in ordered if trial.protocol == protocol] for protocol in BUGS}


@pytest.mark.parametrize("protocol", BUGS)
def test_the_sound_client_raises_no_alarm(trials, protocol):
    drawn = find_cases(Catalog(), CaseSelection([f"generated/{protocol}/seed-5"], generate=40, seed=5))
    assert (
        first_failure((), [*trials[protocol], *(case.trial() for case in drawn if case.protocol == protocol)]) is None
    )


@pytest.mark.parametrize(
    ("protocol", "bug"), [(protocol, bug) for protocol in BUGS for bug in BUGS[protocol] if bug not in UNCAUGHT]
)
def test_a_planted_bug_fails_a_default_run(trials, protocol, bug):
    assert first_failure(BUGS[protocol][bug], trials[protocol])


@pytest.mark.parametrize(("protocol", "style"), [(protocol, name) for protocol in STYLES for name in STYLES[protocol]])
def test_another_sound_style_raises_no_alarm(trials, protocol, style):
    small = [each for each in trials[protocol] if each.meaning and not re.search("/sizes/|/past-|/long-", each.id)]
    assert first_failure(STYLES[protocol][style], small) is None


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        (('"reply_id", None)', '"output", [{}])[0].get("id")'), "the id of no reply"),
        (('"previous_response_id"', '"store": False, "previous_response_id"'), "told the server not to store"),
        (("self.items = []", "self.items = list(self.output)"), "call: find_part"),
        (("self.items = []", 'self.items = list(self.task["messages"])'), "is not what happened"),
    ],
)
def test_history_left_to_the_server_in_a_wrong_way_is_caught(every_case, edits, reason):
    trial = every_case["generated/openai-responses/history/system/plain"]
    ((_, verdict, failed, why),) = verdicts((*CONTINUES, *edits), [trial])
    assert (verdict, failed) == ("silently-wrong", True) and reason in why
