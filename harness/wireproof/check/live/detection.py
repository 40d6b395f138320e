"""Finds which protocol an endpoint speaks, by running one case in each until a reply can be read."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace

import httpx

from wireproof.check.endpoint import Endpoint
from wireproof.check.live.session import LiveSession, in_running_order
from wireproof.check.obstacles import KEY_STATUSES, key_advice
from wireproof.check.runner import run_scenario
from wireproof.model import Request, WireproofError, suggest
from wireproof.suite.catalog import Case
from wireproof.wire import CODECS

# A server's own protocol comes before those that it only imitates. Raw prompts are never guessed: they suit one model.
_GUESSES = ("openai-chat", "ollama-chat", "anthropic", "openai-responses", "gemini", "cohere-v2", "bedrock-converse")


def find_protocol(session: LiveSession, cases: Sequence[Case], named: str | None, say: Callable[[str], object]) -> None:
    """Aims the session at the protocol and base URL that answer the plainest of `cases`."""
    if named and named not in CODECS:
        raise WireproofError(f"There is no protocol {named!r}. {suggest(named, CODECS)}")
    choices = candidates(session.endpoint.base_url, named)
    protocol, base_url = choices[0]
    if len(choices) > 1:
        say(f"Finding the protocol of {session.endpoint.host}, with up to {len(choices)} requests.")
        protocol, base_url = asyncio.run(_detect(in_running_order(cases)[0], session.endpoint, choices))
    session.endpoint = replace(session.endpoint, base_url=base_url)
    session.amend_profile(protocol=protocol, base_url=base_url)


def candidates(url: str, protocol: str | None = None) -> list[tuple[str, str]]:
    """Each (protocol, base URL) worth trying. People paste whole endpoint URLs, and add or forget `/v1`."""
    address, mark, query = url.partition("?")
    address = address.rstrip("/")
    paths = {name: CODECS[name].path(Request("", ())) for name in ([protocol] if protocol else CODECS)}
    if whole := next((name for name, path in paths.items() if address.endswith(path)), None):
        return [(whole, address.removesuffix(paths[whole]) + mark + query)]
    found = []
    for name in [protocol] if protocol else _GUESSES:
        version = paths[name][:3]
        found.append((name, address.removesuffix(version) if version in ("/v1", "/v2") else address))
    if not protocol and httpx.URL(address).path == "/":
        found.insert(2, (_GUESSES[0], f"{address}/v1"))
    return [(name, base + mark + query) for name, base in found]


async def _detect(case: Case, endpoint: Endpoint, choices: list[tuple[str, str]]) -> tuple[str, str]:
    """The first of `choices` that answers `case`. Every request goes to the endpoint's own host."""
    refusals = {}
    for protocol, base_url in choices:
        profile = case.profile.model_copy(update={"protocol": protocol})
        run = await run_scenario(replace(case, profile=profile), replace(endpoint, base_url=base_url))
        if not run.rounds:
            raise WireproofError(run.error)
        if not (failure := run.rounds[0].reply.error):
            return protocol, base_url
        refusals[httpx.URL(run.exchanges[0].request.url).path] = failure
    if key := next((each for each in refusals.values() if each.status in KEY_STATUSES), None):
        raise WireproofError(
            f"{endpoint.host} refused the key (HTTP {key.status}): {key.message}\n{key_advice(endpoint)}"
        )
    tried = (
        f"  {path}: HTTP {each.status}: {' '.join(each.message.split())[:200]}\n" for path, each in refusals.items()
    )
    raise WireproofError(
        f"{endpoint.host} gave no readable reply in any protocol:\n{''.join(tried)}"
        "Check the base URL and the model, or name the protocol with --protocol."
    )
