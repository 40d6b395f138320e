metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:46615'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:46615/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:46615'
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
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '784'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"},"id":"Q87Zl57buJhtuOQXAzqluxny8i7ue5vA"}]}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":458,"total_tokens":469,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-M62wnydxKMtvQEHAiZ3tCFpyHn8puMAt","timings":{"cache_n":74,"prompt_n":384,"prompt_ms":5.145,"prompt_per_token_ms":0.013398437499999999,"prompt_per_second":74635.56851311954,"predicted_n":11,"predicted_ms":3.081,"predicted_per_token_ms":0.2800909090909091,"predicted_per_second":3570.269393054203}}'
    chunks: '784@12'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:46615/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:46615'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '933'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"Q87Zl57buJhtuOQXAzqluxny8i7ue5vA","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"Q87Zl57buJhtuOQXAzqluxny8i7ue5vA","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
  response:
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - application/json; charset=utf-8
      Server:
      - llama.cpp
      Content-Length:
      - '767'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"},"id":"qF6HXJUBY7F5U53A1IJfUJJwZ5Hiz1zy"}]}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":514,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":468}},"id":"chatcmpl-tSYznEmy9v1EpBCC5FJaDQtlPcOPZ80r","timings":{"cache_n":468,"prompt_n":46,"prompt_ms":6.156,"prompt_per_token_ms":0.13382608695652173,"prompt_per_second":7472.384665367123,"predicted_n":10,"predicted_ms":3.061,"predicted_per_token_ms":0.3061,"predicted_per_second":3266.9062397909183}}'
    chunks: '767@14'
    status:
      message: OK
      code: 200
- request:
    method: POST
    uri: http://127.0.0.1:46615/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:46615'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1223'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"Q87Zl57buJhtuOQXAzqluxny8i7ue5vA","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"Q87Zl57buJhtuOQXAzqluxny8i7ue5vA","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"qF6HXJUBY7F5U53A1IJfUJJwZ5Hiz1zy","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},{"role":"tool","tool_call_id":"qF6HXJUBY7F5U53A1IJfUJJwZ5Hiz1zy","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
  response:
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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The account balance is 764 euros."}}],"created":1798899535,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":7,"prompt_tokens":575,"total_tokens":582,"prompt_tokens_details":{"cached_tokens":516}},"id":"chatcmpl-frMkiTL23BcWWps2QG8I4k1ROeN091eS","timings":{"cache_n":516,"prompt_n":59,"prompt_ms":8.604,"prompt_per_token_ms":0.14583050847457626,"prompt_per_second":6857.275685727569,"predicted_n":7,"predicted_ms":2.094,"predicted_per_token_ms":0.2991428571428571,"predicted_per_second":3342.884431709647}}'
    chunks: '652@16'
    status:
      message: OK
      code: 200
version: 1
