metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:44075'
      model: stand-in-thinking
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
      - 'Wed, 06 Jan 2027 06:41:26 GMT'
      Content-Length:
      - '494'
    body:
      string: |+
        {"id":"chatcmpl-611","object":"chat.completion","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","reasoning":"Three times four is twelve, so the code is J-12.","tool_calls":[{"id":"call_8zkf2i1x","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":406,"completion_tokens":43,"total_tokens":449}}
    chunks: '494@286'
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
      - '702'
    body: '{"model":"stand-in-thinking","messages":[{"role":"user","content":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_8zkf2i1x","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"J-12\"}"}}]},{"role":"tool","tool_call_id":"call_8zkf2i1x","content":"86 units of J-12 are in the cold store"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:26 GMT'
      Content-Length:
      - '373'
    body:
      string: |+
        {"id":"chatcmpl-415","object":"chat.completion","created":1799217686,"model":"stand-in-thinking","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"There are 86 units of J-12.","reasoning":"The tool counted 86, so I can answer."},"finish_reason":"stop"}],"usage":{"prompt_tokens":514,"completion_tokens":43,"total_tokens":557}}
    chunks: '373@220'
version: 1
