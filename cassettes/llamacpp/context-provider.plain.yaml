metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:45687'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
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
      - '635'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Your home town is Valparaiso."}}],"created":1799217762,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":102,"total_tokens":115,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-4vu0DW5ppFbjy2ddw9QgNvjZgTK54iDg","timings":{"cache_n":2,"prompt_n":100,"prompt_ms":2.305,"prompt_per_token_ms":0.02305,"prompt_per_second":43383.94793926247,"predicted_n":13,"predicted_ms":42.792,"predicted_per_token_ms":3.291692307692308,"predicted_per_second":303.7951018882034}}'
    chunks: '635@206'
version: 1
