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
      - '410'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Look up part L-6 and tell me only the number of units."}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:59 GMT'
      Content-Length:
      - '260'
    body:
      string: |+
        {"id":"msg_8f2e0bbb3f613de64904721c","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_v4i9ke1h","name":"get_stock","input":{"sku":"L-6"}}],"stop_reason":"tool_use","usage":{"input_tokens":364,"output_tokens":19}}
    chunks: '260@111'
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
      - '659'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Look up part L-6 and tell me only the number of units."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_v4i9ke1h","name":"get_stock","input":{"sku":"L-6"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_v4i9ke1h","content":"73 units of L-6 are in the Juniper aisle"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:59 GMT'
      Content-Length:
      - '205'
    body:
      string: |+
        {"id":"msg_88892a0d845acde151cde27c","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"73"}],"stop_reason":"end_turn","usage":{"input_tokens":474,"output_tokens":3}}
    chunks: '205@45'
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
      - '827'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Look up part L-6 and tell me only the number of units."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_v4i9ke1h","name":"get_stock","input":{"sku":"L-6"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_v4i9ke1h","content":"73 units of L-6 are in the Juniper aisle"}]},{"role":"assistant","content":[{"type":"text","text":"73"}]},{"role":"user","content":[{"type":"text","text":"Without looking it up again, which aisle was that in?"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:59 GMT'
      Content-Length:
      - '232'
    body:
      string: |+
        {"id":"msg_f3e341e7340a6d24ed8712ee","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"It was in the Juniper aisle."}],"stop_reason":"end_turn","usage":{"input_tokens":527,"output_tokens":18}}
    chunks: '232@111'
version: 1
