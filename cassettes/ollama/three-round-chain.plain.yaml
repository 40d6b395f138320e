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
      - 'Wed, 06 Jan 2027 06:40:53 GMT'
      Content-Length:
      - '414'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:53.926487265Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_637p5alo","function":{"index":0,"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},"done":true,"done_reason":"stop","total_duration":102322512,"load_duration":2562714,"prompt_eval_count":587,"prompt_eval_duration":48226978,"eval_count":15,"eval_duration":1487498}'
    chunks: '414@123'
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
      - '897'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_637p5alo","function":{"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},{"role":"tool","content":"the customer id is K-318","tool_name":"find_customer","tool_call_id":"call_637p5alo"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:54 GMT'
      Content-Length:
      - '406'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:54.042987544Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_and7x7rb","function":{"index":0,"name":"get_balance","arguments":{"customer_id":"K-318"}}}]},"done":true,"done_reason":"stop","total_duration":75064816,"load_duration":7167075,"prompt_eval_count":699,"prompt_eval_duration":2685918,"eval_count":16,"eval_duration":1973305}'
    chunks: '406@93'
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
      - '1149'
    body: '{"model":"stand-in","stream":false,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_637p5alo","function":{"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},{"role":"tool","content":"the customer id is K-318","tool_name":"find_customer","tool_call_id":"call_637p5alo"},{"role":"assistant","content":"","tool_calls":[{"id":"call_and7x7rb","function":{"name":"get_balance","arguments":{"customer_id":"K-318"}}}]},{"role":"tool","content":"the balance is 764 euros","tool_name":"get_balance","tool_call_id":"call_and7x7rb"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json; charset=utf-8
      Date:
      - 'Wed, 06 Jan 2027 06:40:54 GMT'
      Content-Length:
      - '322'
    body:
      string: '{"model":"stand-in","created_at":"2027-01-06T06:40:54.166835948Z","message":{"role":"assistant","content":"The account balance is 764 euros."},"done":true,"done_reason":"stop","total_duration":92647784,"load_duration":17983165,"prompt_eval_count":813,"prompt_eval_duration":3390790,"eval_count":14,"eval_duration":2100261}'
    chunks: '322@118'
version: 1
