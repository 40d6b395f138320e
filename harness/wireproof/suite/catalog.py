"""What there is to check: bundled profiles, scenarios and cassettes, which a project's own add to and override.

Names are only ever looked up in a folder's listing, so none can lead outside it.
"""

import os.path
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from wireproof.model import JsonObject, WireproofError, limits, suggest
from wireproof.suite.files import parse, read_data, read_model
from wireproof.suite.profile import Deviation, Profile
from wireproof.suite.result.providers import Mode
from wireproof.suite.scenario import Scenario
from wireproof.wire import CODECS, RULES
from wireproof.wire.lfm.prompt import PROMPT_FORMS

_PACKAGE = Path(__file__).parents[1]
STANDARD_SCENARIOS = _PACKAGE / "suite" / "scenarios"
# Projects keep other things in folders with these names. A file is ours if it has one of several telling keys,
# so that a typo in any one of them is still reported.
_PROFILE_MARK = re.compile(rb"\b(base.?url|extends?|protocol|api_key_env|model) *=|\[(lacks|deviations)\]")
_SCENARIO_MARK = re.compile(rb'\bturns?"? *:|\A(?=.*- user *:)(?=.*\bexpect *:)', re.S)
_TOML, _YAML = (".toml",), (".yaml", ".yml")
_NOT_INHERITED = ("title", "lacks", "deviations")


def bundled(folder: str) -> Path:
    """`providers` or `cassettes`: inside the package in a wheel, at the top of the checkout in an editable install."""
    packaged = _PACKAGE / "bundled"
    return (packaged if packaged.is_dir() else _PACKAGE.parents[1]) / folder


def written_name(name: str) -> str:
    """A file's name as it would be written inside a file. Under an ASCII locale Python leaves its bytes undecoded."""
    return name.encode(errors="surrogateescape").decode(errors="replace")


@dataclass(frozen=True)
class Case:
    """One scenario on one provider, streamed or not. `folder` holds its cassette, or would."""

    provider: str
    profile: Profile
    name: str
    scenario: Scenario
    mode: Mode
    folder: Path
    # The scenario is a bundled one.
    standard: bool = False
    # The cassette is a bundled one.
    shipped: bool = False
    # As much of the profile as the project's own files state.
    own: JsonObject = field(default_factory=dict)
    # Why the protocol cannot carry its requests, where that has been found out.
    not_carried: str = ""

    @property
    def id(self) -> str:
        return f"{self.provider}/{self.name}/{self.mode}"

    @cached_property
    def cassette(self) -> Path:
        return Path(self.folder, self.provider, f"{self.name}.{self.mode}.yaml")

    @cached_property
    def expected(self) -> Path:
        return self.cassette.with_suffix(".expected.json")

    @cached_property
    def is_recorded(self) -> bool:
        """A transcript with no cassette beside it counts: the cassette was lost, and that is an error."""
        # Without pathlib, which is slow over the thousands of cases that have no cassette.
        stem = f"{self.folder}/{self.provider}/{self.name}.{self.mode}"
        return any(map(os.path.exists, (f"{stem}.yaml", f"{stem}.expected.json")))

    @property
    def skip_reason(self) -> str | None:
        """A cassette may be of any model, so what only some models lack counts only where there is none."""
        lacks = (self.profile if self.is_recorded else self.profile.for_model()).lacks
        reasons = (lacks[need] or f"lacks {need}" for need in self.scenario.needs if need in lacks)
        return next(reasons, self.not_carried or None)

    @property
    def is_waived(self) -> bool:
        """As a whole, and not only for some rule."""
        return any(not deviation.rule for deviation in self.deviations)

    @property
    def owns_deviations(self) -> bool:
        return "deviations" in self.own

    @cached_property
    def deviations(self) -> list[Deviation]:
        return [each for each in self.profile.deviations if each.covers(written_name(self.name), self.mode)]


