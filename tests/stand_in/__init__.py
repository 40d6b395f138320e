"""The real Ollama and llama-server, running weights that answer from a script.

    @needs("ollama")
    def test_something():
        with ollama({"Say hi.": "Hi."}) as server:
            httpx.post(f"{server.url}/api/chat", json={"model": server.model, ...})

With no script, a server answers every bundled scenario. `python -m stand_in` re-records the stand-in cassettes.
"""

from stand_in.servers import THINKING_MODEL, llama_server, needs, ollama

__all__ = ["THINKING_MODEL", "llama_server", "needs", "ollama"]
