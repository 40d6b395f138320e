"""Where the protocol lives, and how it takes a key."""

from wireproof.wire.protocols.codec import Codec
from wireproof.wire.protocols.ollama import request
from wireproof.wire.protocols.ollama.reader import OllamaGenerateReader, OllamaReader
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
        request_keys=("prompt",),
        reply_sign=b'"done"',
    ),
}
