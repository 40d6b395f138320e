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
      - '160'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"In one sentence, name the capital of France."}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:09 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-285","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The"},"finish_reason":null}]}

        data: {"id":"chatcmpl-285","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" capita"},"finish_reason":null}]}

        data: {"id":"chatcmpl-285","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-285","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of"},"finish_reason":null}]}

        data: {"id":"chatcmpl-285","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" France"},"finish_reason":null}]}

        data: {"id":"chatcmpl-285","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-285","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Paris"},"finish_reason":null}]}

        data: {"id":"chatcmpl-285","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-285","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-285","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":52,"completion_tokens":9,"total_tokens":61}}

        data: [DONE]

    chunks: '225@45 229@45 223@45 225@68 229@89 225@89 228@89 223@89 455@89'
version: 1
