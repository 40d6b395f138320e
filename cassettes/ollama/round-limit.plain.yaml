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
      - '413'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:52 GMT'
      Content-Length:
      - '402'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:52.058291299Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_px1ixlvx","function":{"index":0,"name":"read_page","arguments":{"cursor":"start"}}}]},"done":true,"done_reason":"stop","total_duration":128910178,"load_duration":7005043,"prompt_eval_count":384,"prompt_eval_duration":53449171,"eval_count":12,"eval_duration":32942339}'
    chunks: '402@151'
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
      - '667'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":"","tool_calls":[{"id":"call_px1ixlvx","function":{"name":"read_page","arguments":{"cursor":"start"}}}]},{"role":"tool","content":"nothing here, the next cursor is q7","tool_name":"read_page","tool_call_id":"call_px1ixlvx"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:52 GMT'
      Content-Length:
      - '398'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:52.170381867Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_u2r7oce2","function":{"index":0,"name":"read_page","arguments":{"cursor":"q7"}}}]},"done":true,"done_reason":"stop","total_duration":82730566,"load_duration":14770271,"prompt_eval_count":497,"prompt_eval_duration":4086218,"eval_count":24,"eval_duration":34143992}'
    chunks: '398@104'
version: 1
