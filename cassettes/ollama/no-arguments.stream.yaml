metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:36205'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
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
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.669755103Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_hgojykk6","function":{"index":0,"name":"get_queue_length","arguments":{}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.669762106Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":5206630,"load_duration":3202036,"prompt_eval_count":189,"prompt_eval_duration":111779,"eval_count":9,"eval_duration":659958}
    chunks: '226@7 285@7'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '556'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_hgojykk6","function":{"name":"get_queue_length","arguments":{}}}]},{"role":"tool","content":"17 tickets are waiting","tool_name":"get_queue_length","tool_call_id":"call_hgojykk6"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.676058387Z","message":{"role":"assistant","content":"The queue"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.677370684Z","message":{"role":"assistant","content":" holds"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.677756527Z","message":{"role":"assistant","content":" 17"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.677762348Z","message":{"role":"assistant","content":" ticket"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.677803395Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.677807162Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.677832269Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":5317999,"load_duration":1440248,"prompt_eval_count":239,"prompt_eval_duration":892030,"eval_count":7,"eval_duration":1411003}
    chunks: '133@5 130@6 127@6 131@6 125@7 125@7 286@7'
    status:
      message: OK
      code: 200
version: 1
