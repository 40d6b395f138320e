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
      - '637'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '412'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.935366212Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_cif0vgcb","function":{"index":0,"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},"done":true,"done_reason":"stop","total_duration":11151823,"load_duration":1433765,"prompt_eval_count":414,"prompt_eval_duration":6666324,"eval_count":11,"eval_duration":1472218}'
    chunks: '412@13'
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
      - '897'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_cif0vgcb","function":{"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},{"role":"tool","content":"the customer id is K-318","tool_name":"find_customer","tool_call_id":"call_cif0vgcb"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '405'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.944086082Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_0lw4nigm","function":{"index":0,"name":"get_balance","arguments":{"customer_id":"K-318"}}}]},"done":true,"done_reason":"stop","total_duration":5924745,"load_duration":1475944,"prompt_eval_count":470,"prompt_eval_duration":1114638,"eval_count":10,"eval_duration":1479108}'
    chunks: '405@8'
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
      - '1149'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_cif0vgcb","function":{"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},{"role":"tool","content":"the customer id is K-318","tool_name":"find_customer","tool_call_id":"call_cif0vgcb"},{"role":"assistant","content":"","tool_calls":[{"id":"call_0lw4nigm","function":{"name":"get_balance","arguments":{"customer_id":"K-318"}}}]},{"role":"tool","content":"the balance is 764 euros","tool_name":"get_balance","tool_call_id":"call_0lw4nigm"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:18:46 GMT'
      Content-Length:
      - '318'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:18:46.953366621Z","message":{"role":"assistant","content":"The account balance is 764 euros."},"done":true,"done_reason":"stop","total_duration":6974811,"load_duration":1189938,"prompt_eval_count":531,"prompt_eval_duration":1546596,"eval_count":7,"eval_duration":584374}'
    chunks: '318@8'
    status:
      message: OK
      code: 200
version: 1
