import gzip
import json
import zlib
from base64 import b64encode

import brotli
import pytest
import zstandard

from wireproof.cassette import NotACassette, dump_yaml, find_cassettes, load, save
from wireproof.model import WireproofError, header

URL, ASKED, ANSWER = "https://host.invalid/v1/x?a=1", b'{"q":"no"}', '{"a":"天津"}'.encode()


def base64(data):
    return b64encode(data).decode()


LAYOUTS = {
    "vcrpy.yaml": """
interactions:
- request: {method: POST, uri: 'URL', headers: {Accept: [json]}, body: 'ASKED'}
  response: {status: {code: 201, message: OK}, headers: {}, body: {string: 'ANSWER'}}
""",
    "vcrpy-gzip-body.yaml": f"""
interactions:
- request: {{method: POST, uri: 'URL', headers: {{Accept: [json]}}, body: !!binary {base64(ASKED)}}}
  response:
    status: {{code: 201}}
    headers: {{Content-Encoding: [gzip]}}
    body: {{string: !!binary {base64(gzip.compress(ANSWER))}}}
""",
    "vcrpy-old-httpx.yaml": """
interactions:
- request: {method: POST, uri: 'URL', headers: {Accept: [json]}, body: 'ASKED'}
  response: {status_code: 201, headers: {Content-Encoding: [br]}, content: 'ANSWER'}
""",
    "vcrpy-python-tags.yaml": f"""
interactions:
- request:
    method: POST
    uri: !!python/unicode URL
    headers:
      ? !!python/object/apply:multidict._multidict.istr
      - Accept
      : - json
    body: !!python/object/new:_io.BytesIO
      state: !!python/tuple [!!binary {base64(ASKED)}, 0, null]
  response: {{status: {{code: 201}}, headers: {{}}, body: {{string: 'ANSWER'}}}}
version: 1
""",
    "vcrpy-parsed-body.yaml": """
interactions:
- request: {method: POST, uri: 'URL', headers: {Accept: [json]}, parsed_body: {q: 'no'}}
  response: {status: {code: 201}, headers: {}, parsed_body: {a: 天津}}
""",
    "parallel-lists.yaml.gz": """
requests: [{method: POST, uri: 'URL', headers: {Accept: [json]}, body: 'ASKED'}]
responses: [{status: {code: 201}, headers: {A: b}, body: {string: 'ANSWER'}}]
""",
    "go-vcr.yaml": """
version: 2
interactions:
    - id: 0
      request: {method: POST, url: 'URL', headers: {Accept: [json]}, body: 'ASKED'}
      response: {status: 201 Created, code: 201, headers: {}, body: 'ANSWER'}
""",
    "ruby-vcr.yml": f"""
http_interactions:
- request: {{method: post, uri: 'URL', headers: {{Accept: [json]}}, body: {{encoding: UTF-8, string: 'ASKED'}}}}
  response: {{status: {{code: 201}}, body: {{encoding: ASCII-8BIT, string: !binary {base64(ANSWER)}}}}}
""",
    "httpmock.yaml": """
when:
  {method: POST, path: /v1/x, query_param: [{name: a, value: '1'}],
   header: [{name: Accept, value: json}], body: 'ASKED'}
then: {status: 201, header: [], body: 'ANSWER'}
---
""",
    "cassetter.yaml": f"""
interactions:
- request: {{method: POST, uri: 'URL', headers: {{Accept: [json]}}, body: {{type: json, content: {{q: "no"}}}}}}
  response: {{status: 201, headers: {{}}, body: {{type: binary, content: {ANSWER.hex()}}}}}
""",
    "cassetter.toml": """
[[interactions]]
request = {method = "POST", uri = "URL", headers = {Accept = ["json"]}, body_type = "json", body_content = 'ASKED'}
response = {status = 201, headers = {}, body_type = "text", body_content = 'ANSWER'}
""",
    "one-exchange.json": json.dumps(
        {
            "request": {"method": "POST", "url": URL, "headers": {"Accept": "json"}, "body": ASKED.decode()},
            "response": {"status": {"code": 201}, "headers": {}, "body": ANSWER.decode()},
        }
    ),
    "polly.har": json.dumps(
        {
            "log": {
                "entries": [
                    {
                        "request": {
                            "method": "POST",
                            "url": URL,
                            "headers": [{"name": "Accept", "value": "json"}],
                            "postData": {"text": ASKED.decode()},
                        },
                        "response": {
                            "status": 201,
                            "content": {
                                "encoding": "base64",
                                "text": json.dumps([base64(ANSWER[:4]), base64(ANSWER[4:])]),
                            },
                        },
                    }
                ]
            }
        }
    ),
}


