"""How a client did on one case."""

from typing import Literal, TypeAlias

from wireproof.model import Evidence
from wireproof.suite.result.records import RoundRecord
from wireproof.suite.strict import Strict

ClientVerdict: TypeAlias = Literal["right", "refused", "crashed", "silently-wrong", "unobserved"]


class ClientCase(Strict):
    client: str
    client_version: str = ""
    case: str
    # Whether the provider's replies keep the protocol. A legal reply must be read, not refused.
    legal: bool
    verdict: ClientVerdict
    failed: bool
    known: str | None = None
    reason: str = ""
    # What the client made of it, and the command that serves this case alone.
    reported: str = ""
    command: str = ""
    evidence: Evidence | None = None
    rounds: tuple[RoundRecord, ...] = ()
    # The profile whose traffic it is, if any.
    provider: str = ""
    # Where a request's history was wrong: that history and the expected one, line for line from near the difference.
    follow_up: tuple[str, ...] = ()
    expected_follow_up: tuple[str, ...] = ()
    # A generated case that failed is shrunk, and all above then describes the smallest case. This runs that one again.
    reproduce: str = ""
