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
      - 'Sat, 02 Jan 2027 14:22:36 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-565","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Your new"},"finish_reason":null}]}

        data: {"id":"chatcmpl-565","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" locker"},"finish_reason":null}]}

        data: {"id":"chatcmpl-565","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" number is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-565","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" 927"},"finish_reason":null}]}

        data: {"id":"chatcmpl-565","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-565","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-565","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":77,"completion_tokens":6,"total_tokens":83}}

        data: [DONE]

    chunks: '230@10 229@10 232@10 226@10 223@10 455@10'
version: 1
