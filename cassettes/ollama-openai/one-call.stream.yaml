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
      - '421'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:12 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-210","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_bc4lxvyf","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-210","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-210","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":353,"completion_tokens":11,"total_tokens":364}}

        data: [DONE]

    chunks: '352@95 464@95'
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
      - '671'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_bc4lxvyf","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"call_bc4lxvyf","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:12 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-406","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"There"},"finish_reason":null}]}

        data: {"id":"chatcmpl-406","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" are"},"finish_reason":null}]}

        data: {"id":"chatcmpl-406","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" 42"},"finish_reason":null}]}

        data: {"id":"chatcmpl-406","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" units"},"finish_reason":null}]}

        data: {"id":"chatcmpl-406","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-406","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-406","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-406","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" B-7"},"finish_reason":null}]}

        data: {"id":"chatcmpl-406","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-406","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" stock"},"finish_reason":null}]}

        data: {"id":"chatcmpl-406","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-406","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-406","object":"chat.completion.chunk","created":1799217672,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":459,"completion_tokens":12,"total_tokens":471}}

        data: [DONE]

    chunks: '227@128 226@136 225@136 228@136 223@136 223@136 223@137 226@143 225@177 228@178 223@178 458@178'
version: 1
