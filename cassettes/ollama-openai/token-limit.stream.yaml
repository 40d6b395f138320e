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
      - 'Sat, 02 Jan 2027 14:22:38 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Long"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" before"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" any"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" tower"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" was built"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":", sailor"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"s steere"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"d by"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" fires"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" lit"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" on"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" hillto"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ps"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":". Raisin"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"g the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" flame"},"finish_reason":null}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"length"}]}

        data: {"id":"chatcmpl-850","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":44,"completion_tokens":16,"total_tokens":60}}

        data: [DONE]

    chunks: '226@8 229@10 226@10 228@13 232@13 230@13 230@14 226@14 228@15 226@15 225@15 229@15 224@15 230@15 227@15 228@15 458@16'
version: 1
