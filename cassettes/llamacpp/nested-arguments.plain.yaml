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
      - '895'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"name\": \"Ada\", \"city\": \"Oslo\"},\"items\":[{\"sku\": \"C-3\", \"quantity\": 2}, {\"sku\": \"D-9\", \"quantity\": 250}],\"express\":True}"},"id":"K7y4EYlR9XIFpeEeEtXEaFlF6CmEfq3d"}]}}],"created":1798899765,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":40,"prompt_tokens":482,"total_tokens":522,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-PTW1XexK65Ml6pDwKc0nFApGxQfyAnED","timings":{"cache_n":0,"prompt_n":482,"prompt_ms":11.725,"prompt_per_token_ms":0.02432572614107884,"prompt_per_second":41108.74200426439,"predicted_n":40,"predicted_ms":13.64,"predicted_per_token_ms":0.341,"predicted_per_second":2932.551319648094}}'
    chunks: '895@30'
version: 1
