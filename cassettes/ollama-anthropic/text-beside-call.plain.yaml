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
      - 'Wed, 06 Jan 2027 06:41:56 GMT'
      Content-Length:
      - '299'
    body:
      string: |+
        {"id":"msg_95a4f964ec61b0c1947d85eb","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Let me check."},{"type":"tool_use","id":"call_hfn7etqx","name":"get_stock","input":{"sku":"E-5"}}],"stop_reason":"tool_use","usage":{"input_tokens":402,"output_tokens":23}}
    chunks: '299@79'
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
      - '727'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}]},{"role":"assistant","content":[{"type":"text","text":"Let me check."},{"type":"tool_use","id":"call_hfn7etqx","name":"get_stock","input":{"sku":"E-5"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_hfn7etqx","content":"63 units of E-5 are in the annex"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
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
      - '230'
    body:
      string: |+
        {"id":"msg_4e015fead1070be29e41e628","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"There are 63 units of E-5."}],"stop_reason":"end_turn","usage":{"input_tokens":522,"output_tokens":21}}
    chunks: '230@87'
version: 1
