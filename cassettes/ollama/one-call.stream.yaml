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
      - '381'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How many units of part B-7 are in stock?"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.397440932Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_m183tp0i","function":{"index":0,"name":"get_stock","arguments":{"sku":"B-7"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.397458675Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":8915947,"load_duration":1603693,"prompt_eval_count":237,"prompt_eval_duration":220663,"eval_count":10,"eval_duration":5476878}
    chunks: '230@15 287@17'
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
      - '629'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_m183tp0i","function":{"name":"get_stock","arguments":{"sku":"B-7"}}}]},{"role":"tool","content":"42 units of B-7 are on shelf three","tool_name":"get_stock","tool_call_id":"call_m183tp0i"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.412455589Z","message":{"role":"assistant","content":"There are 42"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.415262866Z","message":{"role":"assistant","content":" units of"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.415541929Z","message":{"role":"assistant","content":" B"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.415841911Z","message":{"role":"assistant","content":"-7"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.416539607Z","message":{"role":"assistant","content":" in stock"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.417344574Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.417351588Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":15104716,"load_duration":5817694,"prompt_eval_count":291,"prompt_eval_duration":2737917,"eval_count":7,"eval_duration":4071604}
    chunks: '136@12 133@15 126@15 126@15 133@16 125@16 288@17'
version: 1
