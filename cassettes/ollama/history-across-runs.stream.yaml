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
      - '395'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.493783448Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_7mzz6zv3","function":{"index":0,"name":"get_stock","arguments":{"sku":"L-6"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.493793517Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":7721369,"load_duration":1988664,"prompt_eval_count":248,"prompt_eval_duration":137588,"eval_count":7,"eval_duration":524133}
    chunks: '230@9 285@9'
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
      - '649'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":"","tool_calls":[{"id":"call_7mzz6zv3","function":{"name":"get_stock","arguments":{"sku":"L-6"}}}]},{"role":"tool","content":"73 units of L-6 are in the Juniper aisle","tool_name":"get_stock","tool_call_id":"call_7mzz6zv3"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.500371215Z","message":{"role":"assistant","content":"73"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.501063752Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":4719207,"load_duration":1550954,"prompt_eval_count":303,"prompt_eval_duration":1079431,"eval_count":2,"eval_duration":137277}
    chunks: '126@5 286@6'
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
      - '767'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":"","tool_calls":[{"id":"call_7mzz6zv3","function":{"name":"get_stock","arguments":{"sku":"L-6"}}}]},{"role":"tool","content":"73 units of L-6 are in the Juniper aisle","tool_name":"get_stock","tool_call_id":"call_7mzz6zv3"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.507984041Z","message":{"role":"assistant","content":"It"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.507990052Z","message":{"role":"assistant","content":" was"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.508629059Z","message":{"role":"assistant","content":" in"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.50863492Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.508679093Z","message":{"role":"assistant","content":" Junipe"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.508684002Z","message":{"role":"assistant","content":"r"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.508708618Z","message":{"role":"assistant","content":" aisle"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.508935683Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.50985243Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6462412,"load_duration":1514817,"prompt_eval_count":342,"prompt_eval_duration":830054,"eval_count":9,"eval_duration":2540879}
    chunks: '126@6 128@7 127@7 127@7 131@7 125@7 130@7 125@7 285@8'
    status:
      message: OK
      code: 200
version: 1
