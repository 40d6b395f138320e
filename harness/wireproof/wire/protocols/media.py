"""The ways that protocols spell an image or a document."""

import re
from base64 import b64decode, b64encode
from typing import Literal

from wireproof.model import Json, JsonObject, Media, NotCarried
from wireproof.wire.jsontext import as_text, present

_DATA_URL = re.compile(r"data:([^;,]*)[^,]{0,200};base64,")
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]*://", re.I)


def read_media(
    kind: Literal["image", "document"],
    *,
    encoded: Json = None,
    url: Json = None,
    media_type: Json = None,
    name: Json = None,
    echo: JsonObject | None = None,
) -> Media | None:
    """From base64, a data URL, an address or a file's id. None if there is none, or the base64 is damaged."""
    encoded, url, data = as_text(encoded), as_text(url), b""
    if start := _DATA_URL.match(encoded or url):
        encoded, url, media_type = (encoded or url)[start.end() :], "", start[1]
    if encoded:
        try:
            # Google's SDK uses the URL-safe alphabet, and some clients wrap lines or leave the padding off.
            bare = "".join(encoded.split()).rstrip("=")
            data = b64decode(bare + "=" * (-len(bare) % 4), b"-_", validate=True)
        except ValueError:
            return None
    return (
        Media(kind, as_text(media_type), data, "" if data else url, as_text(name), echo or {}) if data or url else None
    )


def detail_of(part: JsonObject) -> JsonObject:
    """How closely the model should look, where that is not the default."""
    return present(detail=None if part.get("detail") == "auto" else part.get("detail"))


def base64_of(media: Media) -> str:
    return b64encode(media.data).decode()


def type_of(protocol: str, media: Media) -> str:
    if not (media_type := media.known_type):
        raise NotCarried(protocol, f"{described(media)} of unknown type", "Give its `media_type`.")
    return media_type


def data_url(protocol: str, media: Media) -> str:
    return f"data:{type_of(protocol, media)};base64,{base64_of(media)}"


def is_file_id(media: Media) -> bool:
    return not media.data and not _ADDRESS.match(media.url)


def file_name(media: Media) -> str:
    """For protocols that demand one, and tell a document's type by its ending."""
    from mimetypes import guess_extension

    return media.name or "document" + (guess_extension(media.known_type) or "")


def described(media: Media) -> str:
    return "an image" if media.kind == "image" else "a document"
