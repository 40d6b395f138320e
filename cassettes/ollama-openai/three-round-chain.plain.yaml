metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:44075'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:44075/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:44075'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '637'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:14 GMT'
      Content-Length:
      - '439'
    body:
      string: |+
        {"id":"chatcmpl-602","object":"chat.completion","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_tnlk6po1","index":0,"type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":587,"completion_tokens":15,"total_tokens":602}}
    chunks: '439@122'
- request:
    method: POST
    uri: http://127.0.0.1:44075/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:44075'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '895'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_tnlk6po1","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_tnlk6po1","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:14 GMT'
      Content-Length:
      - '433'
    body:
      string: |+
        {"id":"chatcmpl-879","object":"chat.completion","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_8gs50bvd","index":0,"type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":699,"completion_tokens":16,"total_tokens":715}}
    chunks: '433@131'
- request:
    method: POST
    uri: http://127.0.0.1:44075/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:44075'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1147'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_tnlk6po1","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_tnlk6po1","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_8gs50bvd","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},{"role":"tool","tool_call_id":"call_8gs50bvd","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Wed, 06 Jan 2027 06:41:14 GMT'
      Content-Length:
      - '318'
    body:
      string: |+
        {"id":"chatcmpl-635","object":"chat.completion","created":1799217674,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The account balance is 764 euros."},"finish_reason":"stop"}],"usage":{"prompt_tokens":813,"completion_tokens":14,"total_tokens":827}}
    chunks: '318@100'
version: 1
