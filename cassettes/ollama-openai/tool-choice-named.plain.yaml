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
      - '692'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many of part F-2 do we have left?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"tool_choice":{"type":"function","function":{"name":"describe_part"}},"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:38 GMT'
      Content-Length:
      - '420'
    body:
      string: |+
        {"id":"chatcmpl-507","object":"chat.completion","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_lod9c3gl","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"F-2\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":389,"completion_tokens":8,"total_tokens":397}}
    chunks: '420@33'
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
      - '883'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many of part F-2 do we have left?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_lod9c3gl","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"F-2\"}"}}]},{"role":"tool","tool_call_id":"call_lod9c3gl","content":"Error: nothing was found for these arguments."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}},{"type":"function","function":{"name":"describe_part","description":"Get a part''s entry in the catalogue.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:38 GMT'
      Content-Length:
      - '316'
    body:
      string: |+
        {"id":"chatcmpl-285","object":"chat.completion","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"Sorry, the lookup found nothing."},"finish_reason":"stop"}],"usage":{"prompt_tokens":447,"completion_tokens":8,"total_tokens":455}}
    chunks: '316@21'
version: 1
