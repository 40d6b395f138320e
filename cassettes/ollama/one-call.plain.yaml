metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:33173'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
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
      - 'Wed, 06 Jan 2027 06:40:51 GMT'
      Content-Length:
      - '397'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:51.434790793Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_doavo4n9","function":{"index":0,"name":"get_stock","arguments":{"sku":"B-7"}}}]},"done":true,"done_reason":"stop","total_duration":82852297,"load_duration":14586697,"prompt_eval_count":353,"prompt_eval_duration":31135613,"eval_count":11,"eval_duration":16214234}'
    chunks: '397@106'
- request:
    method: POST
    uri: http://127.0.0.1:33173/api/chat
    headers:
      Host:
      - '127.0.0.1:33173'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '630'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_doavo4n9","function":{"name":"get_stock","arguments":{"sku":"B-7"}}}]},{"role":"tool","content":"42 units of B-7 are on shelf three","tool_name":"get_stock","tool_call_id":"call_doavo4n9"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:51 GMT'
      Content-Length:
      - '326'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:51.570280339Z","message":{"role":"assistant","content":"There are 42 units of B-7 in stock."},"done":true,"done_reason":"stop","total_duration":98060672,"load_duration":12888944,"prompt_eval_count":459,"prompt_eval_duration":12543337,"eval_count":12,"eval_duration":33126453}'
    chunks: '326@118'
version: 1
