"""Records the stand-in cassettes from the real servers: each provider's, and those of the parser side-by-side."""

from datetime import date
from functools import partial

import httpx

from stand_in.servers import THINKING_MODEL, llama_server, ollama
from wireproof.cli import main
from wireproof.model import Evidence
from wireproof.parsers.lfm_table import ModelTexts
from wireproof.replay.transports import RecordingTransport
from wireproof.suite.catalog import Catalog, bundled
from wireproof.suite.files import read_model

NOTE = "Scripted weights wrote the model's text. The server is real; token counts and chunk cuts are artificial."
SERVERS = {
    "ollama": ollama,
    "ollama-openai": ollama,
    "ollama-responses": ollama,
    "ollama-anthropic": ollama,
    "lfm": ollama,
    "llamacpp": llama_server,
}
PARSER_NOTE = f"{NOTE} llama-server's call grammar is off, so that its parser meets the text unaltered."
PARSER_SERVERS = {"ollama": ollama, "llamacpp": partial(llama_server, grammar=False)}
PARSER_TOOLS = {
    "get_weather": {"city": "string"},
    "Calendar.create_event": {"title": "string"},
    "resolve-library-id": {"name": "string"},
    "add": {"a": "integer", "b": "integer"},
    "run": {
        "command": "string",
        "flag": "boolean",
        "option": ["integer", "null"],
        "from": "integer",
        "month": "integer",
        "items": "array",
    },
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
            by_model.setdefault(model, []).extend(["--scenario", name])
        command = ["record", "--provider", provider, "--cassettes", str(folder), "--stand-in", "--note", NOTE]
        command += ["--base-url", server.url + httpx.URL(profile.base_url).path.rstrip("/")]
        return max(main([*command, "--model", model, *scenarios]) for model, scenarios in by_model.items())


def parser_script():
    texts = read_model(ModelTexts, bundled("cassettes") / "parsers" / "texts.toml").texts
    return {name: each.text for name, each in texts.items()}


def record_parsers(folder):
    script, tools = parser_script(), [_tool(name, types) for name, types in PARSER_TOOLS.items()]
    for provider, start in PARSER_SERVERS.items():
        asking = Catalog().profile(provider).server_version
        with start(script) as server:
            version = httpx.get(server.url + asking.path, trust_env=False).json()[asking.key]
            today, name = date.today().isoformat(), f"{asking.name} {version}"
            evidence = Evidence("stand-in", today, model=server.model, server=name, note=PARSER_NOTE)
            transport = RecordingTransport(folder / f"{provider}.yaml", evidence=evidence)
            with httpx.Client(transport=transport, headers={"connection": "close"}, timeout=60) as client:
                for cue in script:
                    request = {"model": server.model, "messages": [{"role": "user", "content": cue}], "tools": tools}
                    client.post(f"{server.url}/v1/chat/completions", json=request)


def _tool(name, types):
    parameters = {"type": "object", "properties": {key: {"type": kind} for key, kind in types.items()}}
    return {"type": "function", "function": {"name": name, "description": "", "parameters": parameters}}
