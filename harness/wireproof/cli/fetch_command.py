"""Download public recordings of real providers, which `check`, `report` and `pytest --provider` then run.

They belong to other projects' test suites. Each is taken at a pinned version, checked against its hash, and kept in
your cache folder, or in $WIREPROOF_CACHE. Nothing that is downloaded is built or run.

examples:
  wireproof fetch                          everything
  wireproof fetch --origin pypi            only through the package index that pip uses
  wireproof fetch --provider anthropic
  wireproof fetch --from ~/checkouts       find the files by hash, and open no connection

exit status: 0 done, 1 some files were refused or out of reach, 2 none could be had
"""

import argparse
import sys
from pathlib import Path

from wireproof.model import WireproofError, printable

_NAMES_SHOWN = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--provider", action="append", default=[], metavar="P", help="repeatable; default: all")
    parser.add_argument("--origin", choices=["pypi", "git"], help="source distributions, or files at a commit")
    parser.add_argument("--from", dest="folder", type=Path, metavar="DIR", help="take the files from this folder")


def run(args: argparse.Namespace) -> int:
    from wireproof.evidence.fetch import fetch, select
    from wireproof.evidence.index import WRONG_HASH, cache_folder
    from wireproof.report.tables import counted

    fetched = fetch(select(args.provider, args.origin), args.folder)
    for cause, names in fetched.problems.items():
        together = len(names) > _NAMES_SHOWN and cause != WRONG_HASH
        for name in [f"{min(names)} and {len(names) - 1} more"] if together else sorted(names):
            print(printable(f"wireproof: {name}: {cause}."), file=sys.stderr)
    held, missing = fetched.added + fetched.already, counted(len(fetched.missing), "recording")
    if not held and args.folder:
        raise WireproofError(f"Nothing was fetched: no file in {args.folder} has the hash of an indexed recording.")
    if not held:
        raise WireproofError("Nothing was fetched. The bundled cassettes still run. Try again, or use --from DIR.")
    providers = counted(len({each.provider for each in held}), "provider")
    already = f", and {len(fetched.already)} were there already" if fetched.already else ""
    print(printable(f"Fetched {counted(len(fetched.added), 'recording')} into {cache_folder()}{already}."))
    print(f"They come from {providers}. Run them with `wireproof check`.")
    if fetched.missing:
        print(f"Not in that folder: {missing}." if args.folder else f"Still missing: {missing}. Fetch again to resume.")
    return int(bool(fetched.problems))
