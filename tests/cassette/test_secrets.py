"""Where credentials live, and the ordinary text that looks like them."""

import json
import string
from base64 import b64encode, urlsafe_b64encode
from random import Random

import httpx
import pytest

from support.chats import JSON, URL, asking, completion, event, events, prompt
from wireproof.cassette import Cassette, find_cassettes, load, redact
from wireproof.model import Exchange, HttpRequest, HttpResponse
from wireproof.replay.player import Player, ReplayMiss
from wireproof.wire import read_exchange

HOST = "http://provider.invalid"
FINE = HttpResponse(200, JSON, json.dumps(completion("Fine.")).encode())
ALPHABETS = {"letters": string.ascii_letters + string.digits, "hex": "0123456789abcdef"}


def made_up(seed, alphabet="letters", length=40):
    return "".join(Random(seed).choices(ALPHABETS[alphabet], k=length))


def jwt(claims):
    parts = ({"alg": "HS256", "typ": "JWT"}, claims)
    return ".".join(urlsafe_b64encode(json.dumps(part).encode()).decode().rstrip("=") for part in parts)


def sent(path="/v1/chat/completions", answer=FINE, **options):
    request = httpx.Request("POST", HOST + path, **options)
    return Exchange(HttpRequest("POST", str(request.url), tuple(request.headers.items()), request.read()), answer)


def chat(**settings):
    return sent(json=prompt("Hi") | settings)


def told(text, role="user"):
    return sent(json={"model": "m", "messages": [{"role": role, "content": text}]})


def mcp(**fields):
    return sent("/v1/responses", json={"model": "m", "input": "Hi", "tools": [{"type": "mcp", **fields}]})


def answered(body, status=200, path="/oauth/token", **headers):
    body = (body if isinstance(body, str) else json.dumps(body)).encode()
    pairs = tuple((name.replace("_", "-"), value) for name, value in headers.items())
    return sent(path, HttpResponse(status, pairs, body))


def said(text):
    return Exchange(asking(prompt("Hi")), HttpResponse(200, JSON, json.dumps(completion(text)).encode()))


HEADERS = """Helicone-Auth x-portkey-api-key x-portkey-virtual-key cf-aig-authorization CF-Access-Client-Secret
    CF-Access-Client-Id Ocp-Apim-Subscription-Key x-amz-security-token x-litellm-api-key xi-api-key X-Functions-Key
    x-goog-iap-jwt-assertion x-rapidapi-key apikey PRIVATE-TOKEN DD-APPLICATION-KEY X-Vault-Token x-bf-vk Modal-Secret
    x-ms-authorization-auxiliary X-Honeycomb-Team x-vercel-protection-bypass x-amzn-oidc-data x-session X-AppKey
    X-Amz-Server-Side-Encryption-Customer-Key x-apisecret x-gateway-pass X-Access Grpc-Metadata-Authorization"""
PARAMETERS = """api-key apikey apiKey access_token subscription-key code sig X-Amz-Credential X-Amz-Security-Token
    X-Goog-Signature AWSAccessKeyId client_secret auth authorization appid app_key ak sk hapikey user_key exaApiKey
    token key sas session_token pw private_token api_secret authcode access-key filter[api_key] wskey ticket
    SecretId"""
FIELDS = """aws_secret_access_key aws_session_token azure_ad_token apiKey APISecret x-api-key authorization_token
    GITHUB_TOKEN secretKey subject_token client_assertion db_password sas_token appkey passcode device_code"""
