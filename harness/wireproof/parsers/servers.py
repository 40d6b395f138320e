"""Ollama and llama-server on stand-in weights: how each is started, and how to get past its parser."""

import shutil
import tempfile
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import ClassVar, Self

import httpx

from wireproof.model import Json, JsonObject, WireproofError
from wireproof.network import Network
from wireproof.parsers.families import Family
from wireproof.parsers.process import Process, free_port
from wireproof.parsers.weights import CONTEXT, Weights
from wireproof.wire.jsontext import as_object, as_objects, as_text, loads

MODEL = "stand-in"
_WEIGHTS = "stand-in.gguf"
START_SECONDS = 60


class CannotServe(WireproofError):
    """The server answered, and cannot do what was asked."""


class ModelServer(ABC):
    """Runs inside a `with` block, and takes its home with it. `url` has no path, and changes with a restart."""

    program: ClassVar[str]
    needs_template: ClassVar[bool] = False
    model = MODEL
    _health: ClassVar[str]

    def __init__(self, weights: Weights, family: Family, binary: str | None = None, template: str = "") -> None:
        self._weights, self._family, self._template = weights, family, template
        self._binary = self.find(binary)
        self._process: Process | None = None

    @classmethod
    def find(cls, binary: str | None) -> str:
        if found := shutil.which(Path(binary).expanduser() if binary else cls.program):
            return str(Path(found).absolute())
        if binary:
            raise WireproofError(f"{binary} is not a program. --binary takes the path of {cls.program}.")
        raise WireproofError(f"{cls.program} is not on PATH. Install it, or give its path with --binary.")

    def __enter__(self) -> Self:
        self._home = Path(tempfile.mkdtemp(prefix="wireproof-"))
        self._http = httpx.Client(transport=Network(), timeout=START_SECONDS)
        try:
            self._weights.write(self._home / _WEIGHTS)
            self.restart()
            self._prepare()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        self._http.close()
        shutil.rmtree(self._home, ignore_errors=True)

    def _stop(self) -> None:
        if self._process:
            self._process.stop()
        self._process = None

    def restart(self) -> None:
        self._stop()
        port, deadline = free_port(), time.monotonic() + START_SECONDS
        self.url = f"http://127.0.0.1:{port}"
        self._process = process = self._start(port)
        while not process.has_ended(0.05) and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                if process.listens_on(port) and self._http.get(self.url + self._health).is_success:
                    return
        lines = process.last_lines(6)
        why = lines.pop() if process.has_ended() and lines else f"it gave no answer in {START_SECONDS} s"
        raise WireproofError("\n  ".join([f"{self._binary} did not start as {self.program}: {why}.", *lines]))

    def why_it_ended(self) -> str:
        """Empty while it runs."""
        return "".join(self._process.last_lines(1)) if self._process and self._process.has_ended(1) else ""

    def chat(self, request: JsonObject, seconds: float) -> tuple[int, bytes]:
        """The status and the body. A stream that trickles on is a time-out too."""
        deadline, body = time.monotonic() + seconds, b""
        with self._http.stream("POST", f"{self.url}/v1/chat/completions", json=request, timeout=seconds) as response:
            for piece in response.iter_bytes():
                body += piece
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("the reply does not end")
        return response.status_code, body

    def _ask(self, path: str, body: JsonObject | bytes | None = None) -> Json:
        sent: JsonObject = {"content": body} if isinstance(body, bytes) else {"json": body}
        response = self._http.request("GET" if body is None else "POST", self.url + path, **sent)
        with suppress(ValueError):
            if response.is_success:
                return loads(response.content or b"null")
        raise CannotServe(f"{path} answered {response.status_code}: {response.text[:300].strip()}")

    @abstractmethod
    def _start(self, port: int) -> Process: ...

    def _prepare(self) -> None:  # noqa: B027
        """What is left to do after the first start."""

    @abstractmethod
    def version(self) -> str:
        """With the server's name."""

    @abstractmethod
    def reasoning(self, on: bool) -> JsonObject:
        """The keys of a request that switch it."""

    @abstractmethod
    def prompt(self, request: JsonObject) -> str:
        """What the server would give the model for a chat request."""

    @abstractmethod
    def complete(self, prompt: str, limit: int) -> str:
        """What the model writes, with no parser in the way."""

    def last_written(self) -> str | None:
        """What the model wrote for the last request, if the server can steer it and will say."""
        return None


