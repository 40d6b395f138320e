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
      - '203'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}],"response_format":{"type":"json_object"},"stream":false}'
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
      - '667'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"{\"country\": \"Japan\", \"capital\": \"Tokyo\"}"}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":61,"total_tokens":75,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-tSW4BVdaHVczM2ngTkEXxdyiCaLqfrTh","timings":{"cache_n":17,"prompt_n":44,"prompt_ms":1.124,"prompt_per_token_ms":0.02554545454545455,"prompt_per_second":39145.907473309606,"predicted_n":14,"predicted_ms":2.85,"predicted_per_token_ms":0.20357142857142857,"predicted_per_second":4912.2807017543855}}'
    chunks: '667@7'
version: 1
