metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:33425'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33425/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:33425'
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
      - 'Sat, 02 Jan 2027 14:22:37 GMT'
      Content-Length:
      - '555'
    body:
      string: |+
        {"id":"chatcmpl-757","object":"chat.completion","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_w55agrre","index":0,"type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"city\":\"Oslo\",\"name\":\"Ada\"},\"items\":[{\"quantity\":2,\"sku\":\"C-3\"},{\"quantity\":250,\"sku\":\"D-9\"}],\"express\":true}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":461,"completion_tokens":40,"total_tokens":501}}
    chunks: '555@52'
- request:
    method: POST
    uri: http://127.0.0.1:33425/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:33425'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1085'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Place an express order for the customer Ada in Oslo: 2 of part C-3, then 250 of part D-9. Do not ask me to confirm, and tell me the order number."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_w55agrre","type":"function","function":{"name":"create_order","arguments":"{\"customer\":{\"city\":\"Oslo\",\"name\":\"Ada\"},\"items\":[{\"quantity\":2,\"sku\":\"C-3\"},{\"quantity\":250,\"sku\":\"D-9\"}],\"express\":true}"}}]},{"role":"tool","tool_call_id":"call_w55agrre","content":"order 5831 has been accepted"}],"tools":[{"type":"function","function":{"name":"create_order","description":"Place an order.","parameters":{"type":"object","properties":{"customer":{"type":"object","properties":{"name":{"type":"string"},"city":{"type":"string"}},"required":["name","city"]},"items":{"type":"array","items":{"type":"object","properties":{"sku":{"type":"string"},"quantity":{"type":"integer"}},"required":["sku","quantity"]}},"express":{"type":"boolean"}},"required":["customer","items","express"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:37 GMT'
      Content-Length:
      - '309'
    body:
      string: |+
        {"id":"chatcmpl-288","object":"chat.completion","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The order number is 5831."},"finish_reason":"stop"}],"usage":{"prompt_tokens":563,"completion_tokens":7,"total_tokens":570}}
    chunks: '309@24'
version: 1
