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
      - 'Sat, 02 Jan 2027 14:22:37 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-65","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The capita"},"finish_reason":null}]}

        data: {"id":"chatcmpl-65","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"l"},"finish_reason":null}]}

        data: {"id":"chatcmpl-65","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" of France"},"finish_reason":null}]}

        data: {"id":"chatcmpl-65","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is Paris"},"finish_reason":null}]}

        data: {"id":"chatcmpl-65","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-65","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-65","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":30,"completion_tokens":6,"total_tokens":36}}

        data: [DONE]

    chunks: '231@11 222@12 231@12 230@12 222@12 453@12'
version: 1
