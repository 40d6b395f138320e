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
      - '202'
    body: '{"model":"stand-in","messages":[{"role":"system","content":"Answer in one sentence.\n\nThe user''s home town is Valparaiso."},{"role":"user","content":"Remind me, what is my home town?"}],"stream":false}'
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
      - '632'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Your home town is Valparaiso."}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":81,"total_tokens":87,"prompt_tokens_details":{"cached_tokens":13}},"id":"chatcmpl-mkFbmtcF2TJLGrCAperQcIHQPAcDqSt0","timings":{"cache_n":13,"prompt_n":68,"prompt_ms":1.223,"prompt_per_token_ms":0.01798529411764706,"prompt_per_second":55600.981193785774,"predicted_n":6,"predicted_ms":1.026,"predicted_per_token_ms":0.171,"predicted_per_second":5847.953216374269}}'
    chunks: '632@8'
version: 1
