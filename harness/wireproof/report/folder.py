"""The folder that `wireproof report` writes."""

from pathlib import Path

from wireproof.cassette import write_atomically
from wireproof.model import WireproofError
from wireproof.report import badge, junit, markdown, page
from wireproof.report.outcomes import by_provider
from wireproof.suite.result.file import Result, dump_result

# Each file of ours has one of these near its start.
_SIGNATURES = (b"wireproof", b'"complete":')
_HEAD_BYTES = 512


def render(result: Result) -> dict[str, bytes]:
    """Each file's bytes by its path within the folder."""
    texts = {
        "index.html": page.render(result),
        "compatibility.md": markdown.render(result),
        "junit.xml": junit.render(result),
    }
    for name, own in by_provider(result.providers).items():
        texts[f"badges/{badge.file_name(name)}"] = badge.render(name, own)
    return {name: text.encode() for name, text in texts.items()} | {"result.json": dump_result(result)}


def write(result: Result, folder: Path) -> None:
    """Replaces an earlier report, and writes nothing if another tool's file is in the way."""
    files = {folder / name: content for name, content in render(result).items()}
    for path in filter(_is_foreign, files):
        raise WireproofError(f"{path} was not written by wireproof. Move it, or choose another folder with --out.")
    for path, content in files.items():
        write_atomically(path, content)


def _is_foreign(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    return bool(head) and not any(signature in head for signature in _SIGNATURES)
