"""What a user gets from a wheel and from a git URL, outside the checkout."""

import os
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
CORE = ["openai", "spark", "spark-v1", "ollama", "ollama-openai", "lfm"]
SHIPPED = [
    "pyproject.toml",
    "README.md",
    "LICENSE",
    ".gitignore",
    ".gitattributes",
    "harness",
    "providers",
    "cassettes",
]


def run(*words, cwd, **variables):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTEST", "PYTHONPATH"))}
    done = subprocess.run(
        words, cwd=cwd, env=environment | variables, capture_output=True, encoding="utf-8", errors="replace"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def from_wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, CHECKOUT, cwd=folder)
    return next(folder.glob("*.whl"))


def from_git(folder):
    """A repository of the files as they are now, so that the test sees uncommitted work."""
    if not shutil.which("git"):
        pytest.skip("needs git")
    source = folder / "source"
    source.mkdir()
    for name in SHIPPED:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(CHECKOUT / name, source / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "."], [*identity, "commit", "--no-verify", "-m", "Copy"]):
        run("git", *words, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [from_wheel, from_git])
def test_the_core_providers_pass_in_an_empty_folder(package, tmp_path):
    home, empty = tmp_path / "env", tmp_path / "空 folder"
    empty.mkdir()
    venv.create(home, symlinks=os.name != "nt")
    python = home / ("Scripts" if os.name == "nt" else "bin") / "python"
    packages = Path(run(python, "-c", "import site; print(site.getsitepackages()[-1])", cwd=empty).strip())
    # Dependencies are borrowed, so that nothing is downloaded. The editable install is a .pth file, and is not.
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()), "utf-8")
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(python, "-m", "pip", "install", *options, package(tmp_path), cwd=empty)
    assert run(python, "-c", "import wireproof; print(wireproof.__file__)", cwd=empty).startswith(str(packages))

    assert " passed" in run(python, "-m", "pytest", "--provider", "spark", cwd=empty)
    # That showed the plugin to load unasked. Loading every borrowed plugin for each provider would only be slow.
    for provider in CORE:
        words = ["-m", "pytest", "-p", "wireproof", "-v", "--provider", provider]
        output = run(python, *words, cwd=empty, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
        assert f"{provider}/tianjin-weather/stream PASSED" in output
    run(python.with_name("wireproof"), "report", "--out", "out", cwd=empty)
    assert "tianjin-weather" in (empty / "out" / "compatibility.md").read_text("utf-8")
