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
      - '332'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many tickets are in the support queue right now?"}]}],"tools":[{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","input_schema":{"type":"object","properties":{}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:55 GMT'
      Content-Length:
      - '256'
    body:
      string: |+
        {"id":"msg_36438f02141841c4bec17e3a","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_uq2opueq","name":"get_queue_length","input":{}}],"stop_reason":"tool_use","usage":{"input_tokens":281,"output_tokens":10}}
    chunks: '256@103'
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
      - '559'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many tickets are in the support queue right now?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_uq2opueq","name":"get_queue_length","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_uq2opueq","content":"17 tickets are waiting"}]}],"tools":[{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","input_schema":{"type":"object","properties":{}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:55 GMT'
      Content-Length:
      - '231'
    body:
      string: |+
        {"id":"msg_18d0513fceff4abb528889e4","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"The queue holds 17 tickets."}],"stop_reason":"end_turn","usage":{"input_tokens":369,"output_tokens":10}}
    chunks: '231@38'
version: 1
