"""Replay through httpx: wireproof, cassetter and vcrpy in turns, with every answer checked. Prints Markdown tables.

First a suite of real vcrpy cassettes, each opened once, in this process and through each tool's pytest plugin. Then
long cassettes of generated traffic, which each tool reads in its own format.
cassetter is installed under .tools/ on the first run, since its pytest plugin clashes with pytest-recording.
"""

import argparse
import gc
import json
import os
import pickle
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, nullcontext, suppress
from functools import cache, partial
from pathlib import Path

import httpx
import vcr
import yaml
from tabulate import tabulate
from vcr.serializers import yamlserializer

from wireproof import ReplayTransport, use_cassette
from wireproof.cassette import Cassette, load, load_yaml, save
from wireproof.model import Exchange, HttpRequest, HttpResponse

CASSETTER = Path(__file__).parents[2] / ".tools" / "cassetter"
RECORDINGS = Path(__file__).parents[3] / "shared" / "recordings"
URL = "http://provider.invalid/v1/chat/completions"
JSON = {"content-type": "application/json"}
WORDS = ["the", "stock", "of", "part", "is", "low", "so", "order", "more", "天津", "晴天"]
EVENTS = 200
table = partial(tabulate, tablefmt="github", disable_numparse=True)
# One network for all runs: building a TLS context would cost more than a whole replay. No request reaches it.
NETWORK = httpx.HTTPTransport()


def text(chance, words):
    return " ".join(chance.choices(WORDS, k=words))


