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
      - '157'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"请把“你好，世界 🌏”原样重复一遍，不要添加别的内容。"}],"stream":false}'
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
      - '621'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"你好，世界 🌏"}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":53,"total_tokens":58,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-HoXYzASrxlAJSOoTmGgnTUqJrgHxndU1","timings":{"cache_n":0,"prompt_n":53,"prompt_ms":10.709,"prompt_per_token_ms":0.2020566037735849,"prompt_per_second":4949.108226725184,"predicted_n":5,"predicted_ms":1.119,"predicted_per_token_ms":0.2238,"predicted_per_second":4468.275245755139}}'
    chunks: '621@16'
version: 1
