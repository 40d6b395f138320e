"""The known-failures file: one case a line, with an optional reason after `#`.

A listed case still runs. It is excused while it fails, and fails once it passes, so the file can only shrink.
"""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

from wireproof.cassette import write_atomically
from wireproof.clients.cases import CaseIds
from wireproof.model import WireproofError, printable
from wireproof.suite.result.clients import ClientCase

VERSION = 1
_TITLE = "# wireproof known failures, version"


def read_known(path: Path, case_ids: CaseIds | None) -> dict[str, str]:
    """Each listed case with its reason. With `case_ids`, a line that names any other case is an error."""
    try:
        text = path.read_text("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise WireproofError(f"Cannot read {path}: {error}. --update writes a new one.") from None
    if (title := re.match(rf"{_TITLE} (\d{{1,9}})", text)) and int(title[1]) > VERSION:
        raise WireproofError(f"{path} is in version {title[1]}, and this wireproof reads {VERSION}. Upgrade wireproof.")
    known = {}
    for number, line in enumerate(text.split("\n"), 1):
        case_id, _, reason = (part.strip() for part in line.partition("#"))
        if case_id and case_ids is not None and case_id not in case_ids:
            nearest = "".join(f" Did you mean {name!r}?" for name in get_close_matches(case_id, case_ids.listed, n=1))
            raise WireproofError(f"{path}:{number}: there is no case {case_id!r}.{nearest} --update rewrites the file.")
        if case_id:
            known[case_id] = reason or "listed as a known failure"
    return known


def excuse(case: ClientCase, known: Mapping[str, str]) -> ClientCase:
    if case.case not in known:
        return case
    if _fails_when_named(case):
        return case.model_copy(update={"known": known[case.case]})
    reason = case.reason if case.failed else "It no longer fails. Remove it from the known failures."
    return case.model_copy(update={"failed": not case.failed, "known": known[case.case], "reason": reason})


def update_known(path: Path, cases: Sequence[ClientCase], case_ids: CaseIds) -> dict[str, str]:
    """Lists the cases that failed. It keeps the reasons that were there, and the entries of cases that did not run."""
    known = read_known(path, None) if path.exists() else {}
    for case in cases:
        if case.failed:
            known.setdefault(case.case, f"{case.verdict}: {printable(case.reason.splitlines()[0])[:160]}")
        elif not _fails_when_named(case):
            known.pop(case.case, None)
    known = {case_id: known[case_id] for case_id in sorted(known) if case_id in case_ids}
    lines = [f"{_TITLE} {VERSION}", *(f"{case_id}  # {reason}" for case_id, reason in known.items())]
    write_atomically(path, "".join(f"{line}\n" for line in lines).encode())
    return known


def _fails_when_named(case: ClientCase) -> bool:
    """A refusal of a provider's traffic fails only in a run that names the provider, and one file serves every run."""
    return not case.failed and case.verdict == "refused" and case.case.startswith(f"{case.provider}/")
