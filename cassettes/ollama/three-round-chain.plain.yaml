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
      - '637'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '412'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.917857765Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_y4zk5kxt","function":{"index":0,"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},"done":true,"done_reason":"stop","total_duration":20483910,"load_duration":1446018,"prompt_eval_count":414,"prompt_eval_duration":8929172,"eval_count":11,"eval_duration":3104854}'
    chunks: '412@23'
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
      - '897'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_y4zk5kxt","function":{"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},{"role":"tool","content":"the customer id is K-318","tool_name":"find_customer","tool_call_id":"call_y4zk5kxt"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '406'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.947065932Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_vu1sit3g","function":{"index":0,"name":"get_balance","arguments":{"customer_id":"K-318"}}}]},"done":true,"done_reason":"stop","total_duration":20817375,"load_duration":9176976,"prompt_eval_count":470,"prompt_eval_duration":5173689,"eval_count":10,"eval_duration":2490324}'
    chunks: '406@27'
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
      - '1149'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_y4zk5kxt","function":{"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},{"role":"tool","content":"the customer id is K-318","tool_name":"find_customer","tool_call_id":"call_y4zk5kxt"},{"role":"assistant","content":"","tool_calls":[{"id":"call_vu1sit3g","function":{"name":"get_balance","arguments":{"customer_id":"K-318"}}}]},{"role":"tool","content":"the balance is 764 euros","tool_name":"get_balance","tool_call_id":"call_vu1sit3g"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
      Content-Length:
      - '319'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-02T14:22:34.961871528Z","message":{"role":"assistant","content":"The account balance is 764 euros."},"done":true,"done_reason":"stop","total_duration":9821523,"load_duration":2370018,"prompt_eval_count":531,"prompt_eval_duration":1845446,"eval_count":7,"eval_duration":1252225}'
    chunks: '319@13'
version: 1
