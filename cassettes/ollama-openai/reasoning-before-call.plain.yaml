metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:33425'
      model: stand-in-thinking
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
      - '447'
    body: '{"model":"stand-in-thinking","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:39 GMT'
      Content-Length:
      - '494'
    body:
      string: |+
        {"id":"chatcmpl-931","object":"chat.completion","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"Three times four is twelve, so the code is J-12.","tool_calls":[{"id":"call_m03yy433","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":271,"completion_tokens":15,"total_tokens":286}}
    chunks: '494@11'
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
      - '702'
    body: '{"model":"stand-in-thinking","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_m03yy433","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"call_m03yy433","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:39 GMT'
      Content-Length:
      - '373'
    body:
      string: |+
        {"id":"chatcmpl-926","object":"chat.completion","created":1798899759,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"There are 86 units of J-12.","reasoning":"The tool counted 86, so I can answer."},"finish_reason":"stop"}],"usage":{"prompt_tokens":323,"completion_tokens":13,"total_tokens":336}}
    chunks: '373@12'
version: 1
