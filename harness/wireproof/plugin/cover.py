"""The session that covers one test: which kind the marker asks for, and when it is judged."""

import threading
from collections.abc import Callable
from functools import cached_property
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

import pytest

from wireproof.model import HttpRequest, WireproofError, printable, suggest
from wireproof.plugin import naming
from wireproof.plugin.marker import COVER, Variant, marked_options, variant_of
from wireproof.replay import interception
from wireproof.replay.session import use_cassette

if TYPE_CHECKING:
    from wireproof.plugin.assertions import Assertions

__tracebackhide__ = True

Recorded = TypeVar("Recorded", bound=use_cassette)
_CASSETTE_OPTIONS = tuple(signature(use_cassette).parameters)[1:]
_OPTIONS = ("name", "script", "seed", *Variant._fields, *_CASSETTE_OPTIONS)
_SCRIPT_OPTIONS = ("allow_unplayed", "ignore_hosts", "secrets")
_RECORDED = pytest.StashKey[set[Path]]()


class Cover:
    """Opens `session`, and judges it when the test's call ends, so that it is the test that fails.

    The fixtures' teardown then gets `teardown()`. With none, a test that passed keeps its session to the end.
    """

    def __init__(self, item: pytest.Item, session: Any, path: Path, teardown: Callable[[], use_cassette] | None):
        self.session, self.path = session, path
        self._item, self._teardown, self._called = item, teardown, False
        self._open = session.__enter__()
        item.stash[COVER] = self
        item.addfinalizer(self._close)

    @cached_property
    def assertions(self) -> "Assertions":
        from wireproof.plugin.assertions import Assertions

        stored = self.path.with_suffix(".transcript.json")
        return Assertions(self.session, stored, update=self._item.config.getoption("wireproof_update"))

    def end_call(self, error: BaseException | None) -> None:
        self._called = True
        if error is None and self._teardown is None:
            return
        session, self._open = self._open, None
        try:
            self._judge(session, error)
        finally:
            self._open = self._teardown and self._teardown().__enter__()

    def _close(self) -> None:
        if self._open:
            # With --setup-only the test never ran, so there is nothing to judge or to save.
            self._judge(self._open, None if self._called else RuntimeError("The test did not run."))

    def _judge(self, session: Any, error: BaseException | None) -> None:
        session.__exit__(None, error, None)
        if error is None and session is self.session and "assertions" in vars(self):
            self.assertions.store()


class _SaidAgain(Cover):
    """The variants of a test share one cassette. The first to need it records it, and so tries no habit or fault."""

    def end_call(self, error: BaseException | None) -> None:
        super().end_call(error)
        if error is None and self.session.recorder:
            self._item.config.stash.setdefault(_RECORDED, set()).add(self.path)
            pytest.skip("This run recorded the cassette. Run the test again to have it said another way.")


class _Teardown(use_cassette):
    """Few teardowns make a request, so this looks for its cassette only at the first."""

    _opening = threading.Lock()

    def __enter__(self) -> Self:
        self._binding = interception.start(self)
        return self

    def answer(self, request: HttpRequest) -> Any:
        with self._opening:
            if "_player" not in vars(self):
                self._player = advised(self)._open_player()
        return super().answer(request)

    def _judge(self, error: BaseException | None) -> None:
        if "_player" in vars(self):
            super()._judge(error)


def cover_marked(item: pytest.Item) -> None:
    options = marked_options(item.iter_markers("wireproof"))
    try:
        _cover(item, options)
    except WireproofError as error:
        raise pytest.fail.Exception(printable(f"@pytest.mark.wireproof: {error}"), pytrace=False) from None


def run_options(config: pytest.Config) -> dict[str, Any]:
    """What the command line says of every cassette."""
    if config.getoption("wireproof_trial"):
        return {"record": "none", "trial": True}
    return {"record": record} if (record := config.getoption("wireproof_record")) else {}


def advised(session: Recorded) -> Recorded:
    # A recording is saved only if its test passes, which it cannot while the old transcript stands.
    update = " --wireproof-update" * session.path.with_suffix(".transcript.json").exists()
    session.advice = f"To record it, run this test with --wireproof-record=all{update}."
    return session


def _cover(item: pytest.Item, options: dict[str, Any]) -> None:
    for name in options.keys() - _OPTIONS:
        raise WireproofError(f"There is no option {name!r}. {suggest(name, _OPTIONS)}")
    name, script = options.pop("name", None), options.pop("script", None)
    given = Variant(*(options.pop(field, None) for field in Variant._fields))
    variant = variant_of(item) or given
    saying = variant._asdict() | {"seed": options.pop("seed", 0)}
    for misplaced in sorted(options.keys() - _SCRIPT_OPTIONS) if script is not None else ():
        raise WireproofError(f"{misplaced} is for a cassette, and this test has a script. Leave it out.")
    own, options = options, options | run_options(item.config)
    path = naming.folder_of(item) / (name or f"{naming.usual_name(item)}.yaml")
    if not name:
        path = naming.cassette_of(item, path, rewriting=options.get("record") in ("all", "missed"))

    def teardown() -> use_cassette:
        lenient: dict[str, Any] = options | {"allow_unplayed": True}
        return _Teardown(path.with_suffix(".teardown.yaml"), **lenient)

    if script is None and not any(variant):
        Cover(item, advised(use_cassette(path, **options)), path, teardown)
        return
    from wireproof.replay.script_session import say_again, use_script

    if script is not None:
        beside_the_test = item.path.parent / script if isinstance(script, str | Path) else script
        Cover(item, use_script(beside_the_test, **saying, **own), path, teardown)
        return
    if path in item.config.stash.get(_RECORDED, ()):
        options["record"] = "none"
    _SaidAgain(item, advised(say_again(path, **saying, **options)), path, teardown)
