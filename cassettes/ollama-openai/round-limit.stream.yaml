metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:35437'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:35437/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:35437'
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
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:18:48 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-778","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_hsr78qhd","index":0,"type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-778","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-778","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":259,"completion_tokens":7,"total_tokens":266}}

        data: [DONE]

    chunks: '357@5 463@5'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:35437/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:35437'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '708'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":null,"tool_calls":[{"id":"call_hsr78qhd","type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"start\"}"}}]},{"role":"tool","tool_call_id":"call_hsr78qhd","content":"nothing here, the next cursor is q7"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:18:48 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-832","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_5qdjuwuj","index":0,"type":"function","function":{"name":"read_page","arguments":"{\"cursor\":\"q7\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-832","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-832","object":"chat.completion.chunk","created":1798899528,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":317,"completion_tokens":7,"total_tokens":324}}

        data: [DONE]

    chunks: '354@8 463@8'
    status:
      message: OK
      code: 200
version: 1
