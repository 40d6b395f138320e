metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:36205'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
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
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '393'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.692524262Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_tddm5mlq","function":{"index":0,"name":"get_stock","arguments":{"sku":"B-7"}}}]},"done":true,"done_reason":"stop","total_duration":9389623,"load_duration":1809799,"prompt_eval_count":237,"prompt_eval_duration":3005879,"eval_count":10,"eval_duration":2946418}'
    chunks: '393@11'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:36205/api/chat
    headers:
      Host:
      - '127.0.0.1:36205'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '630'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_tddm5mlq","function":{"name":"get_stock","arguments":{"sku":"B-7"}}}]},{"role":"tool","content":"42 units of B-7 are on shelf three","tool_name":"get_stock","tool_call_id":"call_tddm5mlq"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '320'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.700429316Z","message":{"role":"assistant","content":"There are 42 units of B-7 in stock."},"done":true,"done_reason":"stop","total_duration":5466757,"load_duration":1825949,"prompt_eval_count":291,"prompt_eval_duration":1311676,"eval_count":7,"eval_duration":809346}'
    chunks: '320@7'
    status:
      message: OK
      code: 200
version: 1
