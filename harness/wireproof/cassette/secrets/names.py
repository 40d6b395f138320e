"""What the name of a header, a parameter or a field says about its value."""

import re
from enum import Enum
from functools import lru_cache
from urllib.parse import unquote

from wireproof.cassette.secrets.shapes import is_opaque, is_random


class Secrecy(Enum):
    NEVER = 0
    # The name has everyday uses too, as `key` has, so only a value that a machine made up is a secret.
    IF_RANDOM = 1
    IF_OPAQUE = 2
    ALWAYS = 3

    def covers(self, value: str) -> bool:
        if self is Secrecy.IF_RANDOM:
            return is_random(value) or value.startswith("sk-")
        if self is Secrecy.IF_OPAQUE:
            return is_opaque(value) and not _A_MODELS_TOKEN.search(value)
        return self is Secrecy.ALWAYS


# Every name below has one of these in its last word or two, by which a search of a body finds it.
ENDINGS = (
    *("key", "token", "secret", "pass", "pwd", "auth", "credential", "assertion", "jwt", "bearer", "cookie"),
    *("sig", "hmac", "code", "appid", "connection", "ticket"),
)
# Too short to search a body for.
SHORT_PARAMETERS = ("ak", "sk", "sas", "pw", "tk")
_A_MODELS_TOKEN = re.compile(r"[^!-~]|\A<.*>\Z")
_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_COPY = r"(?:_(?:value|string|primary|secondary|v|\d+))*$"
_HARMLESS = re.compile(
    r"(?:idempotency|page|pagination|paging|next|prev|previous|continuation|cursor|sync|resume|start|end|stop|bos|eos"
    r"|pad|unk|client_?request|websocket|web_socket|cache|ratelimit|rate_limit|per|public|pub|hash|object|s_3|partition|primary"
    r"|sort|row|range|foreign|routing|dedup|dedupe|item|file|issue|lookup|message|event|unique|surrogate|skip|delta)"
    r"_?(?:key|token)$|^access_control|^(?:is|has|top)_"
)
_ALWAYS = re.compile(
    r"(?:(?:api|access|secret|private|subscription|account|master|client|auth|app|application|licen[sc]e|signing"
    r"|encryption|admin|consumer|virtual|functions)_?key|access_?key_?id"
    r"|(?:api|access|auth|refresh|(?:^|_)id|identity|session|security|bearer|private|bot)_?token"
    r"|(?<=.)secret|secret_(?:string|binary)|pass(?:w(?:or)?d|_?phrase|_?code)|(?:^|_)pwd|authorization|client_assertion"
    rf"|code_verifier|(?:device|auth|authorization)_?code){_COPY}"
)
_IF_OPAQUE = re.compile(
    rf"(?:^|_)(?:token|secret|auth|authentication|jwt|bearer|credentials?|assertion|pass|cookie|connection_?string"
    rf"|(?:security|service|service_role|shared|write)_?key){_COPY}"
)
_KEY = re.compile(rf"(?:key|secret_?id){_COPY}")
# In a body a signature is a model's, over its reasoning, and a code is an error's.
_SIGNATURE = re.compile(r"(?:^|_)(?:signature|sig|hmac)$")
_CODES = ("code", "appid", "ticket", *SHORT_PARAMETERS)
_OWNER = re.compile(r"(?:^|_)(?:organi[sz]ation|org|project|account|workspace|tenant|team|user)(?:_?id)?$")
_IN_A_HEADER = re.compile(
    r"key|token(?!s)|secret|auth(?!ority|enticate)|credential|passw|signature|licen[sc]e|_pat$|access_client"
)
# Google takes its key as `?key=`, where people also type any word.
_TAKES_A_KEY = re.compile(r"/models\b|:[a-z]+[A-Z]\w*(?:\?|$)|\.googleapis\.com/")


@lru_cache(maxsize=4096)
def secrecy(name: str, *, in_url: bool = False) -> Secrecy:
    name = _spelt_out(name)
    if _HARMLESS.search(name):
        return Secrecy.NEVER
    if _ALWAYS.search(name):
        return Secrecy.ALWAYS
    if _IF_OPAQUE.search(name):
        return Secrecy.IF_OPAQUE
    if _KEY.search(name):
        return Secrecy.IF_RANDOM
    if in_url and _SIGNATURE.search(name):
        return Secrecy.IF_OPAQUE
    return Secrecy.IF_RANDOM if in_url and name in _CODES else Secrecy.NEVER


def parameter_secrecy(name: str, url: str) -> Secrecy:
    return Secrecy.ALWAYS if name == "key" and _TAKES_A_KEY.search(url) else secrecy(name, in_url=True)


@lru_cache(maxsize=1024)
def header_secrecy(name: str) -> Secrecy:
    """A header says nothing of what a request means, so a name that is only doubtful elsewhere counts here."""
    name = _spelt_out(name)
    if _HARMLESS.search(name):
        return Secrecy.NEVER
    if secrecy(name.removesuffix("_id"), in_url=True) is not Secrecy.NEVER and name not in ("code", "ticket"):
        return Secrecy.ALWAYS
    return Secrecy.IF_RANDOM if _IN_A_HEADER.search(name) else Secrecy.NEVER


@lru_cache(maxsize=1024)
def names_an_owner(name: str) -> bool:
    """An organisation, project or account. It opens no door, but it is private."""
    return bool(_OWNER.search(_spelt_out(name)))


def _spelt_out(name: str) -> str:
    """`X-Api-Key`, `xApiKey` and `x%5Fapi_key` are all `x_api_key`."""
    return "_".join(_WORDS.findall(unquote(name))).lower()
