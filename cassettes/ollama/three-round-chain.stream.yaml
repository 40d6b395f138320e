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
      - '636'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.964496083Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_xr4cfk0g","function":{"index":0,"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.965192697Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":5802786,"load_duration":1859913,"prompt_eval_count":414,"prompt_eval_duration":154099,"eval_count":11,"eval_duration":1548740}
    chunks: '248@7 287@7'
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
      - '896'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_xr4cfk0g","function":{"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},{"role":"tool","content":"the customer id is K-318","tool_name":"find_customer","tool_call_id":"call_xr4cfk0g"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.972576434Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_vp96i9xj","function":{"index":0,"name":"get_balance","arguments":{"customer_id":"K-318"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.973296993Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":5984657,"load_duration":1463581,"prompt_eval_count":470,"prompt_eval_duration":1121971,"eval_count":10,"eval_duration":1125037}
    chunks: '242@7 288@7'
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
      - '1148'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_xr4cfk0g","function":{"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},{"role":"tool","content":"the customer id is K-318","tool_name":"find_customer","tool_call_id":"call_xr4cfk0g"},{"role":"assistant","content":"","tool_calls":[{"id":"call_vp96i9xj","function":{"name":"get_balance","arguments":{"customer_id":"K-318"}}}]},{"role":"tool","content":"the balance is 764 euros","tool_name":"get_balance","tool_call_id":"call_vp96i9xj"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.980892056Z","message":{"role":"assistant","content":"The accoun"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.982626074Z","message":{"role":"assistant","content":"t balanc"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.983580962Z","message":{"role":"assistant","content":"e is"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.984732118Z","message":{"role":"assistant","content":" 764"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.984750292Z","message":{"role":"assistant","content":" euros"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.98479211Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:18:46.984797039Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":9361330,"load_duration":1425379,"prompt_eval_count":531,"prompt_eval_duration":1594005,"eval_count":7,"eval_duration":4382426}
    chunks: '134@7 132@8 128@9 128@11 130@11 124@11 287@11'
    status:
      message: OK
      code: 200
version: 1
