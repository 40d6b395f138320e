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
      - '148'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}],"stream":false,"max_tokens":16}'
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
      - '702'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Long before any tower was built, sailors steered by fires lit on hilltops. Raising the flame"}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":44,"total_tokens":60,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-Ix2KGN9dQWYAv3qR7qUXiR0CaggPlsfe","timings":{"cache_n":17,"prompt_n":27,"prompt_ms":1.133,"prompt_per_token_ms":0.041962962962962966,"prompt_per_second":23830.538393645187,"predicted_n":16,"predicted_ms":3.316,"predicted_per_token_ms":0.20725,"predicted_per_second":4825.090470446321}}'
    chunks: '702@7'
version: 1
