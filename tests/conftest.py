import os
from importlib.util import find_spec
from pathlib import Path

import pytest

# `make check` loads this file too, and installs no development tools.
if find_spec("hypothesis"):
    from hypothesis import HealthCheck, settings

    quick = {"max_examples": 60, "deadline": None, "suppress_health_check": list(HealthCheck)}
    settings.register_profile("seeded", derandomize=True, database=None, **quick)
    settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def empty_cache(tmp_path_factory):
    """No test sees the recordings that its developer has fetched."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WIREPROOF_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def ascii_locale(monkeypatch):
    """For the processes that a test starts."""
    if not __file__.isascii():
        pytest.skip("Python cannot find an editable install at this path under an ASCII locale")
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)


@pytest.fixture(scope="session")
def shared():
    """Public recordings and their expected readings, which are not ours to commit."""
    folder = Path(__file__).parents[2] / "shared"
    if not (folder / "recordings").is_dir():
        pytest.skip("needs the public recordings in ../shared")
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("WIREPROOF_FORBID_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"CI lets no test skip: {report.longrepr}"
    return report
