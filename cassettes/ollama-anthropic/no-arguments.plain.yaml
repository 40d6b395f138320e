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
      - '332'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many tickets are in the support queue right now?"}]}],"tools":[{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","input_schema":{"type":"object","properties":{}}}],"stream":false}'
  response:
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:18:51 GMT'
      Content-Length:
      - '255'
    body:
      string: |+
        {"id":"msg_518ad0c5b78a70f850a7c899","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_3p7j2fv4","name":"get_queue_length","input":{}}],"stop_reason":"tool_use","usage":{"input_tokens":189,"output_tokens":9}}
    chunks: '255@8'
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
      - '559'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many tickets are in the support queue right now?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_3p7j2fv4","name":"get_queue_length","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_3p7j2fv4","content":"17 tickets are waiting"}]}],"tools":[{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","input_schema":{"type":"object","properties":{}}}],"stream":false}'
  response:
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:18:51 GMT'
      Content-Length:
      - '230'
    body:
      string: |+
        {"id":"msg_75c1e29d2399c04355ada215","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"The queue holds 17 tickets."}],"stop_reason":"end_turn","usage":{"input_tokens":239,"output_tokens":7}}
    chunks: '230@9'
    status:
      message: OK
      code: 200
version: 1
