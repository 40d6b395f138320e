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
      - '396'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:18 GMT'
      Content-Length:
      - '421'
    body:
      string: |+
        {"id":"chatcmpl-508","object":"chat.completion","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_bh7oiidf","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":364,"completion_tokens":19,"total_tokens":383}}
    chunks: '421@196'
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
      - '652'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_bh7oiidf","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"call_bh7oiidf","content":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:19 GMT'
      Content-Length:
      - '286'
    body:
      string: |+
        {"id":"chatcmpl-767","object":"chat.completion","created":1799217679,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"73"},"finish_reason":"stop"}],"usage":{"prompt_tokens":474,"completion_tokens":3,"total_tokens":477}}
    chunks: '286@123'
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
      - '770'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_bh7oiidf","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"call_bh7oiidf","content":"73 units of L-6 are in the Juniper aisle"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:19 GMT'
      Content-Length:
      - '313'
    body:
      string: |+
        {"id":"chatcmpl-916","object":"chat.completion","created":1799217679,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"It was in the Juniper aisle."},"finish_reason":"stop"}],"usage":{"prompt_tokens":527,"completion_tokens":18,"total_tokens":545}}
    chunks: '313@164'
version: 1
