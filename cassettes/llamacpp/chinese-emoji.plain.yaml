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
      - '626'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"你好，世界 🌏"}}],"created":1799217760,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":74,"total_tokens":84,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-mPGxRdYcnWH0IanEZ90sZRe2mhRrrSnz","timings":{"cache_n":0,"prompt_n":74,"prompt_ms":207.375,"prompt_per_token_ms":2.802364864864865,"prompt_per_second":356.84147076552136,"predicted_n":10,"predicted_ms":41.475,"predicted_per_token_ms":4.1475,"predicted_per_second":241.10910186859553}}'
    chunks: '626@362'
version: 1
