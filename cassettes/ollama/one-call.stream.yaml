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
      - '381'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.709501725Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_0s7abis9","function":{"index":0,"name":"get_stock","arguments":{"sku":"B-7"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.709513858Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":3896557,"load_duration":1459163,"prompt_eval_count":237,"prompt_eval_duration":142046,"eval_count":10,"eval_duration":817500}
    chunks: '230@5 286@6'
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
      - '629'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_0s7abis9","function":{"name":"get_stock","arguments":{"sku":"B-7"}}}]},{"role":"tool","content":"42 units of B-7 are on shelf three","tool_name":"get_stock","tool_call_id":"call_0s7abis9"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.719674365Z","message":{"role":"assistant","content":"There are 42"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.724071178Z","message":{"role":"assistant","content":" units of"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.72407746Z","message":{"role":"assistant","content":" B"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.724218094Z","message":{"role":"assistant","content":"-7"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.724223003Z","message":{"role":"assistant","content":" in stock"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.724775858Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.724791678Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12368331,"load_duration":1878898,"prompt_eval_count":291,"prompt_eval_duration":1062470,"eval_count":7,"eval_duration":583442}
    chunks: '136@9 133@13 125@13 126@13 133@14 125@14 287@14'
    status:
      message: OK
      code: 200
version: 1
