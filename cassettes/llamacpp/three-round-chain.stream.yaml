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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217774,"id":"chatcmpl-irpKmhKIaAm7ULEGcNS4V0WdU9gUyRb2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"kN4cszZ9mQfuuBvqWYhnO4f4Bn5QokjW","type":"function","function":{"name":"find_customer","arguments":"{"}}]}}],"created":1799217774,"id":"chatcmpl-irpKmhKIaAm7ULEGcNS4V0WdU9gUyRb2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"email\":\""}}]}}],"created":1799217774,"id":"chatcmpl-irpKmhKIaAm7ULEGcNS4V0WdU9gUyRb2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ada"}}]}}],"created":1799217774,"id":"chatcmpl-irpKmhKIaAm7ULEGcNS4V0WdU9gUyRb2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"@exa"}}]}}],"created":1799217774,"id":"chatcmpl-irpKmhKIaAm7ULEGcNS4V0WdU9gUyRb2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"mple"}}]}}],"created":1799217774,"id":"chatcmpl-irpKmhKIaAm7ULEGcNS4V0WdU9gUyRb2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":".com"}}]}}],"created":1799217774,"id":"chatcmpl-irpKmhKIaAm7ULEGcNS4V0WdU9gUyRb2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217774,"id":"chatcmpl-irpKmhKIaAm7ULEGcNS4V0WdU9gUyRb2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1799217774,"id":"chatcmpl-irpKmhKIaAm7ULEGcNS4V0WdU9gUyRb2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217774,"id":"chatcmpl-irpKmhKIaAm7ULEGcNS4V0WdU9gUyRb2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217774,"id":"chatcmpl-irpKmhKIaAm7ULEGcNS4V0WdU9gUyRb2","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":641,"total_tokens":656,"prompt_tokens_details":{"cached_tokens":640}},"timings":{"cache_n":640,"prompt_n":1,"prompt_ms":1.45,"prompt_per_token_ms":1.45,"prompt_per_second":689.6551724137931,"predicted_n":15,"predicted_ms":147.287,"predicted_per_token_ms":9.819133333333333,"predicted_per_second":101.84198198075865}}

        data: [DONE]

    chunks: '254@188 357@189 287@189 278@189 279@189 279@189 279@189 277@189 276@201 771@250 14@250'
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
      - '972'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"kN4cszZ9mQfuuBvqWYhnO4f4Bn5QokjW","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"kN4cszZ9mQfuuBvqWYhnO4f4Bn5QokjW","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217774,"id":"chatcmpl-pZfaCBBeagKUbKZvu14eRLuJO7PJEM1D","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"jbWflrVBRBGrqGXqDvUeGvcs0EDGJvHW","type":"function","function":{"name":"get_balance","arguments":"{"}}]}}],"created":1799217774,"id":"chatcmpl-pZfaCBBeagKUbKZvu14eRLuJO7PJEM1D","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"customer_id\":"}}]}}],"created":1799217774,"id":"chatcmpl-pZfaCBBeagKUbKZvu14eRLuJO7PJEM1D","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"K-"}}]}}],"created":1799217774,"id":"chatcmpl-pZfaCBBeagKUbKZvu14eRLuJO7PJEM1D","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"318"}}]}}],"created":1799217774,"id":"chatcmpl-pZfaCBBeagKUbKZvu14eRLuJO7PJEM1D","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1799217774,"id":"chatcmpl-pZfaCBBeagKUbKZvu14eRLuJO7PJEM1D","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1799217774,"id":"chatcmpl-pZfaCBBeagKUbKZvu14eRLuJO7PJEM1D","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1799217774,"id":"chatcmpl-pZfaCBBeagKUbKZvu14eRLuJO7PJEM1D","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217774,"id":"chatcmpl-pZfaCBBeagKUbKZvu14eRLuJO7PJEM1D","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":753,"total_tokens":769,"prompt_tokens_details":{"cached_tokens":642}},"timings":{"cache_n":642,"prompt_n":111,"prompt_ms":31.909,"prompt_per_token_ms":0.28746846846846846,"prompt_per_second":3478.642389294557,"predicted_n":16,"predicted_ms":115.993,"predicted_per_token_ms":7.2495625,"predicted_per_second":137.9393584095592}}

        data: [DONE]

    chunks: '254@195 355@195 291@195 279@195 278@195 277@240 276@241 781@241 14@241'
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
      - '1262'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"kN4cszZ9mQfuuBvqWYhnO4f4Bn5QokjW","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"kN4cszZ9mQfuuBvqWYhnO4f4Bn5QokjW","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"jbWflrVBRBGrqGXqDvUeGvcs0EDGJvHW","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},{"role":"tool","tool_call_id":"jbWflrVBRBGrqGXqDvUeGvcs0EDGJvHW","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1799217774,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"T"}}],"created":1799217774,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1799217774,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217774,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" accoun"}}],"created":1799217774,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1799217775,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" balanc"}}],"created":1799217775,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1799217775,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1799217775,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"i"}}],"created":1799217775,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"s"}}],"created":1799217775,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" 764"}}],"created":1799217775,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" euros"}}],"created":1799217775,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1799217775,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1799217775,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1799217775,"id":"chatcmpl-1svXt0T0tyO9m8aJDBYwYdNcoxDoBdHd","model":"stand-in","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":867,"total_tokens":881,"prompt_tokens_details":{"cached_tokens":754}},"timings":{"cache_n":754,"prompt_n":113,"prompt_ms":25.186,"prompt_per_token_ms":0.2228849557522124,"prompt_per_second":4486.619550543954,"predicted_n":14,"predicted_ms":125.043,"predicted_per_token_ms":8.931642857142858,"predicted_per_second":111.96148524907431}}

        data: [DONE]

    chunks: '488@166 234@166 234@166 240@166 234@205 240@205 234@205 234@205 234@277 234@277 237@277 239@277 234@277 783@301 14@301'
version: 1
