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
      - '647'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Your new locker number is 927."}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":77,"total_tokens":83,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-ua2VtsnsGtQ5JJ0qNhFtpPxoA1Sj5SQe","timings":{"cache_n":17,"prompt_n":60,"prompt_ms":1.657,"prompt_per_token_ms":0.027616666666666668,"prompt_per_second":36210.01810500905,"predicted_n":6,"predicted_ms":1.105,"predicted_per_token_ms":0.18416666666666667,"predicted_per_second":5429.864253393665}}'
    chunks: '647@9'
version: 1
