"""A provider profile: everything that differs between providers, as data."""

from typing import Literal

from pydantic import Field

from wireproof.model import RequestStyle
from wireproof.suite.strict import Strict


class Deviation(Strict):
    """Waives one rule or one scenario. It fails when it no longer occurs, and never steers decoding."""

    rule: str | None = None
    scenario: str | None = None
    mode: Literal["stream", "plain"] | None = None
    reason: str


class ErrorCode(Strict):
    meaning: str
    retry: bool = False


class Profile(Strict):
    """The file's stem is the provider's name."""

    version: Literal[1] = 1
    title: str = ""
    protocol: str = "openai-chat"
    base_url: str
    model: str
    api_key_env: str | None = None
    sources: tuple[str, ...] = ()
    # Each capability that the provider lacks, with the reason shown when a scenario is skipped for it.
    lacks: dict[str, str] = Field(default_factory=dict)
    requests: RequestStyle = Field(default_factory=RequestStyle)
    error_codes: dict[str, ErrorCode] = Field(default_factory=dict)
    deviations: tuple[Deviation, ...] = ()
