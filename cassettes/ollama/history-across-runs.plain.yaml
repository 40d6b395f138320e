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
      - '396'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:57 GMT'
      Content-Length:
      - '398'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:57.638665563Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_tbiyzb20","function":{"index":0,"name":"get_stock","arguments":{"sku":"L-6"}}}]},"done":true,"done_reason":"stop","total_duration":109619461,"load_duration":10015987,"prompt_eval_count":364,"prompt_eval_duration":15462244,"eval_count":19,"eval_duration":51578479}'
    chunks: '398@140'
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
      - '650'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":"","tool_calls":[{"id":"call_tbiyzb20","function":{"name":"get_stock","arguments":{"sku":"L-6"}}}]},{"role":"tool","content":"73 units of L-6 are in the Juniper aisle","tool_name":"get_stock","tool_call_id":"call_tbiyzb20"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:57 GMT'
      Content-Length:
      - '292'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:57.772606618Z","message":{"role":"assistant","content":"73"},"done":true,"done_reason":"stop","total_duration":105109050,"load_duration":27290935,"prompt_eval_count":474,"prompt_eval_duration":44709278,"eval_count":3,"eval_duration":3919379}'
    chunks: '292@123'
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
      - '768'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":"","tool_calls":[{"id":"call_tbiyzb20","function":{"name":"get_stock","arguments":{"sku":"L-6"}}}]},{"role":"tool","content":"73 units of L-6 are in the Juniper aisle","tool_name":"get_stock","tool_call_id":"call_tbiyzb20"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:57 GMT'
      Content-Length:
      - '319'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:57.962949204Z","message":{"role":"assistant","content":"It was in the Juniper aisle."},"done":true,"done_reason":"stop","total_duration":159681331,"load_duration":8986250,"prompt_eval_count":527,"prompt_eval_duration":34145644,"eval_count":18,"eval_duration":45046352}'
    chunks: '319@171'
version: 1
