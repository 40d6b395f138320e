metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:39281'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:39281/v1/messages
    headers:
      Host:
      - '127.0.0.1:39281'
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
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
      Content-Length:
      - '278'
    body:
      string: |+
        {"id":"msg_5fd6cc36b226d8b267f0bff6","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_9ycjbhez","name":"find_customer","input":{"email":"ada@example.com"}}],"stop_reason":"tool_use","usage":{"input_tokens":414,"output_tokens":11}}
    chunks: '278@14'
- request:
    method: POST
    uri: http://127.0.0.1:39281/v1/messages
    headers:
      Host:
      - '127.0.0.1:39281'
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
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"What is the account balance of ada@example.com?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_9ycjbhez","name":"find_customer","input":{"email":"ada@example.com"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_9ycjbhez","content":"the customer id is K-318"}]}],"tools":[{"name":"find_customer","description":"Find a customer''s id from their email address.","input_schema":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}},{"name":"get_balance","description":"Get the balance of a customer''s account.","input_schema":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
      Content-Length:
      - '272'
    body:
      string: |+
        {"id":"msg_d8fdbbd3dcf31ec89328c511","type":"message","role":"assistant","model":"stand-in","content":[{"type":"tool_use","id":"call_9okteewf","name":"get_balance","input":{"customer_id":"K-318"}}],"stop_reason":"tool_use","usage":{"input_tokens":470,"output_tokens":10}}
    chunks: '272@8'
- request:
    method: POST
    uri: http://127.0.0.1:39281/v1/messages
    headers:
      Host:
      - '127.0.0.1:39281'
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
    body: '{"model":"stand-in","max_tokens":4096,"messages":[{"role":"user","content":[{"type":"text","text":"What is the account balance of ada@example.com?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_9ycjbhez","name":"find_customer","input":{"email":"ada@example.com"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_9ycjbhez","content":"the customer id is K-318"}]},{"role":"assistant","content":[{"type":"tool_use","id":"call_9okteewf","name":"get_balance","input":{"customer_id":"K-318"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"call_9okteewf","content":"the balance is 764 euros"}]}],"tools":[{"name":"find_customer","description":"Find a customer''s id from their email address.","input_schema":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}},{"name":"get_balance","description":"Get the balance of a customer''s account.","input_schema":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:42 GMT'
      Content-Length:
      - '236'
    body:
      string: |+
        {"id":"msg_5bf2854a9d96280718c650ff","type":"message","role":"assistant","model":"stand-in","content":[{"type":"text","text":"The account balance is 764 euros."}],"stop_reason":"end_turn","usage":{"input_tokens":531,"output_tokens":7}}
    chunks: '236@10'
version: 1
