metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:45211'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '171'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Repeat \"alpha beta gamma delta epsilon\" in lower case and add nothing else."}],"stop":["delta"],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '621'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"alpha beta gamma "}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":44,"total_tokens":48,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-MBZCWEOYSGjjmr3WrcRX43W4ZHlqaSyf","timings":{"cache_n":17,"prompt_n":27,"prompt_ms":1.276,"prompt_per_token_ms":0.04725925925925926,"prompt_per_second":21159.87460815047,"predicted_n":4,"predicted_ms":0.617,"predicted_per_token_ms":0.15425,"predicted_per_second":6482.982171799028}}'
    chunks: '621@5'
version: 1
