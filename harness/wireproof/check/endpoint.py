"""Where a run's requests go, and which key may go with them."""

import os
from dataclasses import dataclass, field
from typing import Any

from wireproof.agent import HttpChatClient, Retries
from wireproof.model import WireproofError
from wireproof.network import parse_base_url, same_origin
from wireproof.suite.catalog import Catalog
from wireproof.suite.profile import Profile


@dataclass(frozen=True, slots=True)
class Endpoint:
    """Where requests go, and how patiently. `timeout` is the longest silence, in seconds."""

    base_url: str = field(repr=False)
    model: str
    api_key: str | None = field(default=None, repr=False)
    api_key_env: str | None = None
    retries: Retries = field(default_factory=Retries)
    timeout: float = 300

    @property
    def host(self) -> str:
        return parse_base_url(self.base_url).netloc.decode()


def endpoint_for(
    profile: Profile, base_url: str | None = None, model: str | None = None, api_key_env: str | None = None
) -> Endpoint:
    """The profile's key goes only to the profile's scheme, host and port, unless `api_key_env` names it."""
    base_url = base_url or profile.base_url
    variable = api_key_env or (profile.api_key_env if same_origin(base_url, profile.base_url) else None)
    key = os.environ.get(variable, "").strip() if variable else None
    if variable and not key:
        # Someone who passes the key itself in place of its variable must not see it echoed into a log.
        named = variable if variable.isidentifier() and variable.isupper() else "The variable named by --api-key-env"
        raise WireproofError(f"{named} is not set. Export the key in it, or name another variable with --api-key-env.")
    return Endpoint(base_url, model or profile.model, key, variable)


def connect(
    provider: str, *, base_url: str | None = None, model: str | None = None, api_key: str | None = None, **settings: Any
) -> HttpChatClient:
    """A chat client for a bundled profile or one in ./providers. `settings` are those of `HttpChatClient`.

    The profile's key is read only for the profile's own host, and is optional when there is a `transport`.
    """
    profile = Catalog().profile(provider)
    base_url, variable = base_url or profile.base_url, profile.api_key_env
    if api_key is None and variable and same_origin(base_url, profile.base_url):
        api_key = os.environ.get(variable)
        if not api_key and not settings.get("transport"):
            raise WireproofError(f"{variable} is not set. Export the key of {provider} in it, or pass api_key.")
    settings = {"style": profile.for_model(model).requests, "error_codes": profile.error_codes, **settings}
    return HttpChatClient(profile.protocol, base_url, model or profile.model, api_key, **settings)


def host_note(profile: Profile, url: str) -> str:
    """For the evidence of traffic that some other server answered."""
    host = parse_base_url(url).netloc.decode()
    return "" if same_origin(url, profile.base_url) else f"Answered by {host}, which is not the profile's host."
