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
      - '410'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Look up part L-6 and tell me only the number of units."}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:18:51 GMT'
      Content-Length:
      - '259'
    body:
      string: |+
        {"id":"msg_2850d6c859f2ce1bdcff6b1c","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_z4fdymyf","name":"get_stock","input":{"sku":"L-6"}}],"stop_reason":"tool_use","usage":{"input_tokens":248,"output_tokens":7}}
    chunks: '259@8'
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
      - '659'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Look up part L-6 and tell me only the number of units."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_z4fdymyf","name":"get_stock","input":{"sku":"L-6"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_z4fdymyf","content":"73 units of L-6 are in the Juniper aisle"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:18:51 GMT'
      Content-Length:
      - '205'
    body:
      string: |+
        {"id":"msg_bf18f626591aaea257bc0a52","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"73"}],"stop_reason":"end_turn","usage":{"input_tokens":303,"output_tokens":2}}
    chunks: '205@6'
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
      - '827'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"Look up part L-6 and tell me only the number of units."}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_z4fdymyf","name":"get_stock","input":{"sku":"L-6"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_z4fdymyf","content":"73 units of L-6 are in the Juniper aisle"}]},{"role":"assistant","content":[{"type":"text","text":"73"}]},{"role":"user","content":[{"type":"text","text":"Without looking it up again, which aisle was that in?"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:18:51 GMT'
      Content-Length:
      - '231'
    body:
      string: |+
        {"id":"msg_858385de435318550f2351cc","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"It was in the Juniper aisle."}],"stop_reason":"end_turn","usage":{"input_tokens":342,"output_tokens":9}}
    chunks: '231@10'
    status:
      message: OK
      code: 200
version: 1
