"""Judges LiteLLM's proxy on loopback, and rewrites reports/gateways.json. It is installed under .tools/gateway."""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx

from wireproof.gateway.caller import Gateway
from wireproof.gateway.judge import Route
from wireproof.gateway.probes import find_probes
from wireproof.gateway.process import running
from wireproof.gateway.run import judge_gateway
from wireproof.report import terminal
from wireproof.report.gateways import by_fault
from wireproof.suite.result.file import Result, write_result

VERSION = "1.115.1"
KEY = "LITELLM_MASTER_KEY"
ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / ".tools" / "gateway" / "bin"
# The proxy's own two packages are for its database and its paid features.
PROXY_NEEDS = """
from importlib.metadata import requires
from packaging.requirements import Requirement
for each in map(Requirement, requires("litellm")):
    if each.marker and each.marker.evaluate({"extra": "proxy"}) and not each.name.startswith("litellm-"):
        print(f"{each.name}{each.specifier}")
"""
# Each route with the name that the proxy knows it by. hosted_vllm is its way to any OpenAI-compatible server.
ROUTES = {
    Route("openai-chat", "openai-chat"): "chat",
    Route("openai-chat", "anthropic"): "claude",
    Route("anthropic", "openai-chat"): "compatible",
}
MODELS = {
    "chat": ("openai/gpt-4.1", "/v1"),
    "claude": ("anthropic/claude-sonnet-4-5", ""),
    "compatible": ("hosted_vllm/some-model", "/v1"),
}
TABLES = ("MODEL_COST_MAP", "ANTHROPIC_BETA_HEADERS", "AUTOROUTER_PRESETS", "BLOG_POSTS", "POLICY_TEMPLATES")


def install():
    subprocess.run([sys.executable, "-m", "venv", BIN.parent], check=True)
    pip = [BIN / "python", "-m", "pip", "install", "--quiet"]
    subprocess.run([*pip, f"litellm=={VERSION}"], check=True)
    subprocess.run([*pip, *subprocess.check_output([BIN / "python", "-c", PROXY_NEEDS], text=True).split()], check=True)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def proxy(upstream_port):
    """Gives its base URL. These variables keep it from fetching its tables from the internet."""
    os.environ.update({f"LITELLM_LOCAL_{table}": "True" for table in TABLES})
    os.environ[KEY] = f"sk-{secrets.token_hex(32)}"
    models = [
        {"model_name": name, "litellm_params": {"model": model, "api_base": base, "api_key": "none"}}
        for name, (model, path) in MODELS.items()
        if (base := f"http://127.0.0.1:{upstream_port}{path}")
    ]
    # Retries only wait, and a cooldown would keep later cases from the upstream.
    settings = {"model_list": models, "router_settings": {"num_retries": 0, "disable_cooldowns": True}}
    with tempfile.TemporaryDirectory() as folder:
        config, port = Path(folder, "config.yaml"), free_port()
        config.write_text(json.dumps(settings))
        command = [str(BIN / "litellm"), "--config", str(config), "--host", "127.0.0.1", "--port", str(port)]
        with running(command, httpx.URL(url := f"http://127.0.0.1:{port}/v1")):
            yield url


def slim(cases):
    """Only the first case of each fault keeps its traffic."""
    examples = {alike[0].case for alike in by_fault(cases)}
    bare = {"outside": None, "upstream": None}
    return [case if case.case in examples else case.model_copy(update=bare) for case in cases]


def main():
    if not (BIN / "litellm").exists():
        install()
    upstream_port, cases = free_port(), []
    with proxy(upstream_port) as url:
        for route, model in ROUTES.items():
            gateway = Gateway(f"litellm {VERSION}", url, model, route, upstream_port, KEY)
            result = judge_gateway(gateway, find_probes(route.protocol))
            print(terminal.render(result), flush=True)
            if not result.complete:
                sys.exit("The run did not finish, so the report stays as it was.")
            cases += slim(result.gateways)
        confirm = Path(__file__).with_name("confirm_litellm.py")
        subprocess.run([sys.executable, confirm, url, str(upstream_port)], check=True)
    write_result(ROOT / "reports" / "gateways.json", Result(gateways=tuple(cases)))


if __name__ == "__main__":
    main()
