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
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
      Content-Length:
      - '393'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:33.857640019Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_14ng67sd","function":{"index":0,"name":"get_stock","arguments":{"sku":"L-6"}}}]},"done":true,"done_reason":"stop","total_duration":15225873,"load_duration":1569219,"prompt_eval_count":248,"prompt_eval_duration":7038351,"eval_count":7,"eval_duration":5191590}'
    chunks: '393@17'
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
      - '650'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":"","tool_calls":[{"id":"call_14ng67sd","function":{"name":"get_stock","arguments":{"sku":"L-6"}}}]},{"role":"tool","content":"73 units of L-6 are in the Juniper aisle","tool_name":"get_stock","tool_call_id":"call_14ng67sd"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
      Content-Length:
      - '289'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:33.879443209Z","message":{"role":"assistant","content":"73"},"done":true,"done_reason":"stop","total_duration":15933377,"load_duration":7078075,"prompt_eval_count":303,"prompt_eval_duration":1419659,"eval_count":2,"eval_duration":1917801}'
    chunks: '289@22'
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
      - '768'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":"","tool_calls":[{"id":"call_14ng67sd","function":{"name":"get_stock","arguments":{"sku":"L-6"}}}]},{"role":"tool","content":"73 units of L-6 are in the Juniper aisle","tool_name":"get_stock","tool_call_id":"call_14ng67sd"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
      Content-Length:
      - '313'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:33.900030061Z","message":{"role":"assistant","content":"It was in the Juniper aisle."},"done":true,"done_reason":"stop","total_duration":14334864,"load_duration":6374698,"prompt_eval_count":342,"prompt_eval_duration":997759,"eval_count":9,"eval_duration":934883}'
    chunks: '313@20'
version: 1
