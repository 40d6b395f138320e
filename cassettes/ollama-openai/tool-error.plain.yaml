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
      - '418'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
        {"id":"chatcmpl-311","object":"chat.completion","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_zmvoxdee","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":267,"completion_tokens":7,"total_tokens":274}}
    chunks: '420@15'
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
      - '699'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_zmvoxdee","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_zmvoxdee","content":"H-1 has been renamed, so call this tool again with the code H-100"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '422'
    body:
      string: |+
        {"id":"chatcmpl-687","object":"chat.completion","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_z1i7zmng","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":354,"completion_tokens":7,"total_tokens":361}}
    chunks: '422@23'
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
      - '954'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_zmvoxdee","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-1\"}"}}]},{"role":"tool","tool_call_id":"call_zmvoxdee","content":"H-1 has been renamed, so call this tool again with the code H-100"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_z1i7zmng","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"H-100\"}"}}]},{"role":"tool","tool_call_id":"call_z1i7zmng","content":"55 units of H-100 are in the basement"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":false}'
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
      - '329'
    body:
      string: |+
        {"id":"chatcmpl-122","object":"chat.completion","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"H-1 is now H-100, and 55 units are in stock."},"finish_reason":"stop"}],"usage":{"prompt_tokens":408,"completion_tokens":10,"total_tokens":418}}
    chunks: '329@21'
version: 1
