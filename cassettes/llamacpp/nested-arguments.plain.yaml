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
      - '707'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":false}'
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
      - '910'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"name\": \"Ada\", \"city\": \"Oslo\"},\"items\":[{\"sku\": \"C-3\", \"quantity\": 2}, {\"sku\": \"D-9\", \"quantity\": 250}],\"express\":True}"},"id":"vk6X4L4rlgBjALI4rT1A2xqBvPoBTeQq"}]}}],"created":1799217764,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":54,"prompt_tokens":724,"total_tokens":778,"prompt_tokens_details":{"cached_tokens":2}},"id":"chatcmpl-9FuArk485f0sYUvcmw74WasvMDGFVlTp","timings":{"cache_n":2,"prompt_n":722,"prompt_ms":200.108,"prompt_per_token_ms":0.2771578947368421,"prompt_per_second":3608.0516521078616,"predicted_n":54,"predicted_ms":275.245,"predicted_per_token_ms":5.09712962962963,"predicted_per_second":196.18884993369542}}'
    chunks: '910@553'
version: 1