class Ollama(ModelServer):
    program, _health = "ollama", "/api/version"

    def _start(self, port: int) -> Process:
        settings = {"HOST": f"127.0.0.1:{port}", "MODELS": self._home / "models", "NO_CLOUD": 1}
        settings |= {"MAX_LOADED_MODELS": 1, "NUM_PARALLEL": 1, "CONTEXT_LENGTH": CONTEXT}
        return Process([self._binary, "serve"], self._home, {f"OLLAMA_{key}": str(settings[key]) for key in settings})

    def _prepare(self) -> None:
        self.add_model(MODEL, {"template": self._template} if self._template else self._family.ollama)

    def add_model(self, name: str, settings: Mapping[str, str]) -> None:
        """From an uploaded file. A model that is made from a name is pulled if that name is unknown."""
        weights = (self._home / _WEIGHTS).read_bytes()
        digest = f"sha256:{sha256(weights).hexdigest()}"
        self._ask(f"/api/blobs/{digest}", weights)
        model = {"model": name, "files": {_WEIGHTS: digest}, "parameters": {"num_thread": 1, "num_gpu": 0}}
        self._ask("/api/create", {**model, **settings, "stream": False})

    def version(self) -> str:
        return f"Ollama {as_object(self._ask('/api/version')).get('version')}"

    def reasoning(self, on: bool) -> JsonObject:
        return {"reasoning_effort": "medium" if on else "none"}

    def prompt(self, request: JsonObject) -> str:
        answer = as_object(self._ask("/v1/chat/completions", request | {"_debug_render_only": True}))
        return as_text(as_object(answer.get("_debug_info")).get("rendered_template"))

    def complete(self, prompt: str, limit: int) -> str:
        request = {"model": MODEL, "prompt": prompt, "raw": True, "think": False, "options": {"num_predict": limit}}
        return as_text(as_object(self._ask("/api/generate", request | {"stream": False})).get("response"))


class LlamaCpp(ModelServer):
    program, _health, needs_template = "llama-server", "/health", True

    def _start(self, port: int) -> Process:
        (self._home / "template.jinja").write_text(self._template, "utf-8")
        options: Sequence[object] = (
            *("--model", _WEIGHTS, "--alias", MODEL, "--jinja", "--chat-template-file", "template.jinja"),
            *("--host", "127.0.0.1", "--port", port, "--offline", "--slots"),
            *("--ctx-size", CONTEXT, "--parallel", 1, "--threads", 1, "--gpu-layers", 0),
        )
        return Process([self._binary, *map(str, options)], self._home, {"LLAMA_SERVER_SLOTS_DEBUG": "1"})

    def version(self) -> str:
        return f"llama.cpp {as_object(self._ask('/props')).get('build_info')}"

    def reasoning(self, on: bool) -> JsonObject:
        return {"chat_template_kwargs": {"enable_thinking": on, "thinking": on}}

    def prompt(self, request: JsonObject) -> str:
        return as_text(as_object(self._ask("/apply-template", request)).get("prompt"))

    def complete(self, prompt: str, limit: int) -> str:
        request = {"prompt": prompt, "n_predict": limit, "preserved_tokens": self._family.markers.all}
        return as_text(as_object(self._ask("/completion", request)).get("content"))

    def last_written(self) -> str | None:
        with suppress(CannotServe, httpx.TransportError):
            for slot in as_objects(self._ask("/slots")):
                return as_text(slot.get("generated")) or None
        return None


SERVERS: dict[str, type[ModelServer]] = {"ollama": Ollama, "llamacpp": LlamaCpp}
