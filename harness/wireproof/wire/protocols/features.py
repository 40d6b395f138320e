"""What a request may hold that some protocol has no way to say. A codec lists the ones that it lacks."""

from collections.abc import Callable, Collection, Iterator
from enum import Enum

from wireproof.model import Media, NotCarried, Request, ToolResult, WireproofError
from wireproof.wire.protocols.media import is_file_id


class Feature(Enum):
    """Each value completes the sentence "The protocol cannot carry ..."."""

    TOOL_CHOICE = "a tool choice"
    FORCED_TOOL = "a tool choice that names a tool"
    STOP = "stop sequences"
    OUTPUT_SCHEMA = "a schema for the answer"
    STRICT_TOOL = "a strict tool"
    SPEAKER_NAME = "a speaker's name"
    IMAGE = "an image"
    DOCUMENT = "a document"
    ADDRESS = "an image or a document that is given by its address"
    FILE_ID = "an image or a document that is given by a file's id"
    MEDIA_IN_RESULT = "an image or a document in a tool's result"
    MEDIA_IN_SYSTEM = "an image or a document in a system message"
    MEDIA_IN_ASSISTANT = "an image or a document in an assistant message"


_IS_USED: dict[Feature, Callable[[Request], object]] = {
    Feature.TOOL_CHOICE: lambda request: (
        request.tools and (request.options.forced_tool or request.options.tool_choice in ("none", "required"))
    ),
    Feature.FORCED_TOOL: lambda request: request.options.forced_tool,
    Feature.STOP: lambda request: request.options.stop,
    Feature.OUTPUT_SCHEMA: lambda request: request.options.output_schema is not None,
    Feature.STRICT_TOOL: lambda request: any(tool.strict for tool in request.tools),
    Feature.SPEAKER_NAME: lambda request: any(message.name for message in request.messages),
}
_MEDIA_FROM = {
    "tool": Feature.MEDIA_IN_RESULT,
    "system": Feature.MEDIA_IN_SYSTEM,
    "assistant": Feature.MEDIA_IN_ASSISTANT,
}


def _media_features(request: Request) -> Iterator[Feature | None]:
    for message in request.messages:
        for part in message.parts:
            for media in part.media if type(part) is ToolResult else [part] if type(part) is Media else ():
                if not (media.data or media.url):
                    raise WireproofError("An image or a document is empty. Give it `data` or a `url`.")
                yield Feature.IMAGE if media.kind == "image" else Feature.DOCUMENT
                yield None if media.data else Feature.FILE_ID if is_file_id(media) else Feature.ADDRESS
                yield _MEDIA_FROM.get(message.role)


def require_carried(protocol: str, request: Request, lacking: Collection[Feature]) -> None:
    """Raises NotCarried if the request uses a feature in `lacking`, and WireproofError if no protocol could say it."""
    by_media = set(_media_features(request))
    for feature in lacking:
        if feature in by_media or (feature in _IS_USED and _IS_USED[feature](request)):
            raise NotCarried(protocol, feature.value)
    options = request.options
    if (options.forced_tool or options.tool_choice == "required") and not (request.tools or options.extra.get("tools")):
        raise WireproofError("The request demands a call and offers no tool. Add the tool, or leave the choice out.")
