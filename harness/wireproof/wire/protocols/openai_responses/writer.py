"""Writes replies and failures."""

from wireproof.model import JsonObject
from wireproof.wire.protocols.openai_chat.writer import OpenAIChatWriter
from wireproof.wire.protocols.writer import Writer


class OpenAIResponsesWriter(Writer):
    @staticmethod
    def error_body(status: int, message: str) -> JsonObject:
        return OpenAIChatWriter.error_body(status, message)
