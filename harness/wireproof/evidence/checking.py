"""Every case of a check: the scenarios against their cassettes, and the public recordings that were fetched.

Nothing here downloads. What is not in the cache is only counted.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from wireproof.check.offline import Checker
from wireproof.evidence import index
from wireproof.evidence.index import Recording
from wireproof.evidence.real import GROUP, RealCase, case_name, check_real
from wireproof.model import WireproofError, suggest
from wireproof.suite.catalog import Case, Catalog, bundled
from wireproof.suite.result.file import Result, merge_results
from wireproof.suite.result.providers import ProviderCase


class Selection:
    """Naming no provider or no scenario means all. The scenario `real` means all the public recordings.

    `public` is off when the user named one folder of cassettes.
    """

    def __init__(
        self,
        catalog: Catalog,
        providers: Sequence[str] = (),
        scenarios: Sequence[str] = (),
        strict: bool = False,
        public: bool = True,
    ) -> None:
        self._checker, self._strict, self._providers = Checker(catalog, strict, scenarios), strict, providers
        for provider in providers:
            catalog.profile(provider)
        groups = [name for name in scenarios if name.partition("/")[0] == GROUP and name not in catalog.scenarios]
        own = [name for name in scenarios if name not in groups]
        indexed = index.recordings(providers) if public and (groups or not own) else []
        if groups:
            indexed = _named(indexed, groups)
        self.real = real_cases(indexed, catalog)
        fetched = {case.recording.sha256 for case in self.real}
        self.unfetched = [each for each in indexed if each.sha256 not in fetched]
        cases = catalog.cases(providers, own) if own or not groups else []
        # Public recordings are evidence enough: such a provider owes no cassette until it has one.
        stand_alone = {case.provider for case in self.real}
        stand_alone -= {case.provider for case in cases if case.provider in stand_alone and case.is_recorded}
        self.cases: list[Case | RealCase] = [*self.real, *(case for case in cases if case.provider not in stand_alone)]

    def check(self, case: Case | RealCase) -> ProviderCase:
        return check_real(case, self._strict) if isinstance(case, RealCase) else self._checker.check(case)

    def result(self) -> Result:
        return merge_results([Result(providers=tuple(map(self.check, self.cases)))])

    def require_evidence(self) -> None:
        """Raises WireproofError if a provider that was named has nothing to check."""
        for provider in self._providers:
            if not any(case.provider == provider for case in self.real):
                try:
                    self._checker.require_cassettes(provider)
                except WireproofError as error:
                    raise WireproofError(f"{error} {self.fetch_advice}".strip()) from None

    @property
    def fetch_advice(self) -> str:
        """One line on the real evidence that is not in the cache, or "" when there is none."""
        if not self.unfetched:
            return ""
        exchanges = sum(len(each.readings) for each in self.unfetched)
        providers = sorted({each.provider for each in self.unfetched})
        whose = ", ".join(providers) if len(providers) < 6 else f"{len(providers)} providers"
        count = f"{len(self.unfetched)} more" if self.real else len(self.unfetched)
        return f"`wireproof fetch` would add {count} real recordings ({exchanges} exchanges) of {whose}."


def fetched(providers: Sequence[str] = ()) -> list[RealCase]:
    """The public recordings in the cache, of these providers or of all. `cassette` is the file of each."""
    return real_cases(index.recordings(providers), Catalog())


def real_cases(recordings: Sequence[Recording], catalog: Catalog) -> list[RealCase]:
    if not recordings:
        return []
    folder = index.cache_folder()
    held: dict[str, Path] = {}
    with suppress(OSError):
        held = {name.partition(".")[0]: folder / name for name in os.listdir(folder)}  # noqa: PTH208
    # A project's profile describes its own endpoint, and these recordings came from the bundled one's.
    shipped = Catalog(bundled("providers").parent)
    names = {each.provider for each in recordings if each.sha256 in held}
    profiles = {name: (shipped if catalog.own_profile(name).exists() else catalog).profile(name) for name in names}
    return [
        RealCase(each, profiles[each.provider], held[each.sha256], held.get(each.continues) if each.continues else None)
        for each in recordings
        if each.sha256 in held
    ]


def _named(recordings: Sequence[Recording], groups: Sequence[str]) -> list[Recording]:
    names = [f"{case_name(each)}/" for each in recordings]
    prefixes = tuple(group.rstrip("/") + "/" for group in groups)
    for group, prefix in zip(groups, prefixes, strict=True):
        if not any(name.startswith(prefix) for name in names):
            advice = suggest(group, [name[:-1] for name in names]) if names else "These providers have none."
            raise WireproofError(f"There is no public recording named {group!r}. {advice}")
    return [each for each, name in zip(recordings, names, strict=True) if name.startswith(prefixes)]
