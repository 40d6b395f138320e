"""How a provider did on one scenario."""

import re
from typing import Any, Literal, TypeAlias

from pydantic import Field, field_validator

from wireproof.model import Evidence
from wireproof.suite.files import key_path
from wireproof.suite.result.public import PublicRecording
from wireproof.suite.result.records import RoundRecord
from wireproof.suite.strict import Strict

Mode: TypeAlias = Literal["stream", "plain"]
# known: it passes with a known deviation. missing: there is no cassette. error: it could not run.
Status: TypeAlias = Literal["passed", "known", "failed", "skipped", "missing", "error"]
# wire judges the provider, model the scenario's expectations, the other three the transcript.
Aspect: TypeAlias = Literal["wire", "model", "classification", "tool_calls", "flow"]


class Difference(Strict):
    """`round` counts from 1. `excerpt` is the bytes behind the difference."""

    aspect: Aspect
    round: int | None = None
    # The keys and indexes that lead to the value, or else the rule that was broken.
    path: tuple[str | int, ...] = ()
    rule: str | None = None
    message: str
    expected: Any = None
    got: Any = None
    excerpt: str = ""

    @property
    def where(self) -> str:
        """Such as `reply.tool_calls[0].name`."""
        return self.rule or key_path(self.path)

    @field_validator("path", mode="before")
    @classmethod
    def _from_version_1(cls, path: object) -> object:
        """That format wrote a path as text."""
        if not isinstance(path, str):
            return path
        return [key or int(index) for index, key in re.findall(r"\[(\d{1,9})\]|((?:(?!\[\d{1,9}\])[^.])+)", path)]


class Repeats(Strict):
    """Counts over the live runs of one case. Rates and intervals are derived from them."""

    runs: int
    passes: int
    calls_expected: int = 0
    calls_triggered: int = 0
    calls_made: int = 0
    calls_valid: int = 0
    first_token_ms: tuple[int, ...] = ()
    input_tokens: int = 0
    output_tokens: int = 0


class ProviderCase(Strict):
    provider: str
    scenario: str
    mode: Mode
    title: str = ""
    status: Status
    reason: str = ""
    # An aspect that was not judged is absent.
    verdicts: dict[Aspect, Literal["passed", "known", "failed"]] = Field(default_factory=dict)
    differences: tuple[Difference, ...] = ()
    evidence: Evidence | None = None
    api_key_env: str | None = None
    rounds: tuple[RoundRecord, ...] = ()
    repeats: Repeats | None = None
    recording: PublicRecording | None = None
    # What wireproof has changed since the cassette was recorded, and what to do about it. None of it is a failure.
    outdated: tuple[str, ...] = ()
    # For a case with no cassette: whether that fails a check which names the provider.
    owed: bool = True

    @property
    def id(self) -> str:
        return f"{self.provider}/{self.scenario}/{self.mode}"

    @property
    def failed(self) -> bool:
        """A verdict failed, or the case could not run."""
        return self.status in ("failed", "error")
