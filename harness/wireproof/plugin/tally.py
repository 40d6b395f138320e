"""Gathers what each test has to say for the end of the run, however many processes ran the tests."""

from collections.abc import Generator
from typing import Any

import pytest

from wireproof.model import one_line


class Tally:
    """A plugin. `facts` must be plain data, since pytest-xdist carries them to the controlling process."""

    title: str

    def __init__(self) -> None:
        self.gathered: dict[str, Any] = {}

    def facts(self, item: pytest.Item) -> Any:
        raise NotImplementedError

    def summary(self) -> list[str]:
        raise NotImplementedError

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "teardown":
            setattr(report, self.title, self.facts(item))
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if (facts := getattr(report, self.title, None)) is not None:
            self.gathered[report.nodeid] = facts

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if lines := self.summary():
            terminalreporter.section(self.title)
            for line in lines:
                terminalreporter.write_line(one_line(line))
