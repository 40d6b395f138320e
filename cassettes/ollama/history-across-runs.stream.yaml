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
      - 'Wed, 06 Jan 2027 06:40:58 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.18652649Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_rzwug1eq","function":{"index":0,"name":"get_stock","arguments":{"sku":"L-6"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.186564457Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":112365669,"load_duration":10826526,"prompt_eval_count":364,"prompt_eval_duration":565414,"eval_count":19,"eval_duration":62704003}
    chunks: '229@144 291@144'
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
      - '649'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":"","tool_calls":[{"id":"call_rzwug1eq","function":{"name":"get_stock","arguments":{"sku":"L-6"}}}]},{"role":"tool","content":"73 units of L-6 are in the Juniper aisle","tool_name":"get_stock","tool_call_id":"call_rzwug1eq"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:58 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.259673059Z","message":{"role":"assistant","content":"7"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.25997526Z","message":{"role":"assistant","content":"3"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.260070802Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":49762564,"load_duration":15048221,"prompt_eval_count":474,"prompt_eval_duration":2167304,"eval_count":3,"eval_duration":435410}
    chunks: '125@62 124@62 288@62'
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
      - '767'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Look up part L-6 and tell me only the number of units."},{"role":"assistant","content":"","tool_calls":[{"id":"call_rzwug1eq","function":{"name":"get_stock","arguments":{"sku":"L-6"}}}]},{"role":"tool","content":"73 units of L-6 are in the Juniper aisle","tool_name":"get_stock","tool_call_id":"call_rzwug1eq"},{"role":"assistant","content":"73"},{"role":"user","content":"Without looking it up again, which aisle was that in?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:58 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.338566408Z","message":{"role":"assistant","content":"I"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374047625Z","message":{"role":"assistant","content":"t"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374079613Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374179632Z","message":{"role":"assistant","content":"w"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374192992Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.37421854Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374225751Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374249717Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374255916Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374280042Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374286322Z","message":{"role":"assistant","content":"t"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374310217Z","message":{"role":"assistant","content":"h"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374315986Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374340673Z","message":{"role":"assistant","content":" Junipe"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374347152Z","message":{"role":"assistant","content":"r"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374380722Z","message":{"role":"assistant","content":" aisle"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374385249Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:58.374411328Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":96342378,"load_duration":36332998,"prompt_eval_count":527,"prompt_eval_duration":11684507,"eval_count":18,"eval_duration":19080847}
    chunks: '125@71 125@106 125@107 125@107 125@107 124@107 125@107 125@107 125@107 125@107 125@107 125@107 125@107 131@107 125@107 130@107 125@107 292@107'
version: 1
