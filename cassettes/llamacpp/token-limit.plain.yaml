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
      - '679'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Long before any tower was built, sailors steered by fires lit on hillto"}}],"created":1799217777,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":49,"total_tokens":65,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-G7iBOF8cmPN888W4rFtzIutPZLUZvwAG","timings":{"cache_n":2,"prompt_n":47,"prompt_ms":1.779,"prompt_per_token_ms":0.03785106382978723,"prompt_per_second":26419.336706014616,"predicted_n":16,"predicted_ms":58.932,"predicted_per_token_ms":3.68325,"predicted_per_second":271.4993551890314}}'
    chunks: '679@175'
version: 1
