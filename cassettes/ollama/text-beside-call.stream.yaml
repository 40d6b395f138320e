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
      - '432'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.8599319Z","message":{"role":"assistant","content":"Let"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.859940957Z","message":{"role":"assistant","content":" me"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.8600123Z","message":{"role":"assistant","content":" check"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.86001758Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.860066752Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_mwupjn7f","function":{"index":0,"name":"get_stock","arguments":{"sku":"E-5"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.860078885Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":12323788,"load_duration":5604826,"prompt_eval_count":267,"prompt_eval_duration":220984,"eval_count":13,"eval_duration":987058}
    chunks: '125@15 127@16 128@16 124@16 230@16 287@16'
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
      - '691'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_mwupjn7f","function":{"name":"get_stock","arguments":{"sku":"E-5"}}}]},{"role":"tool","content":"63 units of E-5 are in the annex","tool_name":"get_stock","tool_call_id":"call_mwupjn7f"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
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
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.874696158Z","message":{"role":"assistant","content":"There"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.875732919Z","message":{"role":"assistant","content":" are"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.876338003Z","message":{"role":"assistant","content":" 63"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.876857505Z","message":{"role":"assistant","content":" units"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.877548049Z","message":{"role":"assistant","content":" of"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.878011657Z","message":{"role":"assistant","content":" E"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.880068188Z","message":{"role":"assistant","content":"-5"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.880284273Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.880470522Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":16098998,"load_duration":3209921,"prompt_eval_count":326,"prompt_eval_duration":1363763,"eval_count":9,"eval_duration":5832773}
    chunks: '129@13 128@14 127@15 130@16 127@16 126@18 126@18 125@19 288@19'
version: 1
