"""Whether and when a failed request is made again."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Protocol

from wireproof.model import Failure

_PASSING_STATUSES = frozenset({408, 429, 500, 502, 503, 504, 529})


class ErrorCode(Protocol):
    """What a provider's own code means: an entry of a profile's `error_codes`."""

    @property
    def meaning(self) -> str: ...

    @property
    def retry(self) -> bool: ...


@dataclass(frozen=True, slots=True)
class Retries:
    """Up to `times` more attempts. The wait is the server's `Retry-After`, or else doubles from `first_wait`."""

    times: int = 2
    first_wait: float = 0.5
    # A server that asks for longer than this is not asked again.
    longest_wait: float = 60
    sleep: Callable[[float], Awaitable[object]] = asyncio.sleep

    def wait(self, attempt: int, retry_after: str = "") -> float | None:
        """Seconds to wait after this attempt, counted from 0, or None to give up."""
        if attempt >= self.times:
            return None
        asked = _seconds(retry_after)
        if asked is None:
            return min(self.first_wait * 2.0**attempt, self.longest_wait)
        return max(asked, 0) if asked <= self.longest_wait else None


def may_pass(failure: Failure, code: ErrorCode | None) -> bool:
    """The provider's code outranks the status: Spark answers 500 for a model that is not licensed."""
    return code.retry if code else failure.status in _PASSING_STATUSES


def _seconds(retry_after: str) -> float | None:
    with suppress(ValueError):
        return float(retry_after)
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return None
