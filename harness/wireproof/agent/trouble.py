"""Which failures come from a provider's load or from the caller's account, and so say nothing of the request."""

import re
from typing import Literal

from wireproof.model import Failure

# 520 to 524 come from a proxy at the edge that could not reach the provider in time.
_LOAD_STATUSES = frozenset(map(str, (408, 429, 502, 503, 504, 520, 521, 522, 523, 524, 529)))
# Codes and types, as providers name them inside a stream or a 200, where no status can.
_LOAD_NAME = re.compile(
    r"overloaded|rate.?limit|throttl|too.?many.?requests|resource.?exhausted|unavailable|time.?out|deadline.?exceeded"
    r"|model.?not.?ready",
    re.I,
)
_ACCOUNT_NAME = re.compile(
    r"^402$|billing|insufficient.?(quota|balance|credit|funds)|arrear|quota.?exceeded|pup_", re.I
)
# Some send these as a plain 400. A bare "quota" or "billing" would not do: rate limits speak of both.
_ACCOUNT_WORDS = re.compile(
    r"credit balance|insufficient (account )?(balance|credits?|funds)|(usage|spend(ing)?|daily) limits?"
    r"|out of credits?|余额不足|欠费",
    re.I,
)


def trouble(failure: Failure, meaning: str = "") -> Literal["load", "account"] | None:
    """`meaning` is what the profile says of the failure's code. Load may pass, and an empty account will not."""
    names = [name for name in (str(failure.status), failure.code, failure.type) if name]
    # A finding's message may quote the model, which is free to speak of credit.
    stated = (failure.status >= 400 and not failure.rule) or failure.rule == "error-in-200"
    if any(map(_ACCOUNT_NAME.search, names)) or (stated and _ACCOUNT_WORDS.search(meaning or failure.message)):
        return "account"
    return "load" if any(name in _LOAD_STATUSES or _LOAD_NAME.search(name) for name in names) else None
