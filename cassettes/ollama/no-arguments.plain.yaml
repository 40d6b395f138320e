metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:33173'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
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
      - 'Wed, 06 Jan 2027 06:40:50 GMT'
      Content-Length:
      - '394'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:50.838293234Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_ik79u9g3","function":{"index":0,"name":"get_queue_length","arguments":{}}}]},"done":true,"done_reason":"stop","total_duration":104061557,"load_duration":24418538,"prompt_eval_count":281,"prompt_eval_duration":18140340,"eval_count":10,"eval_duration":11122748}'
    chunks: '394@129'
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '557'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_ik79u9g3","function":{"name":"get_queue_length","arguments":{}}}]},{"role":"tool","content":"17 tickets are waiting","tool_name":"get_queue_length","tool_call_id":"call_ik79u9g3"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:50 GMT'
      Content-Length:
      - '317'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:50.934586759Z","message":{"role":"assistant","content":"The queue holds 17 tickets."},"done":true,"done_reason":"stop","total_duration":67724773,"load_duration":7518970,"prompt_eval_count":369,"prompt_eval_duration":17634976,"eval_count":10,"eval_duration":10690994}'
    chunks: '317@96'
version: 1
