"""Finds cassette files, and replaces any file so that no reader ever sees half of it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from wireproof.model import WireproofError

PathLike: TypeAlias = str | os.PathLike[str]

_SUFFIXES = tuple(kind + packed for kind in (".yaml", ".yml", ".json", ".har", ".toml") for packed in ("", ".gz"))
_OTHER_PEOPLES_FOLDERS = {".git", ".venv", ".tox", ".mypy_cache", "node_modules"}


def find_cassettes(paths: Iterable[PathLike]) -> Iterator[Path]:
    """Each file named, and the files under each folder that may be cassettes, in order. `load` has the last word."""
    for path in map(Path, paths):
        if not path.exists():
            raise WireproofError(f"{path} does not exist. Name a cassette or a folder of them.")
        if not path.is_dir():
            yield path
            continue
        for folder, folders, names in os.walk(path, onerror=_refuse_folder):
            folders[:] = sorted(set(folders) - _OTHER_PEOPLES_FOLDERS)
            yield from (Path(folder, name) for name in sorted(names) if name.lower().endswith(_SUFFIXES))


def _refuse_folder(error: OSError) -> None:
    raise WireproofError(f"Cannot list {error.filename}: {error.strerror}.")


def write_atomically(path: PathLike, content: bytes) -> None:
    """Replaces `path`, making its folders. If that fails, what was there is untouched."""
    target = Path(path).resolve()
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        if target.exists() and not target.is_file() and not target.is_dir():
            # A device or a pipe, such as /dev/stdout, is written to and never replaced.
            target.write_bytes(content)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise WireproofError(f"Cannot write {path}: {error.strerror or error}. It was left as it was.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
