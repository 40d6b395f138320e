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
      - 'Sat, 02 Jan 2027 14:22:38 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-736","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"Good"},"finish_reason":null}]}

        data: {"id":"chatcmpl-736","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" mornin"},"finish_reason":null}]}

        data: {"id":"chatcmpl-736","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"g!"},"finish_reason":null}]}

        data: {"id":"chatcmpl-736","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" I am"},"finish_reason":null}]}

        data: {"id":"chatcmpl-736","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" well"},"finish_reason":null}]}

        data: {"id":"chatcmpl-736","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":", thank"},"finish_reason":null}]}

        data: {"id":"chatcmpl-736","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" you"},"finish_reason":null}]}

        data: {"id":"chatcmpl-736","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-736","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-736","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":218,"completion_tokens":9,"total_tokens":227}}

        data: [DONE]

    chunks: '226@9 229@15 224@16 227@16 227@16 229@16 226@16 223@16 457@17'
version: 1
