"""A recorded request's address, which its recorder may have cut short or filled with placeholders."""

from urllib.parse import urlsplit


def host_and_path(url: str) -> tuple[str, str]:
    """The host is empty where the recording has none. Neither holds a login or a query."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return "", ""
    return parts.netloc.rpartition("@")[2].removesuffix(":443"), parts.path
