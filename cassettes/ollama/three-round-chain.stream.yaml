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
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.987182346Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_tg7rgfvl","function":{"index":0,"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.987199368Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":13416785,"load_duration":2180764,"prompt_eval_count":414,"prompt_eval_duration":272199,"eval_count":11,"eval_duration":2595161}
    chunks: '248@19 288@19'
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
      - '896'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_tg7rgfvl","function":{"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},{"role":"tool","content":"the customer id is K-318","tool_name":"find_customer","tool_call_id":"call_tg7rgfvl"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.004895026Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_zob3fngt","function":{"index":0,"name":"get_balance","arguments":{"customer_id":"K-318"}}}]},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.00502544Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":10620749,"load_duration":2458333,"prompt_eval_count":470,"prompt_eval_duration":1223832,"eval_count":10,"eval_duration":827401}
    chunks: '242@14 287@14'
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
      - '1148'
    body: '{"model":"stand-in","stream":true,"messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":"","tool_calls":[{"id":"call_tg7rgfvl","function":{"name":"find_customer","arguments":{"email":"ada@example.com"}}}]},{"role":"tool","content":"the customer id is K-318","tool_name":"find_customer","tool_call_id":"call_tg7rgfvl"},{"role":"assistant","content":"","tool_calls":[{"id":"call_zob3fngt","function":{"name":"get_balance","arguments":{"customer_id":"K-318"}}}]},{"role":"tool","content":"the balance is 764 euros","tool_name":"get_balance","tool_call_id":"call_zob3fngt"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:35 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.017847822Z","message":{"role":"assistant","content":"The accoun"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.018875457Z","message":{"role":"assistant","content":"t balanc"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.019953325Z","message":{"role":"assistant","content":"e is"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.021190532Z","message":{"role":"assistant","content":" 764"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.021196263Z","message":{"role":"assistant","content":" euros"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.021235757Z","message":{"role":"assistant","content":"."},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:35.021240766Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":11794597,"load_duration":2503278,"prompt_eval_count":531,"prompt_eval_duration":3474737,"eval_count":7,"eval_duration":2660693}
    chunks: '134@11 132@12 128@13 128@14 130@14 125@14 288@14'
version: 1
