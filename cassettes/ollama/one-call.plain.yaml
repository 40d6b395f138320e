metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:38719'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:38719/api/chat
    headers:
      Host:
      - '127.0.0.1:38719'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '382'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '395'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.356801889Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_v15muc9e","function":{"index":0,"name":"get_stock","arguments":{"sku":"B-7"}}}]},"done":true,"done_reason":"stop","total_duration":28441471,"load_duration":11823181,"prompt_eval_count":237,"prompt_eval_duration":2599568,"eval_count":10,"eval_duration":5412255}'
    chunks: '395@31'
- request:
    method: POST
    uri: http://127.0.0.1:38719/api/chat
    headers:
      Host:
      - '127.0.0.1:38719'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '630'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_v15muc9e","function":{"name":"get_stock","arguments":{"sku":"B-7"}}}]},{"role":"tool","content":"42 units of B-7 are on shelf three","tool_name":"get_stock","tool_call_id":"call_v15muc9e"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '322'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.376525805Z","message":{"role":"assistant","content":"There are 42 units of B-7 in stock."},"done":true,"done_reason":"stop","total_duration":12515487,"load_duration":1572635,"prompt_eval_count":291,"prompt_eval_duration":3283028,"eval_count":7,"eval_duration":4257103}'
    chunks: '322@17'
version: 1
