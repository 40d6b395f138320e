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
      - '203'
    body: '{"model":"stand-in","messages":[{"role":"system","content":"You are the help desk of the Larkspur Hotel. Answer in one sentence."},{"role":"user","content":"Which hotel have I reached?"}],"stream":false}'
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
      - '655'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"You have reached the Larkspur Hotel."}}],"created":1799217770,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":99,"total_tokens":110,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-0TugSDZSaqHC4UwSqMLhHwn5DYe0ncOi","timings":{"cache_n":2,"prompt_n":97,"prompt_ms":2.274,"prompt_per_token_ms":0.023443298969072164,"prompt_per_second":42656.112576956904,"predicted_n":11,"predicted_ms":33.408,"predicted_per_token_ms":3.0370909090909093,"predicted_per_second":329.2624521072797}}'
    chunks: '655@165'
version: 1
