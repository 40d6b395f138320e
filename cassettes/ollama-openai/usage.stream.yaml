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
      - '140'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Greet me in a few words."}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"id":"chatcmpl-919","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-919","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-919","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-919","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" welcom"},"finish_reason":null}]}

        data: {"id":"chatcmpl-919","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-919","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"!"},"finish_reason":null}]}

        data: {"id":"chatcmpl-919","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-919","object":"chat.completion.chunk","created":1799217678,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":35,"completion_tokens":7,"total_tokens":42}}

        data: [DONE]

    chunks: '227@90 223@90 226@111 229@111 223@112 223@112 455@112'
version: 1
