"""`--wireproof-unused`: the cassettes that no test of this run opened, whichever library would have opened them."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from wireproof.plugin import naming
from wireproof.plugin.marker import COVER
from wireproof.plugin.tally import Tally

_SUFFIXES = (".yaml", ".yml", ".json", ".gz")


class UnusedCassettes(Tally):
    title = "wireproof: unused cassettes"

    def __init__(self, config: pytest.Config) -> None:
        super().__init__()
        self._config = config
        self._opened: set[str] = set()
        self._not_run: set[str] = set()
        self._listening = True
        sys.addaudithook(self._hear)

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        # A file that was just recorded arrives by a rename.
        if self._listening and event in ("open", "os.rename"):
            name = arguments[event == "os.rename"]
            if isinstance(name, str | os.PathLike) and str(name).endswith(_SUFFIXES):
                self._opened.add(os.path.realpath(name))

    def facts(self, item: pytest.Item) -> dict[str, list[str]]:
        cover = item.stash.get(COVER, None)
        opened, self._opened = self._opened, set()
        opened |= {os.path.realpath(cover.path)} if cover else set()
        folders = [naming.folder_of(item).parent, *([cover.path.parent] if cover else [])]
        return {"opened": list(opened), "folders": list(map(os.path.realpath, folders)), "module": [str(item.path)]}

    def pytest_deselected(self, items: Sequence[pytest.Item]) -> None:
        self._not_run.update(item.nodeid for item in items)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        super().pytest_runtest_logreport(report)
        if not report.passed:
            self._not_run.add(report.nodeid)

    def summary(self) -> list[str]:
        self._listening = False
        option = self._config.option
        if any("::" in word for word in self._config.args) or option.keyword or option.markexpr or not self.gathered:
            return ["Only some tests were picked, so no cassette can be called unused. Run whole files or folders."]
        unused = [os.path.relpath(path) for path in self._unused()]
        lines = [*unused, f"{len(unused)} cassettes were not used."]
        if unused and self._not_run:
            lines.append(f"{len(self._not_run)} tests failed, were skipped or did not run, and may need some of them.")
        return lines

    def _unused(self) -> Iterator[Path]:
        from wireproof.cassette import NotACassette, find_cassettes, load
        from wireproof.model import WireproofError

        opened, folders, modules = (
            {Path(name) for facts in self.gathered.values() for name in facts[key]}
            for key in ("opened", "folders", "module")
        )
        # Test files that this run left out keep their own folders.
        siblings = {path for folder in {module.parent for module in modules} for path in folder.glob("*.py")}
        left_out = {(path.parent / "cassettes" / path.stem).resolve() for path in siblings - modules}
        for path in sorted(set(find_cassettes(folder for folder in folders if folder.is_dir())) - opened):
            # A provider's cassette has its expected transcript beside it, and is used by `--provider`.
            if left_out.isdisjoint(path.parents) and not path.with_suffix(".expected.json").exists():
                try:
                    load(path)
                except NotACassette:
                    continue
                except WireproofError:
                    pass
                yield path
