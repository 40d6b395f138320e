"""The curl command that sends a round's request again, with the key as a shell variable."""

import re
from shlex import quote

from wireproof.model import printable
from wireproof.suite.result.records import RoundRecord
from wireproof.wire import CODECS

# The variable to use where no profile names one.
ANY_KEY = "API_KEY"
_VARIABLE_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_BEYOND_PLAIN_TEXT = re.compile(r"[^\n -~]+")


def command(record: RoundRecord, key_variable: str | None) -> str:
    """With no `key_variable` the request carries no key."""
    if key_variable and not _VARIABLE_NAME.fullmatch(key_variable):
        key_variable = ANY_KEY
    codec = CODECS.get(record.protocol)
    stated = codec.headers(f"${key_variable}" if key_variable else None) if codec else {}
    headers = {"content-type": "application/json"} | {name.lower(): value for name, value in stated.items()}
    # --url and --data-raw, because curl reads a bare "-x" as an option and "--data @x" as a file.
    lines = [
        f"curl --no-buffer --globoff --url {quote(printable(record.url))}",
        *(f'--header "{name}: {value}"' for name, value in headers.items()),
        f"--data-raw {quote(_pasteable(record.request_body))}",
    ]
    return " \\\n  ".join(lines)


def _pasteable(body: str) -> str:
    """The same JSON, with characters that would steer a terminal written as JSON escapes."""
    spaced = body.replace("\r", "").replace("\t", " ")
    return _BEYOND_PLAIN_TEXT.sub(
        lambda run: "".join(c if printable(c) == c else f"\\u{ord(c):04x}" for c in run[0]), spaced
    )
