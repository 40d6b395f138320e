"""The drivers that ship with wireproof. Their libraries are the user's to install."""

import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

from wireproof.model import WireproofError, suggest

FOLDER = Path(__file__).parent / "drivers"
# Each driver's file, and the packages that it needs.
DRIVERS = {
    "reference": ("reference_driver.py", ["wireproof"]),
    "openai": ("openai_driver.py", ["openai"]),
    "anthropic": ("anthropic_driver.py", ["anthropic"]),
    "google-genai": ("google_genai_driver.py", ["google-genai"]),
    "litellm": ("litellm_driver.py", ["litellm"]),
    "langchain": ("langchain_driver.py", ["langchain", "langchain-openai"]),
    "pydantic-ai": ("pydantic_ai_driver.py", ["pydantic-ai-slim[openai]"]),
    "agent-framework": ("agent_framework_driver.py", ["agent-framework-core", "agent-framework-openai"]),
    "ollama": ("ollama_driver.py", ["ollama"]),
    "ai-sdk": ("ai_sdk_driver.mjs", ["ai", "@ai-sdk/openai-compatible", "zod"]),
}


def driver_command(words: Sequence[str], python: str) -> tuple[list[str], str]:
    """The command that starts the driver, and for a bundled one the command that installs what it needs."""
    if not words:
        raise WireproofError(f"Name a driver ({', '.join(DRIVERS)}), or give your own: wireproof client -- COMMAND")
    name, *others = words
    # Several bundled names are also programs, such as `ollama`, and must not be run as one.
    if not set(words) <= DRIVERS.keys() and (others or shutil.which(name) or Path(name).exists()):
        return list(words), ""
    if others:
        raise WireproofError("Name one driver. To compare several, give each one's --json file to `wireproof report`.")
    if name not in DRIVERS:
        raise WireproofError(
            f"There is no bundled driver {name!r}. {suggest(name, DRIVERS)} For your own: wireproof client -- COMMAND"
        )
    file, packages = DRIVERS[name]
    if file.endswith(".py"):
        return [python, str(FOLDER / file)], shlex.join([python, "-m", "pip", "install", *packages])
    # Node looks for a file's imports beside that file, but for those of --eval in the user's project.
    source = (FOLDER / file).read_text("utf-8")
    return ["node", "--input-type=module", f"--eval={source}"], shlex.join(["npm", "install", *packages])