@pytest.mark.parametrize("windows", [False, True], ids=["plain", "bom-crlf"])
@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_exchange(name, windows, tmp_path):
    text = LAYOUTS[name].replace("URL", URL).replace("ASKED", ASKED.decode()).replace("ANSWER", ANSWER.decode())
    data = text.replace("\n", "\r\n").encode("utf-8-sig") if windows else text.encode()
    path = tmp_path / f"录音 {name}"
    path.write_bytes(gzip.compress(data) if name.endswith(".gz") else data)

    (exchange,) = load(path).exchanges

    request, response = exchange.request, exchange.response
    assert (request.method, request.headers, request.body) == ("POST", (("Accept", "json"),), ASKED)
    assert request.url == ("/v1/x?a=1" if name == "httpmock.yaml" else URL)
    assert (response.status, response.body, header(response.headers, "content-encoding")) == (201, ANSWER, "")


@pytest.mark.parametrize(
    ("status", "content", "unrecorded"),
    [
        (200, {"size": 0}, True),
        (200, {"size": 812, "text": ""}, True),
        (200, {"size": 0, "text": ""}, False),
        (204, {"size": 0}, False),
    ],
)
def test_a_body_that_an_exporter_left_out_is_not_an_empty_one(status, content, unrecorded, tmp_path):
    entry = {"request": {"method": "POST", "url": URL}, "response": {"status": status, "content": content}}
    (tmp_path / "a.har").write_text(json.dumps({"log": {"entries": [entry]}}))
    save(tmp_path / "a.yaml", load(tmp_path / "a.har"))
    assert load(tmp_path / "a.yaml").exchanges[0].response.unrecorded is unrecorded


def with_body(path, body, headers):
    response = {"status": {"code": 200}, "headers": headers, "body": {"string": body}}
    path.write_text(dump_yaml({"interactions": [{"request": {"method": "GET", "uri": URL}, "response": response}]}))
    return path


ENCODERS = {
    "gzip": gzip.compress,
    "deflate": zlib.compress,
    "Deflate": lambda data: zlib.compress(data, wbits=-15),
    "br": lambda data: brotli.compress(data, quality=1),
    "zstd": zstandard.compress,
    "gzip, br": lambda data: brotli.compress(gzip.compress(data)),
}


@pytest.mark.parametrize("coding", ENCODERS)
def test_content_encodings_come_off_and_the_length_follows(coding, tmp_path):
    plain = ANSWER * 300_000
    path = with_body(tmp_path / "a.yaml", ENCODERS[coding](plain), {"content-encoding": coding, "content-length": "1"})
    response = load(path).exchanges[0].response
    assert response.body == plain
    assert response.headers == (("content-length", str(len(plain))),)


