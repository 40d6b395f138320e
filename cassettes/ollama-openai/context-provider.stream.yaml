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
      - '241'
    body: '{"model":"stand-in","messages":[{"role":"system","content":"Answer in one sentence.\n\nThe user''s home town is Valparaiso."},{"role":"user","content":"Remind me, what is my home town?"}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"id":"chatcmpl-854","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Your home"},"finish_reason":null}]}

        data: {"id":"chatcmpl-854","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" town"},"finish_reason":null}]}

        data: {"id":"chatcmpl-854","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is Valpar"},"finish_reason":null}]}

        data: {"id":"chatcmpl-854","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"aiso"},"finish_reason":null}]}

        data: {"id":"chatcmpl-854","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-854","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-854","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":81,"completion_tokens":6,"total_tokens":87}}

        data: [DONE]

    chunks: '231@9 227@10 232@10 226@10 223@10 455@10'
version: 1
