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
      - '412'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.828370035Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_xmohjucu","function":{"index":0,"name":"read_page","arguments":{"cursor":"start"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.828598773Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":5830950,"load_duration":1573597,"prompt_eval_count":259,"prompt_eval_duration":146795,"eval_count":7,"eval_duration":2520241}
    chunks: '235@7 286@8'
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
      - '666'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":"","tool_calls":[{"id":"call_xmohjucu","function":{"name":"read_page","arguments":{"cursor":"start"}}}]},{"role":"tool","content":"nothing here, the next cursor is q7","tool_name":"read_page","tool_call_id":"call_xmohjucu"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.83662343Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_c04jc82u","function":{"index":0,"name":"read_page","arguments":{"cursor":"q7"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.837405735Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":5966543,"load_duration":1839535,"prompt_eval_count":317,"prompt_eval_duration":1015812,"eval_count":7,"eval_duration":1664789}
    chunks: '231@7 287@7'
    status:
      message: OK
      code: 200
version: 1
