metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:35437'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:35437/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:35437'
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
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:18:48 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-863","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_4xl20b1y","index":0,"type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-863","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-863","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":237,"completion_tokens":10,"total_tokens":247}}

        data: [DONE]

    chunks: '352@10 464@10'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:35437/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:35437'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '671'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_4xl20b1y","type":"function","function":{"name":"get_stock","arguments":"{\"sku\":\"B-7\"}"}}]},{"role":"tool","tool_call_id":"call_4xl20b1y","content":"42 units of B-7 are on shelf three"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:18:48 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-248","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"There are 42"},"finish_reason":null}]}

        data: {"id":"chatcmpl-248","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" units of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-248","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" B"},"finish_reason":null}]}

        data: {"id":"chatcmpl-248","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"-7"},"finish_reason":null}]}

        data: {"id":"chatcmpl-248","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" in stock"},"finish_reason":null}]}

        data: {"id":"chatcmpl-248","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-248","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-248","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":291,"completion_tokens":7,"total_tokens":298}}

        data: [DONE]

    chunks: '234@6 231@7 224@8 224@8 231@8 223@8 457@8'
    status:
      message: OK
      code: 200
version: 1
