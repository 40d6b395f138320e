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
      - 'Wed, 06 Jan 2027 06:41:14 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-662","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Let"},"finish_reason":null}]}

        data: {"id":"chatcmpl-662","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" me"},"finish_reason":null}]}

        data: {"id":"chatcmpl-662","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" check"},"finish_reason":null}]}

        data: {"id":"chatcmpl-662","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-662","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_cfgsknak","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-662","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-662","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":402,"completion_tokens":23,"total_tokens":425}}

        data: [DONE]

    chunks: '225@32 225@32 228@32 223@32 352@46 464@49'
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
      - '731'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_cfgsknak","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"E-5\"}"}}]},{"role":"tool","tool_call_id":"call_cfgsknak","content":"63 units of E-5 are in the annex"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:14 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"T"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" 63"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"u"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"n"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"f"},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" E-5."},"finish_reason":null}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-561","object":"chat.completion.chunk","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":522,"completion_tokens":21,"total_tokens":543}}

        data: [DONE]

    chunks: '223@50 223@60 223@61 223@66 223@80 223@80 223@87 223@87 223@90 225@96 223@111 223@111 223@116 223@125 223@125 223@125 223@125 223@126 223@126 227@126 458@126'
version: 1
