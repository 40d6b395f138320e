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
      - '395'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.9239635Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_udxnq8u0","function":{"index":0,"name":"get_stock","arguments":{"sku":"L-6"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.92397971Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13987755,"load_duration":6170055,"prompt_eval_count":248,"prompt_eval_duration":401682,"eval_count":7,"eval_duration":994042}
    chunks: '228@20 285@20'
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
      - '649'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":"","tool_calls":[{"id":"call_udxnq8u0","function":{"name":"get_stock","arguments":{"sku":"L-6"}}}]},{"role":"tool","content":"73 units of L-6 are in the Juniper aisle","tool_name":"get_stock","tool_call_id":"call_udxnq8u0"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.93598938Z","message":{"role":"assistant","content":"73"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.939936883Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9569200,"load_duration":1516901,"prompt_eval_count":303,"prompt_eval_duration":1283744,"eval_count":2,"eval_duration":203300}
    chunks: '125@7 286@11'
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
      - '767'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":"","tool_calls":[{"id":"call_udxnq8u0","function":{"name":"get_stock","arguments":{"sku":"L-6"}}}]},{"role":"tool","content":"73 units of L-6 are in the Juniper aisle","tool_name":"get_stock","tool_call_id":"call_udxnq8u0"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:33 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.956103748Z","message":{"role":"assistant","content":"It"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.956113065Z","message":{"role":"assistant","content":" was"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.956182736Z","message":{"role":"assistant","content":" in"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.956186813Z","message":{"role":"assistant","content":" the"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.95621185Z","message":{"role":"assistant","content":" Junipe"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.956215267Z","message":{"role":"assistant","content":"r"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.956730932Z","message":{"role":"assistant","content":" aisle"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.956859814Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:33.957115032Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12552296,"load_duration":4433482,"prompt_eval_count":342,"prompt_eval_duration":1016994,"eval_count":9,"eval_duration":5632386}
    chunks: '126@16 128@16 127@16 128@16 130@16 125@16 130@16 125@17 288@17'
version: 1
