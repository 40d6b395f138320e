"""The proof of the judge: a sound client raises no alarm, and each planted bug fails a default run."""

import pytest

from clients.planted import BUGS
from clients.planting import first_failure, verdicts
from wireproof.clients.cases import Selection, find_cases
from wireproof.suite.catalog import Catalog

CONTINUES = (
    '"input": self.items,',
    '"input": self.items, "previous_response_id": getattr(self, "reply_id", None),',
    "self.items += self.output",
    "self.items = []",
)
REFERS = ("self.items += self.output", 'self.items += [{"type": "item_reference", "id": e["id"]} for e in self.output]')


@pytest.fixture(scope="module")
def trials(every_case):
    """By protocol. The largest come last, since a bug's run ends at its first failure."""
    ordered = sorted(
        every_case.values(), key=lambda trial: (not trial.meaning, "/sizes/" in trial.id or "/past-" in trial.id)
    )
    return {protocol: [trial for trial in ordered if trial.protocol == protocol] for protocol in BUGS}


@pytest.mark.parametrize("protocol", BUGS)
def test_the_sound_client_raises_no_alarm(trials, protocol):
    drawn = find_cases(Catalog(), Selection([f"generated/{protocol}/seed-5"], generate=40, seed=5))
    assert (
        first_failure((), [*trials[protocol], *(case.trial() for case in drawn if case.protocol == protocol)]) is None
    )


@pytest.mark.parametrize(("protocol", "bug"), [(protocol, bug) for protocol in BUGS for bug in BUGS[protocol]])
def test_a_planted_bug_fails_a_default_run(trials, protocol, bug):
    assert first_failure(BUGS[protocol][bug], trials[protocol])


@pytest.mark.parametrize(
    ("protocol", "edits"),
    [
        ("openai-responses", CONTINUES),
        ("openai-responses", REFERS),
        ("openai-chat", ("for call_id, _, text in results]", "for call_id, _, text in reversed(results)]")),
        ("openai-chat", ('call["id"] or f"call_', 'f"call_')),
        ("openai-chat", ("    return value\n", "    return dict(sorted(value.items()))\n")),
    ],
    ids=["previous-response-id", "item-references", "results-in-another-order", "renamed-ids", "sorted-keys"],
)
def test_another_legal_way_raises_no_alarm(trials, protocol, edits):
    assert (
        first_failure(edits, [each for each in trials[protocol] if each.meaning and "/sizes/" not in each.id]) is None
    )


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
