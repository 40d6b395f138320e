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
      - '417'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Good morning, I hope you are well."}],"tools":[{"type":"function","function":{"name":"log_message","description":"Write the user''s message to the log.","parameters":{"type":"object","properties":{"message":{"type":"string","description":"The message"}},"required":["message"]}}}],"tool_choice":"required","stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:22 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Good"},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" mornin"},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"g"},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"!"},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"I"},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" "},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"a"},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"m"},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" well"},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":","},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" thank"},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" you"},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-655","object":"chat.completion.chunk","created":1799217682,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":326,"completion_tokens":15,"total_tokens":341}}

        data: [DONE]

    chunks: '226@71 229@83 223@84 223@84 223@84 223@106 223@106 223@106 223@141 227@141 223@141 228@141 226@141 223@141 458@141'
version: 1
