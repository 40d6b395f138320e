"""A provider profile: everything that differs between providers, as data."""

from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from wireproof.model import RequestStyle
from wireproof.suite.result.providers import Mode
from wireproof.suite.strict import Strict
from wireproof.wire.writing.habits import ReplyStyle


class Sighting(Strict):
    """How many of the provider's indexed public exchanges show a deviation, and a link to one of them."""

    exchanges: int = Field(ge=1)
    of: int = Field(ge=1)
    example: str


class Deviation(Strict):
    """Waives one rule, one scenario, or one rule within one scenario. `mode` narrows it further.

    It never steers decoding. It fails when it no longer occurs, unless public recordings stand behind it.
    """

    rule: str | None = None
    scenario: str | None = None
    mode: Mode | None = None
    reason: str = Field(min_length=1)
    seen: Sighting | None = None
    # No habit of the host's: a few public recordings show it. It is known in those, and a fault anywhere else.
    occasional: bool = False

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not (self.rule or self.scenario):
            raise ValueError("a deviation needs a `rule` or a `scenario`")
        return self

    def covers(self, scenario: str, mode: Mode) -> bool:
        return not self.occasional and self.scenario in (None, scenario) and self.mode in (None, mode)


class ModelFacts(Strict):
    """What holds only for the models whose names match one of `names`, which may have `*` and `?` in them."""

    names: tuple[str, ...] = Field(min_length=1)
    lacks: dict[str, str] = Field(default_factory=dict)
    # Request rules, each with the status that the provider answers.
    rules: dict[str, int] = Field(default_factory=dict)


class ErrorCode(Strict):
    meaning: str
    retry: bool = False


class ServerVersion(Strict):
    """Where a server states its version: a path on its host, and a key of the JSON object there."""

    name: str
    path: str = Field(pattern=r"^/[\w.-][\w./-]*$")
    key: str = "version"


class Profile(Strict):
    """The file's stem is the provider's name."""

    version: Literal[1] = 1
    # A profile to start from. Its title, `lacks` and deviations are not inherited.
    extends: str | None = None
    title: str = ""
    protocol: str = "openai-chat"
    base_url: str
    # Its other addresses, such as one for each region or account. They tell whose traffic a recording holds.
    hosts: tuple[str, ...] = ()
    model: str
    api_key_env: str | None = None
    server_version: ServerVersion | None = None
    sources: tuple[str, ...] = ()
    # Each capability that the provider lacks, with the reason shown when a scenario is skipped for it.
    lacks: dict[str, str] = Field(default_factory=dict)
    requests: RequestStyle = Field(default_factory=RequestStyle)
    replies: ReplyStyle = Field(default_factory=ReplyStyle)
    error_codes: dict[str, ErrorCode] = Field(default_factory=dict)
    models: tuple[ModelFacts, ...] = ()
    deviations: tuple[Deviation, ...] = ()

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if not self.base_url.lower().startswith(("http://", "https://")):
            raise ValueError("base_url: it must start with https:// or http://")
        # Results and messages show this name.
        if self.api_key_env and not self.api_key_env.isidentifier():
            raise ValueError("api_key_env: give the name of the variable that holds the key, and never the key")
        return self

    @property
    def habits(self) -> tuple[Deviation, ...]:
        """The deviations to expect of the host in any traffic."""
        return tuple(each for each in self.deviations if not each.occasional)

    def for_model(self, model: str | None = None) -> Self:
        """With what holds for `model`, or for its own, added to `lacks` and to the request rules."""
        name = model or self.model
        lacks, rules = dict(self.lacks), dict(self.requests.rules)
        for facts in self.models:
            if any(fnmatchcase(name, pattern) for pattern in facts.names):
                lacks |= facts.lacks
                rules |= facts.rules
        if (lacks, rules) == (self.lacks, self.requests.rules):
            return self
        return self.model_copy(update={"lacks": lacks, "requests": replace(self.requests, rules=rules)})

    def answers_at(self, host: str, path: str) -> bool:
        """Whether a request to this host and path went to this provider."""
        base = urlsplit(self.base_url)
        if host == base.netloc and path.startswith(base.path):
            return True
        return any(fnmatchcase(host.lower(), pattern) for pattern in self.hosts)
