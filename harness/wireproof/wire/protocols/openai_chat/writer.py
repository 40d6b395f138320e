"""Writes replies and failures."""

from wireproof.model import JsonObject
from wireproof.wire.protocols.writer import Writer


class OpenAIChatWriter(Writer):
    @staticmethod
    def error_body(status: int, message: str) -> JsonObject:
        kind = "invalid_request_error" if status < 500 else "server_error"
        return {"error": {"message": message, "type": kind, "param": None, "code": None}}
