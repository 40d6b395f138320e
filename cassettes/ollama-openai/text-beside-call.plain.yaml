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
      - '433'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '434'
    body:
      string: |+
        {"id":"chatcmpl-204","object":"chat.completion","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_fgwvwn7i","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":267,"completion_tokens":13,"total_tokens":280}}
    chunks: '434@31'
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
      - '692'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_fgwvwn7i","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"call_fgwvwn7i","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
        {"id":"chatcmpl-96","object":"chat.completion","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"There are 63 units of E-5."},"finish_reason":"stop"}],"usage":{"prompt_tokens":326,"completion_tokens":9,"total_tokens":335}}
    chunks: '309@19'
version: 1
