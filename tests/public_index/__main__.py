"""Rebuilds the index from the files themselves, then the counts in the profiles. Run `wireproof fetch` first.

Every source distribution in origins.toml is searched anew. A repository's file joins the index with
`--add LIST.tsv`, whose lines are: provider, origin, path in the repository, file on this machine.
"""

import argparse
import json
import re
import sys
import tarfile
import tempfile
from collections import Counter, defaultdict
from pathlib import Path, PurePosixPath

from public_index import choosing, profiles, rows
from wireproof.cassette import write_atomically
from wireproof.evidence import index
from wireproof.evidence.checking import fetched
from wireproof.suite.catalog import bundled


def repository_files(added):
    held = {case.recording.sha256: case.cassette for case in fetched()}
    listed = {
        (each.origin.name, each.path): (each.provider, held.get(each.sha256))
        for each in index.recordings()
        if each.origin.kind == "git"
    }
    for provider, origin, path, file in (line.split("\t") for line in added):
        listed[origin, path] = provider, Path(file)
    if not all(file for _, file in listed.values()):
        sys.exit("Some indexed recordings are not in the cache. Run `wireproof fetch` first.")
    return [(provider, origin, path, file) for (origin, path), (provider, file) in sorted(listed.items())]


def archive_files(scratch):
    for origin in (each for each in index.origins().values() if each.kind == "pypi"):
        archive = index.cache_folder().with_name("archives") / origin.archive
        if not archive.exists():
            from wireproof.evidence.downloads import Downloader

            Downloader(int).from_package_index(origin, archive)
        with tarfile.open(archive) as members:
            members.extractall(scratch, (each for each in members if "cassettes/" in each.name), filter="data")
        root = scratch / origin.archive.removesuffix(".tar.gz")
        for file in sorted(filter(Path.is_file, root.rglob("*"))):
            path = file.relative_to(root).as_posix()
            if provider := choosing.provider_of(origin.name, path, file):
                yield provider, origin.name, path, file


def build(files):
    by_provider, known, by_path = defaultdict(list), set(), {}
    for provider, origin, path, file in files:
        row, rounds = rows.row_of(origin, path, file)
        if row["sha256"] not in known:
            known.add(row["sha256"])
            by_provider[provider].append(row)
            by_path[origin, path] = row, rounds
    for (origin, path), (row, rounds) in by_path.items():
        # A recorder that keeps one round to a file numbers them.
        numbered = re.fullmatch(r"(.*-)(\d+)(?:-any)?(\.\w+)", path)
        stem, number, suffix = numbered.groups() if numbered else ("", 0, "")
        candidates = [f"{stem}{int(number) - 1}{variant}{suffix}" for variant in ("", "-any")]
        for before, its_rounds in (by_path[origin, each] for each in candidates if (origin, each) in by_path):
            last = its_rounds[max(its_rounds)]
            if "continues" not in row and rows.answers(last, rounds[min(rounds)]):
                row["continues"], rounds = before["sha256"], {-1: last} | rounds
        rows.add_flows(row, rounds)
    return by_provider


def with_names(own):
    """Each is named by as few of its path's last parts as tell it from the provider's other recordings."""

    def name(row, parts):
        stem = re.sub(r"\.(ya?ml|json)(\.gz)?$", "", row["path"])
        return re.sub(r"[^\w.]+", "-", "-".join(PurePosixPath(stem).parts[-parts:]), flags=re.A).strip("-")

    for row in own:
        least = 3 if row["origin"].startswith("mirascope") else 2 if row["origin"] in ("genai", "rig") else 1
        counts = (Counter(name(each, n) for each in own if each["origin"] == row["origin"]) for n in range(least, 12))
        unique = next(name(row, n) for n, count in enumerate(counts, least) if count[name(row, n)] == 1)
        yield {"name": unique} | {key: value for key, value in row.items() if value}


def write_index(added):
    with tempfile.TemporaryDirectory() as scratch:
        # A file that both hold is taken from the archive, which more users can reach.
        files = [*archive_files(Path(scratch)), *repository_files(added)]
        by_provider = build(files)
        for old in index.FOLDER.glob("*.jsonl"):
            old.unlink()
        for provider, own in by_provider.items():
            lines = (json.dumps(row, separators=(",", ":")) + "\n" for row in with_names(own))
            (index.FOLDER / f"{provider}.jsonl").write_text("".join(lines), "ascii")
        index.of_provider.cache_clear()
        # The counts are made from the cache, so what is new goes there.
        places = {(origin, path): file for _, origin, path, file in files}
        for each in index.recordings():
            if not (target := index.cache_folder() / each.cache_name).exists():
                write_atomically(target, places[each.origin.name, each.path].read_bytes())
    print(f"Indexed {sum(map(len, by_provider.values()))} recordings of {len(by_provider)} providers.")


def write_counts():
    status = 0
    for provider in index.providers():
        cases = fetched([provider])
        if len(cases) < len(index.recordings([provider])):
            print(f"{provider}: run `wireproof fetch`, then this command again.")
            status = 1
            continue
        text, complaints = profiles.with_counts(cases)
        (bundled("providers") / f"{provider}.toml").write_text(text, "utf-8")
        print(*complaints, sep="\n", end="\n" if complaints else "")
        status |= bool(complaints)
    return status


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m public_index", description=__doc__)
    parser.add_argument("--add", type=Path, metavar="LIST.tsv")
    parser.add_argument("--counts", action="store_true", help="leave the index, and only count the deviations again")
    args = parser.parse_args()
    if not args.counts:
        write_index(args.add.read_text("utf-8").splitlines() if args.add else [])
    sys.exit(write_counts())
