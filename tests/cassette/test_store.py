import gzip
import subprocess
import sys

import brotli
import pytest
import yaml
import zstandard
from hypothesis import example, given, settings
from hypothesis import strategies as st

from support.chats import JSON, URL, asking, events, exchange
from wireproof.cassette import Cassette, dump_yaml, load, load_yaml, save
from wireproof.model import Evidence, Exchange, HttpRequest, HttpResponse, WireproofError, limits

AWKWARD = [
    "\n",
    "\r",
    " ",
    "\t",
    "'",
    '"',
    "\\",
    "#",
    ":",
    "- ",
    "no",
    "1e3",
    "\x85",
    "\u2028",
    "\0",
    "天",
    "🌏",
    "<<",
    "a",
]
texts = st.lists(st.sampled_from(AWKWARD)).map("".join) | st.text()
bodies = texts.map(str.encode) | st.binary()
scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | texts
values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(texts, inner), max_leaves=8)


@given(values)
@example({"<<": {"a": 1}, "k" * 2000: "a\n \n", "b": "a\n  b\n\n\n", "c": [[1, "x\ny"], []]})
def test_written_yaml_reads_back_the_same_here_and_in_pyyaml(value):
    text = dump_yaml(value)
    assert load_yaml(text) == yaml.load(text, yaml.CSafeLoader) == value


def test_unquoted_values_are_jsons():
    read = load_yaml("a: [no, 017, 1e3, 2024-05-01, 12:30, 1.5, -2, true, ~]\n200: &x {b: 1}\nc: {<<: *x, d: 2}")
    assert read["a"] == ["no", "017", 1000.0, "2024-05-01", "12:30", 1.5, -2, True, None]
    assert (read["200"], read["c"]) == ({"b": 1}, {"b": 1, "d": 2})


@settings(max_examples=150)
@given(bodies, bodies, st.booleans())
@example(b"sku\tnote\nB-7\t\n", b"data: The \n\ndata: end  ", False)
def test_bodies_are_byte_exact_also_after_whitespace_fixers(tmp_path_factory, asked, answer, cut):
    path = tmp_path_factory.getbasetemp() / "exact.yaml"
    response = HttpResponse(200, (("a", "1"), ("a", "2")), answer, ((len(answer), 7),), cut)
    cassette = Cassette(
        (Exchange(HttpRequest("POST", URL, (), asked), response),), Evidence("stand-in", sources=("s",))
    )
    save(path, cassette)
    assert load(path) == cassette
    path.write_bytes(b"".join(line.rstrip().expandtabs() + b"\n" for line in path.read_bytes().rstrip().split(b"\n")))
    assert load(path) == cassette
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert load(path) == cassette


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    path = tmp_path_factory.mktemp("store") / "a.yaml"
    body = b"".join(events("it's", "天"))
    stream = Exchange(asking(b"a\nb"), HttpResponse(200, JSON, body, ((len(body), 1),)))
    save(path, Cassette((exchange("it's"), stream)))
    return path


def dumped(asked, answer, dumper, **options):
    headers = {"accept": ["a"]}
    request = {"method": "POST", "uri": URL, "headers": headers, "body": asked}
    entry = {"request": request, "response": {"status": {"code": 200}, "headers": headers, "body": {"string": answer}}}
    return yaml.dump({"interactions": [entry]}, Dumper=dumper, width=20, encoding="utf-8", **options)


dumpers = st.sampled_from([yaml.SafeDumper, yaml.CSafeDumper])
prose = st.lists(st.sampled_from(["word ", "it's ", "\n\n", "  ", "\\", '"', "天 "]) | texts, max_size=20).map("".join)


@given(prose, prose, dumpers, st.booleans())
def test_what_pyyaml_writes_is_read_as_it_was_meant(tmp_path_factory, asked, answer, dumper, unicode):
    path = tmp_path_factory.getbasetemp() / "pyyaml.yaml"
    path.write_bytes(text := dumped(asked, answer, dumper, allow_unicode=unicode))
    (meant,), (read,) = yaml.load(text, yaml.CSafeLoader)["interactions"], load(path).exchanges
    assert read.request.body.decode() == meant["request"]["body"]
    assert read.response.body.decode() == meant["response"]["body"]["string"]


