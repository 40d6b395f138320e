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
      - '148'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}],"stream":false,"max_tokens":16}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '701'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Long before any tower was built, sailors steered by fires lit on hilltops. Raising the flame"}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":44,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-VX8GNICut6rWuuZrz72MBVNCYMfyjUQg","timings":{"cache_n":17,"prompt_n":27,"prompt_ms":1.229,"prompt_per_token_ms":0.04551851851851852,"prompt_per_second":21969.08055329536,"predicted_n":16,"predicted_ms":2.793,"predicted_per_token_ms":0.1745625,"predicted_per_second":5728.60723236663}}'
    chunks: '701@7'
    status:
      message: OK
      code: 200
version: 1
