metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:33425'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:33425/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:33425'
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
      - 'Sat, 02 Jan 2027 14:22:37 GMT'
      Content-Length:
      - '439'
    body:
      string: |+
        {"id":"chatcmpl-647","object":"chat.completion","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_k2aabzp3","index":0,"type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":414,"completion_tokens":11,"total_tokens":425}}
    chunks: '439@34'
- request:
    method: POST
    uri: http://127.0.0.1:33425/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:33425'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '895'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_k2aabzp3","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_k2aabzp3","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:37 GMT'
      Content-Length:
      - '433'
    body:
      string: |+
        {"id":"chatcmpl-563","object":"chat.completion","created":1798899757,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"","tool_calls":[{"id":"call_o0cv5pkp","index":0,"type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},"finish_reason":"tool_calls"}],"usage":{"prompt_tokens":470,"completion_tokens":10,"total_tokens":480}}
    chunks: '433@24'
- request:
    method: POST
    uri: http://127.0.0.1:33425/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:33425'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1147'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_k2aabzp3","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_k2aabzp3","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_o0cv5pkp","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},{"role":"tool","tool_call_id":"call_o0cv5pkp","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/json
      Date:
      - 'Sat, 02 Jan 2027 14:22:38 GMT'
      Content-Length:
      - '317'
    body:
      string: |+
        {"id":"chatcmpl-285","object":"chat.completion","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"message":{"role":"assistant","content":"The account balance is 764 euros."},"finish_reason":"stop"}],"usage":{"prompt_tokens":531,"completion_tokens":7,"total_tokens":538}}
    chunks: '317@21'
version: 1
