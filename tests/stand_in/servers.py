"""Starts a real server on a free loopback port with a home folder of its own, and stops it by its process id."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import httpx
import pytest

from stand_in.script import SCENARIO_SCRIPT
from stand_in.weights import write_weights

MODEL = "stand-in"
# The same weights behind Ollama's other LFM parser, which takes every reply to open with reasoning.
THINKING_MODEL = "stand-in-thinking"
START_SECONDS = 60


@dataclass(frozen=True)
class Server:
    """`url` has no path: add `/v1` for the OpenAI routes."""

    url: str
    model: str = MODEL


def missing(*programs):
    """What must be installed before these programs can run the stand-in weights."""
    return [name for name in programs if not shutil.which(name)] + ([] if find_spec("gguf") else ["gguf"])


def needs(*programs):
    """A mark that skips a test unless `ollama`, `llama-server` or both are on PATH."""
    absent = missing(*programs)
    return pytest.mark.skipif(bool(absent), reason=f"needs {' and '.join(absent)}: see docs/providers.md")


@contextmanager
def ollama(script=SCENARIO_SCRIPT):
    """Ollama with MODEL and THINKING_MODEL, behind its own LFM2 renderer and parser."""
    with _home(script) as home:
        address = f"127.0.0.1:{_free_port()}"
        settings = {"OLLAMA_HOST": address, "OLLAMA_MODELS": str(home / "models"), "OLLAMA_NO_CLOUD": "1"}
        with _running(["ollama", "serve"], home, settings, f"http://{address}/api/version"):
            for model, dialect in ((MODEL, "lfm2"), (THINKING_MODEL, "lfm2-thinking")):
                # FROM must name a file that exists: Ollama tries to download anything else.
                weights = (home / "stand-in.gguf").resolve(strict=True)
                lines = [f'FROM "{weights}"', f"RENDERER {dialect}", f"PARSER {dialect}", "PARAMETER num_thread 1"]
                (home / "Modelfile").write_text("\n".join(lines), "utf-8")
                environment = _environment(home, settings)
                subprocess.run(["ollama", "create", model], cwd=home, env=environment, check=True, capture_output=True)
            yield Server(f"http://{address}")


@contextmanager
def llama_server(script=SCENARIO_SCRIPT, *, grammar=True):
    """llama-server with an LFM2 chat template. It may drop a connection after an error, so do not reuse one."""
    with _home(script, grammar=grammar) as home:
        port = _free_port()
        command = ["llama-server", "--model", "stand-in.gguf", "--alias", MODEL, "--offline", "--threads", "1"]
        command += ["--jinja", "--chat-template-file", str(Path(__file__).with_name("lfm2.jinja"))]
        command += ["--host", "127.0.0.1", "--port", str(port), "--ctx-size", "8192"]
        with _running(command, home, {}, f"http://127.0.0.1:{port}/health"):
            yield Server(f"http://127.0.0.1:{port}")


@contextmanager
def _home(script, *, grammar=True):
    with tempfile.TemporaryDirectory(prefix="stand-in-") as folder:
        write_weights(script, Path(folder, "stand-in.gguf"), grammar=grammar)
        yield Path(folder)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _environment(home, settings):
    """Nothing of the user's own: no key, no proxy, no model folder."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home), **settings}


@contextmanager
def _running(command, home, settings, health_url):
    log = home / "server.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, cwd=home, env=_environment(home, settings), stdout=output, stderr=output, start_new_session=True
        )
    try:
        deadline = time.monotonic() + START_SECONDS
        while not _answers(health_url):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command[0]} did not start:\n{log.read_text('utf-8', 'replace')[-2000:]}")
            time.sleep(0.05)
        yield
    finally:
        # The group is the server and the model runners that it started. They keep nothing worth a clean exit.
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _answers(url):
    try:
        return httpx.get(url, trust_env=False).is_success
    except httpx.TransportError:
        return False
