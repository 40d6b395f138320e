"""Images and documents, as parts of a message or of a tool's result."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from wireproof.model.errors import WireproofError
from wireproof.model.limits import MEDIA_BYTES, MIB

# Some protocols send bare bytes, and others refuse a type that the bytes belie.
_SIGNATURES = {
    "image/png": rb"\x89PNG",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
    "application/pdf": rb"%PDF-",
}


@dataclass(frozen=True, slots=True)
class Media:
    """An image or a document. It holds its bytes, or else `url` says where they are: an address, or a file's id."""

    kind: Literal["image", "document"]
    media_type: str = ""
    data: bytes = field(default=b"", repr=False)
    url: str = ""
    name: str = ""
    echo: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, data: bytes, name: str = "") -> "Media":
        """The type comes from the bytes, or else from the ending of `name`."""
        if not data:
            raise WireproofError(f"{name or 'The image or document'} is empty.")
        if not (media_type := cls("document", data=data, name=name).known_type):
            raise WireproofError(f"The type of {name or 'these bytes'} is unknown. Use Media(kind, media_type, data).")
        return cls("image" if media_type.startswith("image/") else "document", media_type, data, name=name)

    @classmethod
    def from_file(cls, path: str | Path) -> "Media":
        path = Path(path)
        try:
            with path.open("rb") as file:
                data = file.read(MEDIA_BYTES + 1)
        except OSError as error:
            raise WireproofError(f"Cannot read {path}: {error.strerror}.") from None
        if len(data) > MEDIA_BYTES:
            raise WireproofError(f"{path} is over {MEDIA_BYTES // MIB} MiB. Upload it, and give its id as `url`.")
        return cls.of(data, path.name)

    @property
    def known_type(self) -> str:
        """The stated type, or else the one that its bytes, name or address show. Empty if none does."""
        shown = (media_type for media_type, start in _SIGNATURES.items() if re.match(start, self.data, re.S))
        if media_type := self.media_type or next(shown, ""):
            return media_type
        from mimetypes import guess_type

        return guess_type("file" + Path(self.name or self.url.partition("?")[0]).suffix)[0] or ""

    @property
    def digest(self) -> str:
        """What transcripts show and requests are matched by."""
        return "sha256:" + sha256(self.data or self.url.encode(errors="surrogatepass")).hexdigest()
