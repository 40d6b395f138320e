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
      - '447'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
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
      - '299'
    body:
      string: |+
        {"id":"msg_149f054af02abbd33f97862a","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Let me check."},{"type":"tool_use","id":"call_n2jkepy4","name":"get_stock","input":{"sku":"E-5"}}],"stop_reason":"tool_use","usage":{"input_tokens":267,"output_tokens":13}}
    chunks: '299@14'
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
      - '727'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}]},{"role":"assistant","content":[{"type":"text","text":"Let me check."},{"type":"tool_use","id":"call_n2jkepy4","name":"get_stock","input":{"sku":"E-5"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_n2jkepy4","content":"63 units of E-5 are in the annex"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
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
      - '229'
    body:
      string: |+
        {"id":"msg_f2eeed4f667e639738ac056a","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"There are 63 units of E-5."}],"stop_reason":"end_turn","usage":{"input_tokens":326,"output_tokens":9}}
    chunks: '229@9'
version: 1
