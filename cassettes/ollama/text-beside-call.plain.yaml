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
      - '433'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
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
      - '408'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.812680323Z","message":{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_zsepua32","function":{"index":0,"name":"get_stock","arguments":{"sku":"E-5"}}}]},"done":true,"done_reason":"stop","total_duration":26209952,"load_duration":4253836,"prompt_eval_count":267,"prompt_eval_duration":14075558,"eval_count":13,"eval_duration":5114468}'
    chunks: '408@30'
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
      - '692'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_zsepua32","function":{"name":"get_stock","arguments":{"sku":"E-5"}}}]},{"role":"tool","content":"63 units of E-5 are in the annex","tool_name":"get_stock","tool_call_id":"call_zsepua32"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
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
      - '313'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.836372892Z","message":{"role":"assistant","content":"There are 63 units of E-5."},"done":true,"done_reason":"stop","total_duration":16355639,"load_duration":1536047,"prompt_eval_count":326,"prompt_eval_duration":7747970,"eval_count":9,"eval_duration":1181583}'
    chunks: '313@23'
version: 1
