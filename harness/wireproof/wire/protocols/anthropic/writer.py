"""Writes replies and failures."""

from wireproof.model import JsonObject
from wireproof.wire.protocols.writer import Writer


class AnthropicWriter(Writer):
    @staticmethod
    def error_body(status: int, message: str) -> JsonObject:
        kinds = {401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error"}
        kind = kinds.get(status, "invalid_request_error" if status < 500 else "api_error")
        return {"type": "error", "error": {"type": kind, "message": message}}
