"""What every kind of result holds: the traffic, its reading, and the findings on it."""

from typing import Any, Literal

from pydantic import Field

from wireproof.model import Finish, Kind, Level, Role
from wireproof.suite.strict import Strict


class CallRecord(Strict):
    id: str
    name: str
    arguments: dict[str, Any]


class MediaRecord(Strict):
    """An image or a document, known by the digest of its bytes or of its address."""

    kind: Literal["image", "document"]
    digest: str


class MessageRecord(Strict):
    role: Role
    text: str = ""
    tool_calls: tuple[CallRecord, ...] = ()
    # The call that a tool message answers.
    call_id: str | None = None
    media: tuple[MediaRecord, ...] = ()


class ReplyRecord(Strict):
    kind: Kind
    text: str = ""
    reasoning: str = ""
    tool_calls: tuple[CallRecord, ...] = ()
    finish: Finish | None = None
    error: str | None = None


class FindingRecord(Strict):
    """`start` and `end` are byte offsets in the UTF-8 response body."""

    rule: str
    level: Level
    message: str
    start: int = 0
    end: int = 0
    count: int = 1
    # The profile's reason, when it lists this as a known deviation.
    known: str | None = None


class RoundRecord(Strict):
    """One exchange with secrets removed, and what it means."""

    protocol: str
    url: str
    request_body: str = ""
    status: int
    content_type: str = ""
    response_body: str = ""
    sent: tuple[MessageRecord, ...] = Field(default=())
    reply: ReplyRecord
    findings: tuple[FindingRecord, ...] = ()
