"""The file beside a cassette that holds a recording while it is made: `NAME.partial.yaml`.

One recording at a time may use it, in this process or any other.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wireproof.cassette.files import PathLike, write_atomically
from wireproof.model import WireproofError


def journal_path(path: PathLike) -> Path:
    return Path(path).with_name(Path(path).name.removesuffix(".yaml") + ".partial.yaml")


class Journal:
    def __init__(self, cassette: Path) -> None:
        self._cassette, self.path = cassette, journal_path(cassette)
        self._claim: Any = None
        # Where the head ends, and then each entry.
        self._ends: list[int] = []

    @property
    def entries(self) -> int:
        return max(len(self._ends) - 1, 0)

    def claim(self) -> None:
        """Raises unless this recording can be kept. The system ends the claim of a process that dies."""
        if self._claim:
            return
        import tempfile
        from hashlib import sha256

        from filelock import FileLock, Timeout

        folder = next(filter(os.path.exists, self.path.parents))
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise WireproofError(f"Cannot record to {self._cassette}: {folder} is no folder that you may write to.")
        name = f"wireproof-{sha256(bytes(self.path.resolve())).hexdigest()[:24]}.lock"
        claim = FileLock(Path(tempfile.gettempdir(), name), blocking=False, thread_local=False)
        try:
            claim.acquire()
        except Timeout:
            raise WireproofError(
                f"Cannot record to {self._cassette}: another recording is writing it. Give each a file of its own."
            ) from None
        self._claim = claim

    def release(self) -> None:
        if self._claim:
            self._claim.release()
            self._claim = None

    def forget(self, kept: int = 0) -> None:
        """The next `write` goes on after the first `kept` entries."""
        del self._ends[kept + 1 if kept else 0 :]

    def start(self, head: bytes, entries: Sequence[bytes]) -> None:
        write_atomically(self.path, b"".join([head, *entries]))
        self._ends = [len(head)]
        self._count(entries)

    def append(self, entries: Sequence[bytes]) -> None:
        try:
            with self.path.open("r+b") as file:
                file.seek(file.truncate(self._ends[-1]))
                file.writelines(entries)
        except OSError as error:
            if isinstance(error, FileNotFoundError):
                self.forget()
            raise WireproofError(f"Cannot write {self.path}: {error.strerror}.") from None
        self._count(entries)

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
        self.forget()

    def _count(self, entries: Sequence[bytes]) -> None:
        for entry in entries:
            self._ends.append(self._ends[-1] + len(entry))
