"""The pytest entry point. It loads in every test run, so it only declares options until one of them is used."""

from collections.abc import Generator

import pytest

pytest_plugins = ["wireproof.plugin.marker"]

_OPTION = "--wireproof-provider"
_SHORT_OPTION = "--provider"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("wireproof", "LLM provider conformance (wireproof)")
    group.addoption(
        _OPTION,
        action="append",
        default=[],
        metavar="NAME",
        help=f"replay this provider's scenarios, as in `pytest {_SHORT_OPTION} spark`; repeatable. "
        f"{_SHORT_OPTION} means this unless the project has an option of that name",
    )
    group.addoption("--wireproof-cassettes", metavar="DIR", help="read the providers' cassettes from this folder only")
    group.addoption("--wireproof-strict", action="store_true", help="fail on known deviations too")
    group.addoption("--wireproof-json", metavar="FILE", help="write the result file, for `wireproof report`")
    adopting = "run tests marked vcr, as written for pytest-recording or pytest-vcr, on wireproof"
    group.addoption("--wireproof-vcr", action="store_true", help=adopting)
    parser.addini("wireproof_vcr", adopting, "bool", False)
    group.addoption(
        "--wireproof-trial",
        action="store_true",
        help="list the tests that have drifted from their cassettes, by cause, without failing them or recording",
    )
    group.addoption("--wireproof-unused", action="store_true", help="list the cassettes that no test used")
    parser.addini("wireproof_only", "when a provider is named, leave out the project's own tests", "bool", False)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> Generator[None, None, None]:
    """Takes `--provider` only if it was typed and neither a conftest nor another plugin has claimed it.

    It is rewritten and never declared, because a conftest that loads later would crash on declaring it again.
    """
    yield
    if any(map(_is_short_option, args)) and any(map(_is_short_option, parser.parse_known_and_unknown_args(args)[1])):
        args[:] = [word.replace(_SHORT_OPTION, _OPTION, 1) if _is_short_option(word) else word for word in args]


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("wireproof_vcr") or config.getini("wireproof_vcr"):
        from wireproof.plugin.vcr_suite import adopt

        adopt(config)
    if config.getoption("wireproof_trial"):
        from wireproof.plugin.trial import Trial

        config.pluginmanager.register(Trial(), "wireproof-trial")
    if config.getoption("wireproof_unused"):
        from wireproof.plugin.unused import UnusedCassettes

        config.pluginmanager.register(UnusedCassettes(config), "wireproof-unused")
    if config.getoption(_OPTION):
        from wireproof.plugin.providers import ProviderSuite

        config.pluginmanager.register(ProviderSuite(config), "wireproof-providers")
    elif any(config.getoption(f"--wireproof-{name}") for name in ("cassettes", "strict", "json")):
        raise pytest.UsageError(f"Name a provider to check, with {_SHORT_OPTION} or {_OPTION}.")


def _is_short_option(word: str) -> bool:
    return word.partition("=")[0] == _SHORT_OPTION