@pytest.mark.parametrize("coding", ENCODERS)
def test_a_compressed_body_that_ends_early_is_an_error(coding, tmp_path):
    packed = ENCODERS[coding](str(list(range(9000))).encode())
    headers = {"content-encoding": coding, "content-type": "application/json"}
    with pytest.raises(WireproofError, match="exchange 0: its"):
        load(with_body(tmp_path / "a.yaml", packed[: len(packed) // 2], headers))


@pytest.mark.parametrize(("kind", "unpacked"), [("application/json", True), ("application/gzip", False)])
def test_gzip_with_no_header_comes_off_json_but_not_off_a_download(kind, unpacked, tmp_path):
    path = with_body(tmp_path / "a.yaml", gzip.compress(ANSWER), {"content-type": kind})
    assert (load(path).exchanges[0].response.body == ANSWER) is unpacked


def test_no_tag_is_executed(tmp_path):
    made = tmp_path / "made"
    text = LAYOUTS["vcrpy.yaml"] + f"note: !!python/object/apply:os.mkdir ['{made}']\n"
    (tmp_path / "a.yaml").write_text(text)
    assert len(load(tmp_path / "a.yaml").exchanges) == 1
    assert not made.exists()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ci.yaml", "jobs: {}"),
        ("empty.yaml", ""),
        ("tsconfig.json", "{ // comment"),
        ("a.json", '{"request": 1}'),
        ("launch.json", '{ // comment\n"request": "launch"}'),
        ("helm.yaml", "{{- if .Values.on }}\nmetadata:\n  name: {{ .Name }}\nrequests:\n  cpu: 1\n{{- end }}\n"),
        ("include.yaml", '{{ include "common.all" . }}'),
        ("woodpecker.yaml", "when:\n  path: src\nsteps: []"),
        ("pact.json", '{"consumer": {}, "interactions": [{"request": {"path": "/"}, "response": {}}]}'),
        ("hashes.yaml", "interactions:\n  5f2b: {prompt: Hi}"),
        ("drugs.yaml", "interactions:\n- name: warfarin"),
        ("pyproject.toml", 'dependencies = ["requests"'),
    ],
)
def test_other_files_are_not_cassettes(name, text, tmp_path):
    (tmp_path / name).write_text(text)
    with pytest.raises(NotACassette):
        load(tmp_path / name)


@pytest.mark.parametrize("name", [name for name in LAYOUTS if name.startswith(("vcrpy", "polly", "ruby", "cassetter"))])
def test_a_cassette_that_is_cut_off_is_never_passed_over(name, tmp_path):
    whole = LAYOUTS[name].lstrip().encode()
    for size in range(20, len(whole)):
        (tmp_path / name).write_bytes(whole[:size])
        try:
            assert load(tmp_path / name).exchanges
        except WireproofError as error:
            assert not isinstance(error, NotACassette), size


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("interac", "cut off"),
        ("interactions:\n", "cut off"),
        ("requests:\n- body: '{}'\n  method: POST\n", "cut off before its responses"),
        ("request:\n  method: POST\n", "cut off before its responses"),
        ("when:\n  path: /v1\n", "'then' is missing"),
        ("<<<<<<< HEAD\ninteractions:\n- request: {}\n", "line"),
        ("\0" * 500, "control characters"),
        ("interactions:\n- request:\n    body: 'open\n", "line 4"),
        ("interactions: 3", "not a list"),
        ("interactions: [{request: {method: GET, uri: x}}]", "exchange 0: 'response' is missing"),
        ("interactions: [{request: 1, response: 2}]", "exchange 0: a field has the wrong type"),
        ("requests: [{}]\nresponses: []", "1 requests and 0 responses"),
        ("interactions: []\nmetadata: {wireproof: {format: 2}}", "Upgrade wireproof"),
        (
            "version: 1\ninteractions: []\nmetadata: {wireproof: {evidence: {grade: recorded, hots: x}}}",
            "Did you mean 'host'",
        ),
        (
            "version: 1\ninteractions: []\nmetadata: {wireproof: {evidence: {grade: recordd}}}",
            "Did you mean 'recorded'",
        ),
    ],
)
def test_a_damaged_cassette_is_named_with_its_cause(text, cause, tmp_path):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(WireproofError, match=f"bad.yaml.*{cause}") as caught:
        load(tmp_path / "bad.yaml")
    assert not isinstance(caught.value, NotACassette)


def test_another_tools_empty_mapping_of_interactions_is_no_cassette(tmp_path):
    (tmp_path / "other.yaml").write_text("interactions: {}\n")
    with pytest.raises(NotACassette):
        load(tmp_path / "other.yaml")


def test_a_search_is_ordered_and_leaves_out_installed_packages(tmp_path):
    for name in ("b/z.yml", "b/a.yaml.gz", "a.har", "notes.md", "node_modules/x.json"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert [path.name for path in find_cassettes([tmp_path])] == ["a.har", "a.yaml.gz", "z.yml"]
    with pytest.raises(WireproofError, match="does not exist"):
        list(find_cassettes([tmp_path / "typo"]))


def test_every_public_recording_loads_with_its_exchanges_in_place(shared):
    folder = shared / "recordings"
    cassettes = {path.relative_to(folder).as_posix(): load(path) for path in find_cassettes([folder])}
    for row in map(json.loads, (folder / "expected.jsonl").read_bytes().splitlines()):
        exchange = cassettes[row["file"]].exchanges[row["exchange"]]
        assert row["host"] in exchange.request.url.lower()
        assert exchange.response.body.lstrip().startswith((b"{", b"[", b"data:", b"event:", b":", b"<")), row["file"]
