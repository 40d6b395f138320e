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
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}],"response_format":{"type":"json_object"},"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"{"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"countr"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"y\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \""},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Japan"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\","},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \"capita"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"l\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":": "},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\"Tokyo"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\"}"},"finish_reason":null}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-726","object":"chat.completion.chunk","created":1798899756,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":61,"completion_tokens":14,"total_tokens":75}}

        data: [DONE]

    chunks: '223@12 224@12 228@12 225@12 223@12 225@12 227@12 225@15 231@19 225@19 224@19 229@19 225@19 456@20'
version: 1
