metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:44075'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44075/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:44075'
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
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:10 GMT'
      Content-Length:
      - '555'
    body:
      string: |+
        {"id":"chatcmpl-118","object":"chat.completion","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_vf478y8e","index":0,"type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"city\":\"Oslo\",\"name\":\"Ada\"},\"items\":[{\"quantity\":2,\"sku\":\"C-3\"},{\"quantity\":250,\"sku\":\"D-9\"}],\"express\":true}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":704,"completion_tokens":54,"total_tokens":758}}
    chunks: '555@212'
- request:
    method: POST
    uri: http://127.0.0.1:44075/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:44075'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1085'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_vf478y8e","type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"city\":\"Oslo\",\"name\":\"Ada\"},\"items\":[{\"quantity\":2,\"sku\":\"C-3\"},{\"quantity\":250,\"sku\":\"D-9\"}],\"express\":true}"}}]},{"role":"tool","tool_call_id":"call_vf478y8e","content":"order 5831 has been accepted"}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:10 GMT'
      Content-Length:
      - '310'
    body:
      string: |+
        {"id":"chatcmpl-740","object":"chat.completion","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The order number is 5831."},"finish_reason":"stop"}],"usage":{"prompt_tokens":923,"completion_tokens":17,"total_tokens":940}}
    chunks: '310@112'
version: 1
