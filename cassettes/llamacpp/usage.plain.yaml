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
      - '101'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Greet me in a few words."}],"stream":false}'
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
      - '634'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello, and welcome!"}}],"created":1799217782,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":21,"total_tokens":28,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-g3ZDuH8JXTYiUiKRx9O1CJsoK01i7INc","timings":{"cache_n":2,"prompt_n":19,"prompt_ms":1.243,"prompt_per_token_ms":0.06542105263157895,"prompt_per_second":15285.599356395815,"predicted_n":7,"predicted_ms":30.179,"predicted_per_token_ms":4.311285714285714,"predicted_per_second":231.94936876636075}}'
    chunks: '634@157'
version: 1
