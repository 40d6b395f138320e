"""What an audit read."""

from wireproof.model import Evidence
from wireproof.suite.result.records import RoundRecord
from wireproof.suite.strict import Strict


class AuditedExchange(Strict):
    file: str
    exchange: int
    host: str
    model: str
    stream: bool
    evidence: Evidence | None = None
    round: RoundRecord


class UnreadableFile(Strict):
    file: str
    cause: str


class UnreadTraffic(Strict):
    """Exchanges that were not judged. A `*` in the path stands for an id."""

    host: str
    path: str
    cause: str
    exchanges: int
