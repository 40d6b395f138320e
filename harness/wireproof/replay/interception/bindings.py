"""Which open session a request belongs to.

A session covers the task that opened it and the tasks started from there, or the whole thread if no task opened it.
Any other caller, such as a pool's thread, gets the innermost session as long as there is no choice to make.
"""

import sys
import threading
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from wireproof.model import HttpRequest, HttpResponse, WireproofError

if TYPE_CHECKING:
    from wireproof.replay.recorder import Take


class Answerer(Protocol):
    pace: float

    def ignores(self, url: object) -> bool:
        """Whether a request goes its way untouched. `url` is text, or a library's own value."""

    def answer(self, request: HttpRequest) -> "HttpResponse | Take | None":
        """The answer. Otherwise the request goes live, and what comes back is fed to the Take if there is one."""


@dataclass(eq=False, slots=True)
class Binding:
    session: Answerer
    outer: "Binding | None"
    thread: threading.Thread | None


# Replaced and never changed, so that any thread can read it.
_open: tuple[Binding, ...] = ()
_inherited: ContextVar[tuple[Binding, ...]] = ContextVar("wireproof_sessions", default=())


def bind(session: Answerer) -> Binding:
    global _open
    binding = Binding(session, _own(), None if _in_a_task() else threading.current_thread())
    _inherited.set((*filter(_open.__contains__, _inherited.get()), binding))
    _open = (*_open, binding)
    return binding


def unbind(binding: Binding) -> int:
    """Gives the number of sessions still open."""
    global _open
    _open = tuple([each for each in _open if each is not binding])
    _inherited.set(tuple(filter(_open.__contains__, _inherited.get())))
    return len(_open)


def current() -> Answerer | None:
    if own := _own():
        return own.session
    innermost = set(_open).difference(each.outer for each in _open)
    if len(innermost) > 1:
        raise WireproofError(
            "Several cassettes are in use at once, and this thread or task opened none of them. Open one in it, "
            "or start it with asyncio.to_thread or contextvars.copy_context().run, which pass the cassette on."
        )
    return innermost.pop().session if innermost else None


def _own() -> Binding | None:
    for binding in reversed(_open):
        if binding in _inherited.get() or binding.thread is threading.current_thread():
            return binding
    return None


def _in_a_task() -> bool:
    if (asyncio := sys.modules.get("asyncio")) and asyncio._get_running_loop():
        return asyncio.current_task() is not None
    if trio := sys.modules.get("trio.lowlevel"):
        with suppress(RuntimeError):
            return trio.current_task() is not None
    return False
