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
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
      Content-Length:
      - '255'
    body:
      string: |+
        {"id":"msg_a2114f9a8029bda7a8804c26","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_06f9hfj4","name":"get_queue_length","input":{}}],"stop_reason":"tool_use","usage":{"input_tokens":189,"output_tokens":9}}
    chunks: '255@8'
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
      - '559'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many tickets are in the support queue right now?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_06f9hfj4","name":"get_queue_length","input":{}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_06f9hfj4","content":"17 tickets are waiting"}]}],"tools":[{"name":"get_queue_length","description":"Count the tickets that are waiting in the support queue.","input_schema":{"type":"object","properties":{}}}],"stream":false}'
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
      - '230'
    body:
      string: |+
        {"id":"msg_c31adb2ad036a095b63635d3","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"The queue holds 17 tickets."}],"stop_reason":"end_turn","usage":{"input_tokens":239,"output_tokens":7}}
    chunks: '230@8'
version: 1
