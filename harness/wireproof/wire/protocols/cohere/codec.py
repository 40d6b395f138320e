"""Where the protocol lives, and how it takes a key."""

from wireproof.wire.protocols.codec import Codec
from wireproof.wire.protocols.cohere import request
from wireproof.wire.protocols.cohere.reader import CohereReader
from wireproof.wire.protocols.cohere.refusals import REFUSALS
from wireproof.wire.protocols.cohere.writer import CohereWriter
from wireproof.wire.protocols.features import Feature

CODECS = {
    request.PROTOCOL: Codec(
        lambda _: "/v2/chat",
        "/v2/chat",
        request.write,
        request.read,
        CohereReader,
        CohereWriter,
        lacks=(
            Feature.FORCED_TOOL,
            Feature.SPEAKER_NAME,
            Feature.DOCUMENT,
            Feature.MEDIA_IN_RESULT,
            Feature.MEDIA_IN_SYSTEM,
            Feature.MEDIA_IN_ASSISTANT,
        ),
        refusals=REFUSALS,
        request_keys=("messages",),
        reply_sign=rb'"message-start"|"finish_reason":\s*"[A-Z]',
    )
}
