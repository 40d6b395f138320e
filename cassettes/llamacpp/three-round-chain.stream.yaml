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
      - '676'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-kuy0J2Fwo2lQ73IQLe6mYRuGw4HGJYws","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"wGQbFDtiW0LessxkeIgsCFaUE3WWhnD6","type":"function","function":{"name":"find_customer","arguments":"{\"email\":"}}]}}],"created":1798899766,"id":"chatcmpl-kuy0J2Fwo2lQ73IQLe6mYRuGw4HGJYws","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"ada"}}]}}],"created":1798899766,"id":"chatcmpl-kuy0J2Fwo2lQ73IQLe6mYRuGw4HGJYws","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"@"}}]}}],"created":1798899766,"id":"chatcmpl-kuy0J2Fwo2lQ73IQLe6mYRuGw4HGJYws","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"exampl"}}]}}],"created":1798899766,"id":"chatcmpl-kuy0J2Fwo2lQ73IQLe6mYRuGw4HGJYws","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e.com"}}]}}],"created":1798899766,"id":"chatcmpl-kuy0J2Fwo2lQ73IQLe6mYRuGw4HGJYws","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899766,"id":"chatcmpl-kuy0J2Fwo2lQ73IQLe6mYRuGw4HGJYws","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-kuy0J2Fwo2lQ73IQLe6mYRuGw4HGJYws","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-kuy0J2Fwo2lQ73IQLe6mYRuGw4HGJYws","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":458,"total_tokens":469,"prompt_tokens_details":{"cached_tokens":457}},"timings":{"cache_n":457,"prompt_n":1,"prompt_ms":0.496,"prompt_per_token_ms":0.496,"prompt_per_second":2016.1290322580646,"predicted_n":11,"predicted_ms":6.087,"predicted_per_token_ms":0.5533636363636364,"predicted_per_second":1807.1299490717925}}

        data: [DONE]

    chunks: '254@4 367@5 280@6 276@6 281@7 280@8 278@8 773@10 14@10'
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
      - '972'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"wGQbFDtiW0LessxkeIgsCFaUE3WWhnD6","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"wGQbFDtiW0LessxkeIgsCFaUE3WWhnD6","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-RUeAXheV6Qpk3gIl1zQbGgtfWxk7BnUl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"nv0hJeF8FCDWDMOEyEmZCWoVwhexEyzP","type":"function","function":{"name":"get_balance","arguments":"{"}}]}}],"created":1798899766,"id":"chatcmpl-RUeAXheV6Qpk3gIl1zQbGgtfWxk7BnUl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"customer_id\":"}}]}}],"created":1798899766,"id":"chatcmpl-RUeAXheV6Qpk3gIl1zQbGgtfWxk7BnUl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"K"}}]}}],"created":1798899766,"id":"chatcmpl-RUeAXheV6Qpk3gIl1zQbGgtfWxk7BnUl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-318"}}]}}],"created":1798899766,"id":"chatcmpl-RUeAXheV6Qpk3gIl1zQbGgtfWxk7BnUl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899766,"id":"chatcmpl-RUeAXheV6Qpk3gIl1zQbGgtfWxk7BnUl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-RUeAXheV6Qpk3gIl1zQbGgtfWxk7BnUl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-RUeAXheV6Qpk3gIl1zQbGgtfWxk7BnUl","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":514,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":468}},"timings":{"cache_n":468,"prompt_n":46,"prompt_ms":6.088,"prompt_per_token_ms":0.13234782608695653,"prompt_per_second":7555.847568988173,"predicted_n":10,"predicted_ms":4.646,"predicted_per_token_ms":0.4646,"predicted_per_second":2152.389151958674}}

        data: [DONE]

    chunks: '254@12 355@13 291@13 278@13 279@13 278@13 774@15 14@15'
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
      - '1262'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"wGQbFDtiW0LessxkeIgsCFaUE3WWhnD6","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"wGQbFDtiW0LessxkeIgsCFaUE3WWhnD6","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"nv0hJeF8FCDWDMOEyEmZCWoVwhexEyzP","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},{"role":"tool","tool_call_id":"nv0hJeF8FCDWDMOEyEmZCWoVwhexEyzP","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Keep-Alive:
      - 'timeout=5, max=100'
      Content-Type:
      - text/event-stream
      Server:
      - llama.cpp
      Access-Control-Allow-Origin:
      - ''
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899766,"id":"chatcmpl-BpqzX7myRHxqius4WMkucRN5RTGX5pcg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The accoun"}}],"created":1798899766,"id":"chatcmpl-BpqzX7myRHxqius4WMkucRN5RTGX5pcg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t balanc"}}],"created":1798899766,"id":"chatcmpl-BpqzX7myRHxqius4WMkucRN5RTGX5pcg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e is"}}],"created":1798899766,"id":"chatcmpl-BpqzX7myRHxqius4WMkucRN5RTGX5pcg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 764"}}],"created":1798899766,"id":"chatcmpl-BpqzX7myRHxqius4WMkucRN5RTGX5pcg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" euros"}}],"created":1798899766,"id":"chatcmpl-BpqzX7myRHxqius4WMkucRN5RTGX5pcg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899766,"id":"chatcmpl-BpqzX7myRHxqius4WMkucRN5RTGX5pcg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899766,"id":"chatcmpl-BpqzX7myRHxqius4WMkucRN5RTGX5pcg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899766,"id":"chatcmpl-BpqzX7myRHxqius4WMkucRN5RTGX5pcg","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":575,"total_tokens":582,"prompt_tokens_details":{"cached_tokens":516}},"timings":{"cache_n":516,"prompt_n":59,"prompt_ms":8.425,"prompt_per_token_ms":0.14279661016949155,"prompt_per_second":7002.967359050444,"predicted_n":7,"predicted_ms":2.011,"predicted_per_token_ms":0.2872857142857143,"predicted_per_second":3480.8552958726996}}

        data: [DONE]

    chunks: '497@15 241@15 237@16 237@16 239@16 234@16 779@16 14@16'
version: 1
