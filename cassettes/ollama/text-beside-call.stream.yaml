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
      - '432'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.904638369Z","message":{"role":"assistant","content":"Let"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.90652403Z","message":{"role":"assistant","content":" me"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.906731169Z","message":{"role":"assistant","content":" check"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.907240472Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.907848871Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_xxnxpy0c","function":{"index":0,"name":"get_stock","arguments":{"sku":"E-5"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.907859962Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":6600661,"load_duration":1828714,"prompt_eval_count":267,"prompt_eval_duration":204884,"eval_count":13,"eval_duration":1879440}
    chunks: '127@5 126@7 130@7 125@7 230@8 287@8'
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
      - '691'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_xxnxpy0c","function":{"name":"get_stock","arguments":{"sku":"E-5"}}}]},{"role":"tool","content":"63 units of E-5 are in the annex","tool_name":"get_stock","tool_call_id":"call_xxnxpy0c"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.915359556Z","message":{"role":"assistant","content":"There"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.917596886Z","message":{"role":"assistant","content":" are"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.917960828Z","message":{"role":"assistant","content":" 63"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.918129423Z","message":{"role":"assistant","content":" units"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.91862403Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.918633838Z","message":{"role":"assistant","content":" E"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.918694121Z","message":{"role":"assistant","content":"-5"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.918722394Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.918796683Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":8752911,"load_duration":1857960,"prompt_eval_count":326,"prompt_eval_duration":1170673,"eval_count":9,"eval_duration":753173}
    chunks: '129@7 128@9 127@9 130@9 126@10 126@10 126@10 125@10 286@10'
    status:
      message: OK
      code: 200
version: 1
