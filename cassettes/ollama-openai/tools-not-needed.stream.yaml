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
      - '416'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Which planet is closest to the Sun?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"id":"chatcmpl-647","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Mercur"},"finish_reason":null}]}

        data: {"id":"chatcmpl-647","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"y"},"finish_reason":null}]}

        data: {"id":"chatcmpl-647","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" is closes"},"finish_reason":null}]}

        data: {"id":"chatcmpl-647","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"t to"},"finish_reason":null}]}

        data: {"id":"chatcmpl-647","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" the Sun"},"finish_reason":null}]}

        data: {"id":"chatcmpl-647","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-647","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-647","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":241,"completion_tokens":7,"total_tokens":248}}

        data: [DONE]

    chunks: '228@8 223@9 232@9 226@10 230@10 223@11 457@11'
version: 1
