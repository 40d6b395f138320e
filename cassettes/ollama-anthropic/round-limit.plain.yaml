metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:40827'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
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
      - 'Wed, 06 Jan 2027 06:41:56 GMT'
      Content-Length:
      - '265'
    body:
      string: |+
        {"id":"msg_37cbff9696092bd117c7bf57","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_jnlqkd2r","name":"read_page","input":{"cursor":"start"}}],"stop_reason":"tool_use","usage":{"input_tokens":384,"output_tokens":12}}
    chunks: '265@51'
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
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
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Read the log from the cursor \"start\", one page at a time, until you reach its last page."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_jnlqkd2r","name":"read_page","input":{"cursor":"start"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_jnlqkd2r","content":"nothing here, the next cursor is q7"}]}],"tools":[{"name":"read_page","description":"Read one page of the log.","input_schema":{"type":"object","properties":{"cursor":{"type":"string","description":"The cursor of the page to read"}},"required":["cursor"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:56 GMT'
      Content-Length:
      - '262'
    body:
      string: |+
        {"id":"msg_ebb696d4d9a85ea9f30e740b","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_e7swg5sr","name":"read_page","input":{"cursor":"q7"}}],"stop_reason":"tool_use","usage":{"input_tokens":497,"output_tokens":24}}
    chunks: '262@68'
version: 1
