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
      - '406'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Can you count the stock of part G-4 for me?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":"none","stream":false}'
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
      - '682'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|tool_call_start|>[get_stock(sku=\"G-4\")]<|tool_call_end|>"}}],"created":1799217795,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":382,"total_tokens":401,"prompt_tokens_details":{"cached_tokens":341}},"id":"chatcmpl-PyVayAEjvDRPmpFxy5f1Es7mQ9HD12e2","timings":{"cache_n":341,"prompt_n":41,"prompt_ms":28.061,"prompt_per_token_ms":0.6844146341463415,"prompt_per_second":1461.1025979116923,"predicted_n":19,"predicted_ms":37.939,"predicted_per_token_ms":1.9967894736842104,"predicted_per_second":500.803922085453}}'
    chunks: '682@141'
version: 1
