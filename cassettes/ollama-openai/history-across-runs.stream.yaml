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
      - '435'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:36 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-229","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_b4j3t9au","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-229","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-229","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":248,"completion_tokens":7,"total_tokens":255}}

        data: [DONE]

    chunks: '352@22 463@23'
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
      - '691'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_b4j3t9au","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"call_b4j3t9au","content":"73 units of L-6 are in the Juniper aisle"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:36 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-538","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"73"},"finish_reason":null}]}

        data: {"id":"chatcmpl-538","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-538","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":303,"completion_tokens":2,"total_tokens":305}}

        data: [DONE]

    chunks: '224@14 457@15'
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
      - '809'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_b4j3t9au","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"L-6\"}"}}]},{"role":"tool","tool_call_id":"call_b4j3t9au","content":"73 units of L-6 are in the Juniper aisle"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:36 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"It"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" was"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Junipe"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" aisle"},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-835","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":342,"completion_tokens":9,"total_tokens":351}}

        data: [DONE]

    chunks: '224@11 226@12 225@14 226@14 229@14 223@15 228@15 223@15 457@15'
version: 1
