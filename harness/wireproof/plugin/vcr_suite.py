"""The `wireproof_vcr` setting: a suite written for pytest-recording or pytest-vcr runs unchanged on wireproof.

These fixtures take the names of those plugins' own, and win by being registered later. A suite's own still come first.
"""

from pathlib import Path
from typing import Any

import pytest

from wireproof.model import WireproofError, printable
from wireproof.plugin import naming
from wireproof.plugin.cover import Cover, advised, run_options
from wireproof.plugin.marker import COVER, marked_options
from wireproof.plugin.tally import Tally
from wireproof.replay.vcr_config import VcrCassette, VcrSession

_RECORD_OPTIONS = ("--record-mode", "--vcr-record", "--vcr-record-mode")
_OFF_OPTIONS = ("--disable-recording", "--disable-vcr")


def adopt(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "vcr(*more_cassettes, **vcr_config): replay this test's cassette with wireproof")
    config.addinivalue_line("markers", "default_cassette(name): the name of this test's cassette")
    if any(config.getoption(name, False) for name in _OFF_OPTIONS):
        return
    plugins = config.pluginmanager
    flavour = "vcr" if plugins.has_plugin("vcr") else "recording" if plugins.has_plugin("recording") else None
    plugins.register(VcrSuite(flavour), "wireproof-vcr")
    if flavour != "vcr":
        plugins.register(_RecordingFixture(), "wireproof-vcr-cassette")
    if flavour is None:
        plugins.register(_DefaultFixtures(), "wireproof-vcr-defaults")


class VcrSuite(Tally):
    title = "wireproof: vcr settings that are not supported"

    def __init__(self, flavour: str | None) -> None:
        super().__init__()
        self._flavour = flavour

    @pytest.fixture(autouse=True)
    def _wireproof_vcr(self, request: pytest.FixtureRequest) -> None:
        if request.node.get_closest_marker("vcr"):
            request.getfixturevalue("vcr_cassette")

    @pytest.fixture
    def vcr_cassette(self, request: pytest.FixtureRequest) -> VcrCassette:
        item = request.node
        if COVER not in item.stash:
            try:
                session = self._session(request)
                Cover(item, session, session.path, teardown=None)
            except WireproofError as error:
                raise pytest.fail.Exception(printable(str(error)), pytrace=False) from None
        return VcrCassette(item.stash[COVER].session)

    def _session(self, request: pytest.FixtureRequest) -> VcrSession:
        item, marks = request.node, list(request.node.iter_markers("vcr"))
        settings = {
            "record_mode": "once" if self._flavour == "vcr" else "none",
            **request.getfixturevalue("vcr_config"),
        }
        settings |= marked_options(mark for mark in marks)
        settings.pop("name", None)
        if typed := next(filter(None, (request.config.getoption(name, None) for name in _RECORD_OPTIONS)), None):
            settings["record_mode"] = typed
        options = run_options(request.config)
        folder = Path(settings.pop("cassette_library_dir", None) or request.getfixturevalue("vcr_cassette_dir"))
        name = str(request.getfixturevalue("default_cassette_name" if self._flavour != "vcr" else "vcr_cassette_name"))
        # pytest-vcr ends every name in .yaml, whatever the serializer.
        suffix = ".yaml" if self._flavour == "vcr" else f".{settings.get('serializer', 'yaml')}"
        rename = settings.pop("path_transformer", None) or (lambda name: name.removesuffix(suffix) + suffix)
        path = folder / rename(name)
        if name == naming.usual_name(item):
            rewriting = options.get("record", settings["record_mode"]) not in ("none", "once")
            path = naming.cassette_of(item, path, rewriting=rewriting)
        more = [folder / each for mark in marks for each in mark.args]
        session = VcrSession(path, settings, more, **options)
        # pytest-recording cannot read a cassette with metadata, and some runs of the suite may still be its own.
        session.labelled = self._flavour != "recording"
        return advised(session)

    def facts(self, item: pytest.Item) -> list[str] | None:
        cover = item.stash.get(COVER, None)
        return getattr(cover and cover.session, "unsupported", None) or None

    def summary(self) -> list[str]:
        names = [name for unsupported in self.gathered.values() for name in unsupported]
        return [f"{name} has no effect, in {names.count(name)} tests." for name in sorted(set(names))]


class _RecordingFixture:
    """pytest-vcr's fixture of this name is a whole VCR, which suites use on their own, so that one stays."""

    @pytest.fixture
    def vcr(self, request: pytest.FixtureRequest) -> Any:
        return request.getfixturevalue("vcr_cassette") if request.node.get_closest_marker("vcr") else None


class _DefaultFixtures:
    """For a suite whose old plugin is no longer installed. Where its cassettes lie tells which plugin that was."""

    @pytest.fixture(scope="session")
    def vcr_config(self) -> dict[str, Any]:
        return {}

    @pytest.fixture
    def vcr_cassette_name(self, request: pytest.FixtureRequest) -> str:
        mark = request.node.get_closest_marker("default_cassette")
        return str(mark.args[0]) if mark and mark.args else naming.usual_name(request.node)

    @pytest.fixture
    def default_cassette_name(self, vcr_cassette_name: str) -> str:
        return vcr_cassette_name

    @pytest.fixture
    def vcr_cassette_dir(self, request: pytest.FixtureRequest, default_cassette_name: str) -> str:
        own = naming.folder_of(request.node)
        beside = own.parent / f"{default_cassette_name.removesuffix('.yaml')}.yaml"
        return str(own.parent if not own.is_dir() and beside.exists() else own)
