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
      - '242'
    body: '{"model":"stand-in","messages":[{"role":"system","content":"You are the help desk of the Larkspur Hotel. Answer in one sentence."},{"role":"user","content":"Which hotel have I reached?"}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:13 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-631","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"You"},"finish_reason":null}]}

        data: {"id":"chatcmpl-631","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" have"},"finish_reason":null}]}

        data: {"id":"chatcmpl-631","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" reache"},"finish_reason":null}]}

        data: {"id":"chatcmpl-631","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-631","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the"},"finish_reason":null}]}

        data: {"id":"chatcmpl-631","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Larksp"},"finish_reason":null}]}

        data: {"id":"chatcmpl-631","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"u"},"finish_reason":null}]}

        data: {"id":"chatcmpl-631","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-631","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Hotel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-631","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-631","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-631","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":113,"completion_tokens":11,"total_tokens":124}}

        data: [DONE]

    chunks: '225@35 227@43 229@43 223@43 226@50 229@51 223@51 223@51 228@51 223@51 458@51'
version: 1
