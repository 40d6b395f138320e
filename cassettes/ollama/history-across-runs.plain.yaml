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
      - '396'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '390'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.46410982Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_cxa5uzw9","function":{"index":0,"name":"get_stock","arguments":{"sku":"L-6"}}}]},"done":true,"done_reason":"stop","total_duration":5991109,"load_duration":1455145,"prompt_eval_count":248,"prompt_eval_duration":2487759,"eval_count":7,"eval_duration":501869}'
    chunks: '390@7'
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
      - '650'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":"","tool_calls":[{"id":"call_cxa5uzw9","function":{"name":"get_stock","arguments":{"sku":"L-6"}}}]},{"role":"tool","content":"73 units of L-6 are in the Juniper aisle","tool_name":"get_stock","tool_call_id":"call_cxa5uzw9"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '287'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.472804902Z","message":{"role":"assistant","content":"73"},"done":true,"done_reason":"stop","total_duration":6241408,"load_duration":3478224,"prompt_eval_count":303,"prompt_eval_duration":1232258,"eval_count":2,"eval_duration":333815}'
    chunks: '287@8'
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
      - '768'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":"","tool_calls":[{"id":"call_cxa5uzw9","function":{"name":"get_stock","arguments":{"sku":"L-6"}}}]},{"role":"tool","content":"73 units of L-6 are in the Juniper aisle","tool_name":"get_stock","tool_call_id":"call_cxa5uzw9"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '312'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.480575384Z","message":{"role":"assistant","content":"It was in the Juniper aisle."},"done":true,"done_reason":"stop","total_duration":5534014,"load_duration":1815901,"prompt_eval_count":342,"prompt_eval_duration":803705,"eval_count":9,"eval_duration":657883}'
    chunks: '312@7'
    status:
      message: OK
      code: 200
version: 1
