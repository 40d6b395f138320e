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
      - 'Wed, 06 Jan 2027 06:40:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.610294382Z","message":{"role":"assistant","content":"Let"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.610490565Z","message":{"role":"assistant","content":" me"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.610831434Z","message":{"role":"assistant","content":" check"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.63036303Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.630465954Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_9tbbvc4o","function":{"index":0,"name":"get_stock","arguments":{"sku":"E-5"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.63057712Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":62924129,"load_duration":8265965,"prompt_eval_count":402,"prompt_eval_duration":379566,"eval_count":23,"eval_duration":2631875}
    chunks: '127@71 127@71 130@71 124@95 230@95 287@95'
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
      - '691'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Say \"Let me check\" and, in that same reply, call the tool to count the stock of part E-5."},{"role":"assistant","content":"Let me check.","tool_calls":[{"id":"call_9tbbvc4o","function":{"name":"get_stock","arguments":{"sku":"E-5"}}}]},{"role":"tool","content":"63 units of E-5 are in the annex","tool_name":"get_stock","tool_call_id":"call_9tbbvc4o"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:53 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730407342Z","message":{"role":"assistant","content":"T"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730421023Z","message":{"role":"assistant","content":"h"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730513691Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730517086Z","message":{"role":"assistant","content":"r"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.73053977Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730542624Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730564747Z","message":{"role":"assistant","content":"a"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730567221Z","message":{"role":"assistant","content":"r"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730591597Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730595072Z","message":{"role":"assistant","content":" 63"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730616224Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730619068Z","message":{"role":"assistant","content":"u"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730643385Z","message":{"role":"assistant","content":"n"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730646039Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.73066721Z","message":{"role":"assistant","content":"t"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730669644Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730690565Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730692969Z","message":{"role":"assistant","content":"o"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730732257Z","message":{"role":"assistant","content":"f"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.730735262Z","message":{"role":"assistant","content":" E-5."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:53.73075405Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":67484535,"load_duration":19145110,"prompt_eval_count":522,"prompt_eval_duration":2515343,"eval_count":21,"eval_duration":2352061}
    chunks: '125@84 125@85 125@85 125@85 124@85 125@85 125@85 125@85 125@85 127@85 125@85 125@85 125@85 125@85 124@85 125@85 125@85 125@85 125@85 129@85 289@85'
version: 1