IN_A_REQUEST = {
    **{f"header {name}": lambda s, name=name: sent(headers={name: s}) for name in HEADERS.split()},
    **{f"?{name}": lambda s, name=name: sent(params={name: s}) for name in PARAMETERS.split()},
    **{f"field {name}": lambda s, name=name: chat(extra={"deep": [{name: s}]}) for name in FIELDS.split()},
    "JSON in a header": lambda s: sent(headers={"x-portkey-config": json.dumps({"targets": [{"api_key": s}]})}),
    "URL in a header": lambda s: sent(headers={"referer": f"{HOST}/?token={s}"}),
    "MCP authorization": lambda s: mcp(authorization=s),
    "MCP header": lambda s: mcp(headers={"X-Vendor-Access": s}),
    "MCP header list": lambda s: mcp(headers=[{"name": "X-Api-Key", "value": s}]),
    "MCP header pairs": lambda s: mcp(headers=[["Authorization", f"Token {s}"]]),
    "MCP cookie": lambda s: mcp(headers={"Cookie": f"theme=dark; sid={s}"}),
    "MCP basic": lambda s: mcp(headers={"Authorization": f"Basic {s}=="}),
    "MCP query": lambda s: mcp(server_url=f"{HOST}/mcp?a=1&api_key={s}"),
    "MCP path": lambda s: mcp(server_url=f"{HOST}/api/mcp/s/{s}/mcp"),
    "MCP user info": lambda s: mcp(server_url=f"http://me:{s}@provider.invalid/mcp"),
    "token as user": lambda s: mcp(server_url=f"http://{s}@provider.invalid/mcp"),
    "search key": lambda s: chat(data_sources=[{"parameters": {"authentication": {"type": "api_key", "key": s}}}]),
    "embedding key": lambda s: chat(dataSources=[{"parameters": {"key": s, "embeddingKey": s[::-1]}}]),
    "encoded key": lambda s: chat(data_sources=[{"parameters": {"authentication": {"encoded_api_key": s}}}]),
    "list of keys": lambda s: chat(fallback={"api_keys": [s]}),
    "keys by provider": lambda s: chat(provider_keys={"acme": s}),
    "environment": lambda s: mcp(env={"LANG": "C", "SERVICE_PAT": s}),
    "command's arguments": lambda s: mcp(args=["--api-key", s]),
    "command in a prompt": lambda s: told(f"Run deploy --token {s} now"),
    "Vertex's retrieval": lambda s: chat(tools=[{"authConfig": {"apiKeyConfig": {"apiKeyString": s}}}]),
    "connection string": lambda s: chat(store=f"AccountName=app;AccountKey={s}==;EndpointSuffix=core"),
    "JSON in a setting": lambda s: chat(credentials=json.dumps({"inner": json.dumps({"refresh_token": s})})),
    "private key": lambda s: chat(account=json.dumps({"pem": f"-----BEGIN PRIVATE KEY-----\n{s}\n{s}\n-----END"})),
    "JSON in a tool result": lambda s: told(json.dumps({"data": {"access_token": s}}), "tool"),
    "Python's repr in a tool result": lambda s: told(repr({"api_key": s}), "tool"),
    "settings in a tool result": lambda s: told(f"DEBUG=1\nSERVICE_API_KEY={s}\nPORT=80", "tool"),
    "YAML in a prompt": lambda s: told(f"Fix this:\ndb:\n  password: {s}\n"),
    "curl in a prompt": lambda s: told(f"curl -H 'Authorization: Bearer {s}' {HOST}"),
    "a sentence in a prompt": lambda s: told(f"My API key is {s}. Use it."),
    "database URL in a prompt": lambda s: told(f"Use postgres://app:{s}@db/main"),
    "signed image": lambda s: told([{"type": "image_url", "image_url": {"url": f"{HOST}/a.png?sv=1&sig={s}%3D"}}]),
    "vendor's key in a prompt": lambda s: told(f"Is sk-ant-api03-{s} valid?"),
    "GitHub's key in a prompt": lambda s: told(f"Is ghp_{s[:36]} valid?"),
    "Stripe's key in a prompt": lambda s: told(f"Is rk_live_{s} valid?"),
    "JWT in a prompt": lambda s: told(f"Decode {jwt({'sub': 'ada'})}.{s}"),
    "form": lambda s: sent(data={"grant_type": "refresh_token", "refresh_token": s}),
    "form's code": lambda s: sent(data={"grant_type": "authorization_code", "code": s}),
    "JSON's code": lambda s: sent(json={"grant_type": "authorization_code", "code": s}),
    "JSON in a form": lambda s: sent(data={"config": json.dumps({"api_key": s})}),
    "URL in a URL": lambda s: sent(params={"target": f"{HOST}/?api_key={s}&a=1"}),
    "multipart": lambda s: sent(data={"token": s}, files={"file": b"RIFF\xff"}),
    "JSON in multipart": lambda s: sent(files={"file": json.dumps({"body": {"api_key": s}}).encode()}),
    "XML": lambda s: sent(content=f'<Login><Password Type="text">{s}</Password></Login>'),
    "path with a key": lambda s: sent(f"/proxy/sk-{s}/v1/chat/completions"),
    "path with a label": lambda s: sent(f"/v1/key/{s}/chat"),
    "path with a bot's token": lambda s: sent(f"/bot1234567890:{s[:35]}/sendMessage"),
    "path of a webhook": lambda s: sent(f"/services/T01ABCDEFGH/B01ABCDEFGH/{s[:28]}"),
}
IN_AN_ANSWER = {
    "nested token": lambda s: answered({"result": {"auth": {"client_token": s}}}),
    "bare token field": lambda s: answered({"token": s, "expires_at": 1}),
    "compound token": lambda s: answered({"token": f"tid=1;exp=2;sku=free:{s}"}),
    "new key": lambda s: answered({"key": s, "models": []}, path="/key/generate"),
    "ephemeral key": lambda s: answered({"value": f"ek_{s}", "expires_at": 1}),
    "key as data": lambda s: answered({"data": f"sk-{s}"}),
    "ephemeral token's name": lambda s: answered({"name": f"auth_tokens/{s}"}),
    "secret's value": lambda s: answered({"Name": "db", "SecretString": s}),
    "vault's value": lambda s: answered({"value": s, "id": "db"}, path="/secrets/db"),
    "a search service's keys": lambda s: answered({"primaryKey": s, "secondaryKey": s[::-1]}, path="/listAdminKeys"),
    "secret's payload": lambda s: answered({"payload": {"data": s}}, path="/v1/secrets/db/versions/1:access"),
    "secure parameter": lambda s: answered({"Parameter": {"Type": "SecureString", "Value": s}}, path="/"),
    "hidden input": lambda s: answered(f'<html><input name="access_token" value="{s}"></html>', path="/"),
    "token alone": lambda s: answered(s, path="/sts/v1.0/issueToken"),
    "form": lambda s: answered(f"access_token={s}&scope=repo"),
    "XML": lambda s: answered(f"<Credentials>\n<SessionToken>\n  {s}\n</SessionToken></Credentials>"),
    "event": lambda s: answered(f'event: ready\ndata: {{"session_token": "{s}"}}\n\n'),
    "signed URL": lambda s: answered(json.dumps({"url": f"{HOST}/a?x=1&X-Amz-Signature={s}"}).replace("&", "\\u0026")),
    "redirect": lambda s: answered("", 302, location=f"{HOST}/back#access_token={s}&state=1"),
    "token header": lambda s: answered("", x_subject_token=s),
    "upload URL": lambda s: answered("", x_goog_upload_url=f"{HOST}/upload?key={s}"),
    "cookie": lambda s: answered({"session": s}, set_cookie=f"s={s}; Path=/"),
    "echoed tool": lambda s: answered({"output": [{"role": "assistant"}], "tools": [{"headers": {"x-api-key": s}}]}),
    "a gateway's own key": lambda s: answered({"error": {"message": f"Incorrect API key provided: {s}"}}, 401),
    "account in an error": lambda s: answered({"error": {"message": "No such model"}, "user_id": f"user_{s}"}, 400),
    "vendor's key in a reply": lambda s: said(f"The document says sk-proj-{s}."),
}


