"""Where the protocol lives. It takes a Bedrock API key as a bearer token."""

from wireproof.wire.protocols.bedrock import request
from wireproof.wire.protocols.bedrock.reader import BedrockReader
from wireproof.wire.protocols.bedrock.refusals import REFUSALS
from wireproof.wire.protocols.bedrock.writer import BedrockWriter
from wireproof.wire.protocols.codec import Codec
from wireproof.wire.protocols.features import Feature

CODECS = {
    "bedrock-converse": Codec(
        request.path,
        "/model/.+/converse(?:-stream)?",
        request.write,
        request.read,
        BedrockReader,
        BedrockWriter,
        "frames",
        lacks=(Feature.SPEAKER_NAME, Feature.MEDIA_IN_SYSTEM, Feature.MEDIA_IN_ASSISTANT),
        refusals=REFUSALS,
        request_keys=("messages", "inferenceConfig"),
        reply_sign=rb'"stopReason"|"output":\s*\{\s*"message"|messageStart',
    )
}
