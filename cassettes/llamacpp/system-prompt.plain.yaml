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
    body: '{"model":"stand-in","messages":[{"role":"system","content":"You are the help desk of the Larkspur Hotel. Answer in one sentence."},{"role":"user","content":"Which hotel have I reached?"}],"stream":false}'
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
      - '652'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"You have reached the Larkspur Hotel."}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":74,"total_tokens":83,"prompt_tokens_details":{"cached_tokens":13}},"id":"chatcmpl-DtDOYYeIfwr3VXEeolxI4nW57ksz5f5W","timings":{"cache_n":13,"prompt_n":61,"prompt_ms":1.427,"prompt_per_token_ms":0.02339344262295082,"prompt_per_second":42747.02172389628,"predicted_n":9,"predicted_ms":1.591,"predicted_per_token_ms":0.17677777777777778,"predicted_per_second":5656.819610307983}}'
    chunks: '652@6'
version: 1
