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
      - '660'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many of part F-2 do we have left?"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}},{"name":"describe_part","description":"Get a part''s entry in the catalogue.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"tool_choice":{"type":"tool","name":"describe_part"},"stream":false}'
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
      - '259'
    body:
      string: |+
        {"id":"msg_1c085c03ca47b010bbffc431","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_t23y8iz9","name":"get_stock","input":{"sku":"F-2"}}],"stop_reason":"tool_use","usage":{"input_tokens":389,"output_tokens":8}}
    chunks: '259@13'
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
      - '877'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many of part F-2 do we have left?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_t23y8iz9","name":"get_stock","input":{"sku":"F-2"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_t23y8iz9","content":"Error: nothing was found for these arguments.","is_error":true}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}},{"name":"describe_part","description":"Get a part''s entry in the catalogue.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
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
      - '235'
    body:
      string: |+
        {"id":"msg_09799c29519ef44901db1095","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"Sorry, the lookup found nothing."}],"stop_reason":"end_turn","usage":{"input_tokens":447,"output_tokens":8}}
    chunks: '235@9'
version: 1
