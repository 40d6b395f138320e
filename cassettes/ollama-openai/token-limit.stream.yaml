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
      - '187'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Write five hundred words on the history of lighthouses."}],"stream":true,"stream_options":{"include_usage":true},"max_tokens":16}'
  response:
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:18:48 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Long"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" before"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" any"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tower"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" was built"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":", sailor"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"s steere"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"d by"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" fires"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" lit"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" hillto"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ps"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":". Raisin"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"g the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" flame"},"finish_reason":null}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-905","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":44,"completion_tokens":16,"total_tokens":60}}

        data: [DONE]

    chunks: '226@5 229@6 226@6 228@6 232@6 230@7 230@7 226@7 228@7 226@7 225@7 229@7 224@7 230@7 227@8 228@8 458@8'
    status:
      message: OK
      code: 200
version: 1
