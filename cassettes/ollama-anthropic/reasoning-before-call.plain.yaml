metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:39281'
      model: stand-in-thinking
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
      - '461'
    body: '{"model":"stand-in-thinking","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:43 GMT'
      Content-Length:
      - '352'
    body:
      string: |+
        {"id":"msg_3c2fab0dfae515543034d893","type":"message","role":"assistant","model":"stand-in-thinking","content":[{"type":"thinking","thinking":"Three times four is twelve, so the code is J-12."},{"type":"tool_use","id":"call_0f6lc602","name":"get_stock","input":{"sku":"J-12"}}],"stop_reason":"tool_use","usage":{"input_tokens":271,"output_tokens":15}}
    chunks: '352@13'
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
      - '709'
    body: '{"model":"stand-in-thinking","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"A part''s code is \"J-\" followed by three times four. Work out the code, then look up its stock."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_0f6lc602","name":"get_stock","input":{"sku":"J-12"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_0f6lc602","content":"86 units of J-12 are in the cold store"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:43 GMT'
      Content-Length:
      - '311'
    body:
      string: |+
        {"id":"msg_34c6a5abb20cc959242d1840","type":"message","role":"assistant","model":"stand-in-thinking","content":[{"type":"thinking","thinking":"The tool counted 86, so I can answer."},{"type":"text","text":"There are 86 units of J-12."}],"stop_reason":"end_turn","usage":{"input_tokens":323,"output_tokens":13}}
    chunks: '311@8'
version: 1
