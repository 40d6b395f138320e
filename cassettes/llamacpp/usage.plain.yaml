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
      - '101'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Greet me in a few words."}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '620'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello, and welcome!"}}],"created":1798899536,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":18,"total_tokens":24,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-MdnHcjrK78IHdWmdwlpkjc474zvLanrq","timings":{"cache_n":17,"prompt_n":1,"prompt_ms":0.314,"prompt_per_token_ms":0.314,"prompt_per_second":3184.7133757961783,"predicted_n":6,"predicted_ms":1.001,"predicted_per_token_ms":0.1668333333333333,"predicted_per_second":5994.005994005995}}'
    chunks: '620@6'
    status:
      message: OK
      code: 200
version: 1
