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
      - '636'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.326367621Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_cqc7lqok","function":{"index":0,"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.338050805Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":94750453,"load_duration":11665849,"prompt_eval_count":587,"prompt_eval_duration":443001,"eval_count":15,"eval_duration":43419154}
    chunks: '248@103 290@114'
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
      - '896'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_cqc7lqok","function":{"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},{"role":"tool","content":"the customer id is K-318","tool_name":"find_customer","tool_call_id":"call_cqc7lqok"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.43253525Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_mbwqwra4","function":{"index":0,"name":"get_balance","arguments":{"customer_id":"K-318"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.432558385Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":86525499,"load_duration":16656616,"prompt_eval_count":699,"prompt_eval_duration":2750094,"eval_count":16,"eval_duration":2381193}
    chunks: '241@95 290@95'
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
      - '1148'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_cqc7lqok","function":{"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},{"role":"tool","content":"the customer id is K-318","tool_name":"find_customer","tool_call_id":"call_cqc7lqok"},{"role":"assistant","content":"","tool_calls":[{"id":"call_mbwqwra4","function":{"name":"get_balance","arguments":{"customer_id":"K-318"}}}]},{"role":"tool","content":"the balance is 764 euros","tool_name":"get_balance","tool_call_id":"call_mbwqwra4"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Wed, 06 Jan 2027 06:40:54 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.560271321Z","message":{"role":"assistant","content":"T"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.587828213Z","message":{"role":"assistant","content":"h"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.588123333Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.588259627Z","message":{"role":"assistant","content":" accoun"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.588361369Z","message":{"role":"assistant","content":"t"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.588438223Z","message":{"role":"assistant","content":" balanc"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.588511953Z","message":{"role":"assistant","content":"e"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.588557942Z","message":{"role":"assistant","content":" "},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.588634466Z","message":{"role":"assistant","content":"i"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.588671832Z","message":{"role":"assistant","content":"s"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.588769077Z","message":{"role":"assistant","content":" 764"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.588856247Z","message":{"role":"assistant","content":" euros"},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.588955135Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-06T06:40:54.598550243Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":131253480,"load_duration":42584923,"prompt_eval_count":813,"prompt_eval_duration":47616787,"eval_count":14,"eval_duration":15916243}
    chunks: '125@105 125@133 125@134 131@134 125@134 131@134 125@134 125@134 125@134 125@134 128@134 130@134 125@145 293@145'
version: 1
