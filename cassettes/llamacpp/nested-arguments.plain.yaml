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
      - '707'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '910'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"name\": \"Ada\", \"city\": \"Oslo\"},\"items\":[{\"sku\": \"C-3\", \"quantity\": 2}, {\"sku\": \"D-9\", \"quantity\": 250}],\"express\":True}"},"id":"nqYrpknp7rbWzeCETAqJsleeklyCnXbh"}]}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":40,"prompt_tokens":482,"total_tokens":522,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-f6PEXLqrut1j0Ef1CDDV7FVJgPK0oQRJ","timings":{"cache_n":0,"prompt_n":482,"prompt_ms":6.905,"prompt_per_token_ms":0.014325726141078838,"prompt_per_second":69804.48950036205,"predicted_n":40,"predicted_ms":13.562,"predicted_per_token_ms":0.33904999999999996,"predicted_per_second":2949.417490045716}}'
    chunks: '910@25'
    status:
      message: OK
      code: 200
version: 1
