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
      - 'Wed, 06 Jan 2027 06:40:52 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:52.322525946Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_5qixu65m","function":{"index":0,"name":"read_page","arguments":{"cursor":"start"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:52.322552736Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":58729550,"load_duration":26024766,"prompt_eval_count":384,"prompt_eval_duration":381760,"eval_count":12,"eval_duration":18744450}
    chunks: '235@76 290@76'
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
      - '666'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."},{"role":"assistant","content":"","tool_calls":[{"id":"call_5qixu65m","function":{"name":"read_page","arguments":{"cursor":"start"}}}]},{"role":"tool","content":"nothing here, the next cursor is q7","tool_name":"read_page","tool_call_id":"call_5qixu65m"}],"tools":[{"type":"function","function":{"name":"read_page","description":"Read one page of the log.","parameters":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:52 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:52.492576295Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_knfo0lnr","function":{"index":0,"name":"read_page","arguments":{"cursor":"q7"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:52.501984645Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":148901440,"load_duration":13922316,"prompt_eval_count":497,"prompt_eval_duration":35398273,"eval_count":24,"eval_duration":53057697}
    chunks: '232@157 293@168'
version: 1
