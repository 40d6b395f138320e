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
      - '200'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Spell out the names of the first five Greek letters in lower-case English, in order, and add nothing else."}],"stop":["delta"],"stream":false}'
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
      - '623'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"alpha beta gamma "}}],"created":1799217770,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":106,"total_tokens":110,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-NigtW0inpE5eK9tvLBDpS6yPxAGB0t4f","timings":{"cache_n":2,"prompt_n":104,"prompt_ms":1.44,"prompt_per_token_ms":0.013846153846153845,"prompt_per_second":72222.22222222222,"predicted_n":4,"predicted_ms":0.843,"predicted_per_token_ms":0.21075,"predicted_per_second":4744.9584816132865}}'
    chunks: '623@98'
version: 1
