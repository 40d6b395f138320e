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
      - 'Sat, 02 Jan 2027 14:22:38 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-36","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Hello"},"finish_reason":null}]}

        data: {"id":"chatcmpl-36","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":", and"},"finish_reason":null}]}

        data: {"id":"chatcmpl-36","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" welcom"},"finish_reason":null}]}

        data: {"id":"chatcmpl-36","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"e"},"finish_reason":null}]}

        data: {"id":"chatcmpl-36","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"!"},"finish_reason":null}]}

        data: {"id":"chatcmpl-36","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-36","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":18,"completion_tokens":6,"total_tokens":24}}

        data: [DONE]

    chunks: '226@12 226@13 228@14 222@14 222@14 453@14'
version: 1
