import json
from base64 import b64encode
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.chats import KEY, URL, asking, events, prompt
from wireproof.cassette import redact
from wireproof.model import Exchange, HttpRequest, HttpResponse

BEARER = (("Authorization", f"Bearer {KEY}"),)
FORM = (("content-type", "application/x-www-form-urlencoded"),)
CARRIERS = {
    **{
        name: HttpRequest("POST", URL, ((name, KEY),))
        for name in ("x-api-key", "api-key", "X-Goog-Api-Key", "OpenAI-Organization", "OpenAI-Project", "X-Auth-Token")
    },
    **{name: HttpRequest("POST", URL, ((name, KEY),)) for name in ("PrivateKey", "X-Api-Key-2", "X-Bearer")},
    "escaped name": HttpRequest("POST", f"{URL}?api%5Fkey={KEY}"),
    "bearer": HttpRequest("POST", URL, BEARER),
    "key and secret": HttpRequest("POST", URL, (("authorization", f"Bearer 0a1b2c3d4e:{KEY}"),)),
    "basic": HttpRequest("POST", URL, (("Proxy-Authorization", f"Basic {b64encode(f'me:{KEY}'.encode()).decode()}"),)),
    "signed": HttpRequest("POST", URL, (("authorization", f"AWS4-HMAC-SHA256 Credential={KEY}/x, Signature=12ab"),)),
    "cookie": HttpRequest("POST", URL, (("cookie", f"lang=en; session={KEY}"),)),
    "query": HttpRequest("POST", f"{URL}?alt=sse&key={KEY}"),
    "user info": HttpRequest("POST", f"http://me:{KEY}@host.invalid/"),
    "json field": asking({"api_key": KEY}),
    "form field": HttpRequest("POST", URL, FORM, f"a=1&refresh_token={KEY}".encode()),
}


@pytest.mark.parametrize("carrier", CARRIERS)
def test_a_credential_is_removed_with_its_echoes_and_nothing_else_is(carrier):
    echoed = HttpResponse(401, (("x-error", f"bad {KEY}"),), f'{{"n": 1.10, "error": "{KEY}?"}}'.encode())
    (clean,) = redact([Exchange(CARRIERS[carrier], echoed)])
    assert KEY not in repr(clean)
    assert clean.response == HttpResponse(401, (("x-error", "bad REDACTED"),), b'{"n": 1.10, "error": "REDACTED?"}')
    assert redact([clean]) == (clean,)


def test_a_new_cookie_and_a_token_from_an_earlier_answer_are_removed():
    first = HttpResponse(200, (("Set-Cookie", "id=c00kie-77; Path=/"),), f"c00kie-77 {KEY}".encode())
    clean = redact([Exchange(asking({}), first), Exchange(CARRIERS["bearer"], HttpResponse(200))])
    assert clean[0].response == HttpResponse(200, (), b"REDACTED REDACTED")


@pytest.mark.parametrize("spelling", [b'a/b+c=\\"d1', b'a\\/b+c=\\"d1', b"a%2Fb%2Bc%3D%22d1", b'a/b+c\\u003d\\"d1'])
def test_escaped_spellings_are_removed(spelling):
    (clean,) = redact([Exchange(asking({}, headers=(("api-key", 'a/b+c="d1'),)), HttpResponse(200, (), spelling))])
    assert clean.response.body == b"REDACTED"


@given(st.sets(st.integers(0, len(KEY))), st.sets(st.integers(1, 600)))
def test_a_key_is_removed_however_events_and_reads_split_it(event_cuts, read_cuts):
    text = f"<{KEY}>"
    body = b"".join(events(*(text[a:b] for a, b in pairwise([0, *sorted(event_cuts), None]))))
    ends = sorted({cut for cut in read_cuts if cut < len(body)} | {len(body)})
    chunks = tuple((end - start, end) for start, end in pairwise([0, *ends]))

    (clean,) = redact([Exchange(CARRIERS["bearer"], HttpResponse(200, (), body, chunks))])

    deltas = [json.loads(line[6:])["choices"][0]["delta"] for line in clean.response.body.split(b"\n\n")[:-2]]
    assert "".join(delta.get("content", "") for delta in deltas) == "<REDACTED>"
    assert sum(size for size, _ in clean.response.chunks) == len(clean.response.body)


@pytest.mark.parametrize("placeholder", ["ollama", "x", "EMPTY", "not-needed", "1700000000"])
def test_a_placeholder_key_does_not_eat_ordinary_text(placeholder):
    request = asking(prompt(placeholder), headers=(("authorization", f"Bearer {placeholder}"),))
    assert redact([Exchange(request, HttpResponse(200))])[0].request == asking(prompt(placeholder), headers=())


@pytest.mark.parametrize("key", ["hunter2", "sk-1", "abc12", "12345678"])
@pytest.mark.parametrize(
    ("status", "body"),
    [
        (401, '{"error": "KEY was refused"}'),
        (200, '{"headers": {"Authorization": "Bearer KEY"}}'),
        (200, '{"content": "Your API key is:\\nKEY."}'),
    ],
)
def test_a_short_key_is_removed_where_it_is_echoed(key, status, body):
    answer = HttpResponse(status, (), body.replace("KEY", key).encode())
    (clean,) = redact([Exchange(asking({}, headers=(("api-key", key),)), answer)])
    assert clean.response.body == body.replace("KEY", "REDACTED").encode()


@pytest.mark.parametrize(
    ("key", "status", "body"),
    [
        ("garden", 200, b'{"content": "a walk in the garden"}'),
        ("garden", 401, b'{"error": "no key for gardeners"}'),
        ("error", 401, b'{"error": "bad key"}'),
        ("1700000000", 401, b'{"key_created": 1700000000}'),
    ],
)
def test_the_same_word_in_ordinary_text_or_as_json_syntax_stays(key, status, body):
    (clean,) = redact([Exchange(asking({}, headers=(("api-key", key),)), HttpResponse(status, (), body))])
    assert clean.response.body == body


@pytest.mark.parametrize("name", ["larkspur", "org-Ab3dEf6hIj9kLm2nOp5qRs8t", "org_01hx5k2m9qe7f8g3h4j5k6m7n8"])
def test_an_error_does_not_keep_the_organisation_that_it_names(name):
    answer = HttpResponse(429, (("openai-organization", "larkspur"),), f"Rate limit reached in {name}.".encode())
    assert redact([Exchange(asking({}), answer)])[0].response.body == b"Rate limit reached in REDACTED."


def test_an_organisations_name_stays_in_the_conversation():
    answer = HttpResponse(200, (("openai-organization", "larkspur"),), b"Welcome to larkspur")
    assert redact([Exchange(asking({}), answer)])[0].response == HttpResponse(200, (), b"Welcome to larkspur")


def test_names_that_only_look_secret_are_kept():
    headers = (("x-ratelimit-remaining-tokens", "12345-6789"), ("x-ratelimit-key", "gpt-5-nano"))
    request = asking({"tools": [{"password": "a description"}], "model": "gpt-5-nano"}, f"{URL}?page_token=abc-123456")
    exchange = Exchange(request, HttpResponse(200, headers))
    assert redact([exchange]) == (exchange,)


def test_named_secrets_are_removed_whatever_they_look_like():
    (clean,) = redact([Exchange(asking(prompt("I am Ada")), HttpResponse(200, (), b"Hi Ada"))], secrets=["Ada"])
    assert "Ada" not in repr(clean)
