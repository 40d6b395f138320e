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
      - '413'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '397'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.809627617Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_xth8x3o3","function":{"index":0,"name":"read_page","arguments":{"cursor":"start"}}}]},"done":true,"done_reason":"stop","total_duration":8064382,"load_duration":1432673,"prompt_eval_count":259,"prompt_eval_duration":3749682,"eval_count":7,"eval_duration":1363744}'
    chunks: '397@10'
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
      - '667'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":"","tool_calls":[{"id":"call_xth8x3o3","function":{"name":"read_page","arguments":{"cursor":"start"}}}]},{"role":"tool","content":"nothing here, the next cursor is q7","tool_name":"read_page","tool_call_id":"call_xth8x3o3"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '394'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.817379513Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_86mboez3","function":{"index":0,"name":"read_page","arguments":{"cursor":"q7"}}}]},"done":true,"done_reason":"stop","total_duration":5068843,"load_duration":1475263,"prompt_eval_count":317,"prompt_eval_duration":1092005,"eval_count":7,"eval_duration":1232620}'
    chunks: '394@6'
    status:
      message: OK
      code: 200
version: 1
