"""`@pytest.mark.wireproof`: use_cassette around a test and its function-scoped fixtures, named after the test.

It works through hooks and not an autouse fixture, and imports the rest of wireproof only for a marked test.
"""

import re
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from wireproof.plugin.assertions import Assertions
    from wireproof.replay.session import use_cassette

_SESSION = pytest.StashKey["use_cassette | None"]()
# With ".teardown.partial.yaml" a name must still fit in the 255 bytes that file systems allow.
_LONGEST_NAME = 230


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("wireproof")
    group.addoption(
        "--wireproof-record",
        choices=("none", "once", "all"),
        help="for tests marked wireproof: only replay (none), record missing cassettes (once), or record afresh (all)",
    )
    group.addoption(
        "--wireproof-update",
        action="store_true",
        help="rewrite the transcripts that assert_unchanged() compares with, and show what changed",
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "wireproof(name=None, **options): replay this test's HTTP calls from a cassette")


@pytest.fixture
def wireproof_transcript(request: pytest.FixtureRequest) -> "Assertions":
    """The decoded chat traffic of a test marked `wireproof`, with assertions on it."""
    from wireproof.plugin.assertions import Assertions

    if (session := request.node.stash.get(_SESSION, None)) is None:
        pytest.fail("The wireproof_transcript fixture needs @pytest.mark.wireproof on the test.", pytrace=False)
    return Assertions(session, update=request.config.getoption("wireproof_update"))


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(request: pytest.FixtureRequest) -> None:
    # A wider fixture is shared, so its traffic would land in the cassette of whichever test ran first.
    if request.scope == "function":
        _open(request.node)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item: pytest.Item) -> Generator[None]:
    __tracebackhide__ = True
    try:
        yield
    except BaseException as error:
        if item.stash.get(_SESSION, None):
            _end_call(item, error)
        raise


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    __tracebackhide__ = True
    if not _open(item):
        return (yield)
    try:
        yield
    except BaseException as error:
        _end_call(item, error)
        raise
    # pytest keeps a unittest failure on the item and does not raise it.
    failures = getattr(item, "_excinfo", None)
    _end_call(item, failures[0].value if failures else None)


def _open(item: pytest.Item) -> bool:
    if item.stash.get(_SESSION, None) is None and item.get_closest_marker("wireproof"):
        item.stash[_SESSION] = _session(item).__enter__()
        item.addfinalizer(lambda: _close(item))
    return item.stash.get(_SESSION, None) is not None


def _end_call(item: pytest.Item, error: BaseException | None) -> None:
    """Judges the cassette now, so that it is the test that fails. Teardown then gets a cassette of its own."""
    __tracebackhide__ = True
    session, item.stash[_SESSION] = item.stash[_SESSION], None
    assert session
    try:
        session.__exit__(None, error, None)
    finally:
        item.stash[_SESSION] = _session(item, teardown=True).__enter__()


def _close(item: pytest.Item) -> None:
    session, item.stash[_SESSION] = item.stash[_SESSION], None
    if session:
        # With --setup-only the test never ran, so there is nothing to judge or to save.
        called = session.path.name.endswith(".teardown.yaml")
        session.__exit__(None, None if called else RuntimeError("The test did not run."), None)


def _session(item: pytest.Item, *, teardown: bool = False) -> "use_cassette":
    from wireproof.replay.session import use_cassette

    options: dict[str, Any] = {}
    for mark in reversed(list(item.iter_markers("wireproof"))):
        options |= dict(zip(["name"], mark.args, strict=False)) | dict(mark.kwargs)
    if record := item.config.getoption("wireproof_record"):
        options["record"] = record
    path = item.path.parent / "cassettes" / item.path.stem / (options.pop("name", None) or _file_name(item))
    if teardown:
        path, options["allow_unplayed"] = Path(path).with_suffix(".teardown.yaml"), True
    session = use_cassette(path, **options)
    session.advice = "To record it, run this test with --wireproof-record=all."
    return session


def _file_name(item: pytest.Item) -> str:
    """The name that pytest-recording gives, so that its cassettes are found where they are."""
    from hashlib import sha256

    owner = getattr(item, "cls", None)
    full = f"{owner.__name__}.{item.name}" if owner else item.name
    name = re.sub(r"""[<>?%*:|"'/\\\x00-\x1f]""", "-", full).encode()
    if len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME - 17] + b"-" + sha256(full.encode()).hexdigest()[:16].encode()
    return name.decode(errors="ignore") + ".yaml"
