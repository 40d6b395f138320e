import pytest

from wireproof.clients import cases
from wireproof.suite.catalog import Catalog


@pytest.fixture(scope="session")
def every_case():
    return {case.id: case for case in cases.all_cases(Catalog())}


@pytest.fixture
def client(every_case, monkeypatch, capsys, tmp_path):
    """Runs the command, and gives its status, its results by case, and what it printed."""
    from wireproof.cli import main
    from wireproof.suite.result.file import read_result

    # Reading every cassette again for each test would be most of the time.
    monkeypatch.setattr(cases, "all_cases", lambda _: list(every_case.values()))
    monkeypatch.chdir(tmp_path)

    def run(*words, only=()):
        result = tmp_path / "result.json"
        status = main(["client", "--json", str(result), *(f"--case={each}" for each in only), *map(str, words)])
        judged = {case.case: case for case in read_result(result).clients} if status < 2 else {}
        return status, judged, "".join(capsys.readouterr())

    return run
