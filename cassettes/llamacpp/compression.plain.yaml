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
      - '211'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My new locker number is 927."},{"role":"assistant","content":"Noted as well."},{"role":"user","content":"What is my new locker number?"}],"stream":false}'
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
      - '646'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Your new locker number is 927."}}],"created":1799217760,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":84,"total_tokens":97,"prompt_tokens_details":{"cached_tokens":7}},"id":"chatcmpl-cohfPbirgASaxyrrnYl4A9gXgqRNmLP7","timings":{"cache_n":7,"prompt_n":77,"prompt_ms":1.933,"prompt_per_token_ms":0.025103896103896104,"prompt_per_second":39834.45421624418,"predicted_n":13,"predicted_ms":28.339,"predicted_per_token_ms":2.179923076923077,"predicted_per_second":458.7317830551537}}'
    chunks: '646@97'
version: 1