@pytest.mark.parametrize("first_line", ["", "version: 1\n"])
def test_an_unquoted_date_in_a_header_stays_as_written(first_line, tmp_path):
    entry = "- {request: {method: GET, uri: /, headers: {version: 2023-06-01}}, response: {status: 200}}"
    (tmp_path / "a.yaml").write_text(f"{first_line}interactions:\n{entry}")
    assert load(tmp_path / "a.yaml").exchanges[0].request.headers == (("version", "2023-06-01"),)


def test_a_file_cut_off_anywhere_does_not_load(written, tmp_path):
    whole = written.read_bytes().rstrip()
    for size in range(1, len(whole)):
        (tmp_path / "cut.yaml").write_bytes(whole[:size])
        with pytest.raises(WireproofError, match="Cannot read"):
            load(tmp_path / "cut.yaml")


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_chinese_emoji_and_events_are_readable(line_end, tmp_path):
    body = b"".join(events("晴天 ", "🌏")).replace(b"\n", line_end)
    save(tmp_path / "a.yaml", Cassette((Exchange(asking('{"q":"天津"}'.encode()), HttpResponse(200, (), body)),)))
    text = (tmp_path / "a.yaml").read_text("utf-8")
    assert all(word in text for word in ("天津", "晴天 ", "🌏"))
    assert [line.count("data: ") for line in text.split("\n") if "data: " in line] == [1] * 5


@pytest.mark.parametrize("name", ["a.json", "a.yaml.gz"])
def test_the_name_chooses_the_form(name, tmp_path):
    save(tmp_path / name, cassette := Cassette((exchange("天津"),)))
    assert load(tmp_path / name) == cassette


def test_the_chunks_of_an_edited_body_are_dropped(written, tmp_path):
    (tmp_path / "a.yaml").write_bytes(written.read_bytes().replace("天".encode(), b"longer"))
    assert load(written).exchanges[1].response.chunks
    assert not load(tmp_path / "a.yaml").exchanges[1].response.chunks


def compressed(coding, *bodies):
    responses = ({"status": 200, "headers": {"content-encoding": coding}, "body": body} for body in bodies)
    entries = [{"request": {"method": "GET", "uri": URL}, "response": response} for response in responses]
    return dump_yaml({"interactions": entries}).encode()


def brotli_zeros(mebibytes):
    compressor = brotli.Compressor(quality=1)
    return b"".join(compressor.process(bytes(limits.MIB)) for _ in range(mebibytes)) + compressor.finish()


ALIASES = "interactions: []\na0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
SHARED_FIELD = b"interactions:\n- request:\n    headers: &a [" + b"x, " * 9000 + b"]\n"
PAST_A_LIMIT = {
    "flow.yaml": (lambda: b"interactions: " + b"[" * 5_000_000, "nest"),
    "closed.yaml": (lambda: b"interactions: " + b"[[]," * 1_000_000 + b"]" * 1_000_000, "nest"),
    "block.yaml": (lambda: b"interactions:\n" + b"- " * 5_000_000, "nested deeper"),
    "deep.json": (lambda: b'{"request":' + b"[" * 5_000_000, "nested deeper"),
    "aliases.yaml": (ALIASES.encode, "aliases expand"),
    "field-alias.yaml": (lambda: SHARED_FIELD + b"- request:\n    headers: *a\n" * 9000, "aliases expand"),
    "long-alias.yaml": (lambda: b"a: &a " + b"x" * limits.MIB + b"\nb: [" + b"*a, " * 9000 + b"]", "aliases expand"),
    "file.yaml.gz": (lambda: gzip.compress(bytes(limits.MIB)) * 4000, "decompresses past"),
    "zstd.yaml": (lambda: compressed("zstd", zstandard.compress(bytes(limits.MIB)) * 4000), "decompresses past"),
    "brotli.yaml": (lambda: compressed("br", brotli_zeros(800)), "decompresses past"),
    "many.yaml": (lambda: compressed("zstd", *[zstandard.compress(bytes(limits.MIB))] * 900), "decompresses past"),
    "huge.yaml": (None, "past the limit of 256 MiB"),
}
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (700 << 20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
from wireproof import WireproofError
from wireproof.cassette import load
try:
    load(sys.argv[1])
except WireproofError as error:
    print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")
@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_under_a_cap_on_memory_and_time(name, tmp_path):
    content, refusal = PAST_A_LIMIT[name]
    with (tmp_path / name).open("wb") as file:
        file.write(content()) if content else file.truncate(limits.FILE_BYTES + 1)
    run = subprocess.run([sys.executable, "-c", CAPPED, tmp_path / name], capture_output=True, text=True)
    assert refusal in run.stdout, run.stderr
