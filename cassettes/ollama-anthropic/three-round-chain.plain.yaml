metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:40827'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '622'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"What is the account balance of ada@example.com?"}]}],"tools":[{"name":"find_customer","description":"Find a customer''s id from their email address.","input_schema":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}},{"name":"get_balance","description":"Get the balance of a customer''s account.","input_schema":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:57 GMT'
      Content-Length:
      - '278'
    body:
      string: |+
        {"id":"msg_b1306cd78c350014e623eb54","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_zxjcqb8f","name":"find_customer","input":{"email":"ada@example.com"}}],"stop_reason":"tool_use","usage":{"input_tokens":587,"output_tokens":15}}
    chunks: '278@75'
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '873'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"What is the account balance of ada@example.com?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_zxjcqb8f","name":"find_customer","input":{"email":"ada@example.com"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_zxjcqb8f","content":"the customer id is K-318"}]}],"tools":[{"name":"find_customer","description":"Find a customer''s id from their email address.","input_schema":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}},{"name":"get_balance","description":"Get the balance of a customer''s account.","input_schema":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:57 GMT'
      Content-Length:
      - '272'
    body:
      string: |+
        {"id":"msg_c5eaadb7a25d4ea814302dd9","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_cilxdcmf","name":"get_balance","input":{"customer_id":"K-318"}}],"stop_reason":"tool_use","usage":{"input_tokens":699,"output_tokens":16}}
    chunks: '272@127'
- request:
    method: POST
    uri: http://127.0.0.1:40827/v1/messages
    headers:
      Host:
      - '127.0.0.1:40827'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      anthropic-version:
      - '2023-06-01'
      Content-Length:
      - '1118'
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"What is the account balance of ada@example.com?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_zxjcqb8f","name":"find_customer","input":{"email":"ada@example.com"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_zxjcqb8f","content":"the customer id is K-318"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_cilxdcmf","name":"get_balance","input":{"customer_id":"K-318"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_cilxdcmf","content":"the balance is 764 euros"}]}],"tools":[{"name":"find_customer","description":"Find a customer''s id from their email address.","input_schema":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}},{"name":"get_balance","description":"Get the balance of a customer''s account.","input_schema":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:57 GMT'
      Content-Length:
      - '237'
    body:
      string: |+
        {"id":"msg_aceba07b7567f3690b874742","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"The account balance is 764 euros."}],"stop_reason":"end_turn","usage":{"input_tokens":813,"output_tokens":14}}
    chunks: '237@80'
version: 1
