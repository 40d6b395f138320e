"""What a request may hold that some protocol has no way to say. A codec lists the ones that it lacks."""

from collections.abc import Callable, Collection
from enum import Enum

from wireproof.model import Media, NotCarried, Request, WireproofError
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


def _has_media(test: Callable[[Media], bool] = bool, role: str = "") -> Callable[[Request], bool]:
    return lambda request: any(
        test(media) for message in request.messages if role in ("", message.role) for media in message.media
    )


_IS_USED: dict[Feature, Callable[[Request], object]] = {
    Feature.TOOL_CHOICE: lambda request: (
        request.tools and (request.options.forced_tool or request.options.tool_choice in ("none", "required"))
    ),
    Feature.FORCED_TOOL: lambda request: request.options.forced_tool,
    Feature.STOP: lambda request: request.options.stop,
    Feature.OUTPUT_SCHEMA: lambda request: request.options.output_schema is not None,
    Feature.STRICT_TOOL: lambda request: any(tool.strict for tool in request.tools),
    Feature.SPEAKER_NAME: lambda request: any(message.name for message in request.messages),
    Feature.IMAGE: _has_media(lambda media: media.kind == "image"),
    Feature.DOCUMENT: _has_media(lambda media: media.kind == "document"),
    Feature.ADDRESS: _has_media(lambda media: not media.data and not is_file_id(media)),
    Feature.FILE_ID: _has_media(is_file_id),
    Feature.MEDIA_IN_RESULT: _has_media(role="tool"),
    Feature.MEDIA_IN_SYSTEM: _has_media(role="system"),
    Feature.MEDIA_IN_ASSISTANT: _has_media(role="assistant"),
}
_HOLDS_NOTHING = _has_media(lambda media: not (media.data or media.url))


def require_carried(protocol: str, request: Request, lacking: Collection[Feature]) -> None:
    """Raises NotCarried if the request uses a feature in `lacking`, and WireproofError if no protocol could say it."""
    for feature in lacking:
        if _IS_USED[feature](request):
            raise NotCarried(protocol, feature.value)
    options = request.options
    if (options.forced_tool or options.tool_choice == "required") and not (request.tools or options.extra.get("tools")):
        raise WireproofError("The request demands a call and offers no tool. Add the tool, or leave the choice out.")
    if _HOLDS_NOTHING(request):
        raise WireproofError("An image or a document is empty. Give it `data` or a `url`.")
