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
      - '416'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Which planet is closest to the Sun?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:18 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Mercur"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"y"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" closes"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"h"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Sun"},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-114","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":351,"completion_tokens":15,"total_tokens":366}}

        data: [DONE]

    chunks: '228@87 223@88 223@88 223@88 223@88 229@88 223@88 225@88 223@88 223@88 223@88 223@89 226@89 223@89 458@89'
version: 1
