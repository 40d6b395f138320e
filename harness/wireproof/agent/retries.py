"""Whether and when a failed request is made again."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import Protocol

from wireproof.agent.trouble import trouble
from wireproof.model import Failure, Headers, header
from wireproof.wire.jsontext import as_object, as_objects, as_text, loads


class CodeMeaning(Protocol):
    """What a provider's own code means: an entry of a profile's `error_codes`."""

    @property
    def meaning(self) -> str: ...

    @property
    def retry(self) -> bool: ...


@dataclass(frozen=True, slots=True)
class Retries:
    """Up to `times` more attempts. The wait is the one that the server asks for, or else doubles from `first_wait`."""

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


def may_pass(failure: Failure, code: CodeMeaning | None, headers: Headers = ()) -> bool:
    """The provider's code outranks all else: Spark answers 500 for a model that is not licensed."""
    if code:
        return code.retry
    if (cause := trouble(failure)) == "account":
        return False
    if (told := header(headers, "x-should-retry")) in ("true", "false"):
        return told == "true"
    return cause == "load" or failure.status == 409 or failure.status >= 500


def asked_wait(headers: Headers, body: bytes) -> str:
    """The wait that a failed reply asks for, as `Retry-After` gives it. Google's APIs state it in the body."""
    with suppress(ValueError):
        return str(float(header(headers, "retry-after-ms")) / 1000)
    if retry_after := header(headers, "retry-after"):
        return retry_after
    with suppress(ValueError):
        for report in as_objects(loads(body.strip().removeprefix(b"data:"))):
            for detail in as_objects(as_object(report.get("error")).get("details")):
                if delay := as_text(detail.get("retryDelay")):
                    return delay.removesuffix("s")
    return ""


def _seconds(retry_after: str) -> float | None:
    with suppress(ValueError):
        return float(retry_after)
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(retry_after)
        # An HTTP date is in UTC, whether or not it says so.
        return date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time.time()
    return None
