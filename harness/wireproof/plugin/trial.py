"""`--wireproof-trial`: which tests have drifted from their cassettes, by cause. None fails for it."""

import re
from collections import defaultdict
from collections.abc import Generator

import pytest

from wireproof.plugin.marker import COVER
from wireproof.plugin.tally import Tally
from wireproof.replay.trial import NO_CASSETTE, NO_EXCHANGE_LEFT, UNPLAYED, Drift


class Trial(Tally):
    title = "wireproof: trial"

    def facts(self, item: pytest.Item) -> list[list[str]] | None:
        if COVER not in item.stash:
            return None
        return [[re.sub(r"\[\d+\]", "[*]", path), each.explanation] for each in _drift(item) for path in each.paths]

    @pytest.hookimpl(wrapper=True, specname="pytest_runtest_makereport")
    def pytest_excuse(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """A request that nothing could answer has raised inside the test, as it would under any matcher."""
        report = yield
        if report.failed and any({NO_CASSETTE, NO_EXCHANGE_LEFT} & {*each.paths} for each in _drift(item)):
            report.outcome, report.wasxfail = "skipped", "its cassette has no answer for a request"
        return report

    def summary(self) -> list[str]:
        by_cause: dict[str, dict[str, str]] = defaultdict(dict)
        for test, drift in sorted(self.gathered.items()):
            for cause, explanation in drift:
                by_cause[cause].setdefault(test, explanation)
        lines = []
        for cause, tests in sorted(by_cause.items(), key=lambda pair: (-len(pair[1]), pair[0])):
            lines.append(f"{cause}: {len(tests)} of the tests")
            lines += [f"  {test}" for test in tests]
            lines += ["  For example:", *(f"    {line}" for line in next(iter(tests.values())).split("\n")), ""]
        causes = [{cause for cause, _ in drift} for drift in self.gathered.values()]
        missing, leftover = sum(bool(each - {UNPLAYED}) for each in causes), causes.count({UNPLAYED})
        lines.append(f"{missing} of {len(causes)} tests with a cassette send a request that it lacks.")
        lines += ["--wireproof-record=missed records only those again."] * bool(missing)
        return lines + [f"{leftover} more only leave exchanges unplayed."] * bool(leftover)


def _drift(item: pytest.Item) -> list[Drift]:
    cover = item.stash.get(COVER, None)
    return getattr(cover and cover.session, "drift", [])
