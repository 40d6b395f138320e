"""One run: the upstream, the gateway if it is ours to start, a greeting, and then every case."""

import os
from collections.abc import Mapping
from contextlib import ExitStack, suppress

import httpx

from wireproof.clients.generated.writing import PROTOCOLS
from wireproof.gateway.caller import Caller, Gateway
from wireproof.gateway.probes import GREETING, Probe
from wireproof.gateway.process import running
from wireproof.gateway.upstream import Upstream
from wireproof.model import WireproofError, suggest
from wireproof.network import Network, parse_base_url
from wireproof.serve.server import Server
from wireproof.suite.result.file import Result
from wireproof.suite.result.gateways import GatewayCase

# Many gateways demand some key, and pass it on.
_PLACEHOLDER_KEY = "wireproof"
_MOST_SILENCES = 3


def judge_gateway(gateway: Gateway, probes: Mapping[str, Probe]) -> Result:
    """Raises WireproofError if not even a greeting gets through. A run that had to stop early is not `complete`."""
    for protocol in {gateway.route.protocol, gateway.route.upstream} - {*PROTOCOLS}:
        raise WireproofError(f"A gateway cannot be judged in {protocol!r}. {suggest(protocol, PROTOCOLS)}")
    url = parse_base_url(gateway.base_url)
    key = os.environ.get(gateway.api_key_env, "").strip() if gateway.api_key_env else _PLACEHOLDER_KEY
    if not key:
        raise WireproofError("The variable named by --api-key-env is not set. Export the gateway's key in it.")
    upstream = Upstream(gateway.route.upstream)
    cases: list[GatewayCase] = []
    with ExitStack() as stack:
        try:
            stack.enter_context(Server(upstream, gateway.upstream_port).in_background())
        except WireproofError as error:
            raise WireproofError(str(error).replace("--port", "--upstream-port")) from None
        if gateway.command:
            stack.enter_context(running(gateway.command, url))
        caller = Caller(gateway, upstream, stack.enter_context(httpx.Client(transport=Network())), key)
        _greet(caller, gateway, upstream)
        with suppress(KeyboardInterrupt):
            for name, probe in probes.items():
                cases.append(caller.judge(name, probe))
                if caller.silences >= _MOST_SILENCES:
                    break
    return Result(complete=len(cases) == len(probes), gateways=tuple(cases))


def _greet(caller: Caller, gateway: Gateway, upstream: Upstream) -> None:
    case = caller.judge("greeting", GREETING)
    if case.upstream or case.verdict == "faithful":
        return
    advice = f"Check --base-url and --model, and that its upstream is port {gateway.upstream_port} of 127.0.0.1."
    for path, protocol in upstream.strays:
        if protocol:
            advice = f"It called {path}, which is {protocol}. Pass --upstream-protocol {protocol}."
    said = case.reason or case.alterations[0].message
    raise WireproofError(f"A first request did not get through the gateway. {said}\n{advice}")
