"""What a value's own look says: a stand-in, a word, something that nobody types by chance, or a vendor's key."""

import re
import string
from collections.abc import Iterator
from functools import cache
from importlib import import_module

_MARKER = re.compile(r"(?i).*(?:redacted|filtered|scrubbed|dummy).*|<[\w -]+>|\$?\{+[\w .]+\}+|[x*.]{3,}")
# What people type where a server wants no key.
_PLACEHOLDER = re.compile(
    r"(?is).{0,3}|ollama|empty|none|null|true|false|test|fake|token|bearer|invalid|unused|api[-_]?key|anything"
    r"|whatever|placeholder|required|password|personal|default|undefined"
)
# The places where words and numbers, as people join them, would not meet.
_JUMP = re.compile(r"(?=[a-zA-Z]\d|\d[a-zA-Z]|[a-z][A-Z]{2}|[A-Z]{2}[a-z]|[a-z][A-Z][a-z][A-Z])")
_RUN = re.compile(r"[A-Za-z0-9]+")
_NO_SECRET = re.compile(
    r"(?s).*(?:\s|\.[a-z]{2,4}\Z|EXAMPLE|(?i:x{8}))|0x[0-9a-fA-F]{40}\Z|\w+://|/\w+/\w+/|[\d-]{10}T"
)
_SAMPLE = 256
UUID = re.compile(r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
# Up to three words with their numbers, as people name a program, a model or a project.
_WORD = r"(?:[A-Z]?[a-z]++(?:[A-Z][a-z]{2,}+)?|[A-Z]++)\d{0,4}(?:[-_.:]\d{1,6}[a-z]?\b)*+"
_NAME = re.compile(rf"(?!.*(?i:secret|passw|token|key|\bsk[-_])){_WORD}(?:[-_.:]{_WORD}){{0,2}}")
# What follows a setting that was left empty, as in `api_key=password=`.
_NEXT_SETTING = re.compile(r"(?i)(?:key|token|secret|password|sig)[=:]")
_KEY_LIKE = re.compile(r"(?a)(?=.*\d)(?![A-Za-z]+(?:_[A-Za-z]+\d?)+(?:_\d)?\Z)[\w+/=-]{12,}")
_SAYS_SO = re.compile(r"(?i)secret|token|key|\bsk[-_]|\d{6}")
# Counting, the alphabet, and any JWT, which a model cannot sign.
_EXAMPLE = re.compile(r"(?i:1234567|abcdefg|example|your)|^eyJ")

# Keys of model providers and their tools, which the library's list lacks.
_PREFIXED = re.compile(
    rb"(?<![A-Za-z0-9])(?:(?:sk-|sk_|gsk_|xai-|pplx-|hf_|r8_|csk-|nvapi-|fw_|tgp_v1_|tvly-|jina_|lsv2_|pcsk_|ek_"
    rb"|github_pat_|AIza|ABSK|bedrock-api-key-|auth_tokens/|hvs\.)[\w-]{20,}=*|ya29\.[\w.-]{20,}"
    rb"|(?:dapi|fc-)[0-9a-f]{32})"
)
_PRIVATE_KEY = re.compile(rb"PRIVATE KEY(?: BLOCK)?-----(?:\s|\\+[nr])*+((?:[\w+/=\s]|\\+[nr/]){40,}+)")
# The detectors of detect-secrets that go by a value's shape alone.
_DETECTORS = {
    "aws": "AWSKeyDetector",
    "discord": "DiscordBotTokenDetector",
    "github_token": "GitHubTokenDetector",
    "gitlab_token": "GitLabTokenDetector",
    "jwt": "JwtTokenDetector",
    "mailchimp": "MailchimpDetector",
    "pypi_token": "PypiTokenDetector",
    "sendgrid": "SendGridDetector",
    "slack": "SlackDetector",
    "square_oauth": "SquareOAuthDetector",
    "stripe": "StripeDetector",
    "telegram_token": "TelegramBotTokenDetector",
}
_TOKEN_BYTES = (string.ascii_letters + string.digits + "-_.:/+=").encode()
_MASK = b"".join(b"x" if byte in _TOKEN_BYTES else b" " for byte in range(256))
SHORTEST_KEY, _LONGEST = 20, 8192
_LONG_ENOUGH = b"x" * SHORTEST_KEY
# Ids, signatures and media look as random as keys do.
_RANDOM_BY_NATURE = re.compile(
    rb'(?i)(?:(?:id|signature|fingerprint|data|encrypted_\w+|obfuscation|b64_json|bytes|embedding)\\*": ?\\*"'
    rb"|base64,)\Z"
)
# The ids and times that replies are full of.
_AN_ID = re.compile(
    rb"(?:chatcmpl|cmpl|call|msg|toolu|srvtoolu|tooluse|resp|req|rs|gen|file)[-_]|fc_|[0-9a-f-]+\Z|[\d-]{10}T[\d:]{8}"
)
_MIXED = re.compile(rb"\d[A-Za-z]|[a-z][A-Z]{2}|[A-Z]{12}")
_TAIL = re.compile(r"[\w-]*")


def is_marker(value: str) -> bool:
    """What a recorder leaves where it took a secret out."""
    return bool(_MARKER.fullmatch(value))


def is_placeholder(value: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(value)) or (len(value) < 32 and is_marker(value))


def is_wordy(value: str) -> bool:
    """Only words, as in `local` or `not-required`."""
    return not re.search(r"[^A-Za-z ._-]", value)


def is_a_name(value: str) -> bool:
    return bool(_NAME.fullmatch(value)) and not is_random(value)


def is_an_example(value: str) -> bool:
    return bool(_EXAMPLE.search(value))


def is_opaque(value: str) -> bool:
    """Whether ordinary text is unlikely to hold it by chance."""
    if len(value) < 8 or value.isdigit() or not re.search("[A-Za-z].*[A-Za-z0-9]|[0-9].*[A-Za-z]", value):
        return False
    if is_a_name(value) or (_NEXT_SETTING.search(value) and not is_random(value)):
        return False
    if len(value) >= 20 or re.search(r"[!#$%&*+=?@^]|(?i:secret|passw).*[-_]|[-_](?i:secret|passw)", value):
        return True
    return len(_JUMP.findall(value)) >= 2 or (len(value) >= 12 and not is_wordy(value))


def is_random(value: str) -> bool:
    """Whether a machine made it up. Names of models and files, versions and dates are not random."""
    if len(value) < 16 or _NO_SECRET.match(value):
        return False
    jumps, run = len(_JUMP.findall(value[:_SAMPLE])), max(_RUN.findall(value[:_SAMPLE]), key=len, default="")
    if jumps >= 3 and len(run) >= 8:
        return True
    return len(run) >= 24 and not run.isdigit() and (jumps > 0 or run.islower() or run.isupper())


def is_no_sample(value: str) -> bool:
    """Too short or too wordy to be random, yet no variable's name, and nothing that a manual would print."""
    if not _KEY_LIKE.fullmatch(value) or is_an_example(value) or _NO_SECRET.match(value):
        return False
    return bool(len(value) >= SHORTEST_KEY and _SAYS_SO.search(value)) or len(_JUMP.findall(value)) >= 3


def is_no_id(value: str) -> bool:
    """Random, and as long as a key, where a UUID would more likely name something."""
    return len(value) >= SHORTEST_KEY and is_random(value) and not UUID.fullmatch(value)


def vendor_keys(data: bytes) -> Iterator[str]:
    """Each value in `data` that has the shape of some vendor's key, wherever it stands."""
    mask, end, seen = data.translate(_MASK), 0, set()
    while (start := mask.find(_LONG_ENOUGH, end)) >= 0:
        if (end := mask.find(b" ", start)) < 0:
            end = len(data)
        if end - start > _LONGEST or (token := data[start:end]) in seen:
            continue
        seen.add(token)
        if not _AN_ID.match(token) and _MIXED.search(token):
            # The `n` of an escaped line break is no part of what follows it.
            token = token[1:] if data[start - 1 : start] == b"\\" else token
            if _PREFIXED.match(token) or not _RANDOM_BY_NATURE.search(data, max(start - 32, 0), start):
                yield from filter(is_random, _keys_in(token))
    if b"PRIVATE KEY" in data:
        yield from (found[1].decode().rstrip() for found in _PRIVATE_KEY.finditer(data))


def _keys_in(token: bytes) -> Iterator[str]:
    if found := _PREFIXED.search(token):
        yield found[0].decode()
        return
    text = token.decode()
    # Each of the library's patterns has a capital or a separator.
    may_be_one = not (text.isalnum() and text.islower()) and any(map(is_random, text.split("/")))
    for known in _kept_list().finditer(text) if may_be_one else ():
        # Some patterns stop short of a key's end.
        tail = _TAIL.match(text, known.end())
        yield (known[0] + (tail[0] if tail else "")).rpartition("/")[2]


@cache
def _kept_list() -> re.Pattern[str]:
    """Loaded only for a random value that nothing else explains, since the library is slow to import."""
    detectors = [getattr(import_module(f"detect_secrets.plugins.{home}"), name) for home, name in _DETECTORS.items()]
    patterns = "|".join(pattern.pattern for detector in detectors for pattern in detector.denylist)
    # A key starts a word, or follows `bot` in Telegram's URLs.
    return re.compile(rf"(?:(?<![A-Za-z0-9+])|(?<=bot))(?:{patterns})")
