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
      - '396'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many units of part B-7 are in stock?"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:55 GMT'
      Content-Length:
      - '260'
    body:
      string: |+
        {"id":"msg_dc985a68e5607566ba728bdd","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_e88buggs","name":"get_stock","input":{"sku":"B-7"}}],"stop_reason":"tool_use","usage":{"input_tokens":353,"output_tokens":11}}
    chunks: '260@86'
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
      - '639'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"How many units of part B-7 are in stock?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_e88buggs","name":"get_stock","input":{"sku":"B-7"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_e88buggs","content":"42 units of B-7 are on shelf three"}]}],"tools":[{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","input_schema":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:55 GMT'
      Content-Length:
      - '239'
    body:
      string: |+
        {"id":"msg_2af5e430f5d9553481760405","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"There are 42 units of B-7 in stock."}],"stop_reason":"end_turn","usage":{"input_tokens":459,"output_tokens":12}}
    chunks: '239@42'
version: 1
