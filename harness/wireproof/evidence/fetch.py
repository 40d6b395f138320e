"""Fills the cache with indexed recordings, from their origins or from a folder.

A file enters the cache whole, under its hash, and only if that is the hash in the index. So a kill, or a second fetch
at the same time, leaves a sound cache, and the next fetch takes only what is still missing.
"""

import os
import tarfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from hashlib import file_digest, sha256
from pathlib import Path

from wireproof.cassette import write_atomically
from wireproof.evidence import index
from wireproof.evidence.index import Origin, Recording
from wireproof.model import WireproofError
from wireproof.suite.catalog import Catalog

_AT_ONCE = 8


@dataclass(slots=True)
class Fetched:
    """`problems` has each cause, with the names of the files that it kept out."""

    added: list[Recording] = field(default_factory=list)
    already: list[Recording] = field(default_factory=list)
    missing: list[Recording] = field(default_factory=list)
    problems: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


def select(providers: Sequence[str] = (), kind: str | None = None) -> list[Recording]:
    indexed = index.providers()
    for name in providers:
        if name not in indexed:
            Catalog().profile(name)  # Names the nearest, if this one is mistyped.
            raise WireproofError(f"No public recording of {name} is known. Its cassettes, if any, need no fetch.")
    chosen = [each for each in index.recordings(providers) if kind in (None, each.origin.kind)]
    if not chosen:
        raise WireproofError(f"No recording of {', '.join(providers)} comes from {kind}. Leave --origin out.")
    return chosen


def fetch(wanted: Sequence[Recording], folder: Path | None = None) -> Fetched:
    """With a `folder`, files and source distributions are looked for in it, and no connection is opened."""
    if folder is not None and not folder.is_dir():
        raise WireproofError(f"{folder} is not a folder. --from takes one that holds recordings or their archives.")
    cache, fetched = index.cache_folder(), Fetched()
    try:
        cache.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WireproofError(
            f"Cannot make {cache}: {error.strerror}. Name another folder in WIREPROOF_CACHE."
        ) from None
    needed: list[Recording] = []
    for each in wanted:
        (fetched.already if _has_hash(cache / each.cache_name, each.sha256) else needed).append(each)
    if needed and folder is None:
        _download(needed, cache, fetched)
    elif needed and folder:
        _search(folder, needed, cache, fetched)
    for each in needed:
        (fetched.added if _has_hash(cache / each.cache_name, each.sha256) else fetched.missing).append(each)
    return fetched


def _download(needed: Sequence[Recording], cache: Path, fetched: Fetched) -> None:
    from tqdm import tqdm

    from wireproof.evidence.downloads import Downloader, HostDown

    packed, single = _by_archive(needed), [each for each in needed if each.origin.kind == "git"]
    out_of_reach: dict[str, str] = {}

    def attempt(kind: str, name: str, action: Callable[[], None]) -> None:
        try:
            if downloader.stopped or kind in out_of_reach:
                raise HostDown(out_of_reach.get(kind, ""))
            action()
        except WireproofError as error:
            cause = out_of_reach.setdefault(kind, str(error)) if isinstance(error, HostDown) else str(error)
            fetched.problems[cause].append(name)

    def take_archive(origin: Origin) -> None:
        archive = cache.with_name("archives") / origin.archive

        def take() -> None:
            if not _has_hash(archive, origin.sha256):
                downloader.from_package_index(origin, archive)
            _unpack(archive, packed[origin], cache)

        attempt("pypi", origin.archive, take)

    def take_file(each: Recording) -> None:
        attempt("git", f"{each.origin.project}/{each.path}", lambda: downloader.from_git(each, cache / each.cache_name))

    total = sum(origin.size for origin in packed) + sum(each.size for each in single)
    with (
        tqdm(total=total, unit="B", unit_scale=True, desc="Fetching", leave=False, disable=None) as bar,
        closing(Downloader(bar.update)) as downloader,
        ThreadPoolExecutor(_AT_ONCE) as pool,
    ):
        try:
            for job in [*(pool.submit(take_archive, o) for o in packed), *(pool.submit(take_file, r) for r in single)]:
                job.result()
        finally:
            downloader.stopped = True


def _search(folder: Path, needed: Sequence[Recording], cache: Path, fetched: Fetched) -> None:
    """Files are known by hash, wherever they lie. One that only has an indexed file's path is refused by name."""
    packed = _by_archive(needed)
    recordings, archives = {each.sha256: each for each in needed}, {origin.sha256: origin for origin in packed}
    sizes = {each.size for each in needed} | {origin.size for origin in packed}
    sound = {each.sha256 for each in index.recordings()} | {each.sha256 for each in index.origins().values()}
    paths: dict[str, list[str]] = defaultdict(list)
    for path in (*(each.path for each in needed), *(origin.archive for origin in packed)):
        paths[path.rpartition("/")[2]].append(path)
    for file in _files(folder):
        named = any(file.absolute().as_posix().endswith(f"/{path}") for path in paths.get(file.name, ()))
        try:
            if not file.is_file() or not (named or file.stat().st_size in sizes):
                continue
            found = _hash(file)
            if found in recordings:
                _store(recordings[found], file.read_bytes(), cache)
            elif found in archives:
                _unpack(file, packed[archives[found]], cache)
            elif named and found not in sound:
                fetched.problems[index.WRONG_HASH].append(str(file))
        except OSError as error:
            fetched.problems[f"cannot be read: {error.strerror}"].append(str(file))


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(set(folders) - {".git"})
        yield from (Path(parent, name) for name in sorted(names))


def _by_archive(needed: Iterable[Recording]) -> dict[Origin, list[Recording]]:
    packed = defaultdict(list)
    for each in needed:
        if each.origin.kind == "pypi":
            packed[each.origin].append(each)
    return packed


def _unpack(archive: Path, wanted: Sequence[Recording], cache: Path) -> None:
    """Members are read into memory and stored by hash. Nothing is extracted under a name that the archive chose."""
    by_path = {each.path: each for each in wanted}
    with tarfile.open(archive) as members:
        for member in members:
            recording = by_path.get(member.name.partition("/")[2])
            if recording and member.isfile() and (content := members.extractfile(member)):
                _store(recording, content.read(recording.size + 1), cache)


def _store(recording: Recording, content: bytes, cache: Path) -> None:
    if sha256(content).hexdigest() != recording.sha256:
        raise WireproofError(f"its file {recording.path} is {index.WRONG_HASH}")
    write_atomically(cache / recording.cache_name, content)


def _hash(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _has_hash(path: Path, expected: str) -> bool:
    return path.is_file() and _hash(path) == expected
