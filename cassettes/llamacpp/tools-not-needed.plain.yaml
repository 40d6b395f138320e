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
      - '377'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Which planet is closest to the Sun?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '648'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Mercury is closest to the Sun."}}],"created":1798899536,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":263,"total_tokens":270,"prompt_tokens_details":{"cached_tokens":248}},"id":"chatcmpl-2w7nUuRvsg9eFy786Hb0LKldJePRk76H","timings":{"cache_n":248,"prompt_n":15,"prompt_ms":1.7,"prompt_per_token_ms":0.11333333333333333,"prompt_per_second":8823.529411764706,"predicted_n":7,"predicted_ms":1.688,"predicted_per_token_ms":0.24114285714285713,"predicted_per_second":4146.919431279621}}'
    chunks: '648@10'
    status:
      message: OK
      code: 200
version: 1
