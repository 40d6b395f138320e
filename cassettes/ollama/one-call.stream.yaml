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
      - 'Wed, 06 Jan 2027 06:40:51 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.726785576Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_2mf0zbsm","function":{"index":0,"name":"get_stock","arguments":{"sku":"B-7"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.726817684Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":63573078,"load_duration":22396722,"prompt_eval_count":353,"prompt_eval_duration":382050,"eval_count":11,"eval_duration":965490}
    chunks: '230@91 288@91'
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
      - '629'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"How many units of part B-7 are in stock?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_2mf0zbsm","function":{"name":"get_stock","arguments":{"sku":"B-7"}}}]},{"role":"tool","content":"42 units of B-7 are on shelf three","tool_name":"get_stock","tool_call_id":"call_2mf0zbsm"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:51 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.821331834Z","message":{"role":"assistant","content":"There"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.821796697Z","message":{"role":"assistant","content":" are"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.82189912Z","message":{"role":"assistant","content":" 42"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.821995404Z","message":{"role":"assistant","content":" units"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.822070776Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.822149614Z","message":{"role":"assistant","content":"o"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.822237295Z","message":{"role":"assistant","content":"f"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.822302692Z","message":{"role":"assistant","content":" B-7"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.822366888Z","message":{"role":"assistant","content":" in"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.826314589Z","message":{"role":"assistant","content":" stock"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.826331695Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:51.826442149Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":62163765,"load_duration":15472640,"prompt_eval_count":459,"prompt_eval_duration":18113180,"eval_count":12,"eval_duration":1412398}
    chunks: '129@79 128@79 126@79 130@79 125@79 125@79 125@79 128@79 127@79 130@79 125@79 291@79'
version: 1
