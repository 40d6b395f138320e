metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:45211'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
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
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '776'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"},"id":"W3eRSagnjP5Nq1QuTDyosgdD9Aw1ilmo"}]}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":458,"total_tokens":469,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-slweJmFCxH1aZKG5AgriN0eSwwxsUerI","timings":{"cache_n":74,"prompt_n":384,"prompt_ms":5.457,"prompt_per_token_ms":0.0142109375,"prompt_per_second":70368.33424958769,"predicted_n":11,"predicted_ms":3.189,"predicted_per_token_ms":0.2899090909090909,"predicted_per_second":3449.357165255566}}'
    chunks: '776@13'
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '933'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"W3eRSagnjP5Nq1QuTDyosgdD9Aw1ilmo","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"W3eRSagnjP5Nq1QuTDyosgdD9Aw1ilmo","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '766'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"},"id":"6uv2ap2DwTNM4YOoiZP1ODydPzUyRP3S"}]}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":514,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":468}},"id":"chatcmpl-GZaUqvyfAj9PbFVZOKpKVJ3yWzLGPqUr","timings":{"cache_n":468,"prompt_n":46,"prompt_ms":6.034,"prompt_per_token_ms":0.13117391304347825,"prompt_per_second":7623.467020218761,"predicted_n":10,"predicted_ms":2.858,"predicted_per_token_ms":0.2858,"predicted_per_second":3498.950314905528}}'
    chunks: '766@13'
- request:
    method: POST
    uri: http://127.0.0.1:45211/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45211'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1223'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"W3eRSagnjP5Nq1QuTDyosgdD9Aw1ilmo","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"W3eRSagnjP5Nq1QuTDyosgdD9Aw1ilmo","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"6uv2ap2DwTNM4YOoiZP1ODydPzUyRP3S","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},{"role":"tool","tool_call_id":"6uv2ap2DwTNM4YOoiZP1ODydPzUyRP3S","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '652'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The account balance is 764 euros."}}],"created":1798899766,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":575,"total_tokens":582,"prompt_tokens_details":{"cached_tokens":516}},"id":"chatcmpl-AGPwoP7Y5CLewfyf5VVLYgk4UvfSlT6U","timings":{"cache_n":516,"prompt_n":59,"prompt_ms":8.368,"prompt_per_token_ms":0.1418305084745763,"prompt_per_second":7050.669216061186,"predicted_n":7,"predicted_ms":1.952,"predicted_per_token_ms":0.27885714285714286,"predicted_per_second":3586.065573770492}}'
    chunks: '652@15'
version: 1
