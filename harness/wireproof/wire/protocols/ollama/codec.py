"""Where the protocol lives, and how it takes a key."""

from wireproof.wire.protocols.codec import Codec
from wireproof.wire.protocols.features import Feature
from wireproof.wire.protocols.ollama import request
from wireproof.wire.protocols.ollama.reader import OllamaGenerateReader, OllamaReader
from wireproof.wire.protocols.ollama.refusals import CHAT_REFUSALS, GENERATE_REFUSALS
from wireproof.wire.protocols.ollama.writer import OllamaGenerateWriter, OllamaWriter

CODECS = {
    "ollama-chat": Codec(
        lambda _: "/api/chat",
        "/api/chat",
        request.write_chat,
        request.read_chat,
        OllamaReader,
        OllamaWriter,
        "lines",
        lacks=(
            Feature.TOOL_CHOICE,
            Feature.STRICT_TOOL,
            Feature.SPEAKER_NAME,
            Feature.DOCUMENT,
            Feature.ADDRESS,
            Feature.FILE_ID,
        ),
        refusals=CHAT_REFUSALS,
        request_keys=("messages",),
        reply_sign=b'"done"',
    ),
    "ollama-generate": Codec(
        lambda _: "/api/generate",
        "/api/generate",
        request.write_generate,
        request.read_generate,
        OllamaGenerateReader,
        OllamaGenerateWriter,
        "lines",
        lacks=(Feature.TOOL_CHOICE, Feature.STRICT_TOOL, Feature.SPEAKER_NAME, Feature.IMAGE, Feature.DOCUMENT),
        refusals=GENERATE_REFUSALS,
        request_keys=("prompt",),
        reply_sign=b'"done"',
    ),
}