class Catalog:
    """`cassettes`, when given, is the only place where cassettes are read and written."""

    def __init__(self, project: Path | None = None, cassettes: Path | None = None) -> None:
        self.project = project or Path()
        # Where recordings go. It is never the installed package.
        self.cassettes = cassettes or self.project / "cassettes"
        folders = [cassettes] if cassettes else [self.cassettes, bundled("cassettes")]
        self._cassette_folders = {folder: folder.resolve() == bundled("cassettes").resolve() for folder in folders}
        self._profiles: dict[str, Profile] = {}
        self._own: dict[str, JsonObject] = {}

    @property
    def provider_names(self) -> list[str]:
        return sorted(self._profile_files)

    def profile(self, name: str) -> Profile:
        if name not in self._profiles:
            # A file that is asked for by name is ours, however little it looks it.
            files = _listing(self.project / "providers", _TOML, only=name) | self._profile_files
            _require(name, self._profile_files.keys() | files.keys() & {name}, "There is no provider")
            path = files[name]
            data, self._own[name] = self._profile_data(path)
            self._profiles[name] = self._checked(parse(Profile, data, path), path)
        return self._profiles[name]

    def own_profile(self, name: str) -> Path:
        """Where this project keeps the profile, or would."""
        return self.project / "providers" / f"{name}.toml"

    def define(self, name: str, profile: Profile) -> None:
        """Adds a profile that is in no file."""
        self._profiles[name] = profile

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        files = self._standard_scenario_files | self._own_scenario_files
        return {name: read_model(Scenario, files[name]) for name in sorted(files)}

    def cases(self, providers: Sequence[str] = (), scenarios: Sequence[str] = ()) -> list[Case]:
        """Whether or not they apply. Naming none means all, but an imported scenario only where it is recorded."""
        own = self.project / "scenarios"
        for name in scenarios:
            if name not in self.scenarios and (file := _listing(own, _YAML, only=name).get(name)):
                self.scenarios[name] = read_model(Scenario, file)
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
        profile, own = self.profile(provider), self._own.get(provider, {})
        standard = name in self._standard_scenario_files and name not in self._own_scenario_files
        places = [
            Case(provider, profile, name, self.scenarios[name], mode, folder, standard, shipped, own)
            for folder, shipped in self._cassette_folders.items()
        ]
        if own.keys() & {"protocol", "requests", "deviations"} and self._has_recorded(provider):
            # Bundled cassettes suit the bundled profile, so one that a later release adds may not suit this one.
            return places[0]
        return next((case for case in places if case.is_recorded), places[0])

    def _has_recorded(self, provider: str) -> bool:
        names = self._standard_scenario_files
        return any(path.name.partition(".")[0] in names for path in (self.cassettes / provider).glob("*.yaml"))

    @cached_property
    def _standard_scenario_files(self) -> dict[str, Path]:
        return _listing(STANDARD_SCENARIOS, _YAML)

    @cached_property
    def _own_scenario_files(self) -> dict[str, Path]:
        return _listing(self.project / "scenarios", _YAML, _SCENARIO_MARK)

    @cached_property
    def _bundled_profile_files(self) -> dict[str, Path]:
        return _listing(bundled("providers"), _TOML)

    @cached_property
    def _profile_files(self) -> dict[str, Path]:
        return self._bundled_profile_files | _listing(self.project / "providers", _TOML, _PROFILE_MARK)

    def _profile_data(self, path: Path, heirs: tuple[Path, ...] = ()) -> tuple[JsonObject, JsonObject]:
        """All of it, and the part that the project's own files state."""
        if path in heirs:
            raise WireproofError(f"{path}: `extends` goes round in a circle.")
        data = read_data(path)
        own = {} if path.resolve().parent == bundled("providers").resolve() else data
        # With no address of its own, a file under a bundled name can only be meant to adjust that profile.
        implied = path.stem if path.stem in self._bundled_profile_files and "base_url" not in data else ""
        if not (name := str(data.get("extends", implied))):
            return data, own
        # A profile that extends its own name adjusts the bundled one, and so keeps all of it.
        adjusts = name == path.stem
        listed = self._bundled_profile_files if adjusts else self._profile_files
        files = {written_name(stem): file for stem, file in listed.items()}
        _require(name, files, f"{path}: extends: there is no provider")
        base, own_base = (
            {key: value for key, value in each.items() if adjusts or key not in _NOT_INHERITED}
            for each in self._profile_data(files[name], (*heirs, path))
        )
        return _merged(base, data), _merged(own_base, own)

    def _checked(self, profile: Profile, path: Path) -> Profile:
        _require(profile.protocol, CODECS, f"{path}: protocol: there is no protocol")
        _require(profile.requests.dialect, PROMPT_FORMS, f"{path}: requests.dialect: there is no dialect")
        capabilities = {need for scenario in self.scenarios.values() for need in scenario.needs}
        for capability in profile.lacks:
            _require(capability, capabilities, f"{path}: lacks: no scenario needs")
        request_rules = [rule.id for rule in RULES.values() if rule.subject == "client"]
        for rule in profile.requests.rules:
            _require(rule, request_rules, f"{path}: requests.rules: there is no request rule")
        modes = {written_name(name): scenario.modes for name, scenario in self.scenarios.items()}
        for index, deviation in enumerate(profile.deviations):
            place = f"{path}: deviations[{index}]"
            if deviation.rule:
                _require(deviation.rule, RULES, f"{place}.rule: there is no rule")
            if deviation.scenario:
                _require(deviation.scenario, modes, f"{place}.scenario: there is none named")
            if deviation.scenario and deviation.mode:
                _require(deviation.mode, modes[deviation.scenario], f"{place}.mode: that scenario does not run as")
        return profile


def _require(name: str, valid: Iterable[str], complaint: str) -> None:
    if name not in valid:
        raise WireproofError(f"{complaint} {name!r}. {suggest(name, valid)}")


def _listing(
    folder: Path, suffixes: Sequence[str], mark: re.Pattern[bytes] | None = None, only: str | None = None
) -> dict[str, Path]:
    """By name. A suffix counts in either case, and a file that would be passed over is an error."""
    files: dict[str, Path] = {}
    for path in sorted(folder.glob("[!.]*")):
        # An editor may add .txt to the name that was typed, and then hide it.
        typed = path.with_suffix("") if path.suffix.lower() == ".txt" else path
        if typed.suffix.lower() not in suffixes or only not in (None, typed.stem) or not path.is_file():
            continue
        if mark and not mark.search(_opening(path)):
            continue
        if typed != path:
            raise WireproofError(f"{path} would be passed over. Rename it to {typed.name}.")
        if files.setdefault(path.stem, path) != path:
            raise WireproofError(f"{files[path.stem]} and {path} have the same name. Rename or remove one.")
    return files


def _opening(path: Path) -> bytes:
    with path.open("rb") as file:
        # With its zero bytes out, a file saved as UTF-16 is still known as ours, and then refused by name.
        return file.read(limits.FILE_BYTES).replace(b"\0", b"")


def _merged(base: Mapping[str, object], over: Mapping[str, object]) -> JsonObject:
    """Tables merge key by key. Anything else is replaced."""
    merged = dict(base)
    for key, value in over.items():
        below = merged.get(key)
        merged[key] = _merged(below, value) if isinstance(below, dict) and isinstance(value, dict) else value
    return merged
