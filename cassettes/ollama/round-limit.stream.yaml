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
      - '412'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}]}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.641292212Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_gu03uv05","function":{"index":0,"name":"read_page","arguments":{"cursor":"start"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.641306839Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":5577675,"load_duration":2518226,"prompt_eval_count":259,"prompt_eval_duration":286657,"eval_count":7,"eval_duration":677480}
    chunks: '235@12 285@12'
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
      - '666'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":"","tool_calls":[{"id":"call_gu03uv05","function":{"name":"read_page","arguments":{"cursor":"start"}}}]},{"role":"tool","content":"nothing here, the next cursor is q7","tool_name":"read_page","tool_call_id":"call_gu03uv05"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}]}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.665328594Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_qnirnvmg","function":{"index":0,"name":"read_page","arguments":{"cursor":"q7"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.665503431Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13436241,"load_duration":1602761,"prompt_eval_count":317,"prompt_eval_duration":3975956,"eval_count":7,"eval_duration":2055006}
    chunks: '232@26 288@26'
version: 1
