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
      - '161'
    body: '{"thinking":{"type":"disabled"},"model":"deepseek-v4-flash","messages":[{"role":"user","content":"In one sentence, name the capital of France."}],"stream":false}'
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
      string: '{"id":"f4409257-9874-457b-b613-196fd2dc0c44","object":"chat.completion","created":1798848000,"model":"deepseek-v4-flash","system_fingerprint":"fp_0000000000","choices":[{"index":0,"message":{"role":"assistant","content":"The capital of France is Paris."},"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":20,"completion_tokens":7,"total_tokens":27,"prompt_tokens_details":{"cached_tokens":0},"prompt_cache_hit_tokens":0,"prompt_cache_miss_tokens":20}}'
version: 1
