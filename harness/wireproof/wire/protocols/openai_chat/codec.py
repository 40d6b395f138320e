"""Where the protocol lives, and how it takes a key."""

from wireproof.wire.protocols.codec import Codec
from wireproof.wire.protocols.features import Feature
from wireproof.wire.protocols.openai_chat import request
from wireproof.wire.protocols.openai_chat.reader import OpenAIChatReader
from wireproof.wire.protocols.openai_chat.refusals import REFUSALS
from wireproof.wire.protocols.openai_chat.writer import OpenAIChatWriter

CODECS = {
    "openai-chat": Codec(
        lambda _: "/chat/completions",
        "/chat/completions",
        request.write,
        request.read,
        OpenAIChatReader,
        OpenAIChatWriter,
        lacks=(Feature.MEDIA_IN_SYSTEM, Feature.MEDIA_IN_ASSISTANT),
        refusals=REFUSALS,
        request_keys=("messages",),
        reply_sign=b'"choices"',
    )
}