def encoded(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


@cache
def exchange(number, shape):
    """A request of 2 KB, and a reply of 1 KB or of 200 events."""
    chance = random.Random(number)
    messages = [{"role": "system", "content": text(chance, 400)}, {"role": "user", "content": f"Question {number}"}]
    if shape == "tools":
        messages[0]["content"] = text(chance, 50)
        for turn in range(6):
            function = {"name": "look_up", "arguments": json.dumps({"query": text(chance, 3)})}
            call = {"id": f"call_{number}_{turn}", "type": "function", "function": function}
            messages += [{"role": "assistant", "tool_calls": [call]}]
            messages += [{"role": "tool", "tool_call_id": call["id"], "content": text(chance, 15)}]
    request = HttpRequest("POST", URL, tuple(JSON.items()), encoded({"model": "m", "messages": messages}))
    if shape != "SSE":
        message = {"role": "assistant", "content": text(chance, 200)}
        body = encoded({"id": f"r{number}", "choices": [{"index": 0, "message": message, "finish_reason": "stop"}]})
        return Exchange(request, HttpResponse(200, tuple(JSON.items()), body, ((len(body), 400),)))
    envelope = {"id": f"r{number}", "object": "chat.completion.chunk", "model": "m"}
    deltas = ({"index": 0, "delta": {"content": text(chance, 1)}} for _ in range(EVENTS))
    events = [b"data: %s\n\n" % encoded(envelope | {"choices": [delta]}) for delta in deltas]
    chunks = tuple((len(event), 400 + 20 * index) for index, event in enumerate(events))
    return Exchange(request, HttpResponse(200, (("content-type", "text/event-stream"),), b"".join(events), chunks))


def save_for_cassetter(path, exchanges):
    from cassetter import _core as core

    def body(message):
        is_json = message.body.startswith(b"{")
        return core.Body("json", json.loads(message.body)) if is_json else core.Body("text", message.body.decode())

    cassette = core.Cassette()
    for each in exchanges:
        request = core.HttpRequest("POST", URL, {"content-type": ["application/json"]}, body(each.request))
        headers = {name: [value] for name, value in each.response.headers}
        response = core.HttpResponse(200, headers, body(each.response))
        cassette.add_interaction(core.HttpInteraction(request, response, "2026-01-01T00:00:00Z"))
    cassette.save(str(path))


@contextmanager
def through_transport(folder):
    yield httpx.Client(transport=ReplayTransport(folder / "ours.yaml"))


@contextmanager
def through_use_cassette(folder):
    with use_cassette(folder / "ours.yaml"):
        yield httpx.Client(transport=NETWORK)


@contextmanager
def through_cassetter(matcher, folder):
    import cassetter

    with cassetter.use_cassette(folder / "cassetter.yaml", record_mode="none", match_on=["method", "uri", matcher]):
        yield httpx.Client(transport=NETWORK)


@contextmanager
def through_vcrpy(folder):
    with vcr.use_cassette(str(folder / "ours.yaml"), record_mode="none", match_on=["method", "uri", "body"]):
        yield httpx.Client(transport=NETWORK)


TOOLS = {
    "ReplayTransport": through_transport,
    "use_cassette": through_use_cassette,
    "cassetter `body`": partial(through_cassetter, "body"),
    "cassetter `json_body`": partial(through_cassetter, "json_body"),
    "vcrpy `body`": through_vcrpy,
}
RESPELT, ITERATED = ", other key order and spacing", ", read chunk by chunk"
FOREIGN, BY_HAND = ", from a file that vcrpy wrote", ", from a file that PyYAML's safe dumper wrote"
WRITERS = {FOREIGN: yamlserializer.serialize, BY_HAND: partial(yaml.dump, Dumper=yaml.CSafeDumper)}
# Ours, the peer, the number of exchanges, what the client does differently, and the target.
RACES = [
    ("ReplayTransport", "cassetter `body`", 1000, "", "2x"),
    ("ReplayTransport", "cassetter `body`", 1000, ITERATED, ""),
    ("ReplayTransport", "cassetter `body`", 1000, FOREIGN, "2x"),
    ("ReplayTransport", "cassetter `body`", 1000, BY_HAND, "2x"),
    ("use_cassette", "cassetter `json_body`", 100, "", "2x"),
    ("use_cassette", "cassetter `json_body`", 1000, "", "2x"),
    ("use_cassette", "cassetter `json_body`", 100, RESPELT, ""),
    ("use_cassette", "vcrpy `body`", 100, "", "30x"),
]


def ask(client, body, habit):
    if habit != ITERATED:
        return client.post(URL, content=body, headers=JSON).content
    with client.stream("POST", URL, content=body, headers=JSON) as response:
        return b"".join(response.iter_bytes())


def milliseconds(tool, folder, exchanges, habit):
    bodies = [each.request.body for each in exchanges]
    bodies = [json.dumps(json.loads(body), sort_keys=True).encode() for body in bodies] if habit == RESPELT else bodies
    gc.collect()
    started = time.process_time()
    with TOOLS[tool](folder) as client:
        answers = [ask(client, body, habit) for body in bodies]
    spent = time.process_time() - started
    assert all(b'"r%d"' % number in answer for number, answer in enumerate(answers)), f"{tool} answered wrongly"
    return spent * 1000


@cache
def prepared(shape, count, writer):
    """The exchanges, and a folder that holds them for each tool until it is dropped."""
    exchanges, folder = [exchange(number, shape) for number in range(count)], tempfile.TemporaryDirectory()
    save(ours := Path(folder.name, "ours.yaml"), Cassette(tuple(exchanges)))
    if writer:
        interactions = load_yaml(ours.read_bytes())["interactions"]
        for each in interactions:
            del each["response"]["chunks"]
        ours.write_text(writer({"interactions": interactions, "version": 1}))
    save_for_cassetter(Path(folder.name, "cassetter.yaml"), exchanges)
    return exchanges, folder


def race(shape, entrants, rounds, habit=""):
    """The best time of each (tool, number of exchanges), taking turns. One that takes seconds runs once."""
    traffic = {count: prepared(shape, count, WRITERS.get(habit)) for _, count in entrants}
    # The generated traffic is no tool's garbage to scan.
    gc.freeze()
    times = {entrant: [] for entrant in entrants}
    for _ in range(rounds):
        for (tool, count), taken in times.items():
            if not taken or min(taken) < 1500:
                exchanges, folder = traffic[count]
                taken.append(milliseconds(tool, Path(folder.name), exchanges, habit))
    gc.unfreeze()
    return [min(taken) for taken in times.values()]


def long_cassettes(options):
    rows, scaling = [], []
    for shape in options.shapes:
        for ours, peer, count, habit, target in RACES:
            if habit != ITERATED or shape == "SSE":
                mine, theirs = race(shape, [(ours, count), (peer, count)], options.rounds, habit)
                traffic = f"{count:,} {shape}{habit}"
                rows.append([ours, traffic, f"{mine:,.0f}", peer, f"{theirs:,.0f}", f"{theirs / mine:.1f}x", target])
        for tool in ("ReplayTransport", "use_cassette"):
            small, large = race(shape, [(tool, 100), (tool, 1000)], options.rounds)
            scaling.append([tool, shape, f"{small:,.0f}", f"{large:,.0f}", f"{large / small:.1f}x", "at most 12x"])
        prepared.cache_clear()
    print(table(rows, ["Through", "Exchanges", "CPU ms", "Peer", "Peer's CPU ms", "Faster by", "Target"]), end="\n\n")
    print(table(scaling, ["Through", "Exchanges", "CPU ms for 100", "CPU ms for 1,000", "Growth", "Target"]))


def with_cassetter(path):
    import cassetter

    return cassetter.use_cassette(path, record_mode="none", match_on=["method", "uri", "json_body"])


def one_test(opened, exchanges, bodies, transport=NETWORK):
    """What an SDK's test does: open the cassette, make a client, and stream each answer."""
    answers = []
    with opened:
        client = httpx.Client(transport=transport)
        for each, body in zip(exchanges, bodies, strict=True):
            with client.stream(each.request.method, each.request.url, content=body, headers=JSON) as response:
                answers.append(b"".join(response.iter_bytes()))
    return answers


def as_recorded(exchanges):
    return [each.request.body for each in exchanges]


def respelt(exchanges):
    return [json.dumps(json.loads(each.request.body), sort_keys=True).encode() + b" " for each in exchanges]


def are_right(answers, exchanges):
    """cassetter spells JSON anew."""
    pairs = zip(answers, (each.response.body for each in exchanges), strict=True)
    return all(got == recorded or json.loads(got) == json.loads(recorded) for got, recorded in pairs)


def real_suite(folder):
    """Each file that vcrpy wrote, whose requests are JSON, and that the peer replays rightly."""
    suite = {}
    for path in sorted(folder.rglob("*.yaml")):
        if path.read_bytes().startswith(b"interactions:\n- request:\n    body:"):
            exchanges = load(path).exchanges
            with suppress(Exception):
                if are_right(one_test(with_cassetter(path), exchanges, respelt(exchanges)), exchanges):
                    suite[path] = exchanges
    return suite


def floor(exchanges):
    answers = (each.response for each in exchanges)

    def answer(_):
        response = next(answers)
        return httpx.Response(response.status, headers=response.headers, content=iter([response.body]))

    return httpx.MockTransport(answer)


def suite_in_process(suite, rounds):
    tools = {
        "floor": lambda path, *test: one_test(nullcontext(), *test, floor(test[0])),
        "wireproof": lambda path, *test: one_test(use_cassette(path), *test),
        "cassetter": lambda path, *test: one_test(with_cassetter(path), *test),
    }
    rows = []
    for spelling, spell in {"As recorded": as_recorded, "Other key order and spacing": respelt}.items():
        tests, times = [(path, each, spell(each)) for path, each in suite.items()], {tool: [] for tool in tools}
        for _ in range(rounds):
            for tool, run in tools.items():
                gc.collect()
                started = time.process_time()
                answers = [run(*test) for test in tests]
                times[tool].append((time.process_time() - started) * 1000 / len(tests))
                assert all(map(are_right, answers, suite.values())), f"{tool} answered wrongly"
        least, ours, theirs = (statistics.median(taken) for taken in times.values())
        figures = [f"{each:.2f}" for each in (least, ours, theirs)]
        rows.append([spelling, *figures, f"{(theirs - least) / (ours - least):.1f}x", "2x"])
    print(f"{len(suite)} real cassettes, in CPU ms a test:\n")
    print(table(rows, ["Requests", "Floor", "wireproof", "cassetter", "Faster above the floor", "Target"]), end="\n\n")


TESTS = """
import json, pickle, httpx, pytest
from pathlib import Path

CALLS, NETWORK = pickle.loads(Path("calls").read_bytes()), httpx.HTTPTransport()

@pytest.mark.MARKER
@pytest.mark.parametrize("number", range(len(CALLS)))
def test(number):
    client = httpx.Client(transport=NETWORK)
    for method, url, body, recorded in CALLS[number]:
        with client.stream(method, url, content=body, headers={"content-type": "application/json"}) as response:
            got = b"".join(response.iter_bytes())
        assert got == recorded or json.loads(got) == json.loads(recorded)
"""
PLUGINS = {
    "wireproof.plugin": "wireproof",
    "cassetter.pytest_plugin": 'vcr(match_on=["method", "uri", "json_body"])',
}
# cassetter imports each HTTP library that is installed.
HTTPX_ALONE = "import sys; sys.modules.update(dict.fromkeys('aiohttp requests urllib3 httpx2 websockets grpc'.split()))"


def suite_through_pytest(suite, rounds, peer):
    calls = [
        [(each.request.method, each.request.url, each.request.body, each.response.body) for each in exchanges]
        for exchanges in suite.values()
    ]
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": str(peer)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    rows = []
    with tempfile.TemporaryDirectory() as root:
        folders = {plugin: Path(root, plugin.partition(".")[0] + "_suite") for plugin in PLUGINS}
        for plugin, folder in folders.items():
            (cassettes := folder / "cassettes" / "test_suite").mkdir(parents=True)
            for number, path in enumerate(suite):
                shutil.copy(path, cassettes / f"test[{number}].yaml")
            (folder / "calls").write_bytes(pickle.dumps(calls))
            (folder / "httpx_alone.py").write_text(HTTPX_ALONE)
            (folder / "test_suite.py").write_text(TESTS.replace("MARKER", PLUGINS[plugin]))
        for libraries, first in {"Those of the dev extra": [], "httpx alone": ["-p", "httpx_alone"]}.items():
            times = {plugin: [] for plugin in PLUGINS}
            for _ in range(rounds + 1):
                for plugin, taken in times.items():
                    command, started = [sys.executable, "-m", "pytest", "-q", *first, "-p", plugin], children_seconds()
                    done = subprocess.run(command, cwd=folders[plugin], env=environment, capture_output=True, text=True)
                    taken.append((children_seconds() - started) * 1000)
                    assert f"{len(suite)} passed" in done.stdout, done.stdout + done.stderr
            ours, theirs = (statistics.median(taken[1:]) for taken in times.values())
            rows.append([libraries, f"{ours:,.0f}", f"{theirs:,.0f}", f"{theirs / ours:.2f}x", "over 1x"])
    print("The same suite through each pytest plugin, in CPU ms for the whole process:\n")
    print(table(rows, ["HTTP libraries", "wireproof", "cassetter", "Faster by", "Target"]), end="\n\n")


def children_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", default=["suite", "pytest", "long"])
    parser.add_argument("--recordings", type=Path, default=RECORDINGS, help="a folder of real vcrpy cassettes")
    parser.add_argument("--cassetter", type=Path, default=CASSETTER, help="where the peer is, or is to be installed")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--shapes", nargs="+", default=["JSON", "SSE", "tools"])
    options = parser.parse_args()
    if not options.cassetter.is_dir():
        install = ["pip", "install", "--quiet", "--no-deps", "--target", options.cassetter, "cassetter==0.17.0"]
        subprocess.run([sys.executable, "-m", *install], check=True)
    sys.path.append(str(options.cassetter))

    if not (suite := real_suite(options.recordings)):
        print(f"There is no vcrpy cassette in {options.recordings}, so the suite is left out. See --recordings.\n")
    if suite and "suite" in options.parts:
        suite_in_process(suite, options.rounds * 10)
    if suite and "pytest" in options.parts:
        suite_through_pytest(suite, options.rounds * 3, options.cassetter.resolve())
    if "long" in options.parts:
        long_cassettes(options)


if __name__ == "__main__":
    main()
