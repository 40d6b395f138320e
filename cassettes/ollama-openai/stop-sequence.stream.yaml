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
      - '239'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Spell out the names of the first five Greek letters in lower-case English, in order, and add nothing else."}],"stop":["delta"],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"id":"chatcmpl-516","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"alpha"},"finish_reason":null}]}

        data: {"id":"chatcmpl-516","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" beta"},"finish_reason":null}]}

        data: {"id":"chatcmpl-516","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" gamma"},"finish_reason":null}]}

        data: {"id":"chatcmpl-516","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-516","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-516","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":120,"completion_tokens":4,"total_tokens":124}}

        data: [DONE]

    chunks: '227@57 227@57 228@57 223@57 457@57'
version: 1
