import pytest

from wireproof.clients import cases
from wireproof.suite.catalog import Catalog


@pytest.fixture(scope="session")
def every_case():
    return {case.id: trial for case in cases.find_cases(Catalog(), cases.CaseSelection()) if (trial := case.trial())}


@pytest.fixture
def client(monkeypatch, capsys, tmp_path):
    """Runs the command, and gives its status, its results by case, and what it printed."""
    from wireproof.cli import main
    from wireproof.suite.result.file import read_result

    monkeypatch.chdir(tmp_path)

    def run(*words, only=()):
        result = tmp_path / "result.json"
        result.unlink(missing_ok=True)
        status = main(["client", "--json", str(result), *(f"--case={each}" for each in only), *map(str, words)])
        judged = {case.case: case for case in read_result(result).clients} if result.exists() else {}
        return status, judged, "".join(capsys.readouterr())

    return run
