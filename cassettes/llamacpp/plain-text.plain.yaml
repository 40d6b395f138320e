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
      - '121'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"In one sentence, name the capital of France."}],"stream":false}'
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
      - '649'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The capital of France is Paris."}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":30,"total_tokens":36,"prompt_tokens_details":{"cached_tokens":17}},"id":"chatcmpl-6qrEWRrqgz2xAq1jZnV2ZsoalqLez8Uw","timings":{"cache_n":17,"prompt_n":13,"prompt_ms":0.678,"prompt_per_token_ms":0.052153846153846155,"prompt_per_second":19174.041297935102,"predicted_n":6,"predicted_ms":1.003,"predicted_per_token_ms":0.16716666666666666,"predicted_per_second":5982.053838484548}}'
    chunks: '649@4'
version: 1
