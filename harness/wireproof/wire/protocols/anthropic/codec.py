"""Where the protocol lives, and how it takes a key."""

from wireproof.wire.protocols.anthropic import request
from wireproof.wire.protocols.anthropic.reader import AnthropicReader
from wireproof.wire.protocols.anthropic.refusals import REFUSALS
from wireproof.wire.protocols.anthropic.writer import AnthropicWriter
from wireproof.wire.protocols.codec import Codec
from wireproof.wire.protocols.features import Feature

CODECS = {
    "anthropic": Codec(
        lambda _: "/v1/messages",
        r"/(?:v1|anthropic)/messages|/models/[^/]+:(?:streamR|r)awPredict|/model/.+/invoke(?:-with-response-stream)?",
        request.write,
        request.read,
        AnthropicReader,
        AnthropicWriter,
        key_header="x-api-key",
        fixed_headers={"anthropic-version": "2023-06-01"},
        is_meant=request.is_meant,
        lacks=(Feature.SPEAKER_NAME, Feature.MEDIA_IN_SYSTEM, Feature.MEDIA_IN_ASSISTANT),
        refusals=REFUSALS,
        request_keys=("messages",),
        reply_sign=rb'"type":\s*"message(?:_start)?"',
    )
}
