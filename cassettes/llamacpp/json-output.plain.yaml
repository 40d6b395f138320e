metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:46615'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46615/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:46615'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '203'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}],"response_format":{"type":"json_object"},"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '655'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"country\": \"Japan\", \"capital\": \"Tokyo\"}"}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":61,"total_tokens":75,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-OUSd9eJXVGh5m1XKDHoafjgQgX306c2p","timings":{"cache_n":17,"prompt_n":44,"prompt_ms":1.199,"prompt_per_token_ms":0.02725,"prompt_per_second":36697.247706422015,"predicted_n":14,"predicted_ms":2.512,"predicted_per_token_ms":0.17942857142857144,"predicted_per_second":5573.248407643312}}'
    chunks: '655@7'
    status:
      message: OK
      code: 200
version: 1
