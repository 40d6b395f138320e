"""Writes replies and failures."""

from wireproof.model import JsonObject
from wireproof.wire.protocols.writer import Writer


class OllamaWriter(Writer):
    @staticmethod
    def error_body(status: int, message: str) -> JsonObject:
        return {"error": message}


class OllamaGenerateWriter(OllamaWriter):
    pass
