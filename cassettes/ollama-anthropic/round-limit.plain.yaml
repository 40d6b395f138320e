metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:41429'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:41429/v1/messages
    headers:
      Host:
      - '127.0.0.1:41429'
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
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:18:52 GMT'
      Content-Length:
      - '264'
    body:
      string: |+
        {"id":"msg_46a3d22a5abd5c82b5a7b405","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_a9jkddd3","name":"read_page","input":{"cursor":"start"}}],"stop_reason":"tool_use","usage":{"input_tokens":259,"output_tokens":7}}
    chunks: '264@8'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:41429/v1/messages
    headers:
      Host:
      - '127.0.0.1:41429'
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
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_a9jkddd3","name":"read_page","input":{"cursor":"start"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_a9jkddd3","content":"nothing here, the next cursor is q7"}]}],"tools":[{"name":"read_page","description":"Read one page of the log.","input_schema":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}],"stream":false}'
  response:
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:18:52 GMT'
      Content-Length:
      - '261'
    body:
      string: |+
        {"id":"msg_f74a5598e41309c7965315c3","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_yy84hn8o","name":"read_page","input":{"cursor":"q7"}}],"stop_reason":"tool_use","usage":{"input_tokens":317,"output_tokens":7}}
    chunks: '261@7'
    status:
      message: OK
      code: 200
version: 1
