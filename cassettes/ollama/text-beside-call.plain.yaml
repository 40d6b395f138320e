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
      - 'Wed, 06 Jan 2027 06:40:53 GMT'
      Content-Length:
      - '410'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:53.294593424Z","message":{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_3g4dp20n","function":{"index":0,"name":"get_stock","arguments":{"sku":"E-5"}}}]},"done":true,"done_reason":"stop","total_duration":130851905,"load_duration":9393507,"prompt_eval_count":402,"prompt_eval_duration":49414549,"eval_count":23,"eval_duration":41282945}'
    chunks: '410@171'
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
      - '692'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_3g4dp20n","function":{"name":"get_stock","arguments":{"sku":"E-5"}}}]},{"role":"tool","content":"63 units of E-5 are in the annex","tool_name":"get_stock","tool_call_id":"call_3g4dp20n"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:53 GMT'
      Content-Length:
      - '317'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:53.482217949Z","message":{"role":"assistant","content":"There are 63 units of E-5."},"done":true,"done_reason":"stop","total_duration":134365208,"load_duration":25043322,"prompt_eval_count":522,"prompt_eval_duration":2883473,"eval_count":21,"eval_duration":59584916}'
    chunks: '317@162'
version: 1
