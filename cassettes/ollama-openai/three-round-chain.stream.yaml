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
      - '676'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:38 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-461","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_ohrpskt2","index":0,"type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-461","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-461","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":414,"completion_tokens":11,"total_tokens":425}}

        data: [DONE]

    chunks: '370@19 464@19'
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
      - '934'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_ohrpskt2","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_ohrpskt2","content":"the customer id is K-318"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:38 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"","tool_calls":[{"id":"call_wohioyz5","index":0,"type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},"finish_reason":null}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"tool_calls"}]}

        data: {"id":"chatcmpl-761","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":470,"completion_tokens":10,"total_tokens":480}}

        data: [DONE]

    chunks: '364@15 464@16'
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
      - '1186'
    body: '{"model":"stand-in","messages":[{"role":"user","content":"What is the account balance of ada@example.com?"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_ohrpskt2","type":"function","function":{"name":"find_customer","arguments":"{\"email\":\"ada@example.com\"}"}}]},{"role":"tool","tool_call_id":"call_ohrpskt2","content":"the customer id is K-318"},{"role":"assistant","content":null,"tool_calls":[{"id":"call_wohioyz5","type":"function","function":{"name":"get_balance","arguments":"{\"customer_id\":\"K-318\"}"}}]},{"role":"tool","tool_call_id":"call_wohioyz5","content":"the balance is 764 euros"}],"tools":[{"type":"function","function":{"name":"find_customer","description":"Find a customer''s id from their email address.","parameters":{"type":"object","properties":{"email":{"type":"string","description":"The email address"}},"required":["email"]}}},{"type":"function","function":{"name":"get_balance","description":"Get the balance of a customer''s account.","parameters":{"type":"object","properties":{"customer_id":{"type":"string","description":"An id from find_customer"}},"required":["customer_id"]}}}],"stream":true,"stream_options":{"include_usage":true}}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - text/event-stream
      Date:
      - 'Sat, 02 Jan 2027 14:22:38 GMT'
    body:
      string: |+
        data: {"id":"chatcmpl-117","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"The accoun"},"finish_reason":null}]}

        data: {"id":"chatcmpl-117","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"t balanc"},"finish_reason":null}]}

        data: {"id":"chatcmpl-117","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"e is"},"finish_reason":null}]}

        data: {"id":"chatcmpl-117","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" 764"},"finish_reason":null}]}

        data: {"id":"chatcmpl-117","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":" euros"},"finish_reason":null}]}

        data: {"id":"chatcmpl-117","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":"."},"finish_reason":null}]}

        data: {"id":"chatcmpl-117","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":"stop"}]}

        data: {"id":"chatcmpl-117","object":"chat.completion.chunk","created":1798899758,"model":"stand-in","system_fingerprint":"fp_ollama","choices":[],"usage":{"prompt_tokens":531,"completion_tokens":7,"total_tokens":538}}

        data: [DONE]

    chunks: '232@21 230@21 226@22 226@22 228@22 223@22 457@22'
version: 1
