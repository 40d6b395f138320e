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
      - '250'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My new locker number is 927."},{"role":"assistant","content":"Noted as well."},{"role":"user","content":"What is my new locker number?"}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:08 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Y"},"finish_reason":null}]}

        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"o"},"finish_reason":null}]}

        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"u"},"finish_reason":null}]}

        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" new"},"finish_reason":null}]}

        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" locker"},"finish_reason":null}]}

        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" number"},"finish_reason":null}]}

        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" 927"},"finish_reason":null}]}

        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-795","object":"chat.completion.chunk","created":1799217668,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":98,"completion_tokens":13,"total_tokens":111}}

        data: [DONE]

    chunks: '223@45 223@59 223@59 223@59 226@60 229@60 229@60 223@60 223@60 223@60 226@60 223@60 457@66'
version: 1
