from importlib import import_module

import pytest

from support.chats import completion, echo
from support.loopback import Answer, loopback

# pytester unloads the modules that an inner run imports, and some (numpy, under deepdiff) cannot load twice.
for name in ("deepdiff", "vcr", "wireproof.plugin.vcr_suite", "wireproof.report.terminal", "wireproof.check.diff"):
    import_module(name)

PRELUDE = """
import httpx, pytest, unittest
client = httpx.Client()
def ask(text, **fields):
    body = {{"model": "m", "messages": [{{"role": "user", "content": text}}], **fields}}
    return client.post("{url}/v1/chat/completions", json=body).json()
"""


@pytest.fixture
def project(pytester):
    """Runs a test module in a real inner pytest, beside pytest-recording, against a toy provider."""

    def respond(seen):
        if b"Refuse" in seen.body or (b"Busy" in seen.body and len(server.seen) == 1):
            return Answer({"error": {"message": "No."}}, 401 if b"Refuse" in seen.body else 429)
        reply = completion(None)
        function = {"name": "get_stock", "arguments": '{"sku": "B-7"}' if b"stock" in seen.body else '{"sku": '}
        reply["choices"][0]["message"]["tool_calls"] = [{"id": "a", "type": "function", "function": function}]
        return Answer(reply) if b"Call" in seen.body else echo(seen)

    def run(source, *options):
        pytester.makepyfile(test_app=PRELUDE.format(url=server.url) + source)
        return pytester.runpytest_inprocess("-p", "no:cacheprovider", "-p", "no:hypothesispytest", *options)

    with loopback(respond) as server:
        run.seen, run.folder = server.seen, pytester.path / "cassettes" / "test_app"
        yield run