@pytest.mark.parametrize("alphabet", ALPHABETS)
@pytest.mark.parametrize("place", IN_A_REQUEST)
def test_a_secret_in_a_request_is_not_stored_or_shown_and_any_other_replays(place, alphabet):
    old, new = made_up(place, alphabet), made_up(f"new {place}", alphabet)
    stored = redact([IN_A_REQUEST[place](old)])
    assert old[4:24] not in repr(stored)
    assert redact(stored) == stored
    for secret in (old, new):
        assert Player(Cassette(stored)).find(IN_A_REQUEST[place](secret).request)
    with pytest.raises(ReplayMiss) as miss:
        Player(Cassette((IN_A_REQUEST[place](old), said("Hi")))).play(sent("/elsewhere").request)
    message = str(miss.value) + Player(Cassette((said("Hi"),))).explain(IN_A_REQUEST[place](new).request)
    assert old[4:24] not in message
    assert new[4:24] not in message


@pytest.mark.parametrize("alphabet", ALPHABETS)
@pytest.mark.parametrize("place", IN_AN_ANSWER)
def test_a_secret_in_an_answer_is_not_stored(place, alphabet):
    live = IN_AN_ANSWER[place](secret := made_up(place, alphabet))
    (stored,) = redact([live])
    assert secret[4:24] not in repr(stored)
    if live.response.body.startswith(b"{"):
        assert json.loads(stored.response.body).keys() == json.loads(live.response.body).keys()


