"""The servers of `wireproof parsers`, with weights that speak LFM's markup from a script."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from stand_in.script import SCENARIO_SCRIPT
from wireproof.parsers.families import FAMILIES
from wireproof.parsers.servers import MODEL, LlamaCpp, Ollama
from wireproof.parsers.weights import Weights

# The same weights behind Ollama's other LFM parser, which takes every reply to open with reasoning.
THINKING_MODEL = "stand-in-thinking"
LFM = FAMILIES["lfm"]


def missing(*programs):
    return [name for name in programs if not shutil.which(name)]


def needs(*programs):
    """A mark that skips a test unless `ollama`, `llama-server` or both are on PATH."""
    absent = missing(*programs)
    return pytest.mark.skipif(bool(absent), reason=f"needs {' and '.join(absent)}: see docs/providers.md")


@contextmanager
def ollama(script=SCENARIO_SCRIPT):
    """Ollama with MODEL and THINKING_MODEL, behind its own LFM2 renderer and parser."""
    with Ollama(_weights(script), LFM) as server:
        for model, parser in ((MODEL, "lfm2"), (THINKING_MODEL, "lfm2-thinking")):
            server.add_model(model, {"renderer": parser, "parser": parser})
        yield server


def llama_server(script=SCENARIO_SCRIPT):
    """llama-server with an LFM2 chat template. It may drop a connection after an error, so do not reuse one."""
    return LlamaCpp(_weights(script), LFM, template=Path(__file__).with_name("lfm2.jinja").read_text("utf-8"))


def _weights(script):
    return Weights({cue: [said] if isinstance(said, str) else said for cue, said in script.items()}, LFM.markers)
