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
      - 'Sat, 02 Jan 2027 14:22:37 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-124","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"You"},"finish_reason":null}]}

        data: {"id":"chatcmpl-124","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" have"},"finish_reason":null}]}

        data: {"id":"chatcmpl-124","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" reache"},"finish_reason":null}]}

        data: {"id":"chatcmpl-124","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"d"},"finish_reason":null}]}

        data: {"id":"chatcmpl-124","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the Larksp"},"finish_reason":null}]}

        data: {"id":"chatcmpl-124","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ur"},"finish_reason":null}]}

        data: {"id":"chatcmpl-124","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" Hotel"},"finish_reason":null}]}

        data: {"id":"chatcmpl-124","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-124","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-124","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":74,"completion_tokens":9,"total_tokens":83}}

        data: [DONE]

    chunks: '225@14 227@15 229@16 223@16 233@16 224@16 228@16 223@16 455@16'
version: 1
