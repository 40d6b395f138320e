"""Frozen values that every other folder shares."""

from importlib import import_module
from typing import TYPE_CHECKING

from wireproof.model.errors import NotCarried, WireproofError, one_line, printable, suggest
from wireproof.model.http import (
    REPLAYED_HEADER,
    Evidence,
    Exchange,
    Grade,
    Headers,
    HttpRequest,
    HttpResponse,
    Json,
    JsonObject,
    header,
)

if TYPE_CHECKING:
    from wireproof.model.media import Media
    from wireproof.model.messages import (
        Message,
        Opaque,
        Options,
        Part,
        Reasoning,
        Request,
        RequestStyle,
        Role,
        Text,
        ToolCall,
        ToolResult,
        ToolSpec,
    )
    from wireproof.model.replies import Failure, Finding, Finish, Kind, Level, Reply, Round, Transcript, Usage
else:

    def __getattr__(name: str) -> object:
        """A replay needs no conversation, and building these classes takes as long as a suite of tests."""
        for home in ("media", "messages", "replies") if name in __all__ else ():
            if name in (values := vars(import_module(f"{__name__}.{home}"))):
                return globals().setdefault(name, values[name])
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "REPLAYED_HEADER",
    "Evidence",
    "Exchange",
    "Failure",
    "Finding",
    "Finish",
    "Grade",
    "Headers",
    "HttpRequest",
    "HttpResponse",
    "Json",
    "JsonObject",
    "Kind",
    "Level",
    "Media",
    "Message",
    "NotCarried",
    "Opaque",
    "Options",
    "Part",
    "Reasoning",
    "Reply",
    "Request",
    "RequestStyle",
    "Role",
    "Round",
    "Text",
    "ToolCall",
    "ToolResult",
    "ToolSpec",
    "Transcript",
    "Usage",
    "WireproofError",
    "header",
    "one_line",
    "printable",
    "suggest",
]
