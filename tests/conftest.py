import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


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
