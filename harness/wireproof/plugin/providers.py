"""`pytest --provider NAME`: one test for each case, a summary, and one result however many processes ran them."""

import json
import sys
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

from wireproof.evidence.checking import Selection
from wireproof.evidence.real import RealCase
from wireproof.model import WireproofError, printable
from wireproof.report import terminal
from wireproof.suite.catalog import Case, Catalog, written_name
from wireproof.suite.result.file import Result, merge_results, write_result
from wireproof.suite.result.providers import ProviderCase

# pytest-xdist carries a report's extra attributes to the controlling process.
_REPORT_ATTRIBUTE = "wireproof_case"


class CaseItem(pytest.Item):
    def __init__(self, *, case: Case | RealCase, selection: Selection, **node: Any) -> None:
        super().__init__(**node)
        self.case, self.selection = case, selection
        self.result: ProviderCase | None = None

    def runtest(self) -> None:
        self.result = self.selection.check(self.case)
        if self.result.status == "skipped" or (self.result.status == "missing" and not self.result.owed):
            pytest.skip(printable(self.result.reason))
        if self.result.status not in ("passed", "known"):
            pytest.fail(terminal.failure(self.result), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return Path(_spelled(str(self.case.cassette.absolute()))), 0, self.name


class ProviderSuite:
    """The plugin that is registered once a provider is named."""

    def __init__(self, config: pytest.Config) -> None:
        self._folder = config.invocation_params.dir
        self._results: list[ProviderCase] = []
        # Run from a subfolder, a project still finds the files that sit beside its pytest configuration.
        has_own = any((self._folder / name).is_dir() for name in ("providers", "scenarios", "cassettes"))
        project = self._folder if has_own or not config.inipath else config.rootpath
        cassettes = config.getoption("--wireproof-cassettes")
        catalog = Catalog(project, self._folder / cassettes if cassettes else None)
        providers, strict = config.getoption("--wireproof-provider"), config.getoption("--wireproof-strict")
        try:
            self._selection = Selection(catalog, providers, strict=strict, public=not cassettes)
            self._selection.require_evidence()
        except (WireproofError, OSError) as error:
            raise pytest.UsageError(printable(str(error))) from None

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session) and report.passed:
            config = collector.config
            if config.getini("wireproof_only") and config.args_source != config.ArgsSource.ARGS:
                report.result.clear()
            report.result += [
                CaseItem.from_parent(collector, name=name, nodeid=name, case=case, selection=self._selection)
                for name, case in ((_spelled(case.id), case) for case in self._selection.cases)
            ]
        return report

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.when == "call" and isinstance(item, CaseItem) and item.result:
            if hasattr(item.config, "workerinput"):
                setattr(report, _REPORT_ATTRIBUTE, json.dumps(item.result.model_dump()))
            else:
                self._results.append(item.result)
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if written := getattr(report, _REPORT_ATTRIBUTE, None):
            self._results.append(ProviderCase.model_validate(json.loads(written)))

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if hasattr(session.config, "workerinput") or not self._results:
            return
        if session.exitstatus == pytest.ExitCode.OK and all(case.status == "skipped" for case in self._results):
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED
        if path := session.config.getoption("--wireproof-json"):
            stopped = session.shouldfail or session.shouldstop or session.exitstatus == pytest.ExitCode.INTERRUPTED
            try:
                write_result(self._folder / path, self._merged(complete=not stopped))
            except WireproofError as error:
                pytest.exit(printable(str(error)), pytest.ExitCode.USAGE_ERROR)

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self._results:
            terminalreporter.section("wireproof")
            terminalreporter.write_line(terminal.summary(self._merged().providers))
            if advice := self._selection.fetch_advice:
                terminalreporter.write_line(advice)

    def _merged(self, complete: bool = True) -> Result:
        return merge_results([Result(complete=complete, providers=tuple(self._results))])


def _spelled(name: str) -> str:
    """pytest puts a test's name in UTF-8 files and in the environment, so what the locale lacks is escaped."""
    encoding = sys.getfilesystemencoding()
    return written_name(name).encode(encoding, "backslashreplace").decode(encoding)
