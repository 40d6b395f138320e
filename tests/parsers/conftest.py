from types import SimpleNamespace

import pytest

from wireproof.cli import main
from wireproof.report.parsers import verdict
from wireproof.suite.result.file import read_result


@pytest.fixture
def parsers(tmp_path, capsys):
    """Runs the command."""

    def run(*words):
        path = tmp_path / "result.json"
        path.unlink(missing_ok=True)
        status = main(["parsers", *map(str, words), "--json", str(path)])
        cases = {f"{case.family}/{case.case}": case for case in (read_result(path).parsers if path.exists() else ())}
        verdicts = {name: verdict(case) for name, case in cases.items()}
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, cases=cases, verdicts=verdicts, out=out, err=err)

    return run
