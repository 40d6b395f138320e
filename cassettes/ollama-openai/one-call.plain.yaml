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
      - '382'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '421'
    body:
      string: |+
        {"id":"chatcmpl-417","object":"chat.completion","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_vj166o1p","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":237,"completion_tokens":10,"total_tokens":247}}
    chunks: '421@17'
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
      - '632'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_vj166o1p","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"call_vj166o1p","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '319'
    body:
      string: |+
        {"id":"chatcmpl-113","object":"chat.completion","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"There are 42 units of B-7 in stock."},"finish_reason":"stop"}],"usage":{"prompt_tokens":291,"completion_tokens":7,"total_tokens":298}}
    chunks: '319@13'
version: 1
