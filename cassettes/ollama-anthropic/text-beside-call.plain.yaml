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
      - '447'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:18:52 GMT'
      Content-Length:
      - '299'
    body:
      string: |+
        {"id":"msg_6e34064ae49d6fc0d3f38e48","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Let me check."},{"type":"tool_use","id":"call_v9s40bi8","name":"get_stock","input":{"sku":"E-5"}}],"stop_reason":"tool_use","usage":{"input_tokens":267,"output_tokens":13}}
    chunks: '299@16'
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
      - '727'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}]},{"role":"assistant","content":[{"type":"text","text":"Let me check."},{"type":"tool_use","id":"call_v9s40bi8","name":"get_stock","input":{"sku":"E-5"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_v9s40bi8","content":"63 units of E-5 are in the annex"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:18:52 GMT'
      Content-Length:
      - '229'
    body:
      string: |+
        {"id":"msg_aedf413e613318b8e8c8edbb","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"There are 63 units of E-5."}],"stop_reason":"end_turn","usage":{"input_tokens":326,"output_tokens":9}}
    chunks: '229@6'
    status:
      message: OK
      code: 200
version: 1
