"""Which files of a source distribution are indexed, and under which provider."""

import re
from urllib.parse import urlsplit

from public_index.digests import protocol_by_address
from wireproof.cassette import NotACassette, load
from wireproof.model import WireproofError

LARGEST = 400_000
# The index points at no file that gives away a session or an account.
PRIVATE_HEADER = re.compile(r"cookie|organization|project|authorization|api-key|security-token", re.I)
PLACEHOLDER = re.compile(r"redacted|filtered|placeholder|dummy|x{4}|\*{3}", re.I)
# Mirascope records each test four times. Its async client sends the same requests as the other.
REPEATS = re.compile(r"/async[^/]*$")
HOSTS = {
    ("api.openai.com", "openai-chat"): "openai",
    ("api.openai.com", "openai-responses"): "openai-responses",
    ("api.anthropic.com", "anthropic"): "anthropic",
    ("generativelanguage.googleapis.com", "gemini"): "gemini",
    ("openrouter.ai", "openai-chat"): "openrouter",
    ("127.0.0.1:11434", "ollama-chat"): "ollama",
    ("127.0.0.1:11434", "ollama-generate"): "ollama",
}
# These projects hide every address, and each tests one provider.
ORIGINS = {
    ("langchain-openai-pypi", "openai-chat"): "openai",
    ("langchain-openai-pypi", "openai-responses"): "openai-responses",
    ("langchain-aws-pypi", "bedrock-converse"): "bedrock",
}


def provider_of(origin, path, file):
    """None for a file that is left out."""
    if "cassettes/" not in path or REPEATS.search(path) or file.stat().st_size > LARGEST:
        return None
    try:
        exchanges = load(file).exchanges
    except (NotACassette, WireproofError):
        return None
    headers = [pair for each in exchanges for pair in (*each.request.headers, *each.response.headers)]
    if any(PRIVATE_HEADER.search(name) and not PLACEHOLDER.search(value) for name, value in headers):
        return None
    chat = [(urlsplit(each.request.url).netloc, found) for each in exchanges if (found := protocol_by_address(each))]
    if any(b"content_filter_results" in each.response.body for each in exchanges):
        return None  # Azure's, behind a hidden address
    providers = {HOSTS.get((host, protocol)) or ORIGINS.get((origin, protocol)) for host, protocol in chat}
    return providers.pop() if len(providers) == 1 else None
