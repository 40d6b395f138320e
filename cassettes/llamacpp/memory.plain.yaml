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
      - '132'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}],"stream":false}'
  response:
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Understood, I will remember it."}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":26,"total_tokens":35,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-OO5s2opoyydOkucTZ90QYYGWuJ2R9TZz","timings":{"cache_n":17,"prompt_n":9,"prompt_ms":0.545,"prompt_per_token_ms":0.06055555555555556,"prompt_per_second":16513.761467889908,"predicted_n":9,"predicted_ms":1.477,"predicted_per_token_ms":0.16411111111111112,"predicted_per_second":6093.432633716994}}'
    chunks: '647@5'
    status:
      message: OK
      code: 200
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
      - '253'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}],"stream":false}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Your cat is called Biscuit."}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":53,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":34}},"id":"chatcmpl-CmAI3Ggo0qR1D5hpXev1O0l9Qpxo5beX","timings":{"cache_n":34,"prompt_n":19,"prompt_ms":0.923,"prompt_per_token_ms":0.048578947368421055,"prompt_per_second":20585.04875406284,"predicted_n":7,"predicted_ms":1.173,"predicted_per_token_ms":0.16757142857142857,"predicted_per_second":5967.6044330775785}}'
    chunks: '645@5'
    status:
      message: OK
      code: 200
version: 1
