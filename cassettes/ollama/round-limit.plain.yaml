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
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '398'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.606400832Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_01wsmo6e","function":{"index":0,"name":"read_page","arguments":{"cursor":"start"}}}]},"done":true,"done_reason":"stop","total_duration":15870710,"load_duration":2881806,"prompt_eval_count":259,"prompt_eval_duration":3994551,"eval_count":7,"eval_duration":3247612}'
    chunks: '398@18'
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
      - '667'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":"","tool_calls":[{"id":"call_01wsmo6e","function":{"name":"read_page","arguments":{"cursor":"start"}}}]},{"role":"tool","content":"nothing here, the next cursor is q7","tool_name":"read_page","tool_call_id":"call_01wsmo6e"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}]}'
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
      - '393'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.616312834Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_6kyqyw9m","function":{"index":0,"name":"read_page","arguments":{"cursor":"q7"}}}]},"done":true,"done_reason":"stop","total_duration":5143132,"load_duration":1644831,"prompt_eval_count":317,"prompt_eval_duration":1177015,"eval_count":7,"eval_duration":543596}'
    chunks: '393@7'
version: 1
