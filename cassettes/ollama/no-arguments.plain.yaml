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
      - '318'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"How many tickets are in the support queue right now?"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '389'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.244469789Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_pesphkcx","function":{"index":0,"name":"get_queue_length","arguments":{}}}]},"done":true,"done_reason":"stop","total_duration":20072259,"load_duration":5144293,"prompt_eval_count":189,"prompt_eval_duration":4391544,"eval_count":9,"eval_duration":6562489}'
    chunks: '389@22'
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
      - '557'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_pesphkcx","function":{"name":"get_queue_length","arguments":{}}}]},{"role":"tool","content":"17 tickets are waiting","tool_name":"get_queue_length","tool_call_id":"call_pesphkcx"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '311'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.25785766Z","message":{"role":"assistant","content":"The queue holds 17 tickets."},"done":true,"done_reason":"stop","total_duration":10155729,"load_duration":3121766,"prompt_eval_count":239,"prompt_eval_duration":824824,"eval_count":7,"eval_duration":560791}'
    chunks: '311@12'
version: 1
