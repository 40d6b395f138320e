"""A provider profile: everything that differs between providers, as data."""

from typing import Literal, Self

from pydantic import Field, model_validator

from wireproof.model import RequestStyle
from wireproof.suite.result.providers import Mode
from wireproof.suite.strict import Strict


class Deviation(Strict):
    """Waives one rule, one scenario, or one rule within one scenario. `mode` narrows it further.

    It fails when it no longer occurs, and never steers decoding.
    """

    rule: str | None = None
    scenario: str | None = None
    mode: Mode | None = None
    reason: str = Field(min_length=1)

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not (self.rule or self.scenario):
            raise ValueError("a deviation needs a `rule` or a `scenario`")
        return self

    def covers(self, scenario: str, mode: Mode) -> bool:
        return self.scenario in (None, scenario) and self.mode in (None, mode)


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
    model: str
    api_key_env: str | None = None
    server_version: ServerVersion | None = None
    sources: tuple[str, ...] = ()
    # Each capability that the provider lacks, with the reason shown when a scenario is skipped for it.
    lacks: dict[str, str] = Field(default_factory=dict)
    requests: RequestStyle = Field(default_factory=RequestStyle)
    error_codes: dict[str, ErrorCode] = Field(default_factory=dict)
    deviations: tuple[Deviation, ...] = ()

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if not self.base_url.lower().startswith(("http://", "https://")):
            raise ValueError("base_url: it must start with https:// or http://")
        # Results and messages show this name.
        if self.api_key_env and not self.api_key_env.isidentifier():
            raise ValueError("api_key_env: give the name of the variable that holds the key, and never the key")
        return self
