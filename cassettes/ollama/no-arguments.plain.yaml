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
      - '318'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '387'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.652021685Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_nz7jvgb9","function":{"index":0,"name":"get_queue_length","arguments":{}}}]},"done":true,"done_reason":"stop","total_duration":7393165,"load_duration":3264774,"prompt_eval_count":189,"prompt_eval_duration":1721785,"eval_count":9,"eval_duration":722001}'
    chunks: '387@9'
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
      - '557'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_nz7jvgb9","function":{"name":"get_queue_length","arguments":{}}}]},{"role":"tool","content":"17 tickets are waiting","tool_name":"get_queue_length","tool_call_id":"call_nz7jvgb9"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '311'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.659249209Z","message":{"role":"assistant","content":"The queue holds 17 tickets."},"done":true,"done_reason":"stop","total_duration":4715781,"load_duration":1780564,"prompt_eval_count":239,"prompt_eval_duration":705741,"eval_count":7,"eval_duration":560620}'
    chunks: '311@6'
    status:
      message: OK
      code: 200
version: 1
