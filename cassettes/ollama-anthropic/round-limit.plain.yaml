metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:39281'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:39281/v1/messages
    headers:
      Host:
      - '127.0.0.1:39281'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '427'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}]}],"tools":[{"name":"read_page","description":"Read one page of the log.","input_schema":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
      Content-Length:
      - '264'
    body:
      string: |+
        {"id":"msg_663cdc652d59430d231da00b","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_8szxxuk7","name":"read_page","input":{"cursor":"start"}}],"stop_reason":"tool_use","usage":{"input_tokens":259,"output_tokens":7}}
    chunks: '264@10'
- request:
    method: POST
    uri: http://127.0.0.1:39281/v1/messages
    headers:
      Host:
      - '127.0.0.1:39281'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '676'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_8szxxuk7","name":"read_page","input":{"cursor":"start"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_8szxxuk7","content":"nothing here, the next cursor is q7"}]}],"tools":[{"name":"read_page","description":"Read one page of the log.","input_schema":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
      Content-Length:
      - '261'
    body:
      string: |+
        {"id":"msg_f1cffd8ae9e22e6fa0f6133c","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_2vet8orc","name":"read_page","input":{"cursor":"q7"}}],"stop_reason":"tool_use","usage":{"input_tokens":317,"output_tokens":7}}
    chunks: '261@8'
version: 1
