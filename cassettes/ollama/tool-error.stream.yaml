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
      - '417'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.099230975Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_9ydrdnc2","function":{"index":0,"name":"get_stock","arguments":{"sku":"H-1"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.099239691Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":3899682,"load_duration":1883377,"prompt_eval_count":267,"prompt_eval_duration":113813,"eval_count":7,"eval_duration":511046}
    chunks: '230@8 285@8'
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
      - '696'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":"","tool_calls":[{"id":"call_9ydrdnc2","function":{"name":"get_stock","arguments":{"sku":"H-1"}}}]},{"role":"tool","content":"H-1 has been renamed, so call this tool again with the code H-100","tool_name":"get_stock","tool_call_id":"call_9ydrdnc2"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.10725451Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_q7qr4k3g","function":{"index":0,"name":"get_stock","arguments":{"sku":"H-100"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.107310315Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":5406214,"load_duration":1439576,"prompt_eval_count":354,"prompt_eval_duration":1663324,"eval_count":7,"eval_duration":532937}
    chunks: '231@7 286@7'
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
      - '949'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"Find the stock of part H-1. If the tool reports an error, follow its advice."},{"role":"assistant","content":"","tool_calls":[{"id":"call_9ydrdnc2","function":{"name":"get_stock","arguments":{"sku":"H-1"}}}]},{"role":"tool","content":"H-1 has been renamed, so call this tool again with the code H-100","tool_name":"get_stock","tool_call_id":"call_9ydrdnc2"},{"role":"assistant","content":"","tool_calls":[{"id":"call_q7qr4k3g","function":{"name":"get_stock","arguments":{"sku":"H-100"}}}]},{"role":"tool","content":"55 units of H-100 are in the basement","tool_name":"get_stock","tool_call_id":"call_q7qr4k3g"}],"tools":[{"type":"function","function":{"name":"get_stock","description":"Count the units of a part that are in the warehouse.","parameters":{"type":"object","properties":{"sku":{"type":"string","description":"The part''s code, such as A-1"}},"required":["sku"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:47 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.115501594Z","message":{"role":"assistant","content":"H"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.119255083Z","message":{"role":"assistant","content":"-1"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.119498058Z","message":{"role":"assistant","content":" is now"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.119834929Z","message":{"role":"assistant","content":" H"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.120229518Z","message":{"role":"assistant","content":"-100"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.120343612Z","message":{"role":"assistant","content":", and 55"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.120427349Z","message":{"role":"assistant","content":" units are"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.120677086Z","message":{"role":"assistant","content":" in stock"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.120848788Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:47.121526467Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11368950,"load_duration":1796605,"prompt_eval_count":408,"prompt_eval_duration":1157628,"eval_count":10,"eval_duration":799208}
    chunks: '125@7 126@10 131@11 126@11 128@11 132@12 134@12 133@12 125@12 288@13'
    status:
      message: OK
      code: 200
version: 1
