metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:38719'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:38719/api/chat
    headers:
      Host:
      - '127.0.0.1:38719'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '317'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.287447271Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_0iy6zhdz","function":{"index":0,"name":"get_queue_length","arguments":{}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.287590529Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11538047,"load_duration":8115047,"prompt_eval_count":189,"prompt_eval_duration":287268,"eval_count":9,"eval_duration":1513656}
    chunks: '226@14 287@14'
- request:
    method: POST
    uri: http://127.0.0.1:38719/api/chat
    headers:
      Host:
      - '127.0.0.1:38719'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '556'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_0iy6zhdz","function":{"name":"get_queue_length","arguments":{}}}]},{"role":"tool","content":"17 tickets are waiting","tool_name":"get_queue_length","tool_call_id":"call_0iy6zhdz"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.307949415Z","message":{"role":"assistant","content":"The queue"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.30795754Z","message":{"role":"assistant","content":" holds"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.308068127Z","message":{"role":"assistant","content":" 17"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.308072535Z","message":{"role":"assistant","content":" ticket"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.308097993Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.308101459Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.308125695Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12986279,"load_duration":4886571,"prompt_eval_count":239,"prompt_eval_duration":956742,"eval_count":7,"eval_duration":720408}
    chunks: '133@15 129@15 127@15 131@15 125@15 125@15 286@15'
version: 1
