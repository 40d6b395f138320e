"""How a gateway did on one case."""

from typing import Any, Literal, TypeAlias

from wireproof.suite.result.records import RoundRecord
from wireproof.suite.strict import Strict

# not-carried: one of the two protocols has no way to say it. not-measured: the case could not be run to its end.
GatewayVerdict: TypeAlias = Literal["faithful", "unfaithful", "not-carried", "not-measured"]


class Alteration(Strict):
    """One thing that the gateway changed. `path` starts with `request` or `reply`, and `round` counts from 1."""

    round: int
    path: str
    message: str
    expected: Any = None
    got: Any = None


class GatewayCase(Strict):
    gateway: str
    protocol: str
    upstream_protocol: str
    case: str
    verdict: GatewayVerdict
    reason: str = ""
    alterations: tuple[Alteration, ...] = ()
    # The round that went wrong, on each side of the gateway.
    outside: RoundRecord | None = None
    upstream: RoundRecord | None = None

    @property
    def route(self) -> str:
        return f"{self.gateway}: {self.protocol} to {self.upstream_protocol}"

    @property
    def failed(self) -> bool:
        return self.verdict == "unfaithful"
