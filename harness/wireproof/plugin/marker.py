"""`@pytest.mark.wireproof`: a cassette or a script around a test and its function-scoped fixtures.

It works through hooks and not an autouse fixture, and imports the rest of wireproof only for a marked test.
"""

from collections.abc import Generator, Iterable, Sequence
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple

import pytest

if TYPE_CHECKING:
    from wireproof.plugin.assertions import Assertions
    from wireproof.plugin.cover import Cover

COVER = pytest.StashKey["Cover"]()
# All that a collector holds, selected or not.
CHILDREN = pytest.StashKey[Sequence[pytest.Item | pytest.Collector]]()
_VARIANT = "wireproof_variant"


class Variant(NamedTuple):
    """One of the tests that `as_provider` and `fault` make of a marked test."""

    as_provider: str | None = None
    fault: str | None = None

    @property
    def id(self) -> str:
        return "-".join(filter(None, self))


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("wireproof")
    group.addoption(
        "--wireproof-record",
        choices=("none", "once", "missed", "all"),
        help="for tests with a cassette: only replay (none), record where there is no cassette (once), "
        "record also where a request misses (missed), or record afresh (all)",
    )
    group.addoption(
        "--wireproof-update",
        action="store_true",
        help="rewrite the transcripts that assert_unchanged() compares with, and show what changed",
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        "wireproof(name=None, script=None, as_provider=None, fault=None, **options): "
        "answer this test's HTTP calls from its cassette, or from a script",
    )


@pytest.fixture
def wireproof_transcript(request: pytest.FixtureRequest) -> "Assertions":
    """The decoded chat traffic of a test marked `wireproof`, with assertions on it."""
    if (cover := request.node.stash.get(COVER, None)) is None:
        pytest.fail("The wireproof_transcript fixture needs @pytest.mark.wireproof on the test.", pytrace=False)
    return cover.assertions  # type: ignore[no-any-return]


def marked_options(marks: Iterable[pytest.Mark]) -> dict[str, Any]:
    """The nearest marker has the last word."""
    options: dict[str, Any] = {}
    for mark in reversed(list(marks)):
        options |= dict(zip(["name"], mark.args, strict=False)) | dict(mark.kwargs)
    return options


def variant_of(item: pytest.Item) -> Variant | None:
    variant: Variant | None = item.callspec.params.get(_VARIANT) if hasattr(item, "callspec") else None
    return variant


@pytest.hookimpl(trylast=True)
def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    options = marked_options(metafunc.definition.iter_markers("wireproof"))
    axes = [options.get(name) for name in Variant._fields]
    if any(isinstance(axis, list | tuple) for axis in axes) or options.get("fault") == "all":
        if options.get("fault") == "all":
            from wireproof.replay.faults import FAULT_NAMES

            axes[1] = FAULT_NAMES
        choices = (axis if isinstance(axis, list | tuple) else [axis] for axis in axes)
        variants = [Variant(*(word if word is None else str(word) for word in words)) for words in product(*choices)]
        if not variants:
            pytest.fail(f"{metafunc.definition.nodeid}: as_provider or fault is an empty list.", pytrace=False)
        metafunc.fixturenames.append(_VARIANT)
        metafunc.parametrize(_VARIANT, [pytest.param(each, id=each.id or "plain") for each in variants])


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector: pytest.Collector) -> Generator[None, pytest.CollectReport, Any]:
    report = yield
    collector.stash[CHILDREN] = report.result
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef: "pytest.FixtureDef[Any]", request: Any) -> None:
    # A wider fixture is shared, so its traffic would land in the cassette of whichever test ran first.
    if request.scope == "function":
        try:
            _cover(request.node)
        except BaseException as error:
            # pytest resets a fixture for the next test only if its setup left a result.
            fixturedef.cached_result = (None, fixturedef.cache_key(request), (error, error.__traceback__))
            raise


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item: pytest.Item) -> Generator[None]:
    __tracebackhide__ = True
    try:
        yield
    except BaseException as error:
        if cover := item.stash.get(COVER, None):
            cover.end_call(error)
        raise


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    __tracebackhide__ = True
    if not (cover := _cover(item)):
        return (yield)
    try:
        yield
    except BaseException as error:
        cover.end_call(error)
        raise
    # pytest keeps a unittest failure on the item and does not raise it.
    failures = getattr(item, "_excinfo", None)
    cover.end_call(failures[0].value if failures else None)


def _cover(item: pytest.Item) -> "Cover | None":
    if COVER not in item.stash and item.get_closest_marker("wireproof"):
        from wireproof.plugin.cover import cover_marked

        cover_marked(item)
    return item.stash.get(COVER, None)
