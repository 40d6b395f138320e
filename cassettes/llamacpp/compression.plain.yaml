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
      - '211'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My new locker number is 927."},{"role":"assistant","content":"Noted as well."},{"role":"user","content":"What is my new locker number?"}],"stream":false}'
  response:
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Your new locker number is 927."}}],"created":1798899534,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":77,"total_tokens":83,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-0tEBvk3VbS10mssUblBSAkb6GeG2yyul","timings":{"cache_n":17,"prompt_n":60,"prompt_ms":1.586,"prompt_per_token_ms":0.026433333333333333,"prompt_per_second":37831.02143757881,"predicted_n":6,"predicted_ms":1.03,"predicted_per_token_ms":0.17166666666666666,"predicted_per_second":5825.242718446601}}'
    chunks: '646@8'
    status:
      message: OK
      code: 200
version: 1
