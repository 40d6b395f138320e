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
      - 'Wed, 06 Jan 2027 06:41:10 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"{\"co"},"finish_reason":null}]}

        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"untry"},"finish_reason":null}]}

        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \"Jap"},"finish_reason":null}]}

        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"an\","},"finish_reason":null}]}

        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \"cap"},"finish_reason":null}]}

        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"ital"},"finish_reason":null}]}

        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"\""},"finish_reason":null}]}

        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":":"},"finish_reason":null}]}

        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" \"Tok"},"finish_reason":null}]}

        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"yo\"}"},"finish_reason":null}]}

        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-923","object":"chat.completion.chunk","created":1799217670,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":92,"completion_tokens":13,"total_tokens":105}}

        data: [DONE]

    chunks: '227@63 227@64 224@64 223@64 228@64 227@64 228@64 226@87 224@87 223@87 228@87 227@106 457@106'
version: 1
