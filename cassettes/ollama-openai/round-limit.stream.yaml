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
      - '452'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:13 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_uxo7oxrw","index":0,"type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-333","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":384,"completion_tokens":12,"total_tokens":396}}

        data: [DONE]

    chunks: '357@130 464@143'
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
      - '708'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_uxo7oxrw","type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"}}]},{"role":"tool","tool_call_id":"call_uxo7oxrw","content":"nothing here, the next cursor is q7"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Wed, 06 Jan 2027 06:41:13 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-908","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_uo6635ej","index":0,"type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"q7\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-908","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-908","object":"chat.completion.chunk","created":1799217673,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":497,"completion_tokens":24,"total_tokens":521}}

        data: [DONE]

    chunks: '354@181 464@182'
version: 1
