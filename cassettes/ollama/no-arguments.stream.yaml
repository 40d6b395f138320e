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
      - 'Wed, 06 Jan 2027 06:40:51 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.112352843Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_shay48am","function":{"index":0,"name":"get_queue_length","arguments":{}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.119976539Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":99003810,"load_duration":34974481,"prompt_eval_count":281,"prompt_eval_duration":4700955,"eval_count":10,"eval_duration":42530085}
    chunks: '226@110 291@119'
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
      - '556'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How many tickets are in the support queue right now?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_shay48am","function":{"name":"get_queue_length","arguments":{}}}]},{"role":"tool","content":"17 tickets are waiting","tool_name":"get_queue_length","tool_call_id":"call_shay48am"}],"tools":[{"type":"function","function":{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","parameters":{"type":"object","properties":{}}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:51 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.197211153Z","message":{"role":"assistant","content":"T"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.202431844Z","message":{"role":"assistant","content":"h"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.242024937Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.242660806Z","message":{"role":"assistant","content":" queue"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.242671322Z","message":{"role":"assistant","content":" holds"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.242740385Z","message":{"role":"assistant","content":" 17"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.24274346Z","message":{"role":"assistant","content":" ticket"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.242771632Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.242776228Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.242842638Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":88720304,"load_duration":10673528,"prompt_eval_count":369,"prompt_eval_duration":1592396,"eval_count":10,"eval_duration":53780063}
    chunks: '125@75 125@75 125@121 130@121 130@121 127@121 130@122 125@122 125@122 291@122'
version: 1
