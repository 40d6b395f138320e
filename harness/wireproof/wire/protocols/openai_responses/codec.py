"""Where the protocol lives, and how it takes a key."""

from wireproof.wire.protocols.codec import Codec
from wireproof.wire.protocols.features import Feature
from wireproof.wire.protocols.openai_responses import request
from wireproof.wire.protocols.openai_responses.reader import OpenAIResponsesReader
from wireproof.wire.protocols.openai_responses.refusals import REFUSALS
from wireproof.wire.protocols.openai_responses.writer import OpenAIResponsesWriter

CODECS = {
    "openai-responses": Codec(
        lambda _: "/responses",
        "/responses",
        request.write,
        request.read,
        OpenAIResponsesReader,
        OpenAIResponsesWriter,
        lacks=(Feature.STOP, Feature.SPEAKER_NAME, Feature.MEDIA_IN_ASSISTANT),
        refusals=REFUSALS,
        request_keys=("input", "prompt"),
        reply_sign=rb'"object":\s*"response"|"response\.created"',
    )
}
