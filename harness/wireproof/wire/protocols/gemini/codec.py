"""Where the protocol lives, and how it takes a key."""

from wireproof.wire.protocols.codec import Codec
from wireproof.wire.protocols.features import Feature
from wireproof.wire.protocols.gemini import request
from wireproof.wire.protocols.gemini.reader import GeminiReader
from wireproof.wire.protocols.gemini.refusals import REFUSALS
from wireproof.wire.protocols.gemini.writer import GeminiWriter

CODECS = {
    "gemini": Codec(
        request.path,
        "(?::|%3A)(?:streamG|g)enerateContent",
        request.write,
        request.read,
        GeminiReader,
        GeminiWriter,
        "sse or array",
        "x-goog-api-key",
        lacks=(Feature.SPEAKER_NAME, Feature.STRICT_TOOL, Feature.MEDIA_IN_SYSTEM),
        refusals=REFUSALS,
        request_keys=("contents",),
        reply_sign=b'"candidates"|"promptFeedback"',
    )
}
