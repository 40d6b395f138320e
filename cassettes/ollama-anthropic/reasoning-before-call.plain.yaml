metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:40827'
      model: stand-in-thinking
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
      - '512'
    body: '{"model":"stand-in-thinking","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"thinking":{"type":"enabled","budget_tokens":1024},"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:42:05 GMT'
      Content-Length:
      - '352'
    body:
      string: |+
        {"id":"msg_c235ed2b11f6d7872369681f","type":"message","role":"assistant","model":"stand-in-thinking","content":[{"type":"thinking","thinking":"Three times four is twelve, so the code is J-12."},{"type":"tool_use","id":"call_nb8jwmcq","name":"get_stock","input":{"sku":"J-12"}}],"stop_reason":"tool_use","usage":{"input_tokens":406,"output_tokens":43}}
    chunks: '352@175'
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
      - '760'
    body: '{"model":"stand-in-thinking","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_nb8jwmcq","name":"get_stock","input":{"sku":"J-12"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_nb8jwmcq","content":"86 units of J-12 are in the cold store"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"thinking":{"type":"enabled","budget_tokens":1024},"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:42:05 GMT'
      Content-Length:
      - '311'
    body:
      string: |+
        {"id":"msg_6c50417ea8c0fcbb446f2a03","type":"message","role":"assistant","model":"stand-in-thinking","content":[{"type":"thinking","thinking":"The tool counted 86, so I can answer."},{"type":"text","text":"There are 86 units of J-12."}],"stop_reason":"end_turn","usage":{"input_tokens":514,"output_tokens":43}}
    chunks: '311@199'
version: 1
