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
      - '377'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Which planet is closest to the Sun?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Mercury is closest to the Sun."}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":263,"total_tokens":270,"prompt_tokens_details":{"cached_tokens":248}},"id":"chatcmpl-yoJFF3Gh5qFPDEFWRDIipfWFmePxclpY","timings":{"cache_n":248,"prompt_n":15,"prompt_ms":1.614,"prompt_per_token_ms":0.1076,"prompt_per_second":9293.680297397768,"predicted_n":7,"predicted_ms":1.48,"predicted_per_token_ms":0.21142857142857144,"predicted_per_second":4729.72972972973}}'
    chunks: '635@6'
version: 1
