"""Which route a request takes. Every address here is a port that the test has bound."""

import asyncio

import httpx
import httpx2
import pytest

from support.loopback import Answer, loopback
from wireproof import WireproofError, network


@pytest.fixture
def servers(monkeypatch):
    with loopback(lambda _: Answer(b"direct")) as server, loopback(lambda _: Answer(b"proxy")) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        yield server


def routes(url):
    async def asynchronous(library):
        async with library.AsyncClient(transport=network.Network()) as client:
            return (await client.get(url)).text

    taken = set()
    for library in (httpx, httpx2):
        with library.Client(transport=network.Network()) as client:
            taken |= {client.get(url).text, asyncio.run(asynchronous(library))}
    return taken


def test_loopback_is_direct_whatever_the_proxy(servers, monkeypatch):
    assert routes(servers.url) == {"direct"}
    monkeypatch.setenv("all_proxy", servers.url.replace("http", "unheard-of"))
    assert routes(servers.url) == {"direct"}


def test_another_host_follows_the_environment(servers, monkeypatch):
    monkeypatch.setattr(network, "is_loopback", lambda _: False)
    assert routes(servers.url) == {"proxy"}
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert routes(servers.url) == {"direct"}


def test_a_proxy_that_cannot_be_used_is_named_without_its_password(servers, monkeypatch):
    monkeypatch.setattr(network, "is_loopback", lambda _: False)
    monkeypatch.setenv("all_proxy", servers.url.replace("http://", "unheard-of://me:hunter22@"))
    with pytest.raises(WireproofError, match="ALL_PROXY") as caught:
        routes(servers.url)
    assert "hunter22" not in str(caught.value)


def test_what_counts_as_loopback():
    assert all(map(network.is_loopback, ["localhost", "app.localhost", "127.8.0.1", "::1", "0.0.0.0"]))
    assert not any(map(network.is_loopback, ["localhost.example", "notlocalhost", "127.0.0.1.example", "10.0.0.1", ""]))


def test_a_key_belongs_to_one_scheme_host_and_port():
    home = "https://api.example/v1"
    assert network.same_origin("https://API.example:443/v2", home)
    for other in ("http://api.example/v1", "https://api.example:8443/v1", "https://api.example@evil.example/v1"):
        assert not network.same_origin(other, home)
