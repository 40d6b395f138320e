"""The one place that opens a connection: which proxy it takes, whom it trusts, how long it waits, which key it carries.

This machine's loopback is always reached directly, since no proxy can reach it and the key would go to the proxy.
Any other host follows HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY. Certificates are always checked, against
SSL_CERT_FILE or SSL_CERT_DIR if one is set. No redirect is followed.
"""

import ipaddress
import os
import ssl
import sys
from functools import cache
from typing import Any

import httpx

from wireproof.model import WireproofError

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True

_CONNECT_SECONDS = 10
# A model may think for minutes before its first byte.
_SILENCE_SECONDS = 600


class Network(httpx.BaseTransport, httpx.AsyncBaseTransport):
    """The real network as a transport, for sync and async clients of httpx and of its fork httpx2.

    A request that states no time limits of its own gets those of `time_limits`.
    A connection is never reused, since llama-server drops one after an error. Closing it ends the answers still open.
    """

    def __init__(self) -> None:
        # Clients and not bare transports, which would ignore the environment.
        self._clients: dict[tuple[Any, bool, bool], Any] = {}

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        response: httpx.Response = self._client(request, "Client").send(request, stream=True)
        return response

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        response: httpx.Response = await self._client(request, "AsyncClient").send(request, stream=True)
        return response

    def close(self) -> None:
        while self._clients:
            if hasattr(client := self._clients.popitem()[1], "close"):
                client.close()

    async def aclose(self) -> None:
        while self._clients:
            client = self._clients.popitem()[1]
            await client.aclose() if hasattr(client, "aclose") else client.close()

    def _client(self, request: httpx.Request, kind: str) -> Any:
        # Each library takes only objects of its own classes.
        library = httpx if isinstance(request, httpx.Request) else sys.modules["httpx2"]
        direct = is_loopback(request.url.host)
        plain = direct and request.url.scheme == "http"
        if (route := (getattr(library, kind), direct, plain)) not in self._clients:
            try:
                self._clients[route] = route[0](
                    # Loading certificates takes longer than a local request. A context without any trusts nobody.
                    verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if plain else _tls(library),
                    trust_env=not direct,
                    timeout=library.Timeout(**time_limits()),
                    limits=library.Limits(max_connections=None, max_keepalive_connections=0),
                )
            # ImportError: a SOCKS proxy, for which httpx says what to install.
            except (ImportError, ValueError, library.InvalidURL) as error:
                cause = error if isinstance(error, ImportError) else "It must look like http://host:port."
                raise WireproofError(f"Cannot use the proxy in HTTP_PROXY, HTTPS_PROXY or ALL_PROXY. {cause}") from None
        return self._clients[route]


def time_limits(silence: float | None = _SILENCE_SECONDS) -> dict[str, float | None]:
    """A request's `timeout` extension. `silence` is the longest wait for bytes; None leaves that to the caller."""
    return httpx.Timeout(silence, connect=_CONNECT_SECONDS).as_dict()


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower().rstrip(".").rpartition(".")[2] == "localhost"
    # Servers print 0.0.0.0 as their address, and people paste it.
    return address.is_loopback or address.is_unspecified


def parse_base_url(text: str) -> httpx.URL:
    """The complaint does not quote `text`, which may hold a secret."""
    try:
        url = httpx.URL(text)
    except (httpx.InvalidURL, ValueError):
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.raw_host or not 0 <= (url.port or 0) < 2**16:
        raise WireproofError("The base URL must look like https://host/path or http://host:port/path.")
    return url


def same_origin(url: str, home: str) -> bool:
    """Whether a key that belongs to `home` may go to `url` unasked: scheme, host and port are all the same."""
    given, own = parse_base_url(url), parse_base_url(home)
    return (given.scheme, given.netloc) == (own.scheme, own.netloc)


def _tls(library: Any) -> ssl.SSLContext:
    try:
        return _trusting(library, os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))
    except OSError as error:
        raise WireproofError(f"Cannot load the certificates in SSL_CERT_FILE: {error.strerror}.") from None


@cache
def _trusting(library: Any, *_settings: str | None) -> ssl.SSLContext:
    """The library reads the settings itself. They are arguments so that a change makes a new context."""
    context: ssl.SSLContext = library.create_ssl_context()
    return context
