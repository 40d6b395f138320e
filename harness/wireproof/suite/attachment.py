"""An image or a document as a scenario holds it."""

import binascii
from base64 import b64decode, b64encode
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, ValidationInfo, model_validator

from wireproof.model import Media, limits
from wireproof.suite.strict import Strict


class Attachment(Strict):
    """One of `file`, `base64` and `url` says where it is. A file is read at once, and kept as `base64`."""

    # Relative to the scenario's folder, and inside it: what it names is sent to a provider.
    file: str = ""
    base64: str = ""
    url: str = ""
    media_type: str = ""
    # Needed only where `media_type` does not tell.
    kind: Literal["image", "document"] | None = None
    name: str = ""
    # What only the recorded protocol says of it, such as an image's `detail`. `import` writes it.
    echo: dict[str, Any] = Field(default_factory=dict)

    @classmethod
    def of(cls, media: Media) -> "Attachment":
        held = b64encode(media.data).decode()
        url = "" if held else media.url
        return cls(
            base64=held, url=url, media_type=media.media_type, kind=media.kind, name=media.name, echo=dict(media.echo)
        )

    @property
    def media(self) -> Media:
        kind = self.kind or ("image" if self.media_type.startswith("image/") else "document")
        return Media(kind, self.media_type, b64decode(self.base64), self.url, self.name, self.echo)

    @model_validator(mode="before")
    @classmethod
    def _with_its_file_read(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict) or not isinstance(name := data.get("file"), str) or not name:
            return data
        from mimetypes import MimeTypes

        if data.get("base64") or data.get("url"):
            raise ValueError("give one of `file`, `base64` and `url`")
        folder: Path = (info.context or Path()).resolve()
        path = (folder / name).resolve()
        if not path.is_relative_to(folder) or not path.is_file():
            raise ValueError(f"file: there is no file {name!r} inside {folder}")
        if not 0 < path.stat().st_size <= limits.EVENT_BYTES:
            raise ValueError(f"file: {name!r} is empty, or larger than {limits.EVENT_BYTES // limits.MIB} MiB")
        # A table of its own, since the system's differs between machines.
        found = {"media_type": MimeTypes().guess_type(path.name)[0] or "", "name": path.name}
        return found | data | {"file": "", "base64": b64encode(path.read_bytes()).decode()}

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if bool(self.base64) == bool(self.url):
            raise ValueError("give one of `file`, `base64` and `url`")
        if not self.media_type and not self.kind:
            raise ValueError("give its `media_type`, such as image/png or application/pdf")
        try:
            b64decode("".join(self.base64.split()), validate=True)
        except binascii.Error:
            raise ValueError("base64: this is not base64") from None
        return self
