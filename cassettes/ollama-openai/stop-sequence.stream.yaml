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
      - '210'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Repeat \"alpha beta gamma delta epsilon\" in lower case and add nothing else."}],"stop":["delta"],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"id":"chatcmpl-545","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"alpha"},"finish_reason":null}]}

        data: {"id":"chatcmpl-545","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" beta"},"finish_reason":null}]}

        data: {"id":"chatcmpl-545","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" gamma"},"finish_reason":null}]}

        data: {"id":"chatcmpl-545","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-545","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-545","object":"chat.completion.chunk","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":44,"completion_tokens":4,"total_tokens":48}}

        data: [DONE]

    chunks: '227@12 227@12 228@12 223@12 455@12'
version: 1
