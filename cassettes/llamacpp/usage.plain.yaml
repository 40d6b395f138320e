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
      - '101'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Greet me in a few words."}],"stream":false}'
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
      - '604'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello, and welcome!"}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":18,"total_tokens":24,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-65Tokp1Aqp4PUjOje8zM2Xw6xu47US1s","timings":{"cache_n":17,"prompt_n":1,"prompt_ms":0.282,"prompt_per_token_ms":0.282,"prompt_per_second":3546.0992907801424,"predicted_n":6,"predicted_ms":0.9,"predicted_per_token_ms":0.15,"predicted_per_second":6666.666666666666}}'
    chunks: '604@4'
version: 1
