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
      - '171'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Unders"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"tood"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" will"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" rememb"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"r"},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" it."},"finish_reason":null}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-570","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":61,"completion_tokens":11,"total_tokens":72}}

        data: [DONE]

    chunks: '228@99 226@101 223@101 223@101 223@101 227@101 229@101 223@101 223@101 226@101 456@101'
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
      - '292'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"My cat is called Biscuit. Please just acknowledge that."},{"role":"assistant","content":"Understood, I will remember it."},{"role":"user","content":"What is the name of my cat?"}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"id":"chatcmpl-19","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Your"},"finish_reason":null}]}

        data: {"id":"chatcmpl-19","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" cat"},"finish_reason":null}]}

        data: {"id":"chatcmpl-19","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-19","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"i"},"finish_reason":null}]}

        data: {"id":"chatcmpl-19","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"s"},"finish_reason":null}]}

        data: {"id":"chatcmpl-19","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" called"},"finish_reason":null}]}

        data: {"id":"chatcmpl-19","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Biscui"},"finish_reason":null}]}

        data: {"id":"chatcmpl-19","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"t"},"finish_reason":null}]}

        data: {"id":"chatcmpl-19","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-19","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-19","object":"chat.completion.chunk","created":1799217669,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":114,"completion_tokens":10,"total_tokens":124}}

        data: [DONE]

    chunks: '225@113 225@114 222@114 222@114 222@114 228@114 228@114 222@143 222@143 456@143'
version: 1
