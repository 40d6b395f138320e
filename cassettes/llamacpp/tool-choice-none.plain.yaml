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
      - '680'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<|tool_call_start|>[get_stock(sku=\"G-4\")]<|tool_call_end|>"}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":266,"total_tokens":275,"prompt_tokens_details":{"cached_tokens":212}},"id":"chatcmpl-wXeQrLB75Xeq5Dgzvd4VGdkCQpRFF2wb","timings":{"cache_n":212,"prompt_n":54,"prompt_ms":3.811,"prompt_per_token_ms":0.07057407407407407,"prompt_per_second":14169.509315140383,"predicted_n":9,"predicted_ms":1.969,"predicted_per_token_ms":0.2187777777777778,"predicted_per_second":4570.848146267141}}'
    chunks: '680@9'
version: 1
