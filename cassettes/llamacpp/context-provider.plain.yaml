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
      - '202'
    body: '{"model":"stand-in","messages":[{"role":"system","content":"Answer in one sentence.\n\nThe user''s home town is Valparaiso."},{"role":"user","content":"Remind me, what is my home town?"}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '645'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Your home town is Valparaiso."}}],"created":1798899534,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":81,"total_tokens":87,"prompt_tokens_details":{"cached_tokens":13}},"id":"chatcmpl-m41H6hXN6KXIZjONX6AEfmrbI21FfguJ","timings":{"cache_n":13,"prompt_n":68,"prompt_ms":1.15,"prompt_per_token_ms":0.016911764705882352,"prompt_per_second":59130.434782608696,"predicted_n":6,"predicted_ms":1.08,"predicted_per_token_ms":0.18000000000000002,"predicted_per_second":5555.555555555555}}'
    chunks: '645@8'
    status:
      message: OK
      code: 200
version: 1
