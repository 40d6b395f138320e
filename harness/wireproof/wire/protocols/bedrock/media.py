"""Images and documents as Converse's blocks, which name a format and not a media type."""

import re
from typing import Literal

from wireproof.model import JsonObject, Media, NotCarried
from wireproof.wire.jsontext import as_object, as_text
from wireproof.wire.protocols import common, media

PROTOCOL = "bedrock-converse"
_MEDIA_TYPES = {
    "image": {name: f"image/{name}" for name in ("png", "jpeg", "gif", "webp")},
    "document": {
        "pdf": "application/pdf",
        "csv": "text/csv",
        "html": "text/html",
        "txt": "text/plain",
        "md": "text/markdown",
        "doc": "application/msword",
        "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
        "xls": "application/vnd.ms-excel",
        "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    },
}
_DOCUMENT_KEYS = ("citations", "context")
_NOT_IN_A_NAME = re.compile(r"[^A-Za-z0-9()\[\]-]+")


def write_media(part: Media, names: set[str]) -> JsonObject:
    """`names` collects the documents' names, which must differ within a request."""
    if not part.data and not part.url.startswith("s3://"):
        raise NotCarried(PROTOCOL, f"{media.described(part)} by its address", "Give its bytes, or an s3:// address.")
    formats = {media_type: name for name, media_type in _MEDIA_TYPES[part.kind].items()}
    if (media_type := media.type_of(PROTOCOL, part)) not in formats:
        raise NotCarried(PROTOCOL, f"a file of type {media_type}", f"It takes {', '.join(formats.values())}.")
    source = {"bytes": media.base64_of(part)} if part.data else {"s3Location": {"uri": part.url}}
    block: JsonObject = {"format": formats[media_type], "source": source}
    if part.kind == "document":
        name = _NOT_IN_A_NAME.sub(" ", part.name).strip()[:190] or "document"
        names.add(name := f"{name} ({len(names) + 1})" if name in names else name)
        block |= {"name": name} | common.picked(part.echo, *_DOCUMENT_KEYS)
    return {part.kind: block}


def read_media(block: JsonObject) -> Media | None:
    """None for any other block, and for a source that is neither bytes, text nor an address."""
    kind: Literal["image", "document"] = "image" if "image" in block else "document"
    held = as_object(block.get(kind))
    source, media_type = as_object(held.get("source")), _MEDIA_TYPES[kind].get(as_text(held.get("format")), "")
    name, echo = as_text(held.get("name")), common.picked(held, *_DOCUMENT_KEYS)
    if text := as_text(source.get("text")):
        return Media(kind, media_type or "text/plain", text.encode(errors="replace"), name=name, echo=echo)
    url = as_object(source.get("s3Location")).get("uri")
    return media.read_media(kind, encoded=source.get("bytes"), url=url, media_type=media_type, name=name, echo=echo)
