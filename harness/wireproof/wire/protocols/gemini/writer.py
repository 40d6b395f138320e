"""Writes replies and failures."""

from wireproof.model import JsonObject
from wireproof.wire.protocols.writer import Writer


class GeminiWriter(Writer):
    @staticmethod
    def error_body(status: int, message: str) -> JsonObject:
        kinds = {401: "UNAUTHENTICATED", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED"}
        kind = kinds.get(status, "INVALID_ARGUMENT" if status < 500 else "INTERNAL")
        return {"error": {"code": status, "message": message, "status": kind}}
