metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-06'
      host: '127.0.0.1:45687'
      model: stand-in
      server: llama.cpp b1-3c585b3
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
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
      - '786'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"},"id":"63q5NbAzxiYJix4gknjf0xclBFTmLS8Z"}]}}],"created":1799217773,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":641,"total_tokens":656,"prompt_tokens_details":{"cached_tokens":87}},"id":"chatcmpl-cDYDcSJa7OCCdXmewsOpSfkWa44ypizj","timings":{"cache_n":87,"prompt_n":554,"prompt_ms":201.182,"prompt_per_token_ms":0.36314440433212997,"prompt_per_second":2753.725482399022,"predicted_n":15,"predicted_ms":52.304,"predicted_per_token_ms":3.4869333333333334,"predicted_per_second":286.7849495258489}}'
    chunks: '786@367'
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '933'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"63q5NbAzxiYJix4gknjf0xclBFTmLS8Z","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"63q5NbAzxiYJix4gknjf0xclBFTmLS8Z","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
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
      - '774'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"},"id":"K2g0y5A9RKBuogW1Zx357ZzkvRfJPJvW"}]}}],"created":1799217773,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":753,"total_tokens":769,"prompt_tokens_details":{"cached_tokens":642}},"id":"chatcmpl-FEhJE3g35WVPru4fARaOiibT8079vopu","timings":{"cache_n":642,"prompt_n":111,"prompt_ms":24.411,"prompt_per_token_ms":0.21991891891891893,"prompt_per_second":4547.130392036377,"predicted_n":16,"predicted_ms":114.753,"predicted_per_token_ms":7.1720625,"predicted_per_second":139.42990597195717}}'
    chunks: '774@333'
- request:
    method: POST
    uri: http://127.0.0.1:45687/v1/chat/completions
    headers:
      Host:
      - '127.0.0.1:45687'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '1223'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"63q5NbAzxiYJix4gknjf0xclBFTmLS8Z","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"63q5NbAzxiYJix4gknjf0xclBFTmLS8Z","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"K2g0y5A9RKBuogW1Zx357ZzkvRfJPJvW","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},{"role":"tool","tool_call_id":"K2g0y5A9RKBuogW1Zx357ZzkvRfJPJvW","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":false}'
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
      - '646'
      Access-Control-Allow-Origin:
      - ''
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The account balance is 764 euros."}}],"created":1799217774,"model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":14,"prompt_tokens":867,"total_tokens":881,"prompt_tokens_details":{"cached_tokens":754}},"id":"chatcmpl-VDZZi73SgQPNsEMQllHiqF1M9uahqPEc","timings":{"cache_n":754,"prompt_n":113,"prompt_ms":36.147,"prompt_per_token_ms":0.3198849557522124,"prompt_per_second":3126.1238830331704,"predicted_n":14,"predicted_ms":63.091,"predicted_per_token_ms":4.5065,"predicted_per_second":221.90169754798623}}'
    chunks: '646@245'
version: 1
