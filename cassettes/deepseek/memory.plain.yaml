metadata:
  wireproof:
    format: 1
    evidence:
      grade: constructed
      date: '2027-01-02'
      host: api.deepseek.com
      model: deepseek-v4-flash
      sources:
      - https://github.com/maruel/genai/tree/66b63e6/providers/deepseek/testdata/TestClient/Scoreboard/deepseek-v4-flash
      note: 'Not captured: the words, ids and token counts are made up.'
interactions:
- request:
    method: POST
    uri: https://api.deepseek.com/chat/completions
    headers:
      Host:
      - api.deepseek.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '172'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '467'
    body:
      string: '{"id":"8124e07e-9117-4cb3-be22-f69289694ffd","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"Understood, I will remember it."},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":23,"completion_tokens":7,"total_tokens":30,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":23}}'
- request:
    method: POST
    uri: https://api.deepseek.com/chat/completions
    headers:
      Host:
      - api.deepseek.com
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '293'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      Content-Length:
      - '463'
    body:
      string: '{"id":"14460670-cd03-48a3-8df6-e1333144259f","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"Your cat is called Biscuit."},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":53,"completion_tokens":6,"total_tokens":59,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":53}}'
version: 1
