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
      - '472'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:37 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-783","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-783","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-783","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" check"},"finish_reason":null}]}

        data: {"id":"chatcmpl-783","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-783","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_uklur0x0","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-783","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-783","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":267,"completion_tokens":13,"total_tokens":280}}

        data: [DONE]

    chunks: '225@21 225@21 228@21 223@21 352@21 464@21'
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
      - '731'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_uklur0x0","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"call_uklur0x0","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:37 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-754","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"There"},"finish_reason":null}]}

        data: {"id":"chatcmpl-754","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" are"},"finish_reason":null}]}

        data: {"id":"chatcmpl-754","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" 63"},"finish_reason":null}]}

        data: {"id":"chatcmpl-754","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" units"},"finish_reason":null}]}

        data: {"id":"chatcmpl-754","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-754","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" E"},"finish_reason":null}]}

        data: {"id":"chatcmpl-754","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-5"},"finish_reason":null}]}

        data: {"id":"chatcmpl-754","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-754","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-754","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":326,"completion_tokens":9,"total_tokens":335}}

        data: [DONE]

    chunks: '227@15 226@15 225@15 228@16 225@16 224@16 224@17 223@17 457@17'
version: 1
