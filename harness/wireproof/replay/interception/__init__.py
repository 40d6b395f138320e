"""Hands the requests of every HTTP library to the caller's session, for as long as any session is open.

Methods are replaced on the libraries' classes, so it makes no difference when a client was imported or built.
No library is imported for this: one that the program imports later is patched then.
"""

import inspect
import sys
import threading
from collections.abc import Callable, Sequence
from functools import lru_cache, wraps
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, TypeAlias

from wireproof.replay.interception import httpx_transports, stdlib, vcr_stubs
from wireproof.replay.interception.bindings import Answerer, Binding, bind, unbind

__all__ = ["Answerer", "Binding", "start", "stop"]

# A class, its method, and what makes the replacement from the original.
_Patch: TypeAlias = tuple[str, str, Callable[[Any], Any]]


def _transports(sync: str, asynchronous: str) -> list[_Patch]:
    return [
        (sync, "handle_request", httpx_transports.handle_request),
        (asynchronous, "handle_async_request", httpx_transports.handle_async_request),
    ]


# Not WSGITransport or ASGITransport: an application in this process is the code under test, and its own calls replay.
_HTTPX = _transports("HTTPTransport", "AsyncHTTPTransport") + _transports("MockTransport", "MockTransport")
_HTTPCORE: list[_Patch] = [
    ("ConnectionPool", "handle_request", httpx_transports.pool_request),
    ("AsyncConnectionPool", "handle_async_request", httpx_transports.async_pool_request),
]
_PATCHES: dict[str, list[_Patch]] = {
    "httpx": _HTTPX,
    "httpx2": _HTTPX,
    "httpcore": _HTTPCORE,
    "httpcore2": _HTTPCORE,
    "httpx_curl_cffi": _transports("CurlTransport", "AsyncCurlTransport"),
    "pyreqwest.compatibility.httpx": _transports("SyncHttpxTransport", "HttpxTransport"),
    # Under urllib, urllib3, requests, botocore and httplib2.
    "http.client": [
        ("HTTPConnection", "__getattribute__", stdlib.getattribute),
        ("HTTPConnection", "putrequest", stdlib.putrequest),
        ("HTTPConnection", "getresponse", stdlib.getresponse),
    ],
    "aiohttp.client": [("ClientSession", "_request", vcr_stubs.aiohttp_request)],
    "tornado.simple_httpclient": [("SimpleAsyncHTTPClient", "fetch_impl", vcr_stubs.tornado_fetch)],
    "tornado.curl_httpclient": [("CurlAsyncHTTPClient", "fetch_impl", vcr_stubs.tornado_fetch)],
}

_lock = threading.RLock()
# What each class held under the name (None if it inherits it), and what it holds now.
_replaced: dict[tuple[type, str], tuple[Any, Any]] = {}


def start(session: Answerer) -> Binding:
    with _lock:
        if _IMPORTS not in sys.meta_path:
            sys.meta_path.insert(0, _IMPORTS)
        for name, patches in _PATCHES.items():
            if module := sys.modules.get(name):
                _patch(module, patches)
        return bind(session)


def stop(binding: Binding) -> None:
    with _lock:
        if unbind(binding):
            return
        if _IMPORTS in sys.meta_path:
            sys.meta_path.remove(_IMPORTS)
        for (owner, name), (before, ours) in _replaced.items():
            # Whoever has patched over ours will put it back, and with no session open it passes everything on.
            if owner.__dict__.get(name) is ours:
                delattr(owner, name) if before is None else setattr(owner, name, before)
        _replaced.clear()


def _patch(module: ModuleType, patches: Sequence[_Patch]) -> None:
    # Not getattr, through which stock vcrpy gives its own classes.
    classes = module.__dict__
    for class_name, name, make in patches:
        if (owner := classes.get(class_name)) and (place := (owner, name)) not in _replaced:
            before = owner.__dict__.get(name)
            _replaced[place] = before, (ours := _replacement(make, before or getattr(owner, name)))
            setattr(owner, name, ours)


@lru_cache(maxsize=64)
def _replacement(make: Callable[[Any], Any], method: Any) -> Any:
    # Unwrapped, in case a cassette of stock vcrpy is in use right now.
    return wraps(original := inspect.unwrap(method))(make(original))


class _Imports:
    """Patches a library as soon as it has been imported."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _PATCHES:
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in later)), None)
        if spec and spec.loader:
            spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        with _lock:
            if _IMPORTS in sys.meta_path:
                _patch(module, _PATCHES[module.__name__])


_IMPORTS = _Imports()
