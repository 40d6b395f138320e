"""The credentials in a header: by its name, in each scheme of authorisation, and among cookies."""

import re
from base64 import b64decode
from contextlib import suppress
from functools import lru_cache

from wireproof.cassette.secrets.names import header_secrecy
from wireproof.cassette.secrets.shapes import is_no_id, is_opaque, is_random

RANDOM_HEADER = re.compile(
    r"(?i)(?:id|ray|etag|md5|sha256|hash|digest|match)$|trace|span|request|checksum|idempoten|security-policy"
    r"|^(?:report-to|nel|host|content-type)$"
)
_SESSION_COOKIE = re.compile(r"(?i)sess|auth|token|jwt|key|login|csrf|id$|^__(?:secure|host)-")
_TOKEN = re.compile(r"(?:\w+ )?([\w.~+/=:-]{20,})")


@lru_cache(maxsize=1024)
def is_secret_header(name: str, value: str) -> bool:
    return header_secrecy(name).covers(value.rpartition(" ")[2])


def is_doubtful_header(name: str, value: str) -> bool:
    """Enough to leave it out of a request, which matches without it."""
    return is_secret_header(name, value) or (bool(header_secrecy(name).value) and is_opaque(value))


@lru_cache(maxsize=256)
def unexplained_token(name: str, value: str) -> str:
    """A random value that a client sends under a name which says nothing, as each gateway has one of its own."""
    token = _TOKEN.fullmatch(value)
    return token[1] if token and is_random(token[1]) and not RANDOM_HEADER.search(name) else ""


@lru_cache(maxsize=256)
def credentials(name: str, value: str) -> tuple[str, ...]:
    if "cookie" in name.lower():
        cookies = value.split(";")[: 1 if "set-" in name.lower() else None]
        pairs = [(key, text.strip('" ')) for key, _, text in (cookie.strip().partition("=") for cookie in cookies)]
        # Any other cookie is a setting, such as a region.
        return tuple(text for key, text in pairs if is_no_id(text) or (_SESSION_COOKIE.search(key) and is_opaque(text)))
    if not is_secret_header(name, value):
        return ()
    if signed := re.search(r"Credential=([^/]+).*Signature=(\w+)", value):
        return signed.groups()
    scheme, _, token = value.rpartition(" ")
    # iFlytek's bearer token is `KEY:SECRET`, and other schemes list named parts.
    values = [token, *token.split(":"), *filter(is_random, re.split(r'[\s=",;:]+', value))]
    if scheme.lower() == "basic":
        with suppress(ValueError):
            user, _, password = b64decode(token).decode().partition(":")
            values.append(password or user)
    return tuple(values)
