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
      - '203'
    body: '{"model":"stand-in","messages":[{"role":"system","content":"You are the help desk of the Larkspur Hotel. Answer in one sentence."},{"role":"user","content":"Which hotel have I reached?"}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '651'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"You have reached the Larkspur Hotel."}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":74,"total_tokens":83,"prompt_tokens_details":{"cached_tokens":13}},"id":"chatcmpl-6kNCdLvZ47QNSMUPbodKIwrlGZ7Ybr3h","timings":{"cache_n":13,"prompt_n":61,"prompt_ms":1.389,"prompt_per_token_ms":0.02277049180327869,"prompt_per_second":43916.486681065515,"predicted_n":9,"predicted_ms":1.603,"predicted_per_token_ms":0.1781111111111111,"predicted_per_second":5614.47286338116}}'
    chunks: '651@6'
    status:
      message: OK
      code: 200
version: 1
