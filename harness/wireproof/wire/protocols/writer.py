"""What every protocol's reply writer has in common."""

from abc import ABC, abstractmethod

from wireproof.model import JsonObject


class Writer(ABC):
    @staticmethod
    @abstractmethod
    def error_body(status: int, message: str) -> JsonObject: ...
