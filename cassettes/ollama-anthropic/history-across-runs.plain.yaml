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
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
      Content-Length:
      - '259'
    body:
      string: |+
        {"id":"msg_7deb8e4688fadde03bf14387","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_lw195wjh","name":"get_stock","input":{"sku":"L-6"}}],"stop_reason":"tool_use","usage":{"input_tokens":248,"output_tokens":7}}
    chunks: '259@9'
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
      - '659'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Look up part L-6 and tell me only the number of units."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_lw195wjh","name":"get_stock","input":{"sku":"L-6"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_lw195wjh","content":"73 units of L-6 are in the Juniper aisle"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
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
      - '205'
    body:
      string: |+
        {"id":"msg_8f3b8d80044c5a12eff8a224","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"73"}],"stop_reason":"end_turn","usage":{"input_tokens":303,"output_tokens":2}}
    chunks: '205@8'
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
      - '827'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Look up part L-6 and tell me only the number of units."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_lw195wjh","name":"get_stock","input":{"sku":"L-6"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_lw195wjh","content":"73 units of L-6 are in the Juniper aisle"}]},{"role":"assistant","content":[{"type":"text","text":"73"}]},{"role":"user","content":[{"type":"text","text":"Without looking it up again, which aisle was that in?"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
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
      - '231'
    body:
      string: |+
        {"id":"msg_484592e655d75454ca8efd2a","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"It was in the Juniper aisle."}],"stop_reason":"end_turn","usage":{"input_tokens":342,"output_tokens":9}}
    chunks: '231@11'
version: 1
