"""A chat client for LFM models on Ollama that writes the prompt and reads the calls itself."""

from collections.abc import Sequence
from typing import Any

from wireproof.agent.http_client import HttpChatClient
from wireproof.model import RequestStyle
from wireproof.wire.lfm.prompt import STOP, dialect_named


class LfmChatClient(HttpChatClient):
    """Speaks raw `/api/generate`. A setting left as None is the model's own; `settings` go to `HttpChatClient`."""

    def __init__(
        self,
        base_url: str,
        model: str,
        *,
        dialect: str = "lfm2",
        temperature: float | None = None,
        num_ctx: int | None = None,
        num_predict: int | None = None,
        top_p: float | None = None,
        top_k: int | None = None,
        stop: Sequence[str] = STOP,
        **settings: Any,
    ) -> None:
        dialect_named(dialect)
        sampling = {
            "temperature": temperature,
            "num_ctx": num_ctx,
            "num_predict": num_predict,
            "top_p": top_p,
            "top_k": top_k,
            "stop": [stop] if isinstance(stop, str) else list(stop),
        }
        options = {name: value for name, value in sampling.items() if value is not None}
        style = RequestStyle(dialect=dialect, extra={"options": options})
        super().__init__("ollama-generate", base_url, model, style=style, **settings)