@pytest.mark.parametrize("secret", ["q7Zk2mXw9Lp4d", "staging-secret-value-48213906"])
def test_a_short_or_wordy_key_goes_where_its_name_leaves_no_doubt(secret):
    result = told(json.dumps({"access_token": secret}), "tool")
    for live in (result, sent(headers={"x-license": secret}), sent(f"/api-key/{secret}/chat")):
        assert secret not in repr(stored := redact([live]))
        assert Player(Cassette(stored)).find(live.request)


ID = made_up("id")
SCHEMA = {"type": "object", "properties": {"api_key": {"type": "string", "default": "your-key-123"}}}
ORDINARY = {
    **{
        f"?{name}={value}": sent(params={name: value})
        for name, value in {
            "project": "apollo-backend",
            "account_id": "123456789012",
            "workspace": "design-2026",
            "key": "PROJ-1234",
            "token": "USDC",
            "code": "en-GB",
            "auth": "oauth2",
            "pass": "2",
            "signature": "def main()",
            "sort_key": "created_at",
            "pageToken": ID,
            "after": f"file-{ID}",
            "secret": "false",
            "credentials": "include",
        }.items()
    },
    "a setting's long name": sent(params={"key": "notifications.email.weekly-digest"}),
    "a file's key": sent(params={"key": "reports/2026/q1-summary.pdf"}),
    "ids in a path": sent(f"/v1/responses/resp_{ID}/repos/commits/{made_up(1, 'hex')}"),
    "a token's address": sent(f"/tokens/0x{made_up(1, 'hex')}"),
    "options": chat(max_tokens=100, stop_token="<|im_end|>", prompt_cache_key=ID, user=ID, metadata={"key": "tier-2"}),
    "a schema": chat(tools=[{"name": "f", "description": "Needs api_key=abc123", "parameters": SCHEMA}]),
    "talk of secrets": told("My password is weak. The secret: use a token bucket, key=value, Bearer tokens."),
    "code": told('api_key = os.environ["OPENAI_API_KEY"]\npassword = "hunter2"\nurl = "postgres://user:pass@db"'),
    "a guess": sent("/guess", json={"secret": "banana"}),
    "an uploaded batch": sent(files={"file": json.dumps(prompt('password="hunter2"')).encode()}),
    "a link to code": told(f"Read {HOST}/acme/mcp/blob/{made_up(1, 'hex')}/README"),
    "a game": told(json.dumps({"secret": "banana", "password": "open sesame", "key": "C minor"}), "tool"),
    "a record's key": told(json.dumps({"key": ID, "next_page_token": ID, "sha": made_up(2, "hex")}), "tool"),
    "a sentence about a commit": told(f"The key commit is {made_up(2, 'hex')}."),
    "words that start as keys do": told("Use sk-learn-compatible-estimators-v2 or hf_hub_download_with_retry_2."),
    "an image": told([{"type": "image", "source": {"data": b64encode(Random(1).randbytes(3000)).decode()}}]),
    "signed reasoning": told([{"type": "thinking", "signature": ID * 3, "encrypted_content": ID}], "assistant"),
    "a password that the model made": said(f'Here it is: {{"password": "{ID}"}}'),
    "a documented key": said("Set AKIA" + "IOSFODNN7EXAMPLE or sk-1234567890abcdef1234567890abcdef as your key."),
    "a sample JWT": said(f"One looks like {jwt({'sub': '1234567890', 'name': 'John Doe'})}.{ID}"),
    "log probabilities": answered(completion("Hi") | {"logprobs": [{"token": "internationalization"}]}, path="/chat"),
    "a tokenizer's answer": answered({"tokens": [{"token": "internationalization"}]}),
    "a tool's answer": answered({"key": "APOLLO-1234", "token": "wrapped-bitcoin-cash-2", "user_id": "u-77"}),
    "a missing project": answered({"error": "No project apollo-backend", "project_id": "apollo-backend"}, 404),
    "an error's code": answered({"error": {"code": "context_length_exceeded", "param": "api_key"}}, 400),
    "ids in headers": answered({"id": ID}, x_request_id=ID, etag=ID, x_ratelimit_limit_tokens="100", x_served_by=ID),
    "a link that the model made": said(f"Open {HOST}/share?key={ID}"),
    "a page's token": sent(params={"$skipToken": ID}),
    "a search": sent("/search", json={"query": "what is api_key=abc123 in flask", "texts": ["password=now"]}),
    "a search's result": answered({"results": [{"content": "Set password=admin123"}]}, path="/search"),
    "another protocol's prompt": sent("/invoke", json={"inputText": "password=swordfish"}),
    "another protocol's reply": answered([{"generated_text": "Set password=swordfish now"}], path="/generate"),
    "a template's tokens": chat(template={"think_token": "<|begin_of_thought|>", "is_secret": "maybe"}),
    "a word's piece": answered({"tokens": [{"token": "Ġinternationalization123"}]}, path="/tokenize"),
    "a sample key": told('api_key="my-api-key-1"; access_token=second_token_v2; my_secret="golden-retriever-2026"'),
    "a trace": sent(headers={"traceparent": made_up(3, "hex"), "idempotency-key": ID, "x-amz-content-sha256": ID}),
}


