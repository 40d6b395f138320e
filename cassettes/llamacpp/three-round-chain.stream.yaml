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
      - '676'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-mFpQKXpWdOnXaYPROS5mfb5LheiVmEGv","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"hqEWh051C1MBBz0GO29XtoheA2YkwzgR","type":"function","function":{"name":"find_customer","arguments":"{\"email\":"}}]}}],"created":1798899535,"id":"chatcmpl-mFpQKXpWdOnXaYPROS5mfb5LheiVmEGv","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"ada"}}]}}],"created":1798899535,"id":"chatcmpl-mFpQKXpWdOnXaYPROS5mfb5LheiVmEGv","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"@"}}]}}],"created":1798899535,"id":"chatcmpl-mFpQKXpWdOnXaYPROS5mfb5LheiVmEGv","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"exampl"}}]}}],"created":1798899535,"id":"chatcmpl-mFpQKXpWdOnXaYPROS5mfb5LheiVmEGv","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e.com"}}]}}],"created":1798899535,"id":"chatcmpl-mFpQKXpWdOnXaYPROS5mfb5LheiVmEGv","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899535,"id":"chatcmpl-mFpQKXpWdOnXaYPROS5mfb5LheiVmEGv","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-mFpQKXpWdOnXaYPROS5mfb5LheiVmEGv","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-mFpQKXpWdOnXaYPROS5mfb5LheiVmEGv","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":458,"total_tokens":469,"prompt_tokens_details":{"cached_tokens":457}},"timings":{"cache_n":457,"prompt_n":1,"prompt_ms":0.568,"prompt_per_token_ms":0.568,"prompt_per_second":1760.5633802816903,"predicted_n":11,"predicted_ms":5.208,"predicted_per_token_ms":0.47345454545454546,"predicted_per_second":2112.1351766513053}}

        data: [DONE]

    chunks: '254@7 367@7 280@7 276@7 281@7 280@8 278@8 774@9 14@9'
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
      - '972'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"hqEWh051C1MBBz0GO29XtoheA2YkwzgR","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"hqEWh051C1MBBz0GO29XtoheA2YkwzgR","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-h9ErdlxOg7gl7e6EE4xyebDMKqfuy5Qk","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"utp7v3p7zcDCUpOyCA3dH1C7U1SyUitE","type":"function","function":{"name":"get_balance","arguments":"{"}}]}}],"created":1798899535,"id":"chatcmpl-h9ErdlxOg7gl7e6EE4xyebDMKqfuy5Qk","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"customer_id\":"}}]}}],"created":1798899535,"id":"chatcmpl-h9ErdlxOg7gl7e6EE4xyebDMKqfuy5Qk","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"K"}}]}}],"created":1798899535,"id":"chatcmpl-h9ErdlxOg7gl7e6EE4xyebDMKqfuy5Qk","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"-318"}}]}}],"created":1798899535,"id":"chatcmpl-h9ErdlxOg7gl7e6EE4xyebDMKqfuy5Qk","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798899535,"id":"chatcmpl-h9ErdlxOg7gl7e6EE4xyebDMKqfuy5Qk","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-h9ErdlxOg7gl7e6EE4xyebDMKqfuy5Qk","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-h9ErdlxOg7gl7e6EE4xyebDMKqfuy5Qk","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":514,"total_tokens":524,"prompt_tokens_details":{"cached_tokens":468}},"timings":{"cache_n":468,"prompt_n":46,"prompt_ms":6.071,"prompt_per_token_ms":0.1319782608695652,"prompt_per_second":7577.005435677813,"predicted_n":10,"predicted_ms":5.246,"predicted_per_token_ms":0.5246000000000001,"predicted_per_second":1906.2142584826531}}

        data: [DONE]

    chunks: '254@12 355@12 291@12 278@13 279@13 278@14 786@15 14@15'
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
      - '1262'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"hqEWh051C1MBBz0GO29XtoheA2YkwzgR","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"hqEWh051C1MBBz0GO29XtoheA2YkwzgR","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"utp7v3p7zcDCUpOyCA3dH1C7U1SyUitE","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},{"role":"tool","tool_call_id":"utp7v3p7zcDCUpOyCA3dH1C7U1SyUitE","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798899535,"id":"chatcmpl-esMpnbinxvpj7OZKhaXprq08w9tkmsYw","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The accoun"}}],"created":1798899535,"id":"chatcmpl-esMpnbinxvpj7OZKhaXprq08w9tkmsYw","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t balanc"}}],"created":1798899535,"id":"chatcmpl-esMpnbinxvpj7OZKhaXprq08w9tkmsYw","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e is"}}],"created":1798899535,"id":"chatcmpl-esMpnbinxvpj7OZKhaXprq08w9tkmsYw","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 764"}}],"created":1798899535,"id":"chatcmpl-esMpnbinxvpj7OZKhaXprq08w9tkmsYw","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" euros"}}],"created":1798899535,"id":"chatcmpl-esMpnbinxvpj7OZKhaXprq08w9tkmsYw","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798899535,"id":"chatcmpl-esMpnbinxvpj7OZKhaXprq08w9tkmsYw","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798899535,"id":"chatcmpl-esMpnbinxvpj7OZKhaXprq08w9tkmsYw","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798899535,"id":"chatcmpl-esMpnbinxvpj7OZKhaXprq08w9tkmsYw","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":7,"prompt_tokens":575,"total_tokens":582,"prompt_tokens_details":{"cached_tokens":516}},"timings":{"cache_n":516,"prompt_n":59,"prompt_ms":8.529,"prompt_per_token_ms":0.1445593220338983,"prompt_per_second":6917.575331222886,"predicted_n":7,"predicted_ms":3.295,"predicted_per_token_ms":0.4707142857142857,"predicted_per_second":2124.43095599393}}

        data: [DONE]

    chunks: '497@15 241@15 237@15 237@15 239@15 234@15 776@16 14@16'
    status:
      message: OK
      code: 200
version: 1
