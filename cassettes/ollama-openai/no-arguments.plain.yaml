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
      - '318'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:11 GMT'
      Content-Length:
      - '412'
    body:
      string: |+
        {"id":"chatcmpl-42","object":"chat.completion","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_msz8yl9t","index":0,"type":"function","function":{"name":"get_queue_length","arguments":"{}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":281,"completion_tokens":10,"total_tokens":291}}
    chunks: '412@95'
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
      - '548'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_msz8yl9t","type":"function","function":{"name":"get_queue_length","arguments":"{}"}}]},{"role":"tool","tool_call_id":"call_msz8yl9t","content":"17 tickets are waiting"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:11 GMT'
      Content-Length:
      - '312'
    body:
      string: |+
        {"id":"chatcmpl-470","object":"chat.completion","created":1799217671,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The queue holds 17 tickets."},"finish_reason":"stop"}],"usage":{"prompt_tokens":369,"completion_tokens":10,"total_tokens":379}}
    chunks: '312@75'
version: 1