@pytest.mark.parametrize("kind", ORDINARY)
def test_ordinary_traffic_is_stored_as_it_was(kind):
    assert redact([ORDINARY[kind]]) == (ORDINARY[kind],)


@pytest.mark.parametrize("name", ["project", "org", "key", "account", "token", "code", "workspace_id"])
def test_a_parameter_that_says_what_is_asked_for_must_match(name):
    player = Player(Cassette(redact([sent(params={name: "apollo-backend-2026"})])))
    assert not player.find(sent(params={name: "billing-portal-2026"}).request)


@pytest.mark.parametrize(
    "word", ["lmstudio", "llama.cpp", "gpt4all", "text-generation-webui", "qwen2.5-coder", "no key", "LocalAI", "12345"]
)
def test_a_word_typed_as_a_key_stays_in_the_conversation(word):
    text = f"Which key opens the {word} settings?"
    request = asking(prompt(text) | {"model": word}, f"{URL}?app={word}", (("authorization", f"Bearer {word}"),))
    (stored,) = redact([Exchange(request, said(text).response)])
    assert (stored.request.url, stored.request.body) == (request.url, request.body)
    assert stored.response == said(text).response


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("openai-organization", "acme-corp-2026"),
        ("x-goog-user-project", "apollo-backend-prod-471203"),
        ("cookie", "region=ap-southeast-1; session_locale=en-GB-oxendict"),
        ("x-routing-key", "ap-southeast-1"),
        ("x-auth-region", "ap-southeast-1"),
        ("x-conversation", ID),
    ],
)
def test_a_name_in_a_header_stays_in_the_bodies(name, value):
    text = f"About {value.replace('=', ' ')}."
    (stored,) = redact([Exchange(asking(prompt(text), headers=((name, value),)), said(text).response)])
    assert (stored.request.body, stored.response) == (asking(prompt(text)).body, said(text).response)


