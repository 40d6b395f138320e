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
      - '187'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}],"stream":true,"stream_options":{"include_usage":true},"max_tokens":16}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:16 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Long"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" before"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" any"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tower"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" was"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" built"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" sailor"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" steere"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" by"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" fires"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" lit"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" hillto"},"finish_reason":null}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-75","object":"chat.completion.chunk","created":1799217676,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":63,"completion_tokens":16,"total_tokens":79}}

        data: [DONE]

    chunks: '225@101 228@128 225@128 227@128 225@128 227@128 222@152 228@153 222@153 228@153 222@153 224@153 227@153 225@153 224@153 228@154 456@154'
version: 1
