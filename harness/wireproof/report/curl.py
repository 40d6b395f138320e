"""The curl command that sends a round's request again, with the key as a shell variable."""

import re
from shlex import quote

from wireproof.model import printable
from wireproof.suite.result.records import RoundRecord
from wireproof.wire import CODECS

# The variable to use where no profile names one.
ANY_KEY = "API_KEY"
_VARIABLE_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_LOOPBACK = re.compile(r"https?://(?:127\.0\.0\.1|localhost|\[::1]):(\d{5})(?=/)")
# Systems hand out ports from here up to a server that asks for any free one.
_FIRST_THROWAWAY_PORT = 32768
_SERVER = '"${SERVER_URL:?set it to the scheme, host and port of your server}"'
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
        f"curl --no-buffer --globoff --url {_address(printable(record.url))}",
        *(f'--header "{name}: {value}"' for name, value in headers.items()),
        f"--data-raw {quote(_pasteable(record.request_body))}",
    ]
    return " \\\n  ".join(lines)


def _address(url: str) -> str:
    """A server that was started for one run is gone, so a shell variable stands in its place."""
    if (origin := _LOOPBACK.match(url)) and int(origin[1]) >= _FIRST_THROWAWAY_PORT:
        url = url[origin.end() :]
    return _SERVER + quote(url) if url.startswith("/") else quote(url)


def _pasteable(body: str) -> str:
    """The same JSON, with characters that would steer a terminal written as JSON escapes."""
    spaced = body.replace("\r", "").replace("\t", " ")
    return _BEYOND_PLAIN_TEXT.sub(
        lambda run: "".join(c if printable(c) == c else f"\\u{ord(c):04x}" for c in run[0]), spaced
    )