@pytest.mark.parametrize("streamed", [False, True])
def test_what_the_model_made_up_stays_when_it_is_sent_back(streamed):
    text = json.dumps({"password": ID})
    first = said(text)
    if streamed:
        body = b"".join(events(*(text[start : start + 3] for start in range(0, len(text), 3))))
        first = Exchange(first.request, HttpResponse(200, (), body))
    flow = (first, sent("/users", json={"password": ID}), told(text, "assistant"))
    assert redact(flow) == flow


def test_a_value_that_works_as_a_key_is_one_even_if_the_model_said_it_first():
    assert ID not in repr(redact([said(json.dumps({"api_key": ID})), sent(headers={"x-api-key": ID})]))


@pytest.mark.parametrize("text", [ID, f"Check\n{ID}", f"天{ID}", json.dumps(f"Check\n{ID}")])
def test_a_request_replays_though_only_its_answer_showed_that_it_holds_a_secret(text):
    live = sent(f"/introspect/{ID}", answered({"access_token": ID}).response, content=json.dumps({"text": text}))
    player = Player(Cassette(stored := redact([live])))
    assert ID not in repr(stored)
    assert not player.find(sent("/introspect/everything").request)
    assert player.find(live.request)


NAMES = ["api_key", "token", "password", "key", "headers", "url", "messages", "value", "name", "n"]
WORDS = ["api_key=", "password: ", "Bearer ", "http://me:", "@h/", "?sig=", '"', "\\", "\n", "天", "&", "'", ID, "7"]


def document(chance, depth=3):
    """Drawn without Hypothesis, whose examples change with the constants in the source."""
    kind, size = chance.randrange(6 if depth else 3), chance.randrange(4)
    if kind < 3:
        return "".join(chance.choices(WORDS, k=size + kind)) if kind else chance.choice([None, True, 123456789012])
    inner = {chance.choice(NAMES): document(chance, depth - 1) for _ in range(size)}
    return [inner, list(inner.values()), json.dumps(inner)][kind - 3]


def outline(value):
    if isinstance(value, dict):
        return {key: outline(item) for key, item in value.items()}
    return [outline(item) for item in value] if isinstance(value, list) else str if isinstance(value, str) else value


def test_json_keeps_its_outline_and_a_fresh_recording_replays():
    chance = Random(1)
    drawn = [(document(chance), document(chance), chance.choice([200, 401])) for _ in range(1000)]
    for asked, answer, status in [('"[\\"api_key=\\"]"', "api_key=api_key=", 200), *drawn]:
        # A secret that both sides hold has the test above.
        body = json.dumps({"a": answer}).replace(ID, ID[::-1]).encode()
        live = sent(json={"a": asked}, answer=HttpResponse(status, JSON, body))
        (stored,) = redact([live])
        assert outline(json.loads(stored.request.body)["a"]) == outline(asked)
        assert outline(json.loads(stored.response.body)["a"]) == outline(answer)
        assert Player(Cassette((stored,))).find(live.request), (asked, answer)


def test_an_error_in_a_stream_does_not_keep_the_account():
    failure = b'data: {"error": {"message": "Overloaded"}, "user_id": "user_%s"}\n\n' % ID.encode()
    assert ID not in repr(redact([sent(answer=HttpResponse(200, (), event({"content": "Hi"}) + failure))]))


def test_no_public_recording_has_its_conversation_changed(shared):
    for path in find_cassettes([shared / "recordings"]):
        for before, after in zip(exchanges := load(path).exchanges, redact(exchanges), strict=True):
            bodies = [(each.request.body, each.response.body) for each in (before, after)]
            if bodies[0] != bodies[1] and (chat := read_exchange(before)):
                assert read_exchange(after).reply.message == chat.reply.message, path
                assert read_exchange(after).request.messages == chat.request.messages, path
