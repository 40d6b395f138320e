"""Records the stand-in cassettes from the real servers."""

import httpx

from stand_in.script import can_answer
from stand_in.servers import THINKING_MODEL, llama_server, ollama
from wireproof.cli import main
from wireproof.parsers.run import NOTE
from wireproof.suite.catalog import Catalog

SERVERS = {
    "ollama": ollama,
    "ollama-openai": ollama,
    "ollama-responses": ollama,
    "ollama-anthropic": ollama,
    "lfm": ollama,
    "llamacpp": llama_server,
}


def record_provider(provider, folder):
    """Gives the exit status of `wireproof record`."""
    catalog = Catalog(cassettes=folder)
    profile = catalog.profile(provider)
    with SERVERS[provider]() as server:
        # Ollama has one parser for LFMs that reason and one for those that do not. A raw prompt meets neither.
        parsed = SERVERS[provider] is ollama and profile.protocol != "ollama-generate"
        by_model = {}
        for name, scenario in catalog.scenarios.items():
            model = THINKING_MODEL if parsed and "reasoning" in scenario.needs else server.model
            if can_answer(scenario):
                by_model.setdefault(model, []).extend(["--scenario", name])
        command = ["record", "--provider", provider, "--cassettes", str(folder), "--stand-in", "--note", NOTE]
        command += ["--base-url", server.url + httpx.URL(profile.base_url).path.rstrip("/")]
        return max(main([*command, "--model", model, *scenarios]) for model, scenarios in by_model.items())
