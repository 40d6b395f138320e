"""What there is to check: bundled profiles, scenarios and cassettes, which a project's own add to and override.

Names are only ever looked up in a folder's listing, so none can lead outside it.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from wireproof.model import JsonObject, WireproofError, limits, suggest
from wireproof.suite.files import parse, read_data, read_model
from wireproof.suite.profile import Deviation, Profile
from wireproof.suite.result.providers import Mode
from wireproof.suite.scenario import Scenario
from wireproof.wire import CODECS, RULES

_PACKAGE = Path(__file__).parents[1]
# Projects keep other things in folders with these names. A file is ours if it has one of several telling keys,
# so that a typo in any one of them is still reported.
_PROFILE_MARK = re.compile(rb"\b(base_url|extends|protocol|api_key_env) *=")
_SCENARIO_MARK = re.compile(rb'\bturns"? *:|- user *:.*\s+expect *:')
_NOT_INHERITED = ("title", "lacks", "deviations")


def bundled(folder: str) -> Path:
    """`providers` or `cassettes`: inside the package in a wheel, at the top of the checkout in an editable install."""
    packaged = _PACKAGE / "bundled"
    return (packaged if packaged.is_dir() else _PACKAGE.parents[1]) / folder


@dataclass(frozen=True, slots=True)
class Case:
    """One scenario on one provider, streamed or not. `folder` holds its cassette, or would."""

    provider: str
    profile: Profile
    name: str
    scenario: Scenario
    mode: Mode
    folder: Path

    @property
    def id(self) -> str:
        return f"{self.provider}/{self.name}/{self.mode}"

    @property
    def cassette(self) -> Path:
        return self.folder / self.provider / f"{self.name}.{self.mode}.yaml"

    @property
    def expected(self) -> Path:
        return self.cassette.with_suffix(".expected.json")

    @property
    def is_recorded(self) -> bool:
        """A transcript with no cassette beside it counts: the cassette was lost, and that is an error."""
        return self.cassette.exists() or self.expected.exists()

    @property
    def skip_reason(self) -> str | None:
        lacks = self.profile.lacks
        return next((lacks[need] or f"lacks {need}" for need in self.scenario.needs if need in lacks), None)

    @property
    def deviations(self) -> list[Deviation]:
        return [each for each in self.profile.deviations if each.covers(self.name, self.mode)]


class Catalog:
    """`cassettes`, when given, is the only place where cassettes are read and written."""

    def __init__(self, project: Path | None = None, cassettes: Path | None = None) -> None:
        self.project = project or Path()
        # Where recordings go. It is never the installed package.
        self.cassettes = cassettes or self.project / "cassettes"
        self._cassette_folders = [cassettes] if cassettes else [self.cassettes, bundled("cassettes")]
        self._profiles: dict[str, Profile] = {}

    @property
    def provider_names(self) -> list[str]:
        return sorted(self._profile_files)

    def profile(self, name: str) -> Profile:
        if name not in self._profiles:
            _require(name, self._profile_files, "There is no provider")
            path = self._profile_files[name]
            self._profiles[name] = self._checked(parse(Profile, self._profile_data(path), path), path)
        return self._profiles[name]

    def define(self, name: str, profile: Profile) -> None:
        """Adds a profile that is in no file."""
        self._profiles[name] = profile

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        files = _listing(Path(__file__).with_name("scenarios"), "*.yaml")
        for pattern in ("*.yml", "*.yaml"):
            files |= _listing(self.project / "scenarios", pattern, _SCENARIO_MARK)
        return {name: read_model(Scenario, files[name]) for name in sorted(files)}

    def cases(self, providers: Sequence[str] = (), scenarios: Sequence[str] = ()) -> list[Case]:
        """Whether or not they apply. Naming none means all, but an imported scenario only where it is recorded."""
        for name in scenarios:
            _require(name, self.scenarios, "There is no scenario")
        cases = (
            self._case(provider, name, mode)
            for provider in dict.fromkeys(providers or self.default_providers)
            for name, scenario in self.scenarios.items()
            if name in scenarios or not scenarios
            for mode in sorted(set(scenario.modes))
        )
        return [case for case in cases if scenarios or not case.scenario.imported or case.is_recorded]

    @property
    def default_providers(self) -> list[str]:
        """A project's profile joins in unasked only once it has cassettes: until then it may be another tool's file."""
        own = [name for name in self._profile_files if (self.cassettes / name).is_dir()]
        return sorted({*self._bundled_profile_files, *own})

    def _case(self, provider: str, name: str, mode: Mode) -> Case:
        profile = self.profile(provider)
        places = [Case(provider, profile, name, self.scenarios[name], mode, each) for each in self._cassette_folders]
        return next((case for case in places if case.is_recorded), places[0])

    @cached_property
    def _bundled_profile_files(self) -> dict[str, Path]:
        return _listing(bundled("providers"), "*.toml")

    @cached_property
    def _profile_files(self) -> dict[str, Path]:
        return self._bundled_profile_files | _listing(self.project / "providers", "*.toml", _PROFILE_MARK)

    def _profile_data(self, path: Path, heirs: tuple[Path, ...] = ()) -> JsonObject:
        if path in heirs:
            raise WireproofError(f"{path}: `extends` goes round in a circle.")
        data = read_data(path)
        if "extends" not in data:
            return data
        name = str(data["extends"])
        # A profile that extends its own name adjusts the bundled one, and so keeps all of it.
        adjusts = name == path.stem
        files = self._bundled_profile_files if adjusts else self._profile_files
        _require(name, files, f"{path}: extends: there is no provider")
        base = self._profile_data(files[name], (*heirs, path))
        return _merged({key: value for key, value in base.items() if adjusts or key not in _NOT_INHERITED}, data)

    def _checked(self, profile: Profile, path: Path) -> Profile:
        _require(profile.protocol, CODECS, f"{path}: protocol: there is no protocol")
        capabilities = {need for scenario in self.scenarios.values() for need in scenario.needs}
        for capability in profile.lacks:
            _require(capability, capabilities, f"{path}: lacks: no scenario needs")
        request_rules = [rule for rule in RULES if rule.startswith("request-")]
        for rule in profile.requests.rules:
            _require(rule, request_rules, f"{path}: requests.rules: there is no request rule")
        for index, deviation in enumerate(profile.deviations):
            if deviation.rule:
                _require(deviation.rule, RULES, f"{path}: deviations[{index}].rule: there is no rule")
            if deviation.scenario:
                _require(
                    deviation.scenario, self.scenarios, f"{path}: deviations[{index}].scenario: there is none named"
                )
        return profile


def _require(name: str, valid: Iterable[str], complaint: str) -> None:
    if name not in valid:
        raise WireproofError(f"{complaint} {name!r}. {suggest(name, valid)}")


def _listing(folder: Path, pattern: str, mark: re.Pattern[bytes] | None = None) -> dict[str, Path]:
    files = (path for path in folder.glob(pattern) if path.is_file() and not path.name.startswith("."))
    return {path.stem: path for path in files if mark is None or mark.search(_opening(path))}


def _opening(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(limits.FILE_BYTES)


def _merged(base: Mapping[str, object], over: Mapping[str, object]) -> JsonObject:
    """Tables merge key by key. Anything else is replaced."""
    merged = dict(base)
    for key, value in over.items():
        below = merged.get(key)
        merged[key] = _merged(below, value) if isinstance(below, dict) and isinstance(value, dict) else value
    return merged
